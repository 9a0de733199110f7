// What differs in a browser about maps: they are fetched, and a file is read by a Web Worker.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { CARD, PHONE, button, click, guess, hears, named, open, saved, shows, tap, until } from "./player.js";
import { serveTiles } from "./servers.js";

/** The rules' own tests deal and score this round natively. */
const NATIVE_ROUND = JSON.parse(await readFile(new URL("../../crates/rules/tests/records/pins-format-2.json", import.meta.url), "utf8"));

const ward = (name, west) => ({
  type: "Feature",
  properties: { name },
  geometry: { type: "Polygon", coordinates: [[[west, 40], [west + 0.1, 40], [west + 0.1, 40.1], [west, 40.1], [west, 40]]] },
});

test("a map is fetched only when it is opened, deals as it does natively, and then plays with no network", async (t) => {
  const tiles = "http://127.0.0.1:9/{z}/{x}/{y}";
  const { site, page } = await open(t, { seed: 2026, tiles }, "Ready to start", { expected: /ERR_/ });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  assert.deepEqual(site.requests.filter((name) => /\.bin$|^importer/.test(name)), []);
  await page.evaluate(() => (location.hash = "map=fr"));
  await named(page, "heading", "Where in France are you?").waitFor();
  await until(() => page.evaluate(async () => (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))).flat().some(({ url }) => /\/fr-\w+\.bin$/.test(url))), "the map to be kept");

  site.stop();
  await page.reload();
  // A seed opens on Vermont, whatever was chosen last.
  await hears(page, "Ready to start");
  await page.evaluate(() => (location.hash = "map=fr"));
  await named(page, "heading", "Where in France are you?").waitFor();
  await click(page, "Drop a Pin", "Play on the Chart");
  await hears(page, "Round 1 of 5. Up to 5,000");
  await page.keyboard.type("gparis\n");
  await hears(page, "Your pin is placed");
  await page.keyboard.press("Enter");
  await hears(page, "It was Occitanie");
  await shows(page, "desktop-pin-result", CARD, 0.05);
  await until(async () => (await saved(page, "round/")).length === 1, "the round to be saved");
  assert.deepEqual((await saved(page, "round/"))[0].setup.spots, NATIVE_ROUND.setup.spots);
});

test("on a phone, a file becomes a map, and a pin is dropped on it", async (t) => {
  const { page } = await open(t, {}, "Ready to start", PHONE);
  await tap(page, "Choose a Map", "Add Your Own Map");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap(page, "Choose a File")]);
  const wards = { type: "FeatureCollection", features: [ward("<b>Westside", -83), ward("Eastside", -82.9)] };
  await chooser.setFiles({ name: "wards.geojson", mimeType: "application/geo+json", buffer: Buffer.from(JSON.stringify(wards)) });
  await page.getByText("<b>Westside").waitFor();
  await shows(page, "phone-import", CARD, 0.3);
  await tap(page, "Keep and Play");
  await named(page, "heading", "Where in wards are you?").waitFor();
  await tap(page, "Drop a Pin", "Open the Map");
  await page.getByRole("img", { name: "Guessing map" }).tap();
  await button(page, "Guess").waitFor();
  await shows(page, "phone-pin", CARD, 0.02);
  await tap(page, "Guess");
  await hears(page, "Your pin was");
});

test("on a phone, a pupil opens a lesson's file, gives a name in Cyrillic, and hands in", async (t) => {
  const { site, page } = await open(t, { tiles: (await serveTiles()).template }, "Ready to start", PHONE);
  await tap(page, "Lessons", "Open a File");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap(page, "Choose a File")]);
  await chooser.setFiles(fileURLToPath(new URL("../../crates/rules/tests/records/lesson-file-1.json", import.meta.url)));
  const fonts = () => site.requests.filter((name) => /\.[ot]tf$/.test(name)).map((name) => name.split("-")[0]);
  assert.deepEqual(fonts(), []);
  await named(page, "textbox", "Your name").fill("Мария");
  await tap(page, "Begin");
  for (const [place, answer] of ["1+1", "Two", "1+1", "Two", "Two"].entries()) {
    if (place > 0) await tap(page, "Next Round");
    await button(page, "Guess the Spot").waitFor();
    await guess(page, answer);
    await hears(page, "It was");
    if (place === 0) await page.getByText("The library is here.").waitFor();
  }
  await shows(page, "phone-lesson-end", CARD, 0.05);
  await tap(page, "Hand In");
  await button(page, "Copy Code").waitFor();
  await shows(page, "phone-hand-in", CARD, 0.2);
  assert.deepEqual(fonts(), ["cyrillic"]);
});
