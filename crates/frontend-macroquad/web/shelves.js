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
  return element("a", { href, download: name, textContent: name });
}

function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}
