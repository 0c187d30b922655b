// All that the game asks of the page. `src/web/host.rs` is the other side.

import { readClipboard, writeClipboard } from "./clipboard.js";
import { askForFiles, download, onDrop } from "./files.js";
import { onLink, siteAddress } from "./links.js";
import { forgetTheme, keepTheme, readKeptThemes } from "./own-themes.js";
import { fetchAllThemes, fetchThemeFile, listSiteThemes } from "./site-themes.js";
import { openStorage } from "./storage.js";
import { stopThinking, think } from "./thinking.js";

/** @param {string} name */
const parameter = (name) => new URLSearchParams(location.search).get(name)?.trim() || undefined;

export async function makeHost() {
  const [linked, keptThemes] = [parameter("theme"), await readKeptThemes()];
  const isKept = keptThemes.some(({ path }) => path === linked?.toLowerCase());
  const [storage, siteThemes] = await Promise.all([openStorage(), listSiteThemes(isKept ? undefined : linked)]);
  const notFetched = [...siteThemes];
  return {
    parameter,
    languages: () => [...navigator.languages],
    /** The board is on the canvas. */
    ready: cover.lift,
    /**
     * @param {string} language
     * @param {string} background
     */
    dress(language, background) {
      document.documentElement.lang = language;
      document.documentElement.style.background = background;
      document.querySelector("meta[name=theme-color]")?.setAttribute("content", background);
    },
    /** @param {string} message */
    crash: (message) => cover.fail("web-crashed", message),

    think,
    stopThinking,

    ...storage,
    /** @type {typeof storage.write} */
    write(name, text) {
      // The player means to stay, so the other themes are worth having offline.
      if (navigator.onLine) fetchAllThemes(notFetched.splice(0));
      storage.write(name, text);
    },

    siteThemes: () => siteThemes,
    fetchThemeFile,
    keptThemes: () => keptThemes.splice(0),
    keepTheme,
    forgetTheme,
    download,
    askForFiles,
    onDrop,
    onLink,
    siteAddress,
    readClipboard,
    writeClipboard,
  };
}
