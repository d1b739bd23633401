import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK on a virtual screen, driven by WebDriver, because Playwright drives only its own build of WebKit. */
export class WebKit {
  async start() {
    this.screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24"], { stdio: ["ignore", "pipe", "ignore"] });
    const [display] = await once(this.screen.stdout, "data");
    const port = await freePort();
    const env = { ...process.env, DISPLAY: `:${String(display).trim()}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
    this.driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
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

  /** Waits for an element, named by an XPath. */
  async find(path) {
    return this.ask("POST", "/element", { using: "xpath", value: path });
  }

  async on(path, method, action, body) {
    return this.ask(method, `/element/${Object.values(await this.find(path))[0]}/${action}`, body);
  }

  /** Clicks with the mouse, at an offset from an element's centre. */
  async click(path, x = 0, y = 0) {
    const element = await this.find(path);
    await this.ask("POST", "/execute/sync", { script: "arguments[0].scrollIntoView({ block: 'nearest' })", args: [element] });
    const actions = [{ type: "pointerMove", origin: element, x, y }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    await this.ask("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }
}
