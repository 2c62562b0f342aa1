// Keys as other layouts send them. Playwright's own keyboard is always the US one.

/** @import { Tab } from "./tab.js" */

const MODIFIERS = { Control: 2, Meta: 4 };

/**
 * @param {Tab} tab
 * @param {string} code The key's place.
 * @param {string} key What the layout makes of it.
 * @param {keyof typeof MODIFIERS} [modifier] Held meanwhile.
 */
export async function pressAs(tab, code, key, modifier) {
  const event = { code, key, modifiers: modifier ? MODIFIERS[modifier] : 0 };
  const text = modifier || key.length > 1 ? undefined : key;
  if (modifier) await tab.page.keyboard.down(modifier);
  await tab.session.send("Input.dispatchKeyEvent", { type: "keyDown", ...event, text });
  await tab.session.send("Input.dispatchKeyEvent", { type: "keyUp", ...event });
  if (modifier) await tab.page.keyboard.up(modifier);
  await tab.waitFrames(1);
}

/**
 * Has the browser report a layout. Call it before the page opens.
 * @param {Tab} tab
 * @param {Record<string, string>} layout What is printed on each key, by its code.
 */
export function useLayout(tab, layout) {
  return tab.page.addInitScript((layout) => {
    const keyboard = { getLayoutMap: async () => new Map(Object.entries(layout)) };
    Object.defineProperty(navigator, "keyboard", { value: keyboard });
  }, layout);
}
