// axe-core, which checks a page for what would stop a screen reader or a keyboard.

import assert from "node:assert/strict";
import axe from "axe-core";

/** `rule` is one that must have had something to check, so that an empty page does not pass. */
export async function axeFindsNothingSerious(page, screen, rule = "button-name") {
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(serious.map(({ id, nodes }) => `${screen}: ${id} in ${nodes[0].html}`), []);
  assert.ok(passes.some(({ id }) => id === rule), `${screen} gave ${rule} nothing to check`);
}
