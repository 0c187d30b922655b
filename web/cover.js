// The cover: the screen that shows while the game loads, or if it fails. This script is inlined into index.html, so
// that it can show a message even when no other file arrives.

globalThis.cover = (() => {
  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @type {Record<string, Record<string, string>>} The `web-` messages of each Fluent file. */
  const words = JSON.parse(element("words").textContent);

  function savedLanguage() {
    try {
      return localStorage.getItem("tablut/settings.toml")?.match(/^language = "(.+)"/m)?.[1];
    } catch {
      return undefined;
    }
  }

  /**
   * @param {string} id
   * @param {string} [language] The game's, once it is running.
   */
  function translate(id, language) {
    const wishes = [
      language,
      new URLSearchParams(location.search).get("lang"),
      savedLanguage(),
      ...navigator.languages,
      "en",
    ];
    const codes = wishes.flatMap((wish) =>
      wish ? [wish.toLowerCase(), wish.toLowerCase().replace(/[-_].*/, "")] : [],
    );
    return codes.map((code) => words[code]?.[id]).find(Boolean) ?? id;
  }

  /**
   * @param {string} id
   * @param {number} share From 0 to 1.
   */
  function progress(id, share) {
    if (document.body.dataset.state === "loading") {
      element("message").textContent = translate(id);
      document.querySelector("progress")?.setAttribute("value", String(share));
    }
  }

  function lift() {
    if (document.body.dataset.state === "loading") {
      document.body.dataset.state = "playing";
      element("game").focus();
    }
  }

  /**
   * Shows a failure. Only the first one is shown, since later ones are its consequences.
   * @param {string} id
   * @param {string} [detail]
   */
  function fail(id, detail = "") {
    if (document.body.dataset.state !== "failed") {
      document.body.dataset.state = "failed";
      element("message").textContent = translate(id);
      element("detail").textContent = detail;
      element("reload").textContent = translate("web-reload");
      element("reload").focus();
    }
  }

  element("reload").addEventListener("click", () => location.reload());
  progress("web-loading", 0);
  return { translate, progress, lift, fail };
})();
