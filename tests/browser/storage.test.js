// The browser's storage: shared by tabs, blocked or full, and saved data going in and out.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { MONTPELIER, button, click, guess, hears, named, newProfile, saved, turnTo, visit, warns } from "./player.js";
import { serveSite } from "./servers.js";

const EXPORT_1 = fileURLToPath(new URL("../saves/export-1.json", import.meta.url));

test("two tabs keep each other's games, and share a round that both have open", async (t) => {
  const site = await serveSite({ offline: true, spot: MONTPELIER });
  const profile = await newProfile(t);
  const open = async () => {
    const page = await visit(profile, site.url);
    await hears(page, "Score 100");
    await turnTo(page);
    return page;
  };
  const [first, twin] = [await open(), await open()];
  site.config.spot = "44.4654,-72.6874";
  const other = await open();

  for (const [page, score] of [[first, 99], [twin, 98], [other, 99]]) {
    await turnTo(page);
    await page.keyboard.press("ArrowUp");
    await hears(page, `Score ${score}`);
  }
  for (const [page, county] of [[first, "wash"], [other, "lam"]]) {
    await turnTo(page);
    await guess(page, county);
    await hears(page, "You win!");
  }
  await turnTo(first);
  const [{ rounds }] = await saved(first, "history/");
  assert.deepEqual(rounds.map((round) => round.standing.score), [98, 99]);
});

for (const [fault, sabotage] of Object.entries({
  blocks: () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("denied", "SecurityError"); } }),
  "is full": () => {
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size = Math.floor(size / 2);
      }
    }
  },
})) {
  test(`where storage ${fault}, there is a warning and play goes on`, async (t) => {
    const profile = await newProfile(t);
    await profile.addInitScript(sabotage);
    const page = await visit(profile, (await serveSite({ offline: true, spot: MONTPELIER })).url);
    await hears(page, "Score 100");
    await warns(page, fault);
    await button(named(page, "group", "Notice"), "Dismiss").waitFor();
    await page.keyboard.press("ArrowUp");
    await guess(page, "wash");
    await hears(page, "Score 99");
    await hears(page, "You win!");
  });
}

test("nearly full storage offers an export, and a native export goes in and comes out whole", async (t) => {
  const profile = await newProfile(t);
  await profile.addInitScript(() => location.host && localStorage.setItem("ballast", "x".repeat(5_000_000)));
  const page = await visit(profile, (await serveSite({ offline: true })).url);
  await warns(page, "nearly full");
  await click(page, "Export My Games");

  await page.evaluate(() => {
    const { click } = HTMLInputElement.prototype;
    HTMLInputElement.prototype.click = function () {
      globalThis.picker = { inPage: this.isConnected, during: globalThis.event?.isTrusted && globalThis.event.type };
      click.call(this);
    };
  });
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click(page, "Import")]);
  assert.deepEqual(await page.evaluate(() => globalThis.picker), { inPage: true, during: "click" });
  await chooser.setFiles(EXPORT_1);
  await page.getByText(/^Imported \d+ rounds/).waitFor();

  await page.reload();
  await hears(page, "Score 99");
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Export My Games", "Export")]);
  const [written, original] = await Promise.all([await download.path(), EXPORT_1].map((path) => readFile(path, "utf8")));
  const [now, then] = [written, original].map((text) => JSON.parse(text));
  assert.deepEqual([now.rounds, now.settings], [then.rounds, { ...now.settings, ...then.settings }]);
});
