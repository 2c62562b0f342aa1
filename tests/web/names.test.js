// Typing a name.

import assert from "node:assert/strict";

import { DESKTOP, PHONE } from "./browser.js";
import { clearTheStairs } from "./districts.js";
import { Fingers } from "./fingers.js";
import { pressAs } from "./keyboard.js";
import { inTab } from "./suite.js";

/** @import { Tab } from "./tab.js" */

/**
 * Presses Enter in the field.
 * @param {Tab} tab
 * @returns {Promise<string>} The name that the game has saved.
 */
async function sign(tab) {
  await tab.press("Enter");
  assert.equal(await tab.screen(), "ending");
  await tab.open();
  return (await tab.progress()).records.usual.tables.own[0].name;
}

/**
 * As an input method or a dead key does.
 * @param {Tab} tab
 * @param {string[]} drafts
 * @param {string} text
 */
async function compose(tab, drafts, text) {
  for (const draft of drafts) {
    await tab.session.send("Input.imeSetComposition", { text: draft, selectionStart: draft.length, selectionEnd: draft.length });
    await tab.waitFrames(1);
  }
  await tab.session.send("Input.insertText", { text });
  await tab.waitFrames(1);
}

inTab("a tap on the name box gives the focus to a real input, which raises a phone's keyboard", PHONE, async (tab) => {
  const fingers = new Fingers(tab);
  await clearTheStairs(tab, () => fingers.stroke({ x: 200, y: 100 }, { x: 260, y: 100 }, { x: 260, y: 160 }));
  const isTyping = () => tab.page.evaluate(() => document.activeElement instanceof HTMLInputElement);
  assert.equal(await isTyping(), false);
  await fingers.stroke((await tab.area("Your name", "textbox")).middle);
  await tab.page.waitForFunction(() => document.activeElement instanceof HTMLInputElement);
  // A phone's keyboard composes each word, and may correct it.
  await compose(tab, ["W", "Wr", "Wrne"], "Wren");
  assert.equal(await isTyping(), true);
  assert.equal(await sign(tab), "Wren");
});

inTab("keys, the keypad, dead keys and an input method each type once", DESKTOP, async (tab) => {
  await clearTheStairs(tab);
  await tab.press("Shift+KeyM", "KeyW", "KeyX", "Backspace", "Space");
  await pressAs(tab, "Numpad7", "7");
  await pressAs(tab, "KeyY", "z");
  await pressAs(tab, "Equal", "Dead");
  await compose(tab, ["´"], "é");
  await compose(tab, ["n", "ni"], "に");
  assert.equal(await sign(tab), "Mw 7zéに");
});

inTab("a name that is too long is cut short in the input too", DESKTOP, async (tab) => {
  await clearTheStairs(tab);
  await tab.page.keyboard.insertText("abcdefghijklmn");
  await tab.press("KeyO", "KeyP", "Backspace");
  assert.equal(await sign(tab), "abcdefghijklm");
});

inTab("a key that is still held from steering types nothing", DESKTOP, async (tab) => {
  const { keyboard } = tab.page;
  await clearTheStairs(tab, async () => {
    await tab.press("KeyD");
    await keyboard.up("KeyS");
    await keyboard.down("KeyS");
  });
  // With the key already down, this is one of its repeats.
  await keyboard.down("KeyS");
  await keyboard.up("KeyS");
  assert.equal(await sign(tab), "Lamplighter");
});
