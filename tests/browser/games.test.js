// One whole round of each game, on the build that players get. The rules and screens are tested headless.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CARD, MONTPELIER, PHONE, button, click, drag, guess, hears, named, newProfile, open, pointOn, saved, shows, tap, until, visit } from "./player.js";
import { serveSite, serveTiles } from "./servers.js";

const TILE_GREEN = [40, 140, 60];
const GOLD = [242, 193, 78];
const WORD_GREEN = [143, 219, 138];
const LIT_FLOOR = [126, 96, 63];
const HELIUM = [215, 172, 255];
const GRASS = [148, 190, 104];
/** The first round of seed 2026, which the rules' own tests pin natively. */
const NATIVE_START = { position: [44_634_426, -71_696_951], answer: "Essex" };

test("a county round is won by keyboard across a reload, on the spot that the native build draws", async (t) => {
  const tiles = await serveTiles();
  const site = await serveSite({ offline: true, tiles: tiles.template, seed: 2026 });
  const page = await visit(await newProfile(t), `${site.url}?tiles=http://127.0.0.1:9/{z}/{x}/{y}&seed=1`);
  await hears(page, "Ready to start");
  await shows(page, "desktop-menu", TILE_GREEN, 0.2);

  await page.keyboard.press("Enter");
  await hears(page, "Score 100");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowRight");
  await guess(page, "orange");
  await hears(page, "Score 88");
  assert.deepEqual(await page.evaluate(() => [scrollX, scrollY]), [0, 0]);

  await page.reload();
  await hears(page, "Score 88");
  await shows(page, "desktop-round", TILE_GREEN, 0.4);
  await guess(page, NATIVE_START.answer);
  await hears(page, "You win!");
  await shows(page, "desktop-won", CARD, 0.08);

  const [round] = await saved(page, "round/");
  assert.deepEqual(round.setup.spots[0].position, NATIVE_START.position);
  assert.ok(tiles.requests.length > 20 && tiles.requests.every((request) => request.startsWith("GET ")));
});

test("on a phone a county round is won through roles and names alone, and the maze is walked by a tap", async (t) => {
  const { page } = await open(t, { spot: MONTPELIER }, "Score 100", PHONE);
  await tap(page, "North");
  await named(page, "status", "Score").getByText("99").waitFor();
  assert.doesNotMatch(await page.locator("body").evaluate((body) => body.querySelector("main").outerHTML), /Washington|Montpelier|44\.26/);

  await tap(page, "Guess the Spot");
  await tap(named(page, "group", "Map of Vermont"), "Washington County");
  await button(page, "Guess").waitFor();
  await shows(page, "phone-guess", CARD, 0.25);
  assert.notEqual(await page.evaluate(() => document.activeElement.tagName), "INPUT", "a keyboard was raised unasked");
  await tap(page, "Guess");
  await named(page, "heading", "Correct!").waitFor();
  assert.equal(await named(page, "status", "County").textContent(), "Washington");
  await shows(page, "phone-won", CARD, 0.15);

  await tap(page, "More Games", "The Horror Maze");
  await tap(page, "Into the Dark");
  await tap(page, "The Descent");
  await tap(page, "Begin the Descent");
  await hears(page, "Floor 1, turn 0.");
  await page.touchscreen.tap(...(await pointOn(named(page, "status", "Ways to go"), [0.5, 0.5])));
  await hears(page, "Floor 1, turn 1.");
});

test("a round of words is dragged, clicked and typed across a reload, with sound", async (t) => {
  const { page } = await open(t, { seed: 1, game: "words" }, "Ready to start.");
  await page.evaluate(() => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
      globalThis.loudest = Math.max(globalThis.loudest ?? 0, ...this.buffer.getChannelData(0).slice(0, 5000));
      start.call(this);
    };
  });
  await button(page, "Start").dblclick();
  await hears(page, "S A E E, T L S E");
  const board = named(page, "group", "Board");
  const middleOf = (cell) => pointOn(board, [cell % 4, Math.floor(cell / 4)].map((line) => (line + 0.5) / 4));
  await drag(page, await Promise.all([10, 5, 8, 9, 4, 0].map(middleOf)));
  await hears(page, "BLEATS +8. Score 8.");
  await until(() => page.evaluate(() => globalThis.loudest > 0.1), "the word's sound");

  // As a screen reader does, which must not count as leaving the window.
  await button(board, "B, row 3, column 3").press("Enter");
  await click(board, "A, row 3, column 2", "T, row 2, column 1");
  await shows(page, "words", WORD_GREEN, 0.01);
  await click(page, "Play the Word");
  await hears(page, "BAT +5. Score 13.");

  await page.reload();
  await hears(page, "Paused. Score 13.");
  await page.keyboard.type("\nabove\n");
  await hears(page, "ABOVE +10. Score 23.");
  await click(page, "End Round", "End It");
  await hears(page, "Round over. 3 words. Score 23.");
});

test("the maze is escaped with real keys", async (t) => {
  const { page } = await open(t, { game: "maze", seed: 0 }, "Press Enter.");
  await page.keyboard.press("Enter");
  await named(page, "slider", "Size").press("Home");
  await page.getByText("Size: 25 by 25").waitFor();
  await click(page, "Enter the Maze");
  await hears(page, "Turn 0.");
  await shows(page, "maze", LIT_FLOOR, 0.001);
  await page.keyboard.type("ssssddssssssddddssddddddssddssddssddddssssdd");
  await hears(page, "You escaped! 44 turns");
  await shows(page, "maze-escaped", GOLD, 0.002);
});

test("helium is discovered by touch, and is still there after a reload", async (t) => {
  const { page } = await open(t, { game: "elements" }, "1 of 118", PHONE);
  await tap(page, /^Gather/, /^Gather/, "Show Me", "Make 1");
  await tap(named(page, "group", "Periodic table"), "Hydrogen");
  await tap(page, "Show Me");
  await page.getByRole("button", { name: "Helium", pressed: true }).first().waitFor();
  await tap(page, "Make 1");
  await hears(page, "Discovered helium!");
  await shows(page, "elements-phone", HELIUM, 0.002);
  await page.reload();
  await hears(page, "2 of 118");
});

test("a company is built, collected from, moved and demolished with the mouse", async (t) => {
  const { page } = await open(t, { game: "city" }, "0 buildings");
  const map = page.getByRole("img", { name: "City map" });
  const [plot, elsewhere] = await Promise.all([[32, 32], [110, 70]].map((shift) => pointOn(map, [0.5, 0.5], shift)));
  await click(page, "Companies", "Berry Stall");
  await button(page, "Done").waitFor();
  await page.mouse.click(...plot);
  await hears(page, "Built the Berry Stall.");
  await page.keyboard.press("Escape");
  await hears(page, "Collected $");
  await shows(page, "city", GRASS, 0.15);

  await click(page, "Move");
  for (const place of [plot, elsewhere]) await page.mouse.click(...place);
  await click(page, "Demolish");
  await page.mouse.click(...plot);
  await hears(page, "nothing there to demolish");
  await page.mouse.click(...elsewhere);
  await hears(page, "Demolished the Berry Stall");
});
