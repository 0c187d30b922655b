// The clipboard. A page without https has no `navigator.clipboard`, and a browser may refuse it to any.

export const readClipboard = async () => navigator.clipboard.readText();

/** @param {string} text */
export async function writeClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch (error) {
    const [field, before] = [
      Object.assign(document.createElement("textarea"), { value: text }),
      document.activeElement,
    ];
    field.style.position = "fixed";
    // The game's own listener would put its last text in the place of this.
    field.addEventListener("copy", (event) => event.stopPropagation());
    document.body.append(field);
    field.select();
    const isCopied = document.execCommand("copy");
    field.remove();
    if (before instanceof HTMLElement) before.focus();
    if (!isCopied) throw error;
  }
}
