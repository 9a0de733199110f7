// The browser's benchmarks, on the site in dist/web or in BENCH_SITE. Arguments name those to run; by default, all.

import { chromium } from "playwright-core";
import { LAUNCH } from "../../tests/browser/chromium.js";
import { decoding, downloading, growing, resting } from "./costs.js";
import { dragging } from "./dragging.js";
import { opening } from "./opening.js";
import { paintTiles } from "./tiles.js";
import { walking } from "./walking.js";

const ALL = { opening, walking, dragging, downloading, resting, decoding, growing };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ALL);
const unknown = names.find((name) => !ALL[name]);
if (unknown) throw new Error(`there is no benchmark "${unknown}"; choose among ${Object.keys(ALL).join(", ")}`);

const browser = await chromium.launch(LAUNCH);
const rig = { browser, tileAt: await paintTiles(browser) };
for (const name of names) await ALL[name](rig);
await browser.close();
