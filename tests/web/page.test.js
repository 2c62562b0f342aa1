// The page around the game: its size, sound, focus, history and buttons.

import assert from "node:assert/strict";

import { DESKTOP, PHONE, UPRIGHT } from "./browser.js";
import { lightOneLantern } from "./districts.js";
import { inTab } from "./suite.js";

/** @import { Tab } from "./tab.js" */

inTab("the canvas fills the page in the display's own pixels", PHONE, async (tab) => {
  await tab.open();
  await tab.page.waitForFunction(() => canvas.width === 960 && canvas.height === 540);
  await tab.page.setViewportSize(UPRIGHT.viewport);
  await tab.page.waitForFunction(() => canvas.width === 540 && canvas.height === 960);
});

inTab("sound starts with the first key, and falls silent when muted", DESKTOP, async (tab) => {
  await tab.open();
  await tab.press("ShiftLeft");
  const peak = await (await tab.page.waitForFunction(() => spy.peak() > 0.02 && spy.peak())).jsonValue();
  assert(Number(peak) < 1);
  await tab.press("KeyM");
  await tab.page.waitForFunction(() => spy.peak() === 0);
});

inTab("losing the focus pauses play, and then no frames are drawn until a key is pressed", DESKTOP, async (tab) => {
  await tab.open();
  await tab.press("Enter");
  await tab.press("Enter");
  // A headless tab always has the focus, so this one event is simulated.
  await tab.page.evaluate(() => {
    document.hasFocus = () => false;
    dispatchEvent(new Event("blur"));
  });
  await tab.waitForScreen("paused");
  await tab.page.waitForFunction(() => spy.millisecondsSinceFrame() > 1500);
  await tab.press("Enter");
  assert.equal(await tab.screen(), "play");
});

/**
 * The browser's Back button. The page has then to step forward again, to be ready for the next.
 * @param {Tab} tab
 * @param {string} screen Where it should lead.
 */
async function goBack(tab, screen) {
  await tab.page.waitForFunction(() => history.state !== null);
  await tab.page.goBack();
  await tab.waitForScreen(screen);
}

inTab("Back pauses, then goes back a screen at a time, and leaves only from the title", DESKTOP, async (tab) => {
  await tab.open();
  await tab.choose("More ways to play");
  await tab.choose("Crossing");
  await tab.waitForScreen("play");
  for (const screen of ["paused", "modes", "title"]) await goBack(tab, screen);
  await tab.page.goBack();
  assert.equal(tab.page.url(), "about:blank");
});

inTab("screens that are left by their own buttons leave nothing for Back to get through", DESKTOP, async (tab) => {
  await tab.open();
  for (const screen of ["Settings", "Scores"]) {
    await tab.choose(screen);
    await tab.page.waitForFunction(() => history.state !== null);
    await tab.press("Escape");
    await tab.page.waitForFunction(() => history.state === null);
  }
  await tab.page.goBack();
  assert.equal(tab.page.url(), "about:blank");
});

inTab("turning the phone pauses", PHONE, async (tab) => {
  await lightOneLantern(tab);
  assert.equal(await tab.screen(), "play");
  await tab.page.setViewportSize(UPRIGHT.viewport);
  await tab.waitForScreen("paused");
});

inTab("the toolbar shows on the title, and never covers a widget or play", UPRIGHT, async (tab) => {
  const look = () =>
    tab.page.evaluate(() => {
      const toolbar = /** @type {HTMLElement} */ (document.getElementById("toolbar"));
      const own = toolbar.getBoundingClientRect();
      const isUnder = (/** @type {DOMRect} */ it) => it.height > 1 && it.right > own.left && it.top < own.bottom;
      const under = [...document.querySelectorAll("#mirror > *")].filter((it) => isUnder(it.getBoundingClientRect()));
      return { shows: toolbar.checkVisibility({ opacityProperty: true }), isOverWidget: under.length > 0 };
    });
  await tab.open();
  assert.deepEqual(await look(), { shows: true, isOverWidget: false });
  for (const screen of ["Settings", "Scores", "Workshop", "More ways to play"]) {
    await tab.choose(screen);
    const { shows, isOverWidget } = await look();
    assert.notEqual(shows, isOverWidget, screen);
    await tab.choose("Back");
  }
  await tab.choose("Voyage");
  await tab.choose("Skip");
  assert.equal((await look()).shows, false);
});

inTab("the Files dialog fits a small phone, with large enough text and targets", UPRIGHT, async (tab) => {
  await lightOneLantern(tab);
  await tab.open();
  await tab.page.getByRole("button", { name: "Files" }).tap();
  assert((await tab.page.locator("#folders a").count()) > 0);
  const faults = await tab.page.evaluate(() =>
    [...document.querySelectorAll("dialog, dialog :not([hidden]), #toolbar button")].flatMap((element) => {
      const { left, right, width, height } = element.getBoundingClientRect();
      const isSmall = element.matches("a, button") && Math.min(width, height) < 44;
      const isFaint = element.textContent.trim() !== "" && parseFloat(getComputedStyle(element).fontSize) < 14;
      return isSmall || isFaint || left < 0 || right > innerWidth ? [element.outerHTML.slice(0, 80)] : [];
    }),
  );
  assert.deepEqual(faults, []);
});

inTab("a browser without WebGL is told so", DESKTOP, async (tab) => {
  await tab.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await tab.page.goto(tab.url);
  await tab.waitForText("failure", "no WebGL");
});
