import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { onPath } from "./chromium.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK on a virtual screen, driven by WebDriver, because Playwright drives only its own build. As `Firefox`. */
export class WebKit {
  static program = onPath("Xvfb") && onPath("WebKitWebDriver");

  async start() {
    this.screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24"], { stdio: ["ignore", "pipe", "ignore"] });
    const [display] = await once(this.screen.stdout, "data");
    const port = await freePort();
    const env = { ...process.env, DISPLAY: `:${String(display).trim()}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
    this.driver = spawn(WebKit.program, [`--port=${port}`], { env, stdio: "ignore" });
    this.url = `http://127.0.0.1:${port}`;
    await expect.poll(() => this.ask("GET", "/status").then(({ ready }) => ready, () => false)).toBe(true);
    this.url += `/session/${(await this.ask("POST", "/session", { capabilities: {} })).sessionId}`;
    await this.ask("POST", "/timeouts", { implicit: 20_000 });
  }

  async stop() {
    await this.ask("DELETE", "").catch(() => {});
    this.driver?.kill();
    this.screen?.kill();
  }

  async ask(method, path, body) {
    const { value } = await (await fetch(this.url + path, { method, body: body && JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    return value;
  }

  async on(path, method, action, body) {
    return this.ask(method, `/element/${Object.values(await this.find(path))[0]}/${action}`, body);
  }

  open = (url) => this.ask("POST", "/url", { url });
  refresh = () => this.ask("POST", "/refresh", {});
  find = (path) => this.ask("POST", "/element", { using: "xpath", value: path });
  type = (path, text) => this.on(path, "POST", "value", { text });
  attribute = (path, name) => this.on(path, "GET", `attribute/${name}`);

  async click(path, up = 0) {
    const origin = await this.find(path);
    const script = "arguments[0].scrollIntoView({ block: 'nearest' }); return arguments[0].getBoundingClientRect().height";
    const y = Math.round(-up * (await this.ask("POST", "/execute/sync", { script, args: [origin] })));
    const actions = [{ type: "pointerMove", origin, x: 3, y }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    await this.ask("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }
}
