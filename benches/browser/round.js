// What a player does in either page.

import { setTimeout as sleep } from "node:timers/promises";
import { saved } from "../../tests/browser/saved.js";
import { serve } from "./hosts.js";
import { LIMIT_MILLIS, VIEWPORT } from "./screencast.js";

/** How long the player looks at the menu before pressing Start. */
const MENU_MILLIS = 2000;

export const zigzag = (moves) => Array.from({ length: moves }, (_, move) => (move % 2 ? "ArrowRight" : "ArrowUp"));

export function hears(page, text) {
  const said = (text) => document.getElementById("news")?.textContent.includes(text);
  return page.waitForFunction(said, text, { polling: 100, timeout: LIMIT_MILLIS });
}

export const button = (within, name) => within.getByRole("button", { name }).first();

/** Opens a page on its menu, in a new profile, and closes it all when `work` is done. `script` runs before the page's own. */
export async function atMenu({ browser, tileAt }, { script, ...site }, work) {
  const hosts = await serve(tileAt, site);
  const profile = await browser.newContext({ viewport: VIEWPORT });
  try {
    if (script) await profile.addInitScript(script);
    const page = await profile.newPage();
    await page.goto(hosts.origin);
    await hears(page, "Ready to start.");
    await sleep(MENU_MILLIS);
    return await work(page, hosts);
  } finally {
    await profile.close();
    hosts.stop();
  }
}

/** Presses Start and then a key a second, whether or not the page has kept up, and waits for the last tile. */
export async function play(page, hosts, route) {
  const presses = [];
  for (const key of ["Enter", ...route]) {
    presses.push(page.keyboard.press(key));
    await sleep(1000);
  }
  await Promise.all(presses);
  await hears(page, `Score ${100 - route.length}.`);
  for (let before; before !== hosts.tilesSent; await sleep(1000)) before = hosts.tilesSent;
}

/** Where our round began, so that Leaflet's can begin there too. */
export async function startingSpot(page) {
  const [record] = await saved(page, "round/");
  return record.setup.spots[0].position.map((micro) => micro / 1e6);
}
