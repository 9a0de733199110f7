// How long a visitor waits for the first screen, judged from the screen.

import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { LAUNCH } from "../../tests/browser/chromium.js";
import { serve } from "./hosts.js";
import { button, hears, startingSpot } from "./round.js";
import { alternate, atMost, report } from "./rows.js";
import { SCREEN, VIEWPORT, examine, record } from "./screencast.js";
import { WHOLE, untilWhole } from "./view.js";

/** The dark button is judged with the light card around it, so that no plain screen matches both. */
const MARGIN = 12;
/** The share of that which must look as it finally does. Its lettering may be drawn in another way. */
const SHOWN = 0.9;

export async function opening(rig) {
  const each = await alternate(async () => ({ ours: await visitTwice(rig, "ours"), peer: await visitTwice(rig, "peer") }));
  report("Opened until playable, first visit: ms", each(([first]) => first.playable), ...atMost(6));
  report("Opened until the game has drawn its first screen, first visit: ms", each(([first]) => first.whole));
  report("Opened until playable, second visit: ms", each(([, second]) => second.playable), ...atMost(2.5));
  report("Opened until the game has drawn its first screen, second visit: ms", each(([, second]) => second.whole));
  const hasty = await alternate(async (seed) => {
    const ours = await startAtOnce(rig, "ours", { seed });
    return { ours, peer: await startAtOnce(rig, "peer", { spot: ours.spot }) };
  });
  report("Opened, with Start pressed at once, until the view is whole: ms", hasty(({ millis }) => millis));
}

/** On a first visit. It also shows that the first Start button on the screen works. */
async function startAtOnce(rig, side, config) {
  const hosts = await serve(rig.tileAt, { side, config });
  const page = await rig.browser.newPage({ viewport: VIEWPORT });
  try {
    const clipOf = await record(page);
    const clip = await clipOf(async () => {
      await page.goto(hosts.origin, { waitUntil: "commit" });
      // Playwright's own click would first wait for the button to keep still.
      await page.waitForFunction(() => document.querySelector("button")?.offsetParent);
      await page.keyboard.press("Enter");
      await hears(page, "Score 100.");
    });
    return { millis: await untilWhole(rig, side, clip), spot: config.spot ?? (await startingSpot(page)) };
  } finally {
    await page.close();
    hosts.stop();
  }
}

/** In a profile on disk, as a player's is, and with the browser closed between. */
async function visitTwice({ browser, tileAt }, side) {
  const hosts = await serve(tileAt, { side });
  const folder = await mkdtemp(join(tmpdir(), "geo-vermonter-"));
  const wait = async () => {
    const { clip, start } = await visit(folder, hosts.origin, side);
    const box = { x: start.x - MARGIN, y: start.y - MARGIN, width: start.width + 2 * MARGIN, height: start.height + 2 * MARGIN };
    const frames = await examine(browser, clip, box);
    const { light } = frames.at(-1);
    assert.ok(Math.max(light, 1 - light) < SHOWN, `${side}: the screen came to rest with no Start button on it`);
    const whole = (await examine(browser, clip, SCREEN)).find(({ settled }) => settled >= WHOLE).millis;
    return { playable: frames.find(({ settled }) => settled >= SHOWN).millis, whole };
  };
  try {
    return [await wait(), await wait()];
  } finally {
    hosts.stop();
    await rm(folder, { recursive: true });
  }
}

async function visit(folder, origin, side) {
  const profile = await chromium.launchPersistentContext(folder, { ...LAUNCH, viewport: VIEWPORT });
  try {
    const [page] = profile.pages();
    const clipOf = await record(page);
    const clip = await clipOf(() => page.goto(origin).then(() => hears(page, "Ready to start.")));
    if (side === "ours") await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 100 });
    return { clip, start: await button(page, "Start a Game").boundingBox() };
  } finally {
    await profile.close();
  }
}
