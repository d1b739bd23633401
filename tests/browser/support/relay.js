import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const BINARY = process.env.WALLCRAFT_BINARY ?? fileURLToPath(new URL("../../../target/release/wallcraft", import.meta.url));

/** The real binary, on a port of its own. */
export class Relay {
  port = 0;

  constructor(flags = [], binary = BINARY) {
    Object.assign(this, { flags, binary });
  }

  /** Starts it, on the same port as before if it has run before. */
  async start() {
    const env = { ...process.env, WALLCRAFT_SECRET: "the secret that these tests' relays share" };
    const flags = ["--listen", `127.0.0.1:${this.port}`, ...this.flags];
    this.process = spawn(this.binary, flags, { env, stdio: ["ignore", "pipe", "pipe"] });
    let log = "";
    this.process.stderr.on("data", (text) => (log += text));
    this.ended = once(this.process, "close");
    const firstLine = once(createInterface(this.process.stdout), "line");
    const [line] = await Promise.race([firstLine, this.ended.then(() => [])]);
    if (!line) throw new Error(`the relay did not start: ${log}`);
    this.port = Number(line.match(/127\.0\.0\.1:(\d+)/)?.[1] ?? this.port);
    this.url = `http://127.0.0.1:${this.port}/`;
    return this;
  }

  async kill(signal = "SIGKILL") {
    this.process.kill(signal);
    await this.ended;
  }
}
