// Keeps HTML in step with the game's accessibility tree, and looks after the focus when its controls come and go.
// Elements are kept from one tree to the next, or a screen reader would lose its place.

import { makeElement, setText } from "./tree-elements.js";

/** @typedef {import("./tree-elements.js").TreeNode} TreeNode */
/** @typedef {Map<string, import("./tree-elements.js").NodeElement>} Elements By the kind and the id of their nodes. */

/**
 * Gives `parent` these children. Those that it keeps are not moved unless their order has changed.
 * @param {Element} parent
 * @param {Element[]} wanted
 */
function setChildren(parent, wanted) {
  const kept = new Set(wanted);
  for (const child of [...parent.children]) if (!kept.has(child)) child.remove();
  wanted.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

export class TreeView {
  #root = Object.assign(document.createElement("div"), { id: "reader", role: "main" });
  #title = document.createElement("h1");
  /** @type {Elements} */
  #elements = new Map();
  /**
   * @type {{ id: string, opener: string | undefined }[]} The open dialog, after those that led to it. Each has the key
   *   of the control that opened it.
   */
  #dialogs = [];
  /** Whether the focus has yet to be put on a control. */
  #needsFocus = true;
  #act;

  /** @param {import("./tree-elements.js").Act} act */
  constructor(act) {
    this.#act = act;
    document.querySelector("main")?.before(this.#root);
  }

  remove() {
    this.#root.remove();
  }

  /** @param {TreeNode} root */
  show(root) {
    const [focused, before] = [document.activeElement, this.#elements];
    const focusedKey = [...before].find(([, { control }]) => control === focused)?.[0];
    const place = this.#controlsOfDialog().findIndex((control) => control === focused);

    this.#elements = new Map();
    setText(this.#title, root.name);
    setChildren(this.#root, [this.#title, ...root.children.map((child) => this.#update(child, before))]);

    const dialog = root.children.find(({ kind }) => kind === "dialog");
    if (dialog?.id !== this.#dialogs.at(-1)?.id) {
      this.#focus(this.#followDialog(dialog, focusedKey));
    } else if (this.#needsFocus || (focusedKey && focused !== document.activeElement)) {
      // A button whose label changes comes back as another one, in the same place.
      this.#focus(this.#elements.get(focusedKey ?? "")?.control ?? this.#controlsOfDialog()[place]);
    }
  }

  /**
   * @param {TreeNode} node
   * @param {Elements} before
   * @returns {HTMLElement}
   */
  #update(node, before) {
    const key = `${node.kind} ${node.id}`;
    const element = before.get(key) ?? makeElement(node, this.#act);
    this.#elements.set(key, element);
    if (element.inner) {
      const children = node.children.map((child) => this.#update(child, before));
      setChildren(element.inner, children);
    }
    element.update(node);
    return element.outer;
  }

  #controlsOfDialog() {
    return [...this.#root.querySelectorAll("[role=dialog] :is(button, input, textarea)")];
  }

  /**
   * Notes that a dialog has opened or closed. For one that has closed, it returns the control that had opened it.
   * @param {TreeNode | undefined} dialog The one that is open now.
   * @param {string | undefined} focusedKey
   */
  #followDialog(dialog, focusedKey) {
    const depth = this.#dialogs.findIndex(({ id }) => id === dialog?.id) + 1;
    if (dialog && depth === 0) {
      this.#dialogs.push({ id: dialog.id, opener: focusedKey });
      return undefined;
    }
    return this.#elements.get(this.#dialogs.splice(depth)[0]?.opener ?? "")?.control;
  }

  /**
   * Without a control, the focus goes to the dialog's title or to the field for moves, which is the first.
   * @param {Element | undefined} control
   */
  #focus(control) {
    const target = control ?? this.#root.querySelector("[role=dialog] h2") ?? this.#root.querySelector("input");
    if (target instanceof HTMLElement) target.focus();
    // The game disables a control in the frame in which it first measures it.
    this.#needsFocus = target !== document.activeElement;
  }
}
