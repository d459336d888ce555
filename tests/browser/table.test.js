// Handling the table: by finger, by keys and by a screen reader.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import { until } from "./until.js";
import { IN_WEBKIT, LAPTOP, PLAYABLE, playUntil, seated, SIDEWAYS, UPRIGHT } from "./guest.js";
import { host } from "./servers.js";

const ALONE = ["--people", "1"];
const CHROMIUM_ONLY = { skip: IN_WEBKIT && "WebKit's driver has no touch, and cannot change requests" };

function movesOf({ home }, game) {
  const { moves } = JSON.parse(readFileSync(join(home, "saves", `${game}.shared.json`), "utf8"));
  return moves.filter(([actor]) => actor === 0).map(([, move]) => move);
}

test("Spades on a phone", async (t) => {
  const server = await host(t, "spades", "--preset", "partnership", ...ALONE);
  const [ada] = await seated(t, server.url, ["<i>Ada</i>", UPRIGHT]);
  const plays = () => movesOf(server, "spades").filter((move) => move.startsWith("play")).length;

  await t.test("a name stays text, and the page loads little, from the host alone", async () => {
    await ada.sees(".plate", "<i>Ada</i>");
    const loaded = await ada.tab.run(() =>
      performance.getEntriesByType("resource").map((each) => [each.name, each.transferSize]),
    );
    const fetched = loaded.filter(([name]) => !name.startsWith("blob:"));
    assert.deepEqual(
      fetched.filter(([name]) => new URL(name).origin !== new URL(server.url).origin),
      [],
    );
    const bytes = fetched.reduce((sum, [, size]) => sum + size, 0);
    t.diagnostic(`${fetched.length} files, ${bytes} bytes`);
    assert.ok(bytes < 500_000);
  });

  await t.test("every bid is a target of 44 pixels, upright and sideways", async () => {
    await playUntil([ada], () => ada.has(".asked .panel button", "^Nil"));
    await ada.look("bids upright");
    assert.deepEqual(await ada.accessFaults(), []);
    await ada.tab.resize(SIDEWAYS);
    await until(async () => (await ada.has("#stage")).box.width > 500);
    await ada.look("bids sideways");
    const [{ box: panel }, { box: card }] = [await ada.sees(".asked .panel"), await ada.sees(".grip.hand")];
    assert.ok(panel.top >= 0 && panel.bottom <= card.top, "the panel leaves the hand clear");
    await ada.tab.resize(UPRIGHT);
    // The old layout shrinks at once, and the host's new one moves the bids a moment later.
    await until(() => ada.has("#stage").then(({ box }) => box.height > box.width));
    await ada.tap(".asked .panel button", /^3 /);
  });

  await t.test("a second tap where the first was plays the raised card", CHROMIUM_ONLY, async () => {
    const { box } = (await until(() => ada.all(PLAYABLE).then((all) => all.length && all))).at(-1);
    // The lowest part of the card that can be touched: there a raised card would be missed.
    const foot = await ada.tab.run(({ x, top, bottom }) => {
      const card = [...document.querySelectorAll(".grip.playable")].at(-1);
      for (let y = bottom; y > top; y--)
        if (document.elementFromPoint(x + 20, y) === card) return [x + 20, y - 2];
    }, box);
    await ada.tab.stroke([foot]);
    await ada.sees(".grip.raised");
    assert.equal(plays(), 0);
    await pause(150); // Sooner, it would be the finger's bounce.
    await ada.tab.stroke([foot]);
    await until(() => plays() === 1);
  });

  await t.test('"Your turn" is not shown before a move is taken', async () => {
    await ada.tab.run(() => {
      window.early = [];
      new MutationObserver(() => {
        const told = document.getElementById("waiting").textContent.startsWith("Your turn");
        if (told && !document.querySelector(".grip.playable, .panel")) window.early.push(document.title);
      }).observe(document.body, { subtree: true, childList: true, attributes: true });
    });
    const before = plays();
    await playUntil([ada], () => plays() > before);
    await ada.sees("#waiting", "Your turn");
    assert.deepEqual(await ada.tab.run(() => window.early), []);
  });

  await t.test("a tap enlarges the last trick", async () => {
    await ada.tap(".grip", "Enlarge: Last");
    await ada.sees("dialog .spread");
    assert.deepEqual(
      (await ada.all("dialog .card")).map(({ box }) => box.width > 70),
      [true, true, true, true],
    );
    await ada.look("last trick");
    await ada.press("Close");
  });

  await t.test("a deck that fails, or is overtaken, leaves the right cards", CHROMIUM_ONLY, async () => {
    const { page } = ada.tab;
    const face = () => ada.tab.run(() => document.querySelector(".card.hand img").src);
    const [first, held] = [await face(), []];
    const stop = (request) => (request.url().includes("decks/") ? held.push(request) : request.continue());
    await page.setRequestInterception(true);
    page.on("request", stop);
    await ada.menu("Settings");
    await ada.choose("Cards", "Four colours");
    await (await until(() => held.pop())).abort();
    await ada.sees(".alert", "did not arrive");
    assert.equal(await face(), first);
    await ada.choose("Cards", "Four colours");
    const slow = await until(() => held.pop());
    await ada.choose("Cards", "Large index");
    await Promise.all([
      page.waitForResponse(slow.url()).then((response) => response.text()),
      slow.continue(),
    ]);
    await ada.look("settings");
    await ada.press("Close");
    await ada.loses("dialog");
    assert.equal(await face(), first);
    page.off("request", stop);
    await page.setRequestInterception(false);
  });
});

test("the end of a round", async (t) => {
  const server = await host(t, "oh-hell", "--set", "cards=1", ...ALONE);
  const [ada] = await seated(t, server.url, ["Ada", UPRIGHT]);

  await t.test("the result can be put aside, and comes again after a refresh", async () => {
    await playUntil([ada], () => ada.has("dialog .grid"));
    assert.deepEqual(await ada.accessFaults(), []);
    await ada.press("See Table");
    await ada.loses("dialog");
    await ada.press("Result");
    await ada.sees("dialog .grid");
    await ada.tab.reload();
    await ada.sees("dialog .grid");
    await ada.sees("dialog button", "Continue|Play Again");
  });

  await t.test("a long score sheet keeps its totals in sight, and its names whole", async () => {
    await ada.press("See Table");
    await ada.tab.run(() => {
      const rows = Array.from({ length: 40 }, (_, deal) => [`${deal + 1}`, ...Array(6).fill("110")]);
      const totals = ["Score", ...Array(6).fill("4400")].map((text) => ({ text, bold: true }));
      const page = {
        title: "Deals",
        headings: ["Deal", ...Array(6).fill("Bartholomew")],
        rows: [...rows, totals],
      };
      import("./sheets/scores.js").then(({ ScoresSheet }) =>
        new ScoresSheet(() => {}).show({ title: "Scores", pages: [page] }),
      );
    });
    await ada.sees("dialog .totals");
    await ada.tab.run(() => (document.querySelector("dialog .grid").scrollTop = 0));
    assert.ok((await ada.has("dialog .totals th")).point);
    assert.ok((await ada.has("dialog thead bdi", "Barth")).box.height < 20);
    await ada.look("long scores");
  });
});

test("Spades at a keyboard", async (t) => {
  const server = await host(t, "spades", "--preset", "partnership", ...ALONE);
  const [bo] = await seated(t, server.url, ["Bo", LAPTOP]);
  const focused = () => bo.tab.run(() => document.activeElement.getAttribute("aria-label"));

  await t.test("a bid is typed, and a card is played by the keys", async () => {
    await playUntil([bo], () => bo.has(".asked .panel input"));
    assert.deepEqual(await bo.accessFaults(), []);
    await bo.look("laptop bids");
    for (const key of ["3", "Enter"]) await bo.tab.keys(key);
    await bo.sees(`${PLAYABLE}:focus`);
    await bo.tab.keys("Enter");
    await until(() => /bid 3,play ..$/.test(movesOf(server, "spades").join()));
  });

  await t.test("the arrows work wherever the focus has gone, and sort with Shift", async () => {
    await bo.sees(PLAYABLE);
    await bo.menu("Rules");
    await bo.sees("dialog .prose");
    await bo.tab.keys("Escape");
    await bo.loses("dialog");
    await bo.tab.keys("ArrowRight");
    assert.match(await focused(), /Your hand/);
    await bo.tab.run(() => document.querySelector(".grip.hand").focus());
    const [first, second] = await bo.hand();
    await bo.tab.keys("Shift", "ArrowRight");
    await until(async () => (await bo.hand()).slice(0, 2).join() === [second, first].join());
    assert.match(await focused(), new RegExp(first));
  });

  await t.test(
    "an alert leaves a sheet where it is, or else the sheet ignores clicks for a moment",
    async () => {
      const afterAlert = (lines) =>
        bo.tab.run(async (lines) => {
          const { showTrouble } = await import("./alerts.js");
          const [dialog, drawn] = [
            document.querySelector("dialog"),
            () => new Promise(requestAnimationFrame),
          ];
          const top = () => dialog.querySelector(".sheet").offsetTop;
          const before = top();
          showTrouble("Trouble ".repeat(8 * lines));
          await drawn().then(drawn);
          return { moved: top() !== before, settling: dialog.matches(".settling") };
        }, lines);
      const calledAtOnce = await bo.tab.run(() => {
        document.querySelector("[aria-label=Menu]").click();
        return !document.querySelector("dialog #call").hidden;
      });
      assert.ok(calledAtOnce);
      assert.deepEqual(await afterAlert(1), { moved: false, settling: false });
      await bo.look("menu under alerts");
      assert.deepEqual(await afterAlert(12), { moved: true, settling: true });
      assert.equal((await afterAlert(0)).moved, false);
      await bo.tap("#call button", "Play");
      await bo.loses("dialog");
    },
  );

  await t.test("zooming to 300% enlarges the cards", CHROMIUM_ONLY, async () => {
    const width = async () => (await bo.has(".grip.hand")).box.width;
    const before = await width();
    await bo.tab.resize({ ...LAPTOP, width: 400, height: 233, deviceScaleFactor: 3 });
    await bo.sees("#room.scrolls");
    assert.ok(3 * (await width()) > 1.3 * before);
  });
});

test("a blind nil is asked about first", async (t) => {
  const server = await host(
    t,
    "spades",
    "--preset",
    "partnership",
    "--set",
    "blind_nil=true",
    "--set",
    "blind_nil_behind=0",
    ...ALONE,
  );
  const [ada] = await seated(t, server.url, ["Ada", UPRIGHT]);
  await playUntil([ada], () => ada.has(".asked .panel button", "Blind nil"));
  await ada.tap(".asked .panel button", "Blind nil");
  await ada.sees("dialog", "sure");
  await ada.look("blind nil");
  await ada.press("Cancel");
  await ada.press("See my cards");
  await ada.sees(".grip.hand", " of ");
  assert.equal(movesOf(server, "spades").at(-1), "look");
});

test("cards received in a pass are marked, and nothing covers them", async (t) => {
  const [ada] = await seated(t, (await host(t, "hearts", ...ALONE)).url, ["Ada", UPRIGHT]);
  await playUntil([ada], () => ada.has(".asked .grip", "passed to you"));
  const received = await ada.all(".grip", "passed to you");
  assert.deepEqual(
    received.map(({ point }) => Boolean(point)),
    [true, true, true],
  );
  await ada.look("received");
});

test("Gin Rummy's hand", async (t) => {
  const server = await host(t, "gin-rummy", ...ALONE);
  const [ada] = await seated(t, server.url, ["Ada", SIDEWAYS]);
  const discards = () => movesOf(server, "gin-rummy").filter((move) => move.startsWith("discard"));

  await t.test("a drag along it sorts a card, and only a drag to the pile discards it", async () => {
    await playUntil([ada], () => ada.has(PLAYABLE));
    const [before, cards] = [await ada.hand(), await ada.all(".grip.hand")];
    await ada.drag(cards[1].point, [cards[5].point[0], cards[5].point[1] - 25]);
    await until(async () => (await ada.hand())[5] === before[1]);
    assert.deepEqual(discards(), []);
    const [card, { box }] = [await ada.sees(PLAYABLE), await ada.sees(".grip", "Discards")];
    await ada.drag(card.point, [box.x + 15, box.y + 20]);
    await until(() => discards().length === 1);
  });

  await t.test("a screen reader is told of the top discard alone", async () => {
    await playUntil([ada], async () => discards().length > 2 || ada.has("#tools button", "Continue"));
    const { label } = await ada.sees("#piles li", "^Discards");
    assert.match(label, /^Discards: \w+ of \w+(; \d+ more)?$/);
  });
});
