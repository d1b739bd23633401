import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { Relay } from "./relay.js";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

/** Runs `measure` with a browser and a relay, and ends both. */
export async function bench(measure) {
  const [relay, browser] = [await new Relay().start(), await chromium.launch(launchOptions)];
  try {
    await measure(browser, relay);
  } finally {
    await browser.close();
    await relay.kill();
  }
}
