// The engine in the browser's worker, beside the native one: the same positions for the same time, in turn.

import { execFileSync } from "node:child_process";
import { bench, kilobytes, median } from "../browser/support/bench.js";

const NATIVE = "target/release/wallcraft-engine";
const RUNS = 5;
const GAMES = [
  "1v1",
  "1v1 moves e2 e8 e3 e7 e4 e6 d3h c6h e5v a6h",
  "2v2 moves e2 b5 e8 h5 d3h c5 e6v g5",
  "4p moves e2 b5 e8 h5 e3 c5 e7 g5",
];

const playouts = (answer) => Number(answer.match(/playouts (\d+)/)[1]);

/** Runs in the page. Each search gets a new worker, as each native one gets a new process. */
function askWorker(lines) {
  const worker = new Worker("engine-worker.js", { type: "module" });
  worker.postMessage(lines);
  return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data))).finally(() => worker.terminate());
}

await bench(async (browser, relay) => {
  for (const encoding of ["br", "gzip"]) {
    let bytes = 0;
    for (const file of ["engine-worker.js", "engine_simd.js", "engine_simd_bg.wasm"]) {
      const { headers } = await fetch(relay.url + file, { method: "HEAD", headers: { "accept-encoding": encoding } });
      bytes += Number(headers.get("content-length"));
    }
    console.log(`The worker, as ${encoding}: ${kilobytes(bytes)}`);
  }

  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(relay.url);
  console.log(`Playouts in a second (median of ${RUNS}):`);
  for (const game of GAMES) {
    const lines = `position ${game}\ngo movetime 1000\n`;
    const [wasm, native] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      wasm.push(playouts(await page.evaluate(askWorker, lines)));
      native.push(playouts(execFileSync(NATIVE, { input: lines, encoding: "utf8" })));
    }
    console.log(`  wasm ${median(wasm)}, native ${median(native)}, ratio ${(median(wasm) / median(native)).toFixed(2)}: ${game}`);
  }
});
