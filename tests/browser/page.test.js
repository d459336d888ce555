// A guest on a phone and one at a keyboard, with a refresh and a kill of the host on the way.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import {
  act,
  chromium,
  hand,
  hurry,
  LAPTOP,
  PHONE,
  pointOf,
  press,
  seriousAccessFaults,
  startHost,
  visit,
} from "./support.js";

const home = mkdtempSync(join(tmpdir(), "cardsuite-"));
const options = ["spades", "--port", "0", "--pause", "0", "--level", "easy", "--patience", "0"];
const PLAYABLE = ".asked .grip.playable";
let host, browser, phone, laptop;

before(async () => {
  host = await startHost(home, ...options, "--preset", "partnership");
  browser = await chromium("--force-prefers-reduced-motion");
  const small = { ...PHONE, width: 360, height: 640, deviceScaleFactor: 1 };
  phone = await visit(await browser.createBrowserContext(), host.url, small, "<i>Ada</i>");
  assert.deepEqual(await seriousAccessFaults(phone), [], "the lobby");
  laptop = await visit(await browser.createBrowserContext(), host.url, LAPTOP, "Bo");
});

after(async () => {
  await browser?.close();
  await host?.kill();
  rmSync(home, { recursive: true });
});

function movesOf(seat) {
  const { moves } = JSON.parse(readFileSync(join(home, "saves", "spades.shared.json"), "utf8"));
  return moves.filter(([actor]) => actor === seat).map(([, move]) => move);
}

/** Both play on, until one of them is shown something. */
async function playUntil(page, selector) {
  const deadline = Date.now() + 60_000;
  const other = page === phone ? laptop : phone;
  while (!(await pointOf(page, selector))) {
    assert.ok(Date.now() < deadline, `nothing like ${selector} has come`);
    if (!(await pointOf(other, "dialog[open]"))) await act(other);
    await act(page, selector);
    await sleep(30);
  }
}

test("a name stays text, and the page loads little, from the host alone", async () => {
  await laptop.waitForSelector(".plate");
  assert.match(await laptop.$eval("#furniture", (all) => all.textContent), /<i>Ada<\/i>/);
  const loaded = await laptop.evaluate(() =>
    performance
      .getEntries()
      .filter((each) => each.transferSize)
      .map((each) => each.toJSON()),
  );
  assert.deepEqual(
    new Set(loaded.map(({ name }) => new URL(name).origin)),
    new Set([new URL(host.url).origin]),
  );
  assert.ok(loaded.reduce((sum, each) => sum + each.transferSize, 0) < 500_000);
});

test("a bid is typed, and a card is played by the keys", async () => {
  await playUntil(laptop, ".asked .panel input");
  assert.deepEqual(await seriousAccessFaults(laptop), []);
  await laptop.keyboard.type("3\n");
  await playUntil(laptop, PLAYABLE);
  await laptop.keyboard.press("Enter");
  await laptop.waitForFunction(
    () => document.querySelectorAll(".grip[aria-label*='Your hand']").length === 12,
  );
  assert.match(movesOf(2).join(), /^bid 3,play ..$/);
});

test("one touch only raises a card, and a second plays it", async () => {
  await playUntil(phone, PLAYABLE);
  const [held, card] = [await hand(phone), await pointOf(phone, PLAYABLE)];
  await press(phone, card);
  await phone.waitForSelector(".grip.raised");
  assert.deepEqual(await seriousAccessFaults(phone), []);
  assert.deepEqual(await hand(phone), held);
  await press(phone, card);
  await phone.waitForFunction(
    (count) => document.querySelectorAll(".grip[aria-label*='Your hand']").length < count,
    {},
    held.length,
  );
});

test("a refresh and a kill of the host lose nothing", async () => {
  await playUntil(phone, PLAYABLE);
  const held = await hand(phone);
  await phone.reload();
  await phone.waitForSelector(PLAYABLE);
  assert.deepEqual(await hand(phone), held);
  await host.kill();
  for (const page of [phone, laptop]) await page.waitForSelector("#lost:not([hidden])");
  const link = host.url;
  host = await startHost(home, ...options);
  for (const page of [phone, laptop]) await page.waitForSelector("#lost[hidden]");
  await phone.waitForSelector(PLAYABLE);
  assert.deepEqual([host.url, await hand(phone)], [link, held]);
});

test("the deal is played to its score sheet", async () => {
  await Promise.all([phone, laptop].map(hurry));
  await phone.waitForSelector("dialog[open] table");
  assert.match(await phone.$eval("dialog thead", (head) => head.textContent), /<i>Ada<\/i> and Bo/);
  assert.deepEqual(await seriousAccessFaults(phone), []);
  assert.equal(movesOf(0).filter((move) => move.startsWith("play")).length, 13);
});

test("a second tab takes the seat, even by a renewed link, and the first says so", async () => {
  const second = await visit(laptop.browserContext(), await host.renewLink(), LAPTOP);
  await second.waitForSelector("dialog[open] table");
  await laptop.bringToFront();
  await laptop.waitForFunction(() =>
    document.querySelector("#door:not([hidden])")?.textContent.includes("another tab"),
  );
  assert.deepEqual([...phone.faults, ...laptop.faults, ...second.faults], []);
});
