// A member plays alone on a phone: patience by touch, bots with hints and undo, lessons, dailies and Progress.

import assert from "node:assert/strict";
import { test } from "node:test";

import { guest, PLAYABLE, playUntil, SIDEWAYS, UPRIGHT } from "./guest.js";
import { serve } from "./servers.js";
import { until } from "./until.js";

test("alone at a club", async (t) => {
  const club = await serve(t, "club", "--pause", "0");
  const ada = await (await guest(t)).join(club.owner_url, "Ada");
  const layout = async () => (await ada.all("#piles li")).map(({ label }) => label).join("\n");

  async function open(game) {
    if (await ada.has("#back button")) await ada.press("Club");
    await ada.press("Play Alone");
    await ada.tap("dialog .row", game);
    const { label } = await ada.sees(".asked #stage, dialog h2", "^(?!Play alone)");
    if (label.startsWith("Do you know")) await ada.tap("dialog .row", "I know the rules");
    await ada.sees(".asked #stage");
  }

  async function lookBothWays(name) {
    await ada.look(`alone ${name} upright`);
    for (const [screen, way] of [[SIDEWAYS, "sideways"], [UPRIGHT]]) {
      await ada.turn(screen);
      if (way) await ada.look(`alone ${name} ${way}`);
    }
  }

  await t.test("the club's page offers what the window's does", async () => {
    await ada.look("alone home");
    for (const sheet of ["Play Alone", "Today", "Progress", "Learn"]) {
      await ada.tap(".tile", sheet);
      await ada.sees("dialog .body > *");
      await ada.look(`alone sheet ${sheet}`);
      await ada.press("Close");
      await ada.loses("dialog");
    }
  });

  await t.test("FreeCell: a card is dragged, the move undone, and a hint followed", async () => {
    await open("FreeCell");
    const dealt = await layout();
    const [card, cell] = [(await ada.all(".grip.playable")).at(-1), await ada.sees(".slot")];
    await ada.drag(card.point, [cell.box.x + cell.box.width / 4, cell.box.y + cell.box.height / 4]);
    await ada.sees("#piles li", `ell.*${card.label.split(",")[0]}`);
    await ada.press("Undo");
    await until(async () => (await layout()) === dealt);
    await ada.press("Hint");
    await ada.sees(".grip.advised");
    await ada.look("alone hint");
    assert.deepEqual(await ada.accessFaults(), []);
    await ada.tap(".grip.advised");
    await until(async () => (await layout()) !== dealt || ada.has(".grip.raised"));
    await lookBothWays("FreeCell");
  });

  for (const game of process.env.EVERY_GAME
    ? ["Klondike", "Spider", "Pyramid", "TriPeaks", "Golf"]
    : ["Klondike"]) {
    await t.test(`${game}: one tap turns the stock`, async () => {
      await open(game);
      const dealt = await layout();
      await ada.tap(".grip.playable", "Stock");
      await until(async () => (await layout()) !== dealt);
      await lookBothWays(game);
    });
  }

  await t.test("Spades: a hint marks a card, and undo takes a played one back", async () => {
    await open("Spades");
    await playUntil([ada], () => ada.has(PLAYABLE));
    const held = await ada.hand();
    await ada.press("Hint");
    await ada.sees(".grip.hand.advised");
    await ada.look("alone spades hint");
    const advised = async () => (await ada.sees(".grip.hand.advised")).label.split(",")[0];
    const card = await advised();
    for (const screen of [SIDEWAYS, UPRIGHT]) {
      await ada.turn(screen);
      await until(async () => (await advised()) === card, "the hint to stay on its card");
      await until(
        async () => (await ada.all(PLAYABLE)).every(({ point }) => point),
        "the hint to clear the hand",
      );
    }
    await playUntil([ada], async () => (await ada.hand()).length < held.length);
    await ada.press("Undo");
    await until(async () => (await ada.hand()).length === held.length);
  });

  await t.test("Today's Deal is played to its result, which can be put aside and reviewed", async () => {
    await ada.press("Club");
    await ada.tap(".tile", "Today");
    await ada.tap("dialog .row", "Oh Hell");
    await playUntil([ada], () => ada.has("dialog[data-kind=result]"));
    await ada.look("alone daily result");
    await ada.press("See Table");
    await ada.press("Result");
    await ada.press("Review");
    await ada.sees("#strip button", "Next Mistake|Summary");
    await ada.press("Done");
    await ada.loses(".reviewing");
  });

  await t.test("a puzzle is answered, and ends with its reason", async () => {
    await ada.tab.goto(club.url);
    await ada.tap(".tile", "Progress");
    await ada.choose("Game", "Blackjack");
    await ada.press("A Puzzle");
    await ada.sees(".asked #strip button", "Show Answer");
    await ada.look("alone puzzle");
    await ada.press("Show Answer");
    await ada.tap(".panel .button.advised");
    await ada.sees("#strip button", "Play It Out");
    await ada.look("alone puzzle answered");
  });

  await t.test("a lesson is read under the table", async () => {
    await ada.tab.goto(club.url);
    await ada.tap(".tile", "Learn");
    await ada.tap("dialog .row", "Spades");
    await ada.sees("dialog h2", "Spades");
    await ada.tap("dialog .row");
    await ada.sees("#strip .passage");
    const text = () => ada.tab.run(() => document.querySelector("#strip .passage").textContent);
    const first = await text();
    await lookBothWays("lesson");
    await ada.press("Next");
    await until(async () => (await text()) !== first);
  });
});
