import puppeteer from "puppeteer-core";
import { onPath } from "./chromium.js";

/** The system's Firefox, driven by Puppeteer, because Playwright drives only its own build. Paths are XPaths. */
export class Firefox {
  static program = onPath("firefox-esr", "firefox");

  async start() {
    this.browser = await puppeteer.launch({ browser: "firefox", executablePath: Firefox.program, timeout: 90_000 });
    [this.page] = await this.browser.pages();
  }

  stop = () => this.browser?.close();
  open = (url) => this.page.goto(url);
  refresh = () => this.page.reload();
  find = (path) => this.page.waitForSelector(`xpath/${path}`);
  type = async (path, text) => (await this.find(path)).type(text);
  attribute = async (path, name) => (await this.find(path)).evaluate((element, name) => element.getAttribute(name), name);

  /** Clicks with the mouse, `up` times the element's height above its centre. */
  async click(path, up = 0) {
    const element = await this.find(path);
    await element.scrollIntoView();
    const { x, y, width, height } = await element.boundingBox();
    await this.page.mouse.click(x + width / 2 + 3, y + height / 2 - up * height);
  }
}
