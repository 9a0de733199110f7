// Tiles, where a browser hides a server's answer from the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./player.js";
import { serveTiles } from "./servers.js";

test("a 404 with no CORS header is a missing tile only while the server sends others", async (t) => {
  let isDead = false;
  const { template } = await serveTiles((path) => isDead || path.startsWith("/18/"));
  const [held, lacked, alsoHeld] = ["/1/0/0", "/18/0/0", "/1/0/1"].map((path) => template.replace("/{z}/{y}/{x}", path));
  const { page } = await open(t, {}, "Ready to start", { expected: /CORS|ERR_FAILED/ });
  const isMissing = (address) => page.evaluate((address) => globalThis.geoVermonterHost.isMissing(address, 10_000), address);
  assert.equal(await isMissing(lacked), false);
  await page.evaluate((address) => fetch(address).then(() => globalThis.geoVermonterHost.noteAnswered(address)), held);
  assert.deepEqual([await isMissing(lacked), await isMissing(alsoHeld)], [true, false]);
  isDead = true;
  assert.equal(await isMissing(lacked), false);
});
