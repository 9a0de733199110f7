// Starts Firefox or WebKitGTK under WebDriver, on a display of its own, with no way out of loopback.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { listen } from "../listen.js";

/** It only stops a broken test from hanging. */
export const LIMIT_MS = Number(process.env.BROWSER_TEST_LIMIT_MS ?? 120_000);
const TOOLS = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "geo-vermonter");
const LOOPBACK = "127.0.0.1";
/** Firefox's own services would otherwise go round a proxy that refuses them. */
const PROXY_ONLY = { "network.proxy.allow_bypass": false, "network.proxy.failover_direct": false, "network.dns.disabled": true };

const ENGINES = {
  Firefox: {
    driver: [join(TOOLS, "geckodriver/bin/geckodriver")].find(existsSync) ?? "geckodriver",
    capabilities: ({ host }, preferences) => ({
      browserName: "firefox",
      proxy: { proxyType: "manual", httpProxy: host, sslProxy: host, noProxy: [LOOPBACK] },
      "moz:firefoxOptions": { prefs: { ...PROXY_ONLY, ...preferences } },
    }),
  },
  WebKit: {
    driver: "WebKitWebDriver",
    // Not WebDriver's `proxy`: WebKitGTK 2.50 reads past the end of `noProxy`, and now and then dies as it starts.
    capabilities: ({ origin }) => ({
      browserName: "MiniBrowser",
      "webkitgtk:browserOptions": { args: ["--automation", `--proxy=${origin}`, `--ignore-host=${LOOPBACK}`] },
    }),
  },
};
export const ENGINE_NAMES = Object.keys(ENGINES);

/** Neither browser has WebGL without a display. */
async function startDisplay(started) {
  let number = 90;
  while (existsSync(`/tmp/.X11-unix/X${number}`)) number++;
  const xvfb = spawn("Xvfb", [`:${number}`, "-displayfd", "1", "-screen", "0", "1000x800x24"], { stdio: ["ignore", "pipe", "ignore"], detached: true });
  await once(xvfb, "spawn");
  started.push(xvfb);
  await once(xvfb.stdout, "readable");
  return `:${number}`;
}

/** A browser with a new profile, until `stop`. Only Firefox takes `preferences`. */
export async function launch(name, preferences = {}) {
  const home = await mkdtemp(join(tmpdir(), "geo-vermonter-"));
  const refuser = await listen((_request, response) => response.writeHead(403).end());
  const started = [];
  // Each leads a process group, which holds the browser too.
  const kill = () => started.splice(0).forEach((child) => child.exitCode === null && process.kill(-child.pid));
  process.once("exit", kill);

  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, DISPLAY: await startDisplay(started), LIBGL_ALWAYS_SOFTWARE: "1" };
  const port = await findFreePort(LOOPBACK);
  const program = spawn(ENGINES[name].driver, [`--port=${port}`], { env, stdio: "ignore", detached: true });
  await once(program, "spawn");
  started.push(program);
  const address = `http://${LOOPBACK}:${port}`;
  await waitForServer(address, LIMIT_MS);

  const capabilities = ENGINES[name].capabilities(new URL(refuser.origin), preferences);
  const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
  // Small, since software rendering is paid for by the pixel.
  await driver.manage().window().setRect({ width: 800, height: 700 });
  const stop = () =>
    driver.quit().finally(() => {
      kill();
      process.off("exit", kill);
      return rm(home, { recursive: true, force: true, maxRetries: 5 });
    });
  return { driver, stop };
}
