// Links that download what src/web/storage.rs has stored, to share it or to take it to a desktop.

import { bytesAt, reply, textAt } from "./bridge.js";
import { createElement } from "./dom.js";
import { word } from "./words.js";

const FOLDERS = ["districts", "replays", "saves"];

// Long enough for the player to answer a prompt about where to save.
const DOWNLOAD_MILLISECONDS = 10 * 60 * 1000;

let title = "";

export const folderImports = {
  /**
   * @param {number} address
   * @param {number} length
   */
  take_title(address, length) {
    title = textAt(address, length);
  },
  /** @type {(name: number, nameLength: number, bytes: number, size: number) => void} */
  offer_download: (name, nameLength, bytes, size) => {
    const href = URL.createObjectURL(new Blob([bytesAt(bytes, size).slice()]));
    createElement("a", { href, download: textAt(name, nameLength) }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
  },
};

/** @returns {HTMLElement[]} For each folder that has files, a heading and a link to each file. */
export function listFolders() {
  const keys = Object.keys(localStorage).sort();
  return FOLDERS.flatMap((folder) => {
    const prefix = `skiffwick/${folder}/`;
    const links = keys.filter((key) => key.startsWith(prefix)).map((key) => linkTo(key, folder, key.slice(prefix.length)));
    return links.length > 0 ? [createElement("h2", { textContent: word(folder) }), ...links] : [];
  });
}

/**
 * @param {string} key In localStorage.
 * @param {string} folder
 * @param {string} name Of the downloaded file.
 * @returns {HTMLAnchorElement}
 */
function linkTo(key, folder, name) {
  const href = `data:application/octet-stream;base64,${localStorage.getItem(key)}`;
  const link = createElement("a", { href, download: name, textContent: titleOf(folder, name) });
  link.append(createElement("small", { textContent: word("download") }));
  return link;
}

/**
 * Asks src/web/files.rs, which answers through `take_title` before it returns.
 * @param {string} folder
 * @param {string} name
 * @returns {string}
 */
function titleOf(folder, name) {
  title = name;
  reply(folder);
  reply(name);
  wasm_exports.request_title();
  return title;
}
