// What the page costs a visitor. Give the address of another site, served on this machine, to compare with it.

import { bench, kilobytes, median } from "../browser/support/bench.js";
import { LAN_HOST } from "../browser/support/chromium.js";
import { Player } from "../browser/support/player.js";

const RUNS = 7;
const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

async function firstVisit(browser, { slow = false } = {}) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const debug = await page.context().newCDPSession(page);
  const visit = { page, bytes: 0 };
  await debug.send("Network.enable");
  debug.on("Network.loadingFinished", ({ encodedDataLength }) => (visit.bytes += encodedDataLength));
  if (slow) {
    await debug.send("Network.emulateNetworkConditions", SLOW_LINK);
    await debug.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  }
  return visit;
}

/** Usable is the first frame after both the load event and the appearance of a button. */
async function timings(browser, url) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const visit = await firstVisit(browser, { slow: true });
    await visit.page.addInitScript(() => {
      window.usable = new Promise((resolve) => {
        const isReady = () => document.readyState === "complete" && document.querySelector("button");
        const look = () => (isReady() ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look));
        look();
      });
    });
    await visit.page.goto(url);
    const usable = await visit.page.evaluate(() => window.usable);
    const paint = await visit.page.evaluate(
      () => new Promise((resolve) => new PerformanceObserver((list) => {
        for (const entry of list.getEntriesByName("first-contentful-paint")) resolve(entry.startTime);
      }).observe({ type: "paint", buffered: true })),
    );
    runs.push({ usable, paint, bytes: visit.bytes });
    await visit.page.close();
  }
  return Object.fromEntries(["paint", "usable", "bytes"].map((figure) => [figure, median(runs.map((run) => run[figure]))]));
}

/** Plays a friend, and gives the bytes that the host fetched and how its clicks showed. */
async function play(browser, url) {
  const visit = await firstVisit(browser);
  const [ana, bo] = [new Player(visit.page, "Ana"), new Player(await browser.newPage(), "Bo")];
  await ana.page.goto(url);
  await ana.create();
  await bo.follow(ana.link);
  await ana.sit("south");
  await bo.sit("north");
  await ana.press("Start game");
  await ana.board.evaluate((board) => {
    const place = () => board.querySelector("[data-pawn=south]").dataset.at;
    window.clicks = [];
    addEventListener("pointerup", () => (window.click = { before: place(), start: performance.now() }), true);
    addEventListener("pointerup", () => {
      const { before, start } = window.click;
      const work = performance.now() - start;
      requestAnimationFrame(() => window.clicks.push({ work, isShown: place() !== before }));
    });
  });
  for (let move = 0; move < 20; move++) {
    await ana.play("south", move % 2 ? "e1" : "e2");
    await bo.play("north", move % 2 ? "e9" : "e8");
  }
  const clicks = await ana.page.evaluate(() => window.clicks);
  await Promise.all([ana.page.close(), bo.page.close()]);
  return { bytes: visit.bytes, clicks };
}

await bench(async (browser, relay) => {
  const [secure, plain] = [await play(browser, relay.url), await play(browser, `http://${LAN_HOST}:${relay.port}/`)];
  console.log(`To play a friend: ${kilobytes(secure.bytes)} with Brotli, ${kilobytes(plain.bytes)} with gzip (plain HTTP)`);
  const shown = secure.clicks.filter((click) => click.isShown).length;
  const work = median(secure.clicks.map((click) => click.work)).toFixed(1);
  console.log(`Clicks shown in the next frame: ${shown} of ${secure.clicks.length}, after a median ${work} ms of work`);

  const ours = await timings(browser, relay.url);
  const peer = process.argv[2] && (await timings(browser, process.argv[2]));
  console.log(`At 1.6 Mbit/s, 150 ms and a CPU slowed four times (median of ${RUNS}):`);
  for (const [figure, label, unit] of [["paint", "first paint", "ms"], ["usable", "usable", "ms"], ["bytes", "fetched", "bytes"]]) {
    const ratio = peer ? `, ${(ours[figure] / peer[figure]).toFixed(2)} times the peer's ${Math.round(peer[figure])}` : "";
    console.log(`  ${label}: ${Math.round(ours[figure])} ${unit}${ratio}`);
  }
});
