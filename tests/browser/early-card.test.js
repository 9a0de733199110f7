// The welcome card that the page shows until the game has come.

import assert from "node:assert/strict";
import { test } from "node:test";
import { axeFindsNothingSerious } from "./axe.js";
import { CARD, PHONE, button, click, hears, named, newProfile, shows, visit } from "./player.js";
import { serveSite } from "./servers.js";

const DARK_CARD = [31, 45, 37];
const WIDE = { viewport: { width: 1280, height: 800 } };

/** A site whose game waits, on each visit, until `release` is called. */
async function heldSite(t, config, options) {
  const site = await serveSite({ offline: true, ...config });
  let [held, release] = [];
  site.change = (name, bytes) => (name.endsWith(".wasm") ? held.then(() => bytes) : bytes);
  const profile = await newProfile(t, { serviceWorkers: "block", ...options });
  const open = (link = "") => {
    held = new Promise((done) => (release = done));
    return visit(profile, site.url + link);
  };
  return { open, release: () => release() };
}

const card = (page) => page.locator("#early-card");
const hasCard = (page) => page.waitForFunction(() => document.getElementById("cover").lang).then(() => card(page).isVisible());

test("the card has the game's own words, and its buttons are where the game's will be", async (t) => {
  for (const [screen, options] of Object.entries({ en: WIDE, fr: { ...WIDE, locale: "fr" }, es: { ...WIDE, locale: "es" }, phone: PHONE, "phone-fr": { ...PHONE, locale: "fr" }, "phone-es": { ...PHONE, locale: "es" } })) {
    const { open, release } = await heldSite(t, {}, options);
    const page = await open();
    await shows(page, `early-card-${screen}`, CARD, 0.05);
    await axeFindsNothingSerious(page, "the early card", "color-contrast");
    const lines = await card(page).locator("h2:visible, p:visible").allTextContents();
    const buttons = await Promise.all((await card(page).getByRole("button").all()).map(async (it) => [await it.textContent(), await it.boundingBox()]));
    assert.deepEqual([lines.length, buttons.length], [options.isMobile ? 2 : 4, 3]);
    release();
    for (const line of lines) await page.locator("#controls").getByText(line, { exact: true }).waitFor();
    for (const [name, { x, y, width, height }] of buttons) {
      const isThere = ([x, y, name]) => document.elementFromPoint(x, y).ariaLabel === name;
      await page.waitForFunction(isThere, [x + width / 2, y + height / 2, name]);
    }
    await page.close();
  }
});

test("a press or a key on the card is honoured when the game has come, and the last one counts", async (t) => {
  for (const [press, outcome] of [
    [(page) => page.keyboard.press("Enter"), (page) => hears(page, "Score 100")],
    [(page) => click(page, "Start a Game", "Drop a Pin"), (page) => hears(page, "Round 1 of 5")],
    [(page) => button(page, "Today").press("Enter"), (page) => named(page, "dialog", "Today").waitFor()],
  ]) {
    const { open, release } = await heldSite(t);
    const page = await open();
    await card(page).waitFor();
    await press(page);
    await page.getByText("as soon as the game has loaded").waitFor();
    release();
    await outcome(page);
    await page.close();
  }
});

test("the card follows the theme, and stays away when the game will open on something else", async (t) => {
  const { open, release } = await heldSite(t);
  let page = await open("#map=us-nh");
  assert.equal(await hasCard(page), false);
  await page.close();
  const reopen = async (act) => {
    release();
    await hears(page, "Ready to start");
    await act();
    await page.close();
    page = await open();
  };
  page = await open();
  await reopen(async () => {
    await click(page, "Settings", "Dark");
    await shows(page, "dark-settings", DARK_CARD, 0.2);
  });
  assert.ok(await hasCard(page));
  await shows(page, "early-card-dark", DARK_CARD, 0.05);
  await axeFindsNothingSerious(page, "the dark card", "color-contrast");
  await reopen(() => page.keyboard.press("Enter").then(() => hears(page, "Score 100")));
  assert.equal(await hasCard(page), false);

  const words = await heldSite(t, { game: "words" });
  page = await words.open();
  await hasCard(page);
  await card(page).waitFor({ state: "hidden" });
  words.release();
  await hears(page, "Words with Myself.");
  await page.close();
  assert.equal(await hasCard(await words.open()), false);
});
