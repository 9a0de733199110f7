// Real headless Chromium, and what a player does in it. Screenshots are left in dist/screenshots.

import assert from "node:assert/strict";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { LAUNCH } from "./chromium.js";
import { serveSite } from "./servers.js";

export { saved } from "./saved.js";

export const MONTPELIER = "44.2601,-72.5754";
export const CARD = [255, 251, 239];
/** Small, since software rendering is paid for by the pixel. */
const DESKTOP = { viewport: { width: 800, height: 600 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  userAgent: "Mozilla/5.0 (Linux; Android 15; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/150.0.0.0 Mobile Safari/537.36",
};
/** It only stops a broken test from hanging: software rendering is slow, so tests wait for states. */
const LIMIT_MS = Number(process.env.BROWSER_TEST_LIMIT_MS ?? 120_000);
const PAGES = ["Previous Games", "Account", "Settings", "Who Is Playing?", "Choose a Map", "Lessons"];

/** Chromium would start pages of its own for each profile, which is a fifth of a short test's work. */
const UNUSED_FEATURES = ["SpareRendererForSitePerProcess", "WebUIOmniboxPopup", "PreloadTopChromeWebUI", "BackForwardCache", "RenderDocument"];
/** Playwright turns these off, in a list that ours replaces. */
const UNWANTED_FEATURES = ["PaintHolding", "Translate", "MediaRouter", "DialMediaRouteProvider", "OptimizationHints", "HttpsUpgrades"];

const browser = await chromium.launch({ ...LAUNCH, args: [...LAUNCH.args, `--disable-features=${[...UNUSED_FEATURES, ...UNWANTED_FEATURES]}`] });
after(() => browser.close());

/** A browser profile of its own. The test fails on any console error that is not `expected`. */
export async function newProfile(t, { expected, ...options } = {}) {
  const profile = await browser.newContext({ ...DESKTOP, ...options });
  profile.setDefaultTimeout(LIMIT_MS);
  const errors = [];
  profile.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  profile.on("weberror", (event) => errors.push(String(event.error())));
  t.after(async () => {
    await profile.close();
    assert.deepEqual(errors.filter((error) => !expected?.test(error)), []);
  });
  return profile;
}

export async function visit(profile, url) {
  const page = await profile.newPage();
  await page.goto(url);
  return page;
}

/** A site with these settings, opened in a new profile until it gives this news. */
export async function open(t, config, news, options) {
  const site = await serveSite({ offline: true, ...config });
  const page = await visit(await newProfile(t, options), site.url);
  await hears(page, news);
  return { site, page };
}

/** A control, a figure or a group, within a page or another of them. */
export const named = (within, role, name) => within.getByRole(role, { name, exact: true });

/** Of several with that name, the first that is enabled. */
export const button = (within, name) => within.getByRole("button", { name, exact: true, disabled: false }).first();

/** The game takes a quicker press in the same place for half of a double one. */
const MOMENT_MS = 400;
let lastPress = 0;

/** A link that the nav bar has no room for is in the list behind its "More". */
async function press(within, name, how) {
  if (PAGES.includes(name)) {
    await button(within, name).or(button(within, "More")).first().waitFor();
    if ((await button(within, name).count()) === 0) {
      await press(within, "More", how);
      // As a screen reader presses, since a notice may push the end of that list out of sight.
      return button(named(within, "dialog", "More"), name).dispatchEvent("click");
    }
  }
  await button(within, name).waitFor();
  await sleep(Math.max(0, lastPress + MOMENT_MS - Date.now()));
  await button(within, name)[how]();
  lastPress = Date.now();
}

/** With the mouse, one after another. */
export async function click(within, ...buttons) {
  for (const name of buttons) await press(within, name, "click");
}

export async function tap(within, ...buttons) {
  for (const name of buttons) await press(within, name, "tap");
}

/** A point of a map or a board: shares of its width and height, and then pixels. */
export async function pointOn(element, [across, down], [right, lower] = [0, 0]) {
  const { x, y, width, height } = await element.boundingBox();
  return [x + width * across + right, y + height * down + lower];
}

export function hasFocus(element) {
  return element.and(element.page().locator(":focus")).waitFor();
}

/** Waits until the live region says this, with the canvas in sight. */
export async function hears(page, text) {
  const said = (text) => document.getElementById("cover").hidden && document.getElementById("news").textContent.includes(text);
  await page.waitForFunction(said, text, { polling: 50 }).catch(async () => {
    assert.fail(`waited in vain for "${text}"; the page says: ${await page.innerText("body")}`);
  });
}

export async function warns(page, text) {
  const said = (text) => document.getElementById("warning").textContent.includes(text);
  await page.waitForFunction(said, text, { polling: 50 }).catch(async () => {
    assert.fail(`waited in vain for "${text}"; the warning is: ${await page.textContent("#warning")}`);
  });
}

export async function until(done, what) {
  for (const limit = Date.now() + LIMIT_MS; !(await done()); await sleep(50)) assert.ok(Date.now() < limit, `waited in vain for ${what}`);
}

export async function guess(page, name) {
  await page.keyboard.type(`g${name}\n`);
}

export async function drag(page, [first, ...rest]) {
  await page.mouse.move(...first);
  await page.mouse.down();
  for (const point of rest) await page.mouse.move(...point);
  await page.mouse.up();
}

/** For `addInitScript`, so that `rests` can be used. */
export function noteFrames() {
  const request = requestAnimationFrame;
  const waiting = new Set();
  let last = Infinity;
  globalThis.requestAnimationFrame = (draw) => {
    const id = request((time) => {
      waiting.delete(id);
      draw(time);
      last = performance.now();
    });
    waiting.add(id);
    return id;
  };
  const cancel = cancelAnimationFrame;
  globalThis.cancelAnimationFrame = (id) => waiting.delete(id) && cancel(id);
  globalThis.restingFor = () => (waiting.size > 0 ? 0 : performance.now() - last);
}

/** Waits until the game has neither drawn nor asked for a frame for a second. */
export function rests(page) {
  return until(() => page.evaluate(() => globalThis.restingFor() > 1000), "the game to rest");
}

/** Waits until more than `share` of the window is near this colour, and keeps a screenshot. */
export async function shows(page, name, colour, share) {
  const path = fileURLToPath(new URL(`../../dist/screenshots/${name}.png`, import.meta.url));
  const measure = async ([png, colour]) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
    const pad = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pad.drawImage(picture, 0, 0);
    const { data } = pad.getImageData(0, 0, picture.width, picture.height);
    let near = 0;
    for (let at = 0; at < data.length; at += 4) near += colour.every((value, channel) => Math.abs(data[at + channel] - value) < 5);
    return (near * 4) / data.length;
  };
  const limit = Date.now() + LIMIT_MS;
  while ((await page.evaluate(measure, [(await page.screenshot({ path })).toString("base64"), colour])) <= share) {
    assert.ok(Date.now() < limit, `the screen never looked right: see ${path}`);
  }
}
