// The canvas: its size, the keys that it leaves alone, and resting.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CARD, PHONE, button, hasFocus, hears, named, newProfile, noteFrames, open, rests, shows, visit } from "./player.js";
import { serveSite, serveTiles } from "./servers.js";

test("the canvas fills the window, and stays within the texture limit at pixel ratio 3.5", async (t) => {
  const profile = await newProfile(t, { ...PHONE, deviceScaleFactor: 3.5 });
  await profile.addInitScript(() => {
    const { getParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
    };
  });
  const page = await visit(profile, (await serveSite({ offline: true })).url);
  await hears(page, "Ready to start");
  await shows(page, "phone-menu", CARD, 0.1);
  const { height, ...rest } = await page.$eval("#game", (canvas) => ({ height: canvas.height, shown: [canvas.clientWidth, canvas.clientHeight] }));
  assert.ok(height > 2000 && height <= 2048, `${height}`);
  assert.deepEqual(rest.shown, [390, 844]);
});

test("the canvas follows the window, and leaves the browser its own keys", async (t) => {
  const { page } = await open(t, {}, "Ready to start", { deviceScaleFactor: 1.25 });
  await page.setViewportSize({ width: 900, height: 600 });
  await page.waitForFunction(() => document.getElementById("game").width === 1125);

  await page.evaluate(() => addEventListener("keydown", (event) => event.isTrusted && (globalThis.lastKey = event), { capture: true }));
  for (const [key, cancelled] of Object.entries({ ArrowDown: true, F5: false, F12: false, "Control+r": false, "Control+c": false, "Control+v": false })) {
    await page.keyboard.press(key);
    assert.equal(await page.evaluate(() => globalThis.lastKey.defaultPrevented), cancelled, key);
  }
});

test("a still screen draws no frames: on the menu, in a round, and with a control or a field in focus", async (t) => {
  const site = await serveSite({ offline: true, tiles: (await serveTiles()).template });
  const profile = await newProfile(t);
  await profile.addInitScript(noteFrames);
  const page = await visit(profile, site.url);
  await hears(page, "Ready to start");
  await rests(page);
  await page.keyboard.press("Enter");
  await button(page, "North").focus();
  await rests(page);
  await page.keyboard.press("g");
  await hasFocus(named(page, "textbox", "Filter"));
  await rests(page);
});
