// Before a release: every game, an import, a room and an offline visit, in Firefox and in WebKit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Key } from "selenium-webdriver";
import { serveSite, serveTiles, startServer } from "../servers.js";
import { ENGINE_NAMES } from "./launch.js";
import { newPlayer } from "./player.js";

const CARD = [255, 251, 239];
const TILE_GREEN = [40, 140, 60];
const WORD_GREEN = [143, 219, 138];
const LIT_FLOOR = [132, 108, 68];
const HELIUM = [215, 172, 255];
const GRASS = [148, 190, 104];

async function open(t, engine, config, news) {
  const [site, player] = [await serveSite({ offline: true, ...config }), await newPlayer(t, engine)];
  await player.visit(site.url);
  await player.hears(news);
  return { site, player };
}

for (const engine of ENGINE_NAMES) {
  test(`${engine}: a county round is begun on imagery, and won with the site out of reach`, async (t) => {
    const { site, player } = await open(t, engine, { tiles: (await serveTiles()).template, seed: 2026 }, "Ready to start");
    await player.click("Start a Game");
    await player.hears("Score 100");
    await player.type(Key.ARROW_DOWN, Key.ARROW_RIGHT, "gorange", Key.RETURN);
    await player.hears("Score 88");
    await player.shows("round", TILE_GREEN, 0.3);
    assert.ok(!site.requests.some((name) => name.startsWith("decoder")));

    await player.until(() => player.run(() => Boolean(navigator.serviceWorker.controller)), "the offline copy");
    site.stop();
    // Not WebDriver's reload, which in Firefox is the hard kind that goes round a service worker.
    await player.visit(site.url);
    await player.hears("Score 88");
    await player.type("gessex", Key.RETURN);
    await player.hears("You win!");
    await player.shows("won-offline", CARD, 0.08);
  });

  test(`${engine}: words are dragged and typed`, async (t) => {
    const { player } = await open(t, engine, { game: "words", seed: 1 }, "Ready to start.");
    await player.click("Start");
    await player.hears("S A E E, T L S E");
    const cells = [];
    for (const cell of [10, 5, 8, 9, 4, 0]) cells.push(await player.pointOn("group", "Board", [cell % 4, Math.floor(cell / 4)].map((line) => (line + 0.5) / 4)));
    await player.drag(...cells);
    await player.hears("BLEATS +8.");
    await player.type("above");
    await player.shows("words", WORD_GREEN, 0.01);
    await player.type(Key.RETURN);
    await player.hears("ABOVE +10.");
  });

  test(`${engine}: the maze is sized by its slider, and walked`, async (t) => {
    const { player } = await open(t, engine, { game: "maze", seed: 0 }, "Press Enter.");
    await player.type(Key.RETURN);
    await (await player.find("slider", "Size")).sendKeys(Key.HOME);
    await player.reads("Size: 25 by 25");
    await player.click("Enter the Maze");
    await player.hears("Turn 0.");
    await player.type("ssssdd");
    await player.hears("Turn 6.");
    await player.shows("maze", LIT_FLOOR, 0.001);
  });

  test(`${engine}: helium is discovered`, async (t) => {
    const { player } = await open(t, engine, { game: "elements" }, "1 of 118");
    await player.click("Gather…", "Gather…", "Show Me", "Make 1", "Hydrogen", "Show Me", "Make 1");
    await player.hears("Discovered helium!");
    await player.shows("elements", HELIUM, 0.001);
  });

  test(`${engine}: a company is built in the city`, async (t) => {
    const { player } = await open(t, engine, { game: "city" }, "0 buildings");
    const plot = await player.pointOn("img", "City map…", [0.5, 0.5], [32, 32]);
    await player.click("Companies", "Berry Stall");
    await player.find("button", "Done");
    await player.drag(plot);
    await player.hears("Built the Berry Stall.");
    await player.shows("city", GRASS, 0.15);
  });

  test(`${engine}: a file becomes a map, and a pin is dropped on it`, async (t) => {
    const { player } = await open(t, engine, {}, "Ready to start");
    await player.click("Choose a Map", "Add Your Own Map");
    await player.chooseFile("Choose a File", fileURLToPath(new URL("wards.geojson", import.meta.url)));
    await player.reads("Westside");
    await player.shows("import", CARD, 0.3);
    await player.click("Keep and Play");
    await player.find("heading", "Where in wards are you?");
    await player.click("Drop a Pin");
    await player.drag(await player.pointOn("img", "Guessing map…"));
    await player.click("Guess");
    await player.hears("Your pin was");
    await player.shows("pin", CARD, 0.02);
  });

  const other = ENGINE_NAMES.find((name) => name !== engine);
  test(`${engine}: it hosts a room's round for a player in ${other}`, async (t) => {
    const server = await startServer({ offline: true });
    const host = await newPlayer(t, engine);
    await host.visit(server.url);
    await host.click("Play Together", "Host");
    // As a screen reader presses, since they are below the fold.
    for (const name of ["5 min", "Open the Room"]) await host.run((button) => button.click(), await host.find("button", name));
    const number = await (await host.find("status", "Room number")).getProperty("textContent");

    const guest = await newPlayer(t, other);
    await guest.visit(`${server.url}#room=${number}`);
    await (await guest.find("textbox", "Your name")).sendKeys("Zoé", Key.RETURN);
    await guest.hears("You are in, Zoé");
    await host.hears("1 player");
    await host.shows("room-lobby", [255, 255, 255], 0.03);
    await host.click("Start");
    await guest.hears("Up to 5,000");
    await guest.type("gRutland", Key.RETURN);
    await guest.hears("Your pin is placed");
    await guest.type(Key.RETURN);
    for (const [player, name] of [[host, "room-host"], [guest, "room-guest"]]) {
      await player.hears("Round 1 of 5: the answer");
      await player.shows(name, CARD, 0.03);
    }
  });
}
