// Builds the host object: every function that the game can call on the page. The game's side is `host.rs`.

import { onBack, setDepth } from "./back.js";
import { copyPicture, readClipboard, writeClipboard } from "./clipboard.js";
import { onField, showFields } from "./fields.js";
import { askForFiles, download, onDrop } from "./files.js";
import { onLink, siteAddress } from "./links.js";
import { closeSocket, openSocket, request, sendOnSocket, setSocketOpening } from "./network.js";
import { openOwnThemes } from "./own-themes.js";
import { askToPersist } from "./persistence.js";
import { readPlace, writePlace } from "./place.js";
import { nameScreenReaderSwitch, onScreenReader, resumeScreenReader, showTree } from "./screen-reader.js";
import { fetchThemeFile, keepThemesForOffline, listSiteThemes } from "./site-themes.js";
import { openStorage } from "./storage.js";
import { stopThinking, think } from "./engine-client.js";
import { engineFiles } from "./engine-files.js";
import { isWatched, reportTexts } from "./test-hook.js";
import { setTurnTitle } from "./turn-title.js";

/** @param {string} name */
const parameter = (name) => new URLSearchParams(location.search).get(name)?.trim() || undefined;

/** @type {() => void} */
let announceBoard = () => {};
/** @type {Promise<void>} Resolves once the board is on the canvas. What the first move does not need waits for that. */
export const boardShown = new Promise((resolve) => (announceBoard = resolve));

export async function makeHost() {
  const [linked, ownThemes] = [parameter("theme"), await openOwnThemes()];
  const isKept = ownThemes.has(linked?.toLowerCase());
  const [storage, siteThemes] = await Promise.all([openStorage(), listSiteThemes(isKept ? undefined : linked)]);
  return {
    parameter,
    languages: () => [...navigator.languages],
    /** Whether the command key is ⌘. */
    isApple: () => /^(Mac|iP)/.test(navigator.platform),
    /** Whether the device is mostly used with a finger. */
    hasTouchScreen: () => matchMedia("(pointer: coarse)").matches,
    /** Called once the board is on the canvas, when other downloads can no longer delay it. */
    ready() {
      cover.lift();
      resumeScreenReader();
      announceBoard();
      // If this fails, the computer's first move tries again and tells the player.
      engineFiles().catch(() => {});
      keepThemesForOffline(siteThemes);
    },
    /**
     * Makes the page around the canvas match the game's language and theme.
     * @param {string} language
     * @param {string} background
     */
    stylePage(language, background) {
      document.documentElement.lang = language;
      nameScreenReaderSwitch(language);
      document.documentElement.style.background = background;
      document.querySelector("meta[name=theme-color]")?.setAttribute("content", background);
    },
    /** @param {string} message */
    crash: (message) => cover.fail("web-crashed", message),

    think,
    stopThinking,

    request,
    openSocket,
    sendOnSocket,
    setSocketOpening,
    closeSocket,
    /** @param {number} count */
    randomBytes: (count) => crypto.getRandomValues(new Uint8Array(count)),
    setTurnTitle,

    ...storage,
    storageFailure: () => storage.storageFailure() ?? ownThemes.failure(),
    /** @param {() => void} listener */
    onStorageChange(listener) {
      storage.onStorageChange(listener);
      ownThemes.onFailureChange(listener);
    },
    askToPersist,

    readPlace,
    writePlace,
    setDepth,
    onBack,
    showFields,
    onField,
    onScreenReader,
    showTree,

    siteThemes: () => siteThemes,
    fetchThemeFile,
    keptThemes: ownThemes.takeChanges,
    keepTheme: ownThemes.change,
    forgetTheme: ownThemes.change,
    download,
    askForFiles,
    onDrop,
    onLink,
    siteAddress,
    readClipboard,
    writeClipboard,
    copyPicture,

    isWatched,
    reportTexts,
  };
}
