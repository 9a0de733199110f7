// Share links, the clipboard, and the daily.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MONTPELIER, button, click, guess, hasFocus, hears, named, newProfile, open, saved, until, visit, warns } from "./player.js";
import { serveSite } from "./servers.js";

/** Montpelier, won for 88. */
const CODE = "GV1040HR000000RHV4T5B7TD6T5005G0180000060G00R0G400B0025MVY3NDSMJPP5";

test("a link opens its round, at load or later, and the round under way waits", async (t) => {
  const site = await serveSite({ offline: true, mode: "tour" });
  const page = await visit(await newProfile(t), site.url);
  await hears(page, "Ready to start");
  await page.keyboard.press("Enter");
  await hears(page, "Round 1 of 5");
  await page.keyboard.press("ArrowUp");
  await hears(page, "Score 99");

  await page.goto(`${site.url}#${CODE.slice(0, -2)}`);
  await warns(page, "mistyped");
  await page.goto("about:blank");
  await page.goto(`${site.url}#${CODE}`);
  await hears(page, "Score 100");
  assert.equal(page.url(), site.url);
  await guess(page, "wash");
  await hears(page, "You win!");
  await page.reload();
  await hears(page, "Round 1 of 5. Score 99");
});

test("a link is copied during the click, is called copied only if it was, and is pasted into Play a Code", async (t) => {
  const { site, page } = await open(t, { spot: MONTPELIER }, "Score 100", { permissions: ["clipboard-read", "clipboard-write"] });
  await page.evaluate(() => {
    const write = navigator.clipboard.writeText.bind(navigator.clipboard);
    // As Safari does outside a gesture; and here for a bare code too, to see a refusal.
    navigator.clipboard.writeText = (text) =>
      globalThis.event?.isTrusted && text.startsWith("http") ? write(text) : Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await guess(page, "wash");
  await click(page, "Share", "Copy Code");
  await button(page, "Could Not Copy").waitFor();
  await click(page, "Copy Link");
  await button(page, "Copied").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${site.url}#GV1`), link);
  assert.equal(await named(page, "textbox", "Link").inputValue(), link);

  await click(page, "More", "Play a Code");
  await hasFocus(named(page, "textbox", "Code or link"));
  await page.keyboard.press("Control+v");
  await page.keyboard.press("Enter");
  await until(async () => (await saved(page, "round/")).some((round) => round.shared), "the shared round");
});

test("in a frame, which is passed no fragment, only the code is offered", async (t) => {
  const site = await serveSite({ offline: true, spot: MONTPELIER });
  site.change = (name, bytes) => (name === "store.html" ? '<iframe name="game" src="./" width="760" height="560"></iframe>' : bytes);
  const page = await visit(await newProfile(t), `${site.url}store.html`);
  const frame = page.frame("game");
  await hears(frame, "Score 100");
  await guess(page, "wash");
  await click(frame, "Share");
  assert.match(await named(frame, "textbox", "Code").inputValue(), /^GV1/);
  assert.equal(await button(frame, "Copy Link").count(), 0);
});

test("at one instant, players ten time zones apart get the same daily", async (t) => {
  const site = await serveSite({ offline: true, mode: "daily" });
  for (const timezoneId of ["Europe/Athens", "America/Los_Angeles"]) {
    const profile = await newProfile(t, { timezoneId });
    await profile.addInitScript(() => (Date.now = () => Date.parse("2026-12-26T04:59:00Z")));
    const page = await visit(profile, site.url);
    await hears(page, "Ready to start");
    await page.keyboard.press("Enter");
    await hears(page, "Score 100");
    const [round] = await saved(page, "round/");
    assert.deepEqual([round.origin, round.setup.spots[0].position], [{ kind: "daily", day: "2026-12-25" }, [43_673_254, -72_311_901]]);
    await page.close();
  }
});
