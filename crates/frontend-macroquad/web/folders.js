// Links that download what src/web/storage.rs has stored, to share it or to take it to a desktop.

import { createElement } from "./dom.js";

const HEADINGS = { districts: "Your districts", replays: "Your replays", saves: "Progress and settings" };

/** @returns {HTMLElement[]} For each folder that has files, a heading and a link to each file. */
export function listFolders() {
  const keys = Object.keys(localStorage).sort();
  return Object.entries(HEADINGS).flatMap(([folder, heading]) => {
    const prefix = `skiffwick/${folder}/`;
    const links = keys.filter((key) => key.startsWith(prefix)).map((key) => linkTo(key, key.slice(prefix.length)));
    return links.length > 0 ? [createElement("h2", { textContent: heading }), ...links] : [];
  });
}

/**
 * @param {string} key In localStorage.
 * @param {string} name Of the downloaded file.
 * @returns {HTMLAnchorElement}
 */
function linkTo(key, name) {
  const href = `data:application/octet-stream;base64,${localStorage.getItem(key)}`;
  return createElement("a", { href, download: name, textContent: label(name) });
}

/**
 * Replays are stored under names that are made to be unique, not to be read.
 * @param {string} name
 * @returns {string}
 */
function label(name) {
  const [, seconds] = name.match(/^recent-(\d+)-.*\.skiffwick$/) ?? [];
  const [, district, mode] = name.match(/^best-(?:([0-9a-f]{8})|(\w+))-\w+\.skiffwick$/) ?? [];
  if (seconds) return new Date(Number(seconds) * 1000).toLocaleString("en-GB", { dateStyle: "long", timeStyle: "short" });
  if (district) return `Fastest in district ${district}`;
  return mode ? `Best score: ${mode}` : name;
}
