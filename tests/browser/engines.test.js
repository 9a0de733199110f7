// One short round in each of the other two engines. `engines/play.js` has the rest, for before a release.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { newPlayer } from "./engines/player.js";
import { serveSite, serveTiles } from "./servers.js";

const TILE_GREEN = [40, 140, 60];

/** Gives whether the decoder was fetched. */
async function winRound(player, name) {
  const site = await serveSite({ offline: true, tiles: (await serveTiles()).template, spot: "44.2601,-72.5754" });
  await player.visit(site.url);
  await player.hears("Score 100");
  await player.shows(name, TILE_GREEN, 0.3);
  await player.click("North");
  await player.hears("Score 99");
  await player.type("gwash", Key.RETURN);
  await player.hears("You win!");
  return site.requests.some((name) => name.startsWith("decoder"));
}

test("Firefox, resisting fingerprinting, fetches the decoder, shows true imagery, and wins a round", async (t) => {
  assert.ok(await winRound(await newPlayer(t, "Firefox", { "privacy.resistFingerprinting": true }), "resisting"));
});

test("WebKit shows imagery with no decoder but its own, and wins a round", async (t) => {
  assert.ok(!(await winRound(await newPlayer(t, "WebKit"), "short")));
});
