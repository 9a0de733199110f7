// The real server, which also serves the site: its socket, and logging in from a page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, click, hasFocus, hears, named, newProfile, visit, warns } from "./player.js";
import { startServer } from "./servers.js";

test("one player scores, and another sees it without reloading", async (t) => {
  const { url } = await startServer({ offline: true, game: "elements" });
  const watcher = await visit(await newProfile(t), url);
  await click(watcher, "High Scores");
  await watcher.getByText("No scores yet").waitFor();

  // It has no save on the server yet.
  const ana = await visit(await newProfile(t, { expected: /404/ }), url);
  await hears(ana, "1 of 118");
  await ana.keyboard.type("  ");
  await click(ana, "Show Me", "Make 1", "Show Me");
  await ana.getByRole("button", { name: "Helium", pressed: true }).first().waitFor();
  await click(ana, "Make 1", "Account", "Register");
  await named(ana, "textbox", "The password again").waitFor();
  await hasFocus(named(ana, "textbox", "Name"));
  await ana.keyboard.type("Ana\nmaple-syrup\nmaple-syrup\n");
  await click(ana, "Add to My Account");

  await warns(watcher, "Ana");
  await button(watcher, "Ana").waitFor();
});

test("a site that requires a login keeps asking, and a password manager can fill it in", async (t) => {
  const { url } = await startServer({ offline: true }, ["--require-login"]);
  const page = await visit(await newProfile(t, { expected: /404/ }), url);
  await hears(page, "Ready to start.");
  await page.keyboard.press("Escape");
  await page.keyboard.type("B");
  await page.waitForFunction(() => document.querySelector("[autocomplete=username]")?.value === "B");
  assert.equal(await named(page, "button", "Start a Game").count(), 0);

  await click(page, "Register");
  await named(page, "textbox", "The password again").waitFor();
  // It finds the fields by their purpose, and gives neither the focus.
  await page.evaluate(() => {
    for (const [field, value] of [["input[autocomplete=username]", "Ben"], ["input[type=password][autocomplete=new-password]", "maple-syrup"]]) {
      for (const input of document.querySelectorAll(`form ${field}`)) Object.assign(input, { value }).dispatchEvent(new Event("input", { bubbles: true }));
    }
  });
  await click(page, "Create Account");
  await named(page, "heading", "Ben").waitFor();
  await click(page, "Close", "Start a Game");
  await hears(page, "Score 100.");
});

test("a press made while the game loads is not overruled by the account's last game", async (t) => {
  const { url } = await startServer({ offline: true });
  const profile = await newProfile(t, { expected: /404/, serviceWorkers: "block" });
  const tells = (game) => profile.waitForEvent("response", (response) => response.request().postData()?.includes(`"last_game":"${game}"`));
  const first = await visit(profile, url);
  await hears(first, "Ready to start.");
  await click(first, "Account", "Register");
  await named(first, "textbox", "The password again").waitFor();
  await hasFocus(named(first, "textbox", "Name"));
  await first.keyboard.type("Cy Lo\nmaple-syrup\nmaple-syrup\n");
  await named(first, "heading", "Cy Lo").waitFor();
  await Promise.all([tells("elements"), click(first, "Close", "More Games", "Elementary")]);
  await first.close();

  const download = new Promise((asked) => profile.route(/game-.*\.wasm/, asked));
  const page = await visit(profile, url);
  await click(page, "Start a Game");
  await Promise.all([tells("vermonter"), download.then((route) => route.continue())]);
  await hears(page, "Score 100.");
});
