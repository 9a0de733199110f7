// The browser's storage: one writer, an earlier release's saves, no room, and saved data going in and out.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { MONTPELIER, button, click, guess, hears, named, newProfile, open, saved, until, visit, warns } from "./player.js";
import { serveSite } from "./servers.js";

const EXPORT_1 = fileURLToPath(new URL("../saves/export-1.json", import.meta.url));
const STORE_1 = fileURLToPath(new URL("../saves/format-1.json", import.meta.url));

async function importFile(page, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click(page, "Import")]);
  await chooser.setFiles(file);
}

for (const [means, prepare] of Object.entries({ "a lock": () => {}, "no locks": () => delete Navigator.prototype.locks })) {
  test(`with ${means}, a new tab takes over and the old one offers to play here`, async (t) => {
    const site = await serveSite({ offline: true, spot: MONTPELIER });
    const profile = await newProfile(t);
    await profile.addInitScript(prepare);
    const first = await visit(profile, site.url);
    await hears(first, "Score 100");
    await first.keyboard.press("ArrowUp");
    await until(async () => (await saved(first, "round/"))[0]?.actions.length === 1, "the step to be saved");

    const second = await visit(profile, site.url);
    await hears(second, "Score 99");
    await guess(second, "essex");
    await until(async () => (await saved(second, "round/"))[0]?.actions.length === 2, "the guess to be saved");

    await first.bringToFront();
    await named(first, "link", "Play here").click();
    await hears(first, "Score 89");
    await named(second, "link", "Play here").waitFor();
  });
}

test("the first release's saves move out of a full localStorage, and the risk of erasure is told once", async (t) => {
  const site = await serveSite({ offline: true });
  const profile = await newProfile(t);
  await profile.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "<link rel=icon href=data:,>" }));
  const page = await visit(profile, `${site.url}blank`);
  await page.evaluate((text) => {
    // A seed has more digits than a number here can hold.
    const documents = JSON.parse(text, (_, value, { source }) => (typeof value === "number" ? JSON.rawJSON(source) : value));
    for (const [key, value] of Object.entries(documents)) localStorage.setItem(`geo-vermonter.saves/${key}`, JSON.stringify(JSON.stringify(value)));
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size = Math.floor(size / 2);
      }
    }
  }, await readFile(STORE_1, "utf8"));
  await page.goto(site.url);
  await hears(page, "Score 89");
  await warns(page, "may erase");
  await until(() => page.evaluate(() => !Object.keys(localStorage).some((key) => key.includes("saves/round/"))), "the rounds to move");
  await page.keyboard.press("ArrowUp");
  await until(async () => (await saved(page, "round/")).some((round) => round.standing.score === 88 && round.standing.outcome !== "won"), "a step");

  await page.reload();
  await hears(page, "Score 88");
  await click(page, "High Scores", "Imagery");
  await button(page, "Wren").waitFor();
  assert.equal(await named(page, "group", "Notice").count(), 0);
});

test("where storage is blocked, there is a warning and play goes on", async (t) => {
  const profile = await newProfile(t);
  await profile.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, indexedDB: { get } });
  });
  const page = await visit(profile, (await serveSite({ offline: true, spot: MONTPELIER })).url);
  await hears(page, "Score 100");
  await warns(page, "blocks");
  await page.keyboard.press("ArrowUp");
  await guess(page, "wash");
  await hears(page, "You win! It was Washington County. Score 99");
});

test("an import with no room changes nothing; with room a native export goes in and comes out whole", async (t) => {
  const { site, page } = await open(t, {}, "Ready to start");
  const browser = await page.context().newCDPSession(page);
  const origin = new URL(site.url).origin;
  // More than Chromium allows itself to write without asking for room again.
  const original = JSON.parse(await readFile(EXPORT_1, "utf8"));
  const rounds = Array.from({ length: 3000 }, (_, id) => ({ ...original.rounds[0], record: { ...original.rounds[0].record, id: id.toString(16).padStart(16, "0"), began: id } }));
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await page.reload();
  await hears(page, "Ready to start");
  await click(page, "Previous Games", "Export or Import");
  await page.evaluate(() => {
    const { click } = HTMLInputElement.prototype;
    HTMLInputElement.prototype.click = function () {
      globalThis.picker = { inPage: this.isConnected, during: globalThis.event?.isTrusted && globalThis.event.type };
      click.call(this);
    };
  });
  await importFile(page, { name: "many.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify({ ...original, rounds })) });
  await page.getByText(/^Nothing was imported: .* is full/).waitFor();
  assert.deepEqual(await saved(page, "round/"), []);
  assert.deepEqual(await page.evaluate(() => globalThis.picker), { inPage: true, during: "click" });

  await browser.send("Storage.overrideQuotaForOrigin", { origin });
  await importFile(page, EXPORT_1);
  await page.getByText(/^Imported \d+ rounds/).waitFor();
  await page.reload();
  await hears(page, "Score 99");

  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Previous Games", "Export or Import", "Export")]);
  const written = JSON.parse(await readFile(await download.path(), "utf8"));
  const plays = ({ rounds }) => rounds.map(({ record }) => record).sort((a, b) => a.id.localeCompare(b.id));
  assert.deepEqual(plays(written), plays(original));
});
