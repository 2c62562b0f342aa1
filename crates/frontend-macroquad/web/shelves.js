// Links that download what src/web/storage.rs has stored, to share it or to take it to a desktop.

const HEADINGS = { districts: "Your districts", replays: "Your replays", saves: "Progress and settings" };

export function listShelves() {
  const keys = Object.keys(localStorage).sort();
  return Object.entries(HEADINGS).flatMap(([shelf, heading]) => {
    const prefix = `skiffwick/${shelf}/`;
    const links = keys.filter((key) => key.startsWith(prefix)).map((key) => linkTo(key, key.slice(prefix.length)));
    return links.length > 0 ? [element("h2", { textContent: heading }), ...links] : [];
  });
}

function linkTo(key, name) {
  const href = `data:application/octet-stream;base64,${localStorage.getItem(key)}`;
  return element("a", { href, download: name, textContent: label(name) });
}

// Replays are stored under names that are made to be unique, not to be read.
function label(name) {
  const [, seconds] = name.match(/^recent-(\d+)-.*\.skiffwick$/) ?? [];
  const [, district, mode] = name.match(/^best-(?:([0-9a-f]{8})|(\w+))-\w+\.skiffwick$/) ?? [];
  if (seconds) return new Date(seconds * 1000).toLocaleString("en-GB", { dateStyle: "long", timeStyle: "short" });
  if (district) return `Fastest in district ${district}`;
  return mode ? `Best score: ${mode}` : name;
}

function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}
