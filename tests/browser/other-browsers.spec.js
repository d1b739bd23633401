// The main flow in Firefox and WebKit, each hosting a friend who uses Chromium.

import { firefox } from "@playwright/test";
import { onPath } from "./support/chromium.js";
import { expect, test } from "./support/fixtures.js";
import { Player, playInTurn } from "./support/player.js";
import { WebKit } from "./support/webkit.js";

const FIREFOX = onPath("firefox-esr", "firefox");

/** Away from CI, a browser that cannot be installed leaves its test out. */
const where = (isInstalled) => (isInstalled || process.env.CI ? test : () => {});

where(FIREFOX)("Firefox hosts a game, through a refresh, and runs a bot", async ({ visit, relay }) => {
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath: FIREFOX, args: [] });
  try {
    const [ana, bo] = [new Player(await browser.newPage(), "Ana"), await visit("Bo")];
    await ana.page.goto(relay.url);
    await ana.create();
    await bo.follow(ana.link);
    await ana.sit("south");
    await bo.sit("north");
    await ana.press("Start game");
    await playInTurn({ south: ana, north: bo }, "e2 d9 a3h c9");
    await ana.page.reload();
    await playInTurn({ south: ana, north: bo }, "e3 b9 e4 c9 e5 b9 e6 c9 e7 b9 e8 c9 e9");
    await expect(bo.board).toHaveAttribute("data-result", "south");

    await ana.press("Leave");
    await ana.press("Play a bot");
    await ana.press("Start game");
    await ana.play("south", "e2");
    await expect(ana.page.locator(".moves li")).toHaveCount(2);
  } finally {
    await browser.close();
  }
});

where(onPath("WebKitWebDriver"))("WebKit hosts a game, through a refresh, and runs a bot", async ({ visit, relay }) => {
  const [ana, bo] = [new WebKit(), await visit("Bo")];
  const press = (label) => ana.click(`//button[.="${label}" and not(@disabled)][not(ancestor::*[contains(@class, "wide-only")])]`);
  const square = (name) => `//*[@data-turn="south"]//*[@data-square="${name}"]`;
  try {
    await ana.start();
    await ana.ask("POST", "/url", { url: relay.url });
    await ana.on("//label//input", "POST", "value", { text: "Ana" });
    await press("Create online lobby");
    await bo.follow(await ana.on("//*[@data-invite-link]", "GET", "attribute/data-invite-link"));
    await press("Sit here");
    await expect(bo.seat("south")).toContainText("Ana");
    await bo.sit("north");
    await press("Start game");

    const { height } = await ana.on(square("a3"), "GET", "rect");
    await ana.click(square("a3"), 3, -Math.round(height * 0.625));
    await bo.sees("south", "a3h");
    await ana.ask("POST", "/refresh", {});
    for (let rank = 2; rank <= 9; rank++) {
      await bo.play("north", rank % 2 ? "c9" : "d9");
      await ana.click(square(`e${rank}`));
    }
    await expect(bo.board).toHaveAttribute("data-result", "south");

    await ana.ask("POST", "/url", { url: `${relay.url}#play/bot/1v1` });
    await press("Start game");
    await ana.click(square("e2"));
    expect(await ana.find('//*[@class="moves"]//li[2]')).toBeTruthy();
  } finally {
    await ana.stop();
  }
});
