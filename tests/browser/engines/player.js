// What a player does in Firefox or WebKit, which Playwright drives only in builds of its own.

import assert from "node:assert/strict";
import { mkdir, writeFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";
import { error as failures } from "selenium-webdriver";
import { LIMIT_MS, launch } from "./launch.js";

const SCREENSHOTS = new URL("../../../dist/screenshots/", import.meta.url);
/** The game takes a quicker press in the same place for half of a double one. */
const MOMENT_MS = 400;

/** WebKit's driver has no console log. In Firefox's, `globalThis` is not the page's `window`. */
function noteErrors() {
  const errors = (window.errors = []);
  window.console.error = (...parts) => errors.push(parts.join(" "));
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
}

/** Narrows the search, since asking the browser for each element's role and name is slow. */
function mayBeNamed(start) {
  const enabled = document.querySelectorAll("#controls :not([aria-disabled])");
  return [...enabled].filter((element) => (element.ariaLabel ?? element.textContent).startsWith(start));
}

/** A browser of its own, for one test, which fails on any error in the page. */
export async function newPlayer(t, engine, preferences) {
  const { driver, stop } = await launch(engine, preferences);
  t.diagnostic(`${engine} ${(await driver.getCapabilities()).getBrowserVersion()}`);
  const run = (script, ...values) => driver.executeScript(script, ...values);
  const noErrors = async () => assert.deepEqual(await run(() => window.errors ?? []), []);
  t.after(() => noErrors().finally(stop));

  async function screenshot(name) {
    const png = await driver.takeScreenshot();
    await mkdir(SCREENSHOTS, { recursive: true });
    await writeFile(new URL(`${engine.toLowerCase()}-${name}.png`, SCREENSHOTS), png, "base64");
    return Buffer.from(png, "base64");
  }

  async function until(found, what) {
    for (const limit = Date.now() + LIMIT_MS; Date.now() < limit; await sleep(100)) {
      // The game may take an element away between two questions about it.
      const result = await found().catch((error) => assert.ok(error instanceof failures.StaleElementReferenceError, error));
      if (result) return result;
    }
    await screenshot("failed");
    assert.fail(`waited in vain for ${what}; the page says: ${await run(() => document.body.innerText)}`);
  }

  /** By the role and name that the browser itself works out. A name that ends in "…" need only begin so. */
  function find(role, name) {
    const start = name.replace(/…$/, "");
    return until(async () => {
      for (const element of await run(mayBeNamed, start)) {
        // ARIA 1.3 renamed it.
        const hasRole = (await element.getAriaRole()).replace(/^image$/, "img") === role;
        if (hasRole && (start !== name || (await element.getAccessibleName()) === name)) return element;
      }
    }, `the ${role} "${name}"`);
  }

  /** Shares of an element's width and height, and then pixels. */
  async function pointOn(role, name, [across, down] = [0.5, 0.5], [right, lower] = [0, 0]) {
    const { x, y, width, height } = await (await find(role, name)).getRect();
    return { x: Math.round(x + width * across + right), y: Math.round(y + height * down + lower), duration: 0 };
  }

  /** A dialog that has grown moves to the middle only in the next frame. */
  async function restingPlace(name) {
    const [button, point] = [await find("button", name), await pointOn("button", name)];
    await sleep(MOMENT_MS);
    return (await run((button, { x, y }) => document.elementFromPoint(x, y) === button, button, point)) && point;
  }

  const drag = (first, ...rest) => rest.reduce((actions, point) => actions.move(point), driver.actions().move(first).press()).release().perform();

  return {
    run,
    until,
    find,
    pointOn,
    drag,
    type: (...keys) => driver.actions().sendKeys(...keys).perform(),

    async visit(url) {
      await noErrors();
      await driver.get(url);
      await run(noteErrors);
    },

    /** Buttons, with the mouse, one after another. */
    async click(...names) {
      for (const name of names) {
        await drag(await until(() => restingPlace(name), `"${name}" to come to rest in sight`));
      }
    },

    /** Waits until the live region says this, with the canvas in sight. */
    hears(text) {
      const said = (text) => document.getElementById("cover").hidden && document.getElementById("news").textContent.includes(text);
      return until(() => run(said, text), `"${text}"`);
    },

    reads: (text) => until(() => run((text) => document.getElementById("controls").textContent.includes(text), text), `"${text}"`),

    /** Waits until more than `share` of the window is near this colour, and keeps a screenshot. */
    shows(name, colour, share) {
      return until(async () => shareOf(await screenshot(name), colour) > share, `the screen to look like ${name}`);
    },

    /** WebDriver cannot work the system's file picker, so it is kept shut. */
    async chooseFile(button, path) {
      await run(() => document.getElementById("file").addEventListener("click", (click) => (window.picking = !click.preventDefault())));
      await this.click(button);
      await until(() => run(() => window.picking), "the file picker");
      await driver.findElement({ id: "file" }).sendKeys(path);
    },
  };
}

/** Counted here, since the browser under test may hide a canvas's pixels. */
function shareOf(png, colour) {
  const { data } = PNG.sync.read(png);
  let near = 0;
  for (let at = 0; at < data.length; at += 4) near += colour.every((value, channel) => Math.abs(data[at + channel] - value) < 5);
  return (near * 4) / data.length;
}
