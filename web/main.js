// Starts the game. The build joins these modules into the page, so that it needs no second request
// to show progress or to say that something went wrong.

import { capPixelRatio } from "./canvas.js";
import { element, fail, wordPage } from "./cover.js";
import { fetchConfig, fetchGame, keepForOffline } from "./download.js";
import { fitEarlyCard, showEarlyCard } from "./early-card.js";
import { makeHost } from "./host.js";
import { makePainter } from "./painter.js";
import { openStore } from "./store.js";
import { becomeWriter, whyDisplaced } from "./writer.js";

async function start() {
  wordPage();
  const displaced = whyDisplaced();
  if (displaced) return fail(displaced);
  /** @type {import("./download.js").Release} */
  const release = JSON.parse(element("release").textContent ?? "");
  showEarlyCard();
  const settings = fetchConfig().then((config) => (fitEarlyCard(config), config));
  const download = Promise.all([settings, fetchGame(release), import(`./${release.script}`)]).catch((error) => fail("download", error));
  // The browser's first WebGL context takes a while, which neither the download nor the card need wait for.
  await new Promise((painted) => (document.hidden ? painted(0) : requestAnimationFrame(() => setTimeout(painted))));
  const painter = makePainter(/** @type {HTMLCanvasElement} */ (element("game")));
  if (!painter) return fail("webgl");
  capPixelRatio(painter.textureLimit);
  element("game").addEventListener("webglcontextlost", () => fail("context"));

  const parts = await download;
  if (!parts) return;
  const [config, { bytes, compiled }, game] = parts;

  // Only now, so that a tab that cannot start does not stop one that is playing.
  let isAllSaved = () => true;
  const store = await openStore(await becomeWriter(() => isAllSaved()));
  isAllSaved = () => !store.storeFailure() && !store.whyNoStore();
  Object.assign(globalThis, { geoVermonterHost: { ...makeHost(config, release), ...painter.painting, ...store } });
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) fail("crash", error);
  });
  await game.default({ module_or_path: (await compiled) ?? bytes });
  // Without it the game only needs the network next time too.
  await keepForOffline(release, bytes).catch((error) => console.info("No offline copy:", error));
}

start().catch((error) => fail("crash", error));
