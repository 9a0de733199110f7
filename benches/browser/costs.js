// What the page costs the machine: its downloads, its processor at rest, its main thread, and its memory.

import { setTimeout as sleep } from "node:timers/promises";
import { atMenu, button, hears, play, startingSpot, zigzag } from "./round.js";
import { atMost, report } from "./rows.js";

const SETTLE_MILLIS = 6000;
const WATCH_MILLIS = 10_000;
const MOVES_A_ROUND = 25;

/** One run of each, since a count hardly varies. */
export async function downloading(rig) {
  const count = (site) =>
    atMenu(rig, site, async (page, hosts) => {
      await play(page, hosts, zigzag(10));
      return { tiles: [hosts.tilesSent], spot: site.config.spot ?? (await startingSpot(page)) };
    });
  const saveData = () => Object.defineProperty(navigator.connection, "saveData", { value: true });
  const { tiles: ours, spot } = await count({ side: "ours", config: { seed: 1 } });
  const { tiles: peer } = await count({ side: "peer", config: { spot } });
  const { tiles: thrifty } = await count({ side: "ours", config: { seed: 1 }, script: saveData });
  report("Tiles downloaded, menu and ten moves", { ours, peer }, ...atMost(3));
  report("The same under Save-Data, first spot", { ours: thrifty, peer }, "fewer than without", (tiles) => tiles < ours[0]);
}

export async function resting(rig) {
  const session = await rig.browser.newBrowserCDPSession();
  const seconds = async () => new Map((await session.send("SystemInfo.getProcessInfo")).processInfo.map(({ id, cpuTime }) => [id, cpuTime]));
  const rest = (side, config) =>
    atMenu(rig, { side, config }, async (page) => {
      await page.keyboard.press("Enter");
      await sleep(SETTLE_MILLIS);
      const before = await seconds();
      await sleep(WATCH_MILLIS);
      const used = [...(await seconds())].reduce((sum, [id, after]) => sum + after - (before.get(id) ?? 0), 0);
      return [(used * 100_000) / WATCH_MILLIS];
    });
  const shares = { ours: await rest("ours", {}), peer: await rest("peer", { spot: [44.2601, -72.5754] }) };
  report("CPU on a still screen, whole browser: % of a core", shares, "at most 2", (ours) => ours <= 2);
}

/** Chromium's own trace says which thread decoded each picture. */
export async function decoding(rig) {
  const trace = await atMenu(rig, { side: "ours", config: { seed: 1 } }, async (page, hosts) => {
    await rig.browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "devtools.timeline", "blink"] });
    await play(page, hosts, zigzag(2));
    return JSON.parse(await rig.browser.stopTracing()).traceEvents;
  });
  const thread = ({ pid, tid }) => `${pid}/${tid}`;
  const main = new Set(trace.filter(({ args }) => args?.name === "CrRendererMain").map(thread));
  const decodes = trace.filter(({ name }) => name === "Decode Image");
  const onMain = decodes.filter((event) => main.has(thread(event))).length;
  report("Pictures decoded on the browser's main thread", { ours: [onMain] }, "0", () => onMain === 0 && decodes.length > 0 && main.size > 0);
  report("Pictures decoded on its other threads", { ours: [decodes.length - onMain] });
}

export async function growing(rig) {
  const network = { bitsPerSecond: Infinity, tileMillis: 0 };
  const [early, late] = await atMenu(rig, { side: "ours", config: { seed: 1 }, network, script: noteWasmMemory }, async (page) => {
    const session = await page.context().newCDPSession(page);
    const megabytes = async () => {
      await session.send("HeapProfiler.collectGarbage");
      const { usedSize } = await session.send("Runtime.getHeapUsage");
      return (usedSize + (await page.evaluate(() => globalThis.wasmMemory.buffer.byteLength))) / 1e6;
    };
    const sizes = [];
    for (let moves = MOVES_A_ROUND; moves <= 1000; moves += MOVES_A_ROUND) {
      await walkAndGiveUp(page);
      if (moves === 100 || moves === 1000) sizes.push(await megabytes());
    }
    return sizes;
  });
  report("Browser heaps after 1,000 moves, beside after 100: MB", { ours: [late], peer: [early] }, "within 10%", (ours, peer) => ours <= 1.1 * peer);
}

/** Runs in the page, before its own scripts. */
function noteWasmMemory() {
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const instantiate = WebAssembly[name];
    WebAssembly[name] = async (...parts) => {
      const made = await instantiate(...parts);
      globalThis.wasmMemory = (made.instance ?? made).exports.memory;
      return made;
    };
  }
}

async function walkAndGiveUp(page) {
  await page.keyboard.press("Enter");
  await hears(page, "Score 100.");
  for (let move = 1; move <= MOVES_A_ROUND; move++) {
    await page.keyboard.press(move % 2 ? "ArrowUp" : "ArrowRight");
    await hears(page, `Score ${100 - move}.`);
  }
  await button(page, "I Give Up!").click();
  await button(page.getByRole("dialog", { name: "Give Up?" }), "Give Up").click();
  await hears(page, "Round lost.");
  // Until then the game takes Enter for a slip.
  await sleep(400);
}
