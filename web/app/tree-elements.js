// The HTML for each kind of node in the game's accessibility tree. Every text is set as text, never as markup.

/**
 * @typedef {object} TreeNode
 * @property {string} id
 * @property {keyof typeof MAKERS} kind
 * @property {string} name
 * @property {string | null} value A field's text.
 * @property {[number, number, number, number] | null} range A slider's value, its least, its greatest and its step.
 * @property {boolean | null} isOn `null` unless it can be on or off.
 * @property {boolean} isDisabled
 * @property {boolean} isTabStop
 * @property {TreeNode[]} children
 */

/**
 * @typedef {object} NodeElement
 * @property {HTMLElement} outer
 * @property {HTMLElement} [inner] Where the children go.
 * @property {HTMLElement} [control] What takes the focus.
 * @property {(node: TreeNode) => void} update
 */

/** @typedef {"click" | "reveal" | "type" | "slide"} Action */
/** @typedef {(id: string, action: Action, value: string) => void} Act Tells the game what the player does to a node. */
/** @typedef {(send: (action: Action, value?: string) => void) => NodeElement} Maker */

/** The log stays empty for this long, since a screen reader speaks only what is added to a live region that it knows. */
const LOG_DELAY_MS = 500;

/** How far each arrow key moves on the board, in rows and columns. Home, End and the page keys go to its edge. */
const STEPS = new Map([
  ["ArrowUp", [-1, 0]],
  ["ArrowDown", [1, 0]],
  ["ArrowLeft", [0, -1]],
  ["ArrowRight", [0, 1]],
  ["PageUp", [-Infinity, 0]],
  ["PageDown", [Infinity, 0]],
  ["Home", [0, -Infinity]],
  ["End", [0, Infinity]],
]);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} properties
 * @param {Node[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Leaves a text alone if it is right, since a screen reader may speak whatever is written.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean | null} value With `null` the attribute is removed.
 */
function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * A part of the page under a heading. The heading also names `named`, which is by default the whole part.
 * @param {HTMLElement} outer
 * @param {HTMLElement} inner
 * @param {HTMLElement} named
 * @returns {NodeElement}
 */
function withHeading(outer, inner, named = outer) {
  const heading = make("h2", { tabIndex: -1 });
  outer.prepend(heading);
  return { outer, inner, update: ({ name }) => (setText(heading, name), setAttribute(named, "aria-label", name)) };
}

/**
 * A control inside its label.
 * @param {HTMLInputElement | HTMLTextAreaElement} control
 * @param {NodeElement["update"]} updateValue
 * @returns {NodeElement}
 */
function withLabel(control, updateValue) {
  const text = make("span");
  return {
    outer: make("label", {}, text, control),
    control,
    update(node) {
      setText(text, node.name);
      control.disabled = node.isDisabled;
      updateValue(node);
    },
  };
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} control
 * @param {Parameters<Maker>[0]} send
 */
function textField(control, send) {
  control.oninput = () => send("type", control.value);
  // bevy_egui listens for these on the document, and the game would open a pasted name as a record.
  control.onpaste = control.oncopy = control.oncut = (event) => event.stopPropagation();
  return withLabel(control, ({ value }) => {
    if (control.value !== value) control.value = value ?? "";
  });
}

/** @param {HTMLElement} outer */
const plain = (outer) => ({ outer, update: (/** @type {TreeNode} */ { name }) => setText(outer, name) });

/**
 * @param {HTMLTableElement} table
 * @param {KeyboardEvent} event
 */
function moveOnBoard(table, event) {
  const [step, cell] = [STEPS.get(event.key), /** @type {Element} */ (event.target).closest("td")];
  if (!step || !cell || event.altKey || event.metaKey) return;
  event.preventDefault();
  const from = [/** @type {HTMLTableRowElement} */ (cell.parentElement).rowIndex, cell.cellIndex];
  const [row = 0, column = 0] = from.map((at, axis) =>
    Math.max(0, Math.min(table.rows.length - 1, at + (step[axis] ?? 0))),
  );
  table.rows[row]?.cells[column]?.querySelector("button")?.focus();
}

/** @satisfies {Record<string, Maker>} */
const MAKERS = {
  section() {
    const inner = make("div", { className: "contents" });
    return withHeading(make("section", {}, inner), inner);
  },

  dialog() {
    const inner = make("div", { className: "contents" });
    const outer = make("div", { role: "dialog" }, inner);
    // A dialog's first button closes it.
    outer.onkeydown = ({ key, isComposing }) =>
      void (key === "Escape" && !isComposing && inner.querySelector("button")?.click());
    return withHeading(outer, inner);
  },

  log() {
    const [inner, log] = [make("div"), make("div", { role: "log" })];
    setTimeout(() => log.append(inner), LOG_DELAY_MS);
    return withHeading(make("section", {}, log), inner, log);
  },

  /** The board has one tab stop: the square that had the focus last, and at first the middle one. */
  grid() {
    const inner = make("tbody");
    const table = make("table", { role: "grid" }, inner);
    /** @param {EventTarget | null | undefined} stop */
    const setTabStop = (stop) =>
      table.querySelectorAll("button").forEach((square) => (square.tabIndex = square === stop ? 0 : -1));
    table.onkeydown = (event) => moveOnBoard(table, event);
    table.addEventListener("focusin", ({ target }) => setTabStop(target));
    const part = withHeading(make("section", {}, table), inner, table);
    return {
      ...part,
      update(node) {
        part.update(node);
        const squares = table.querySelectorAll("button");
        if (!table.querySelector("[tabindex='0']")) setTabStop(squares[squares.length >> 1]);
      },
    };
  },

  row() {
    const outer = make("tr");
    return { outer, inner: outer, update() {} };
  },

  /** It shows only the start of its name, such as "e5". */
  square(send) {
    const control = make("button", { type: "button", tabIndex: -1, onclick: () => send("click") });
    return {
      outer: make("td", {}, control),
      control,
      update: ({ name }) => (setText(control, name.split(",")[0] ?? ""), setAttribute(control, "aria-label", name)),
    };
  },

  heading: () => plain(make("h3")),
  text: () => plain(make("p")),

  /** A button that is disabled keeps the focus if it has it, but Tab passes it by, as it does the list of moves. */
  button(send) {
    const control = make("button", { type: "button", onclick: () => send("click") });
    // The game leaves out the rows of a long list that are far out of sight, so it has to scroll along.
    control.onfocus = () => send("reveal");
    return {
      outer: control,
      control,
      update({ name, isOn, isDisabled, isTabStop }) {
        setText(control, name);
        setAttribute(control, "aria-pressed", isOn);
        setAttribute(control, "aria-disabled", isDisabled || null);
        setAttribute(control, "tabindex", isTabStop && !isDisabled ? null : -1);
      },
    };
  },

  checkbox(send) {
    const control = make("input", { type: "checkbox", onchange: () => send("click") });
    return withLabel(control, ({ isOn }) => void (control.checked = isOn === true));
  },

  slider(send) {
    const control = make("input", { type: "range", oninput: () => send("slide", control.value) });
    return withLabel(control, ({ range }) => {
      const [value, min, max, step] = (range ?? []).map(String);
      Object.assign(control, { min, max, step, value });
    });
  },

  field(send) {
    const control = make("input", { autocomplete: "off", autocapitalize: "off", spellcheck: false });
    // The game takes a line end in a field of one line for the Enter key.
    control.onkeydown = ({ key, isComposing }) =>
      void (key === "Enter" && !isComposing && send("type", `${control.value}\n`));
    return textField(control, send);
  },

  textarea: (send) => textField(make("textarea"), send),
};

/**
 * @param {TreeNode} node
 * @param {Act} act
 * @returns {NodeElement}
 */
export const makeElement = ({ id, kind }, act) => MAKERS[kind]((action, value = "") => act(id, action, value));
