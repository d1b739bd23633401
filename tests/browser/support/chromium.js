import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of these programs that is on PATH. */
export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** A name that leads to this machine, but is not a secure context as 127.0.0.1 is. */
export const LAN_HOST = "wallcraft.test";

export const launchOptions = {
  // The headless shell is the same engine, at a third of the cost for each window.
  executablePath: onPath("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
  args: ["--disable-gpu", "--disable-quic", "--no-proxy-server", `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`],
};
