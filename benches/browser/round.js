// One round in either page: the keys, and how long each left the player waiting.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { saved } from "../../tests/browser/saved.js";
import { SITES, serveSite, serveTiles } from "./hosts.js";
import { installProbe } from "./probe.js";

export const VIEWPORT = { width: 1280, height: 800 };
export const LATENCY_MILLIS = 150;
/** What the nav bar and the panel leave of the viewport. */
const MAP = [952, 744];
const STEPS = { ArrowUp: [0.002, 0], ArrowRight: [0, 0.002] };
/** How long the player looks at the menu before pressing Start. */
const MENU_MILLIS = 2000;

export function hears(page, text) {
  return page.waitForFunction((text) => probe.news.at(-1)?.[1].includes(text), text, { polling: 50, timeout: 120_000 });
}

/** Opens a page on its menu, in a new profile, and closes it all when `work` is done. */
export async function atMenu({ browser, jpeg }, { side, config, saveData, latency = LATENCY_MILLIS }, work) {
  const tiles = await serveTiles(jpeg, latency);
  const site = await serveSite(SITES[side], { ...config, tiles: tiles.template, offline: true });
  const profile = await browser.newContext({ viewport: VIEWPORT });
  await profile.addInitScript(installProbe);
  if (saveData) await profile.addInitScript(() => Object.defineProperty(navigator.connection, "saveData", { value: true }));
  const page = await profile.newPage();
  await page.goto(site.origin);
  await hears(page, "Ready to start.");
  await sleep(MENU_MILLIS);
  try {
    return await work(page, tiles);
  } finally {
    await profile.close();
    [tiles, site].forEach((server) => server.stop());
  }
}

/** Presses Start, and after a second each key of the route, whether or not the page has kept up. */
export async function play(page, tiles, { route, gapMillis, spot }) {
  const presses = [page.keyboard.press("Enter")];
  await sleep(1000);
  for (const key of route) {
    presses.push(page.keyboard.press(key));
    await sleep(gapMillis);
  }
  await Promise.all(presses);
  await hears(page, `Score ${100 - route.length}.`);
  for (let before; before !== tiles.count; await sleep(1000)) before = tiles.count;

  const seen = await page.evaluate(() => ({ ...probe, ready: null, wasmMemory: null }));
  const start = spot ?? (await savedStart(page));
  const places = route.reduce((walk, key) => [...walk, walk.at(-1).map((degrees, axis) => degrees + STEPS[key][axis])], [start]);
  const waits = places.map((place, move) => {
    const times = tilesAround(place).map((tile) => seen.tiles[tile]);
    assert.ok(times.every(Boolean), `a tile of view ${move} never came`);
    return Math.max(0, ...times.map((time) => time - seen.keys[move]));
  });
  const answers = route.map((_, move) => seen.news.find(([, text]) => scoreIn(text) <= 99 - move)[0] - seen.keys[move + 1]);
  // Frames within a glide follow one another without a rest.
  const glides = seen.keys.slice(1).map((key) => seen.frames.filter((time) => time >= key && time < key + 450));
  const frames = glides.flatMap((times) => times.slice(1).map((time, index) => time - times[index]));
  return { spot: start, firstView: waits[0], moves: waits.slice(1), answers, frames, downloaded: tiles.count };
}

function scoreIn(news) {
  return Number(/Score (\d+)/.exec(news)?.[1]);
}

async function savedStart(page) {
  const [record] = await saved(page, "round/");
  return record.setup.spots[0].position.map((micro) => micro / 1e6);
}

/** The tiles at zoom 18 that show in the map. Leaflet rounds to pixels, so a sliver does not count. */
function tilesAround([lat, lon]) {
  const world = 256 * 2 ** 18;
  const middle = [(lon / 360 + 0.5) * world, (0.5 - Math.asinh(Math.tan((lat * Math.PI) / 180)) / (2 * Math.PI)) * world];
  const [columns, rows] = middle.map((pixel, axis) => {
    const [first, last] = [-1, 1].map((sign) => Math.floor((pixel + sign * (MAP[axis] / 2 - 4)) / 256));
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });
  return columns.flatMap((x) => rows.map((y) => `18/${x}/${y}`));
}
