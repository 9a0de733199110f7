// Text fields are real ones, whatever the device says that it is.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MONTPELIER, PHONE, button, hasFocus, hears, named, open, shows, tap } from "./player.js";

const PAPER = [243, 235, 213];
const TOUCH_DEVICES = {
  phone: PHONE,
  iPad: {
    hasTouch: true,
    isMobile: true,
    userAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/605.1.15",
  },
  Chromebook: {
    hasTouch: true,
    userAgent: "Mozilla/5.0 (X11; CrOS x86_64 14541.0.0) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/150.0.0.0 Safari/537.36",
  },
};

for (const [device, options] of Object.entries(TOUCH_DEVICES)) {
  test(`with the user agent of a touch ${device}, a field takes keys, an input method, a paste and Enter`, async (t) => {
    const { page } = await open(t, { spot: MONTPELIER }, "Score 100", { ...options, permissions: ["clipboard-read", "clipboard-write"] });
    const [filter, devTools] = [named(page, "textbox", "Filter"), await page.context().newCDPSession(page)];
    const picks = (name) => page.getByRole("button", { name, exact: true, pressed: true }).waitFor();
    await tap(page, "Guess the Spot");
    await filter.tap();
    await hasFocus(filter);

    await page.keyboard.type("ru");
    await picks("Rutland");
    await shows(page, `field-${device}`, PAPER, 0.005);

    await filter.selectText();
    await devTools.send("Input.imeSetComposition", { text: "or", selectionStart: 2, selectionEnd: 2 });
    await picks("Orange");
    await devTools.send("Input.insertText", { text: "orl" });
    await picks("Orleans");
    assert.equal(await filter.inputValue(), "orl");

    // The Paste of a long press, which comes with no key.
    await page.evaluate(() => navigator.clipboard.writeText("Washington"));
    await filter.selectText();
    await devTools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", windowsVirtualKeyCode: 229, commands: ["paste"] });
    await picks("Washington");

    await page.keyboard.press("Enter");
    await hears(page, "You win!");
    await button(page, "Share").waitFor();
    assert.equal(await page.locator("input:focus, textarea:focus").count(), 0, "the keyboard would stay up");
  });
}
