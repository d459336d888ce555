// A round of each shared game, by two guests on small phones: one upright, and one sideways.

import assert from "node:assert/strict";
import { test } from "node:test";

import { IN_WEBKIT, playUntil, seated, SIDEWAYS, UPRIGHT } from "./guest.js";
import { host } from "./servers.js";

/** In WebKit each guest costs a whole browser. */
const PEOPLE = [
  ["Ada", UPRIGHT],
  ["Bartholomew", SIDEWAYS],
].slice(0, IN_WEBKIT ? 1 : 2);
const TABLE = ["--people", String(PEOPLE.length), "--patience", "0"];
const GAMES = [
  ["spades", "--preset", "partnership"],
  ["hearts"],
  ["oh-hell", "--set", "players=6", "--set", "cards=3"],
  ["gin-rummy"],
  ["euchre"],
];

for (const [game, ...rules] of GAMES) {
  test(`a round of ${game} is played and reviewed`, async (t) => {
    const { url } = await host(t, game, ...rules, ...TABLE);
    const guests = await seated(t, url, ...PEOPLE);
    const seen = new Set();
    await playUntil(guests, async () => {
      for (const each of seen.size < 2 * guests.length ? guests : []) {
        const moment = (await each.has(".asked .panel"))
          ? "asked"
          : (await each.has(".asked .grip", "Enlarge|Discards")) && "playing";
        if (!moment || seen.has(moment + each.name)) continue;
        seen.add(moment + each.name);
        await each.look(`${game} ${moment} ${each.name}`);
      }
      return guests[0].has("#tools button", "Continue");
    });
    for (const each of guests) {
      await each.sees("#tools button", "Continue");
      await each.look(`${game} result ${each.name}`);
      await each.press("Review");
      await each.sees("#strip .passage");
      await each.look(`${game} review ${each.name}`);
      await each.press("Done");
      await each.press("Continue");
    }
    for (const each of guests) await each.loses("#tools button", "Result");
    assert.ok(seen.size >= guests.length);
  });
}

test("rounds of blackjack are played", async (t) => {
  const { url } = await host(t, "blackjack", ...TABLE);
  const guests = await seated(t, url, ...PEOPLE);
  for (const step of ["Deal|Bet", "Stand", "Deal|Bet"]) {
    for (const each of guests) {
      await playUntil(guests, () => each.has(".asked .panel [aria-disabled=false]", `^(${step})`));
      await each.look(`blackjack ${step} ${each.name}`);
    }
  }
  await guests[0].menu("Review");
  await guests[0].sees("#strip .passage");
  await guests[0].look("blackjack review");
});

test("a note of two lines keeps clear of the player's plate", async (t) => {
  const [ada] = await seated(t, (await host(t, "hearts", "--people", "1")).url, ["Ada", UPRIGHT]);
  await playUntil([ada], () => ada.has(".note", "You receive"));
  await ada.look("note");
  const [{ box: note }, { box: plate }] = [await ada.sees(".note"), await ada.sees(".plate", "Ada")];
  assert.ok(note.height > 40, `${note.height} high`);
  assert.ok(note.bottom <= plate.top, `${note.bottom} is below ${plate.top}`);
});
