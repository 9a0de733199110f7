// The page around the game: loading, failing, and opening with no network.

import assert from "node:assert/strict";
import { test } from "node:test";
import { axeFindsNothingSerious } from "./axe.js";
import { click, hears, named, newProfile, noteFrames, rests, shows, until, visit } from "./player.js";
import { serveSite } from "./servers.js";

const FOREST = [22, 57, 42];

async function says(page, text) {
  await page.getByRole("alert").getByText(text).waitFor();
  assert.ok(await page.getByRole("link", { name: "Try again" }).isVisible());
}

function withResolvers() {
  let resolve;
  return { promise: new Promise((done) => (resolve = done)), resolve };
}

const cacheNames = (page) => page.evaluate(() => caches.keys());
const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("the loading screen is up before the game arrives, and a failed download can be tried again", async (t) => {
  const site = await serveSite({ offline: true });
  const { promise: held, resolve: release } = withResolvers();
  site.change = (name, bytes) => (name.endsWith(".wasm") ? held.then(() => bytes.subarray(0, bytes.length / 2)) : bytes);
  const page = await visit(await newProfile(t), site.url);
  await shows(page, "loading", [31, 92, 61], 0.02);
  assert.equal(await page.title(), "Geo Vermonter");
  await axeFindsNothingSerious(page, "loading", "color-contrast");

  release();
  await says(page, "could not be downloaded");
  assert.ok(Math.abs((await page.getByRole("progressbar", { includeHidden: true }).getAttribute("value")) - 0.5) < 0.001);
  await shows(page, "failed", FOREST, 0.8);
  await axeFindsNothingSerious(page, "a failed download", "link-name");
  site.change = (_name, bytes) => bytes;
  await named(page, "link", "Try again").click();
  await hears(page, "Ready to start");
});

test("a game's files are fetched only when it opens, can be tried again, and wake a resting screen", async (t) => {
  const site = await serveSite({ offline: true });
  const profile = await newProfile(t, { expected: /503/ });
  await profile.addInitScript(noteFrames);
  const page = await visit(profile, site.url);
  await hears(page, "Ready to start.");
  assert.ok(!site.requests.some((name) => name.startsWith("dictionary")));

  site.change = (name, bytes) => (name.startsWith("dictionary") ? 503 : bytes);
  await click(page, "More Games", "Words with Myself");
  await hears(page, "it could not be downloaded");

  const { promise: held, resolve: release } = withResolvers();
  site.change = (name, bytes) => (name.startsWith("dictionary") ? held.then(() => bytes) : bytes);
  await click(page, "Try Again");
  await hears(page, "Loading.");
  await rests(page);
  release();
  await hears(page, "Words with Myself.");
});

test("the game is compiled as it arrives; with a wrong content type it still starts, and its kept copy is compiled so", async (t) => {
  const site = await serveSite({ offline: true });
  for (const [type, streams] of [["application/wasm", true], ["text/plain", false]]) {
    site.types[".wasm"] = type;
    const profile = await newProfile(t);
    await profile.addInitScript(() => {
      // As on iOS 15.
      delete AbortSignal.timeout;
      const { compileStreaming } = WebAssembly;
      WebAssembly.compileStreaming = (response) => compileStreaming(response).then((module) => (globalThis.streamed = response.url) && module);
    });
    const page = await visit(profile, site.url);
    const wasStreamed = () => hears(page, "Ready to start").then(() => page.evaluate(() => /\.wasm$/.test(globalThis.streamed)));
    assert.equal(await wasStreamed(), streams);
    if (!streams) {
      await isControlled(page);
      await page.reload();
      assert.ok(await wasStreamed());
    }
    await page.close();
  }
});

test("no WebGL 2 is explained", async (t) => {
  const profile = await newProfile(t);
  await profile.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await says(await visit(profile, (await serveSite({ offline: true })).url), "needs WebGL 2");
});

test("the page's own words follow the browser's language, or are English", async (t) => {
  const site = await serveSite({ offline: true });
  site.change = (name, bytes) => (name.endsWith(".wasm") ? bytes.subarray(0, bytes.length / 2 + 1) : bytes);
  for (const [locale, lang, progress, retry] of [["fr-CA", "fr", "Chargement… 50\u00a0%", "Réessayer"], ["es", "es", "Cargando… 50\u00a0%", "Reintentar"], ["de", "en", "Loading… 50%", "Try again"]]) {
    const page = await visit(await newProfile(t, { locale }), site.url);
    await named(page, "link", retry).waitFor();
    assert.deepEqual([await page.getAttribute("#cover", "lang"), await page.textContent("#stage-name")], [lang, progress]);
  }
});

test("a mistake in config.json is named, as text", async (t) => {
  const site = await serveSite({ offline: true, tiles: "http://127.0.0.1/{z}/{y}" });
  const page = await visit(await newProfile(t, { serviceWorkers: "block" }), site.url);
  await says(page, "tiles: the template has no {x}");
  site.config = { offline: true, "<b>ofline": true };
  await page.reload();
  await says(page, "unknown field `<b>ofline`");
});

test("a host that answers for a missing config.json with 403 or with the page still loads", async (t) => {
  const site = await serveSite({});
  const profile = await newProfile(t, { serviceWorkers: "block", expected: /403|ERR_FAILED/ });
  // With no settings the game would turn to the real services.
  await profile.route((url) => url.hostname !== "127.0.0.1", (route) => route.abort());
  for (const answer of [403, "<!doctype html><title>Home</title>"]) {
    site.change = (name, bytes) => (name === "config.json" ? answer : bytes);
    const page = await visit(profile, site.url);
    await hears(page, "Ready to start");
    await page.close();
  }
});

test("after a lost graphics context or a crash, the round goes on", async (t) => {
  const profile = await newProfile(t, { expected: /./ });
  const page = await visit(profile, (await serveSite({ offline: true })).url);
  await hears(page, "Ready to start");
  await page.keyboard.press("Enter");
  await hears(page, "Score 100");
  await page.$eval("#game", (canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await says(page, "took the graphics away");
  await page.keyboard.press("Enter");
  await hears(page, "Score 100");

  // bevy_pkv panics when storage is taken away under it.
  await page.evaluate(() => Object.defineProperty(window, "localStorage", { get: () => null }));
  await click(page, "Settings", "Dark");
  await says(page, "panicked");
  await named(page, "link", "Try again").click();
  await hears(page, "Score 100");
});

test("once visited it can be installed, opens with no network, and a new release replaces it", async (t) => {
  const site = await serveSite({ offline: true });
  const page = await visit(await newProfile(t), site.url);
  await hears(page, "Ready to start");
  await isControlled(page);
  assert.equal(site.requests.filter((name) => name.endsWith(".wasm")).length, 1);
  const devTools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  const [old] = await cacheNames(page).then((names) => names.filter((name) => name.startsWith(site.url)));
  const version = old.split(" ")[1];
  site.change = (name, bytes) => (/^(index.html|service-worker.js)$/.test(name) ? String(bytes).replaceAll(version, "next") : bytes);
  await page.reload();
  await hears(page, "Ready to start");
  await until(async () => !(await cacheNames(page)).includes(old), "the old release to go");

  site.stop();
  await page.reload();
  await hears(page, "Ready to start");
  assert.equal(JSON.parse(await page.textContent("#release")).cache, "next");
  await page.keyboard.press("Enter");
  await hears(page, "Score 100");
});
