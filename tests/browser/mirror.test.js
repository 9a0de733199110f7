// The elements over the canvas: what axe-core makes of them, the focus, and what they pass on.

import assert from "node:assert/strict";
import { test } from "node:test";
import { axeFindsNothingSerious } from "./axe.js";
import { MONTPELIER, PHONE, button, hasFocus, hears, named, newProfile, open, tap, until, visit } from "./player.js";
import { startServer } from "./servers.js";

/** The screens of each game: the button that is pressed, and then the role and name of something that it brings. */
const SCREENS = {
  vermonter: [
    ["Guess the Spot", "dialog", "What county are we in?"],
    ["Cancel", "button", "I Give Up!"],
    ["I Give Up!", "dialog", "Give Up?"],
    ["Give Up", "heading", "You gave up"],
        ["Share", "dialog", "Share"],
    ["Close", "button", "Replay"],
    ["Replay", "slider", "Move"],
    ["Close Replay", "button", "Daily"],
    ["Daily", "button", "Calendar and Streak"],
    ["Calendar and Streak", "dialog", "Today"],
    ["Calendar of Geo Vermonter", "dialog", "The Daily"],
    ...["High Scores", "Previous Games", "Progress", "Play a Code", "About", "Account", "Who Is Playing?", "Play Together"].map(page),
    ["Host", "button", "Open the Room"],
    page("Choose a Map"),
    ["Add Your Own Map", "dialog", "Add from a File"],
    page("Learn"),
    ["Start the Quiz", "button", "Show Me"],
    page("Lessons"),
    ["New Lesson", "button", "Pick on Map"],
    ["Results", "textbox", "Result codes"],
    page("Settings"),
    ["Export or Import", "dialog", "Saved Data"],
  ],
  "Words with Myself": [
    ["Options", "dialog", "Options"],
    ["Done", "button", "Start a Round"],
    ["Start", "group", "Board"],
    ["End Round", "button", "End It"],
    ["End It", "button", "Replay"],
    page("All Words"),
    page("Word List"),
  ],
  "The Horror Maze": [
    ["Into the Dark", "slider", "Size"],
    ["Enter the Maze", "status", "Ways to go"],
    ["Give Up", "dialog", "Give Up?"],
    ["Give Up", "button", "New Maze"],
  ],
  Elementary: [["Binding Energy", "dialog", "Binding Energy"], ["Close", "button", "Star"], ["Star", "heading", "First star"], page("Guide"), page("Saved Games")],
  "Critter City": [["Statistics", "dialog", "Statistics"], ["Close", "button", "Citizens"], ["Requests", "group", "Requests"], page("Citizens")],
};

const BEHIND_MORE = ["Previous Games", "Choose a Map", "Learn", "Progress", "Lessons", "Play Together", "Play a Code", "Settings", "About", "Account", "Word List", "Saved Games"];

function page(title) {
  return [title, "dialog", title];
}

test("axe-core finds nothing serious on any page", async (t) => {
  const { url } = await startServer({ offline: true, spot: MONTPELIER, source_url: "https://example.org/source" });
  // Wide enough for the desktop's layout, and no taller than it must be.
  const tab = await visit(await newProfile(t, { viewport: { width: 1440, height: 400 } }), url);
  await hears(tab, "Score 100");
  const check = (screen) => axeFindsNothingSerious(tab, screen);
  // As a screen reader presses, which reaches what is scrolled out of sight.
  const press = async (name) => {
    if (BEHIND_MORE.includes(name)) await press("More");
    await button(BEHIND_MORE.includes(name) ? named(tab, "dialog", "More") : tab, name).dispatchEvent("click");
  };
  for (const [game, screens] of Object.entries(SCREENS)) {
    if (game !== "vermonter") {
      await press("More Games");
      await button(tab, game).waitFor();
      await check("More Games");
      await press(game);
    }
    await button(tab, screens[0][0]).waitFor();
    await check(game);
    for (const [pressed, role, name] of screens) {
      await press(pressed);
      await named(tab, role, name).first().waitFor();
      await check(`${game}, after ${pressed}`);
    }
  }
});

test("Tab, Enter and Escape work the controls, and the page's focus follows the game's", async (t) => {
  const { page } = await open(t, { spot: MONTPELIER, source_url: "https://example.org/source" }, "Score 100");
  await page.keyboard.press("Tab");
  await hasFocus(button(page, "North"));
  await page.keyboard.press("Enter");
  await hears(page, "Score 99");
  await page.keyboard.press("ArrowLeft");
  await hears(page, "Score 98");

  await button(page, "More").press("Enter");
  await button(page, "About").press("Enter");
  await hasFocus(named(page, "dialog", "About"));
  assert.equal(await named(page, "link", "Source code").getAttribute("href"), "https://example.org/source");
  await page.keyboard.press("Escape");
  await hasFocus(page.getByRole("application"));

  // Faster than frames are drawn, so the keys begin on the canvas and end in the field, twice.
  await page.keyboard.type("gessex\ngwashington\n", { delay: 25 });
  await hears(page, "You win! It was Washington County. Score 88.");
});

test("a finger or a wheel on a button scrolls its list, and presses nothing", async (t) => {
  const { page } = await open(t, { game: "elements" }, "1 of 118", PHONE);
  await tap(page, "More", "Guide");
  await named(page, "textbox", "Search").fill("metal");
  const row = button(page, "Iron");
  const top = async () => (await row.boundingBox()).y;
  const [before, devTools] = [await top(), await page.context().newCDPSession(page)];
  const { x, y, width } = await button(page, "Sodium").boundingBox();
  await button(page, "Sodium").hover();
  await page.mouse.wheel(0, 60);
  await until(async () => (await top()) < before - 30, "the wheel to scroll");

  for (const [type, rise] of [["touchStart", 0], ["touchMove", 30], ["touchMove", 60], ["touchMove", 250]]) {
    await devTools.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + width / 2, y: y + 260 - rise }] });
  }
  await until(async () => (await top()) < before - 200, "the finger to scroll");
  await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await named(page, "textbox", "Search").fill("metall");
  await row.waitFor({ state: "detached" });
  await button(page, "Boron").waitFor();
});
