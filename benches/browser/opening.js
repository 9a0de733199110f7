// How long a visitor waits for the first screen, judged from the screen.

import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { LAUNCH } from "../../tests/browser/chromium.js";
import { serve } from "./hosts.js";
import { button, hears } from "./round.js";
import { alternate, atMost, report } from "./rows.js";
import { VIEWPORT, examine, record } from "./screencast.js";

/** The dark button is judged with the light card around it, so that no plain screen matches both. */
const MARGIN = 12;
/** The share of that which must look as it finally does. Its lettering may be drawn in another way. */
const SHOWN = 0.9;

export async function opening(rig) {
  const each = await alternate(async () => ({ ours: await visitTwice(rig, "ours"), peer: await visitTwice(rig, "peer") }));
  report("Opened until playable, first visit: ms", each(([first]) => first), ...atMost(6));
  report("Opened until playable, second visit: ms", each(([, second]) => second), ...atMost(2.5));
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
    return frames.find(({ settled }) => settled >= SHOWN).millis;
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
