// Bots on one device and in a lobby.

import { expect, test } from "./support/fixtures.js";

async function playBot(player, mode, level) {
  await player.press(mode);
  await player.press("Play a bot");
  await player.page.getByLabel("Level").selectOption({ index: level - 1 });
  await player.press("Start game");
}

const movesMade = (player) => player.page.getByLabel("Moves", { exact: true }).getByRole("listitem");

for (const [mode, plies] of [["1 vs 1", 2], ["2 vs 2", 4], ["4 players", 4]]) {
  test(`bots answer in ${mode}, and undo goes back to the player's turn`, async ({ visit }) => {
    const ana = await visit("Ana");
    await playBot(ana, mode, 2);
    expect(ana.page.workers()).toHaveLength(0);
    await ana.play("south", "e2");
    await expect(movesMade(ana)).toHaveCount(plies);
    await ana.press("Undo");
    await expect(movesMade(ana)).toHaveCount(0);
  });
}

test("two friends on one device are partners against bots", async ({ visit }) => {
  const ana = await visit("Ana");
  await ana.press("2 vs 2");
  await ana.press("Play a bot");
  await ana.page.getByLabel("On this device").selectOption("Two people");
  await ana.press("Start game");
  await ana.play("south", "e2");
  await ana.play("north", "d9");
  await expect(movesMade(ana)).toHaveCount(4);
  for (const seat of ["west", "east"]) await expect(ana.seat(seat)).toContainText("bot");
});

test("a bot plays a whole game, and beats someone who only shuffles", async ({ visit }) => {
  const ana = await visit("Ana");
  await playBot(ana, "1 vs 1", 3);
  for (let plies = 2; !(await ana.board.getAttribute("data-result")); plies += 2) {
    const marked = await ana.page.locator("[data-target]").evaluateAll((marks) => marks.map((it) => it.dataset.target));
    await ana.play("south", marked.find((square) => square.endsWith("1")) ?? marked[0]);
    await expect(movesMade(ana)).toHaveCount(plies);
  }
  await expect(ana.board).toHaveAttribute("data-result", "north");
});

test("a hint shows a move, and undo ends a search", async ({ visit }) => {
  const ana = await visit("Ana");
  await playBot(ana, "1 vs 1", 6);
  await ana.press("Hint");
  const hint = await ana.page.locator(".suggestion").getAttribute("data-move");
  const ended = new Promise((resolve) => ana.page.workers()[0].on("close", resolve));
  // In one task, so that the search cannot finish in between.
  await ana.page.getByLabel("Type a move").fill(hint);
  await ana.button("Undo").evaluate((undo) => {
    document.querySelector(".typed").requestSubmit();
    undo.click();
  });
  await ended;
  await expect(movesMade(ana)).toHaveCount(0);
});

for (const [fault, body] of [["cannot load", "throw new Error()"], ["gives an illegal move", "onmessage = () => postMessage('bestmove a1')"]]) {
  test(`a worker that ${fault} is reported and restarted`, async ({ visit }) => {
    const ana = await visit("Ana");
    await ana.page.context().route("**/engine-worker.js", (route) => route.fulfill({ contentType: "text/javascript", body }), { times: 1 });
    await playBot(ana, "1 vs 1", 1);
    await ana.play("south", "e2");
    await expect(ana.notice).toContainText("The bot stopped");
    await expect(movesMade(ana)).toHaveCount(2);
  });
}

test("bots fill a lobby's seats, and carry on after a hand-over", async ({ visit }) => {
  const [ana, bo] = [await visit("Ana"), await visit("Bo")];
  await ana.create("2 vs 2");
  await bo.follow(ana.link);
  await bo.sit("south");
  for (const seat of ["west", "north", "east"]) await ana.seat(seat).getByRole("button", { name: "Add bot" }).click();
  await ana.seat("east").getByLabel("Level").selectOption({ index: 0 });
  await ana.press("Start game");
  await expect(bo.seat("east")).toContainText("Level 1 bot");
  await bo.play("south", "e2");
  await expect(movesMade(bo)).toHaveCount(4);
  await ana.press("Leave");
  await bo.play("south", await bo.page.locator("[data-target]").first().getAttribute("data-target"));
  await expect(movesMade(bo)).toHaveCount(8);
});

test("there are no hints against people", async ({ started, visit }) => {
  const { south } = await started();
  await expect(south.button("Hint")).toHaveCount(0);
  const aside = await visit("Ana", { context: south.page.context() });
  await playBot(aside, "1 vs 1", 1);
  await aside.press("Hint");
  await expect(aside.notice).toContainText("No hints while this browser is in a game against people.");
});
