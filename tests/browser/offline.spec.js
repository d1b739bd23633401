// The service worker: playing with no network, and changing from one release to the next.

import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { expect, test } from "./support/fixtures.js";
import { Relay } from "./support/relay.js";

const isControlled = (page) => page.evaluate(() => Boolean(navigator.serviceWorker.controller));

async function installed(visit, url) {
  const ana = await visit("Ana", { url, serviceWorkers: "allow" });
  await expect.poll(() => isControlled(ana.page)).toBe(true);
  return ana;
}

test("once visited, it can be installed, and plays a bot with no network", async ({ visit, relay, request }) => {
  const ana = await installed(visit, relay.url);
  const debug = await ana.page.context().newCDPSession(ana.page);
  const { errors, data } = await debug.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect(manifest.display).toBe("standalone");
  for (const { src } of manifest.icons) expect((await request.get(relay.url + src)).ok()).toBe(true);

  await relay.kill();
  await ana.page.reload();
  await ana.press("Play a bot");
  await ana.press("Start game");
  await ana.play("south", "e2");
  await expect(ana.page.getByLabel("Moves", { exact: true }).getByRole("listitem")).toHaveCount(2);
});

/** A copy of the site in a folder, which can be made into other releases. */
class Site {
  static async copy(url, folder) {
    const worker = await (await fetch(`${url}service-worker.js`)).text();
    for (const path of [...Object.keys(JSON.parse(worker.match(/FILES = (.*);/)[1])), "index.html", "service-worker.js"]) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), Buffer.from(await (await fetch(url + path)).arrayBuffer()));
    }
    return Object.assign(new Site(), { folder, build: worker.match(/BUILD = "(.*)"/)[1] });
  }

  async edit(path, change) {
    await writeFile(join(this.folder, path), change(await readFile(join(this.folder, path), "utf8")));
  }

  /** Publishes a release whose styles name it, except for the styles themselves, which it gives back to upload. */
  async release(build) {
    const styles = `${await readFile(join(this.folder, "styles/base.css"), "utf8")}html { --build: ${build} }`;
    const hash = createHash("sha256").update(styles).digest("base64");
    await this.edit("index.html", (page) => page.replace(this.build, build));
    await this.edit("service-worker.js", (it) => it.replace(this.build, build).replace(/(base\.css":"sha256-)[^"]*/, `$1${hash}`));
    this.build = build;
    return () => this.edit("styles/base.css", () => styles);
  }
}

/** Has the browser look for a release, and says how the download ended. */
function update(page) {
  return page.evaluate(async () => {
    const { installing, waiting } = await (await navigator.serviceWorker.getRegistration()).update();
    while (installing?.state === "installing") await new Promise((changed) => (installing.onstatechange = changed));
    return (installing ?? waiting)?.state ?? "redundant";
  });
}

const builds = (page) =>
  page.evaluate(() => [document.documentElement.dataset.build, getComputedStyle(document.body).getPropertyValue("--build")]);

test("a new release never mixes with the old, and never interrupts a match", async ({ visit, relay }, info) => {
  const site = await Site.copy(relay.url, info.outputPath("site"));
  const first = site.build;
  await relay.kill();
  Object.assign(relay, await new Relay(["--site", site.folder]).start());
  const ana = await installed(visit, relay.url);
  await ana.playHere();
  await ana.play("south", "e2");

  const finishUploading = await site.release("second-release");
  expect(await update(ana.page)).toBe("redundant");
  await finishUploading();
  expect(await update(ana.page)).toBe("installed");

  const other = await visit("Bo", { context: ana.page.context() });
  await expect(other.button("Play a bot")).toBeVisible();
  expect(await builds(other.page)).toEqual([first, ""]);
  await ana.play("north", "e8");
  expect(await builds(ana.page)).toEqual([first, ""]);

  await other.page.goto("about:blank");
  await ana.page.reload();
  await ana.sees("north", "e8");
  expect(await builds(ana.page)).toEqual(["second-release", "second-release"]);
});
