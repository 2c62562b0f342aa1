// Times the page's loading, from an empty cache to the first frame, and saves screenshots.

import { DESKTOP, PHONE, ROOT, UPRIGHT, startBrowser } from "./browser.js";

const LOADS = 7;
const DEVICES = {
  desktop: { ...DESKTOP, viewport: { width: 1280, height: 720 } },
  phone: { ...PHONE, deviceScaleFactor: 2 },
  "phone-upright": { ...UPRIGHT, deviceScaleFactor: 2 },
};

const browser = await startBrowser();
try {
  for (const [name, device] of Object.entries(DEVICES)) {
    /** @type {number[]} */
    const times = [];
    while (times.length < LOADS) {
      const tab = await browser.newTab(device);
      const { page } = await tab.open();
      times.push(Math.round(await page.evaluate(() => spy.frames[0])));
      if (times.length === LOADS) await page.screenshot({ path: `${ROOT}target/web-${name}.png` });
      await tab.close();
    }
    times.sort((a, b) => a - b);
    console.log(`${name}: first frame after ${times[LOADS >> 1]} ms (${times[0]} to ${times.at(-1)})`);
  }
} finally {
  await browser.stop();
}
