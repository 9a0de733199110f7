// A whole room, in three browsers, on the real server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CARD, PHONE, click, hasFocus, hears, named, newProfile, saved, shows, tap, visit } from "./player.js";
import { startServer } from "./servers.js";

/** What a page logs while the server is down. */
const expected = /ERR_CONNECTION|ERR_EMPTY_RESPONSE|WebSocket/;

async function pin(page, place) {
  await hears(page, "Up to 5,000");
  await page.keyboard.type(`g${place}\n`);
  await hears(page, "Your pin is placed");
  await page.keyboard.press("Enter");
}

test("a host and two players play a room to its end, through a reload and a killed server", async (t) => {
  const server = await startServer({ offline: true });
  const host = await visit(await newProfile(t, { expected }), server.url);
  await click(host, "Play Together", "Host");
  await named(host, "slider", "Rounds").focus();
  for (let left = 5; left > 2; left--) await host.keyboard.press("ArrowLeft");
  await host.getByText("Rounds: 2").waitFor();
  for (const name of ["5 min", "Open the Room"]) await named(host, "button", name).dispatchEvent("click");
  const number = await named(host, "status", "Room number").textContent();

  const ana = await visit(await newProfile(t, { expected }), `${server.url}#room=${number}`);
  await hasFocus(named(ana, "textbox", "Your name"));
  await ana.keyboard.type("Ana\n");
  await hears(ana, "You are in, Ana");
  const ben = await visit(await newProfile(t, { ...PHONE, expected }), server.url);
  await tap(ben, "Play Together");
  await named(ben, "textbox", "Room number").fill(number);
  await named(ben, "textbox", "Your name").fill("Ben");
  await tap(ben, "Join the Room");
  await hears(host, "2 players");
  await shows(host, "room-lobby", [255, 255, 255], 0.03);

  // While the room is paused no clock runs, so a slow machine misses nothing.
  const begin = async (button) => {
    await click(host, button);
    await hears(host, "0 of 2 have answered");
    await click(host, "Pause");
    await host.getByText("Paused by the host").waitFor();
  };
  await begin("Start");
  await pin(ana, "Rutland");
  await hears(host, "1 of 2 have answered");
  await ana.reload();
  await hears(ana, "Your answer is in");
  await server.kill();
  await tap(ben, "Open the Map");
  await ben.getByRole("img", { name: "Guessing map" }).tap();
  await tap(ben, "Guess");
  await hears(ben, "Your answer is saved");
  await server.restart();
  for (const page of [host, ana, ben]) await hears(page, "Round 1 of 2: the answer");
  await shows(host, "room-reveal", CARD, 0.03);
  await shows(ben, "phone-room-reveal", CARD, 0.03);

  await click(host, "Next");
  await hears(host, "Get ready");
  await begin("Resume");
  await pin(ana, "Barre");
  // A touch screen may have a keyboard too.
  await pin(ben, "Stowe");
  await hears(host, "Round 2 of 2: the answer");
  await click(host, "Next");
  for (const page of [ana, ben]) {
    await named(page, "button", "Leave the Room").waitFor();
    // The server, which is native, has scored the pins as the page did.
    const scores = (await saved(page, "round/")).map((round) => round.standing.score);
    assert.equal(scores.length, 2);
    await hears(page, `You have ${(scores[0] + scores[1]).toLocaleString("en")} points`);
  }
  await click(host, "Report");
  await named(host, "dialog", "Report").getByText("Ana").waitFor();

  // A room that was never left does not stand in the way of a link.
  await ana.evaluate(() => (location.hash = "map=us-vt"));
  await hears(ana, "Ready to start");
});
