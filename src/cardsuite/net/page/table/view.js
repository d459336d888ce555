// The table on the screen: fits it to the window, and draws a description of it through its parts.

import { faceOf, nameOf } from "../deck.js";
import { announce, byFinger, byId, fill, make, picture, stillness, vars } from "../dom.js";
import { Sheet } from "../sheets/sheet.js";
import { play } from "../sound.js";
import { followArrows } from "./arrows.js";
import { Cards, GLIDE, marksOn } from "./cards.js";
import { besidePlate, bubble, Furniture } from "./furniture.js";
import { Handling } from "./handling.js";
import { Panels } from "./panels.js";

/** @import {Chair, Frame, Pile, Table, Tip} from "../types.js" */

/** Pixels across the shorter side of a screen that gets a phone's layout. */
const SMALL = 480;
/** Pixels across a card, below which a computer scrolls the table. That is what lets zooming enlarge it. */
const LEAST_UNIT = 56;
const NO_TABLE = { width: 5, height: 8 };

export class TableView {
  /** @type {Table} */
  table = NO_TABLE;
  /**
   * @type {{move: (move: string) => void, arrange: (pile: string, from: number, to: number) => void,
   *   attempt: (move: string) => boolean,
   *   hurry: () => void, open: (sheet: string) => void, resized: () => void} | undefined}
   */
  on;
  /** @type {Chair[]} */
  #chairs = [];
  #room = byId("room");
  #stage = byId("stage");
  #cards = new Cards(byId("cards"));
  #furniture = new Furniture(byId("furniture"));
  #handling;
  #panels;
  #timers = { words: 0, note: 0 };
  #advised = 0;
  #unit = 100;
  #renumbered = false;

  constructor() {
    const move = (/** @type {string} */ text) => this.on?.move(text);
    const refuse = (/** @type {string} */ why) => this.refuse(why);
    const open = (/** @type {string} */ sheet) => this.on?.open(sheet);
    this.#panels = new Panels(byId("panels"), { move, open, refuse, picked: () => this.#handling.picked });
    this.#handling = new Handling(this.#cards, {
      move,
      refuse,
      enlarge: ({ name }) => enlarge(name, this.table),
      arrange: (pile, from, to) => this.on?.arrange(pile, from, to),
      attempt: (text) => Boolean(this.on?.attempt(text)),
      hurry: () => this.on?.hurry(),
      advise: (text) => this.#advised++ < 2 && this.note(text),
      picked: () => this.#panels.refresh(),
    });
    followArrows(this.#handling, () => this.focus());
    byId("furniture").addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest(".scoreboard")) open("scores");
    });
    new ResizeObserver(() => {
      this.#fit();
      this.#panels.fit();
      this.on?.resized();
    }).observe(this.#room);
  }

  get screen() {
    const { offsetWidth: width, offsetHeight: height } = this.#room;
    return { aspect: width / height, small: Math.min(width, height) < SMALL };
  }

  /** The next table has other numbers for its cards. */
  renumber() {
    this.#renumbered = true;
  }

  clear() {
    this.on = undefined;
    this.show(NO_TABLE, false);
  }

  /**
   * Returns the milliseconds that it takes to follow what has changed.
   * @param {Table} table @param {boolean} animated @param {Frame} [frame] Says what may be done on it.
   */
  show(table, animated, frame) {
    const before = this.table;
    if (this.#renumbered) {
      this.#handling.show(NO_TABLE);
      this.#cards.clear();
      animated &&= before === NO_TABLE && !frame;
    }
    [this.table, this.#renumbered] = [table, false];
    this.#fit();
    const { moved, turned, wait } = this.#cards.show(table, animated);
    const words = () => this.#furniture.show(table, this.#chairs, this.#unit);
    clearTimeout(this.#timers.words);
    // Words that tell of a card wait until it can be read.
    if (turned && animated && !wait && !stillness.matches)
      this.#timers.words = setTimeout(words, 0.7 * GLIDE);
    else words();
    this.offer(frame);
    fill(byId("caption"), table.caption);
    const seen = (table.piles ?? []).filter((pile) => pile.cards.length && !pile.hand);
    fill(byId("piles"), ...seen.map((pile) => make("li", "", described(pile))));
    if (!animated) return 0;
    if (moved) play(moved > 13 ? "shuffle" : "card");
    for (const { moment, text } of table.labels ?? []) {
      if (moment && moment !== "won" && !before.labels?.some((label) => label.text === text)) play(moment);
    }
    return moved ? wait + GLIDE + 40 : 0;
  }

  /** With no frame, nothing can be done. @param {Frame} [frame] */
  offer(frame) {
    this.#handling.show(this.table, frame);
    this.#panels.show(this.table.panels ?? [], frame);
    document.body.classList.toggle("asked", Boolean(frame?.legal.length));
  }

  lower() {
    this.#handling.lower();
  }

  /** Point out the cards or the button of a move. @param {Tip} [tip] */
  advise(tip) {
    this.#handling.advise(tip);
    this.#panels.advise(tip?.move ?? "");
  }

  focus() {
    if (!document.querySelector("dialog[open]") && !this.#panels.focus()) this.#handling.focus();
  }

  /** @param {Chair[]} chairs */
  seat(chairs) {
    if (JSON.stringify(chairs.map(absent)) !== JSON.stringify(this.#chairs.map(absent))) {
      this.#furniture.show(this.table, chairs, this.#unit);
    }
    this.#chairs = chairs;
  }

  /** @param {string} why */
  refuse(why) {
    play("refusal");
    this.note(why, "bad");
  }

  /** A few words that go away by themselves. @param {string} text */
  note(text, tone = "plain") {
    const { table } = this;
    const status = table.labels?.find((label) => label.style === "status");
    const { x, y, width } = table.notes ?? {
      x: table.width / 2,
      y: status?.y ?? table.height / 2,
      width: 4.7,
    };
    const covering = status && Math.hypot(status.x - x, status.y - y) < 0.5 ? "covering" : "";
    const rising = !table.notes && y > table.height / 2 ? "rising" : "";
    const classes = `note placed ${tone} ${covering} ${rising}`;
    fill(byId("note"), text && vars(make("p", classes, text), { x, y, width }));
    announce(text);
    clearTimeout(this.#timers.note);
    this.#timers.note = setTimeout(() => fill(byId("note")), 1500 + 45 * text.length);
  }

  /** Says whether the seat has a plate to speak from. @param {number | null} number @param {string} text */
  speak(number, text) {
    const plate = this.table.seats?.find((seat) => seat.number === number);
    if (!plate) return false;
    const words = byId("bubbles").appendChild(bubble(text, ...besidePlate(this.table, plate)));
    setTimeout(() => words.remove(), 2000 + 55 * text.length);
    announce(`${plate.name}: ${text}`);
    return true;
  }

  celebrate() {
    if (this.table.labels?.every(({ moment = "won" }) => moment === "won") ?? true) play("win");
    if (stillness.matches) return;
    for (let count = 0; count < 70; count++) {
      const [x, drift, turn] = [100 * Math.random(), 30 * Math.random() - 15, 1400 * Math.random()];
      const scrap = byId("confetti").appendChild(vars(make("i"), { team: `var(--team-${count % 6})` }));
      const transform = [
        `translate(${x}vw, -5vh)`,
        `translate(${x + drift}vw, 105vh) rotate3d(1, 1, 1, ${turn}deg)`,
      ];
      const timing = { duration: 1700 + 1300 * Math.random(), delay: 9 * count, easing: "ease-in" };
      scrap.animate({ transform }, timing).onfinish = () => scrap.remove();
    }
  }

  #fit() {
    const { width, height } = this.table;
    const fitting = Math.min(this.#room.offsetWidth / width, this.#room.offsetHeight / height);
    const zoomed = !byFinger.matches && this.#room.offsetHeight < 300;
    const unit = (this.#unit = zoomed ? Math.max(fitting, LEAST_UNIT) : fitting);
    this.#room.classList.toggle("scrolls", unit > fitting);
    this.#stage.classList.toggle("small", this.screen.small);
    vars(this.#stage, { unit: `${unit}px`, width, height });
  }
}

/** @param {Chair} chair */
function absent(chair) {
  return [chair.away, chair.stood_in];
}

/** Names only the cards that can be seen. @param {Pile} pile */
function described(pile) {
  const { name, cards, poses } = pile;
  const seen = cards.flatMap((card, at) => {
    const [[, x = 0, y = 0] = [], next] = [poses[at], poses[at + 1]];
    const covered = next && Math.hypot(next[1] - x, next[2] - y) < 0.04;
    return card && !covered ? [[nameOf(card), ...marksOn(pile, at).map((mark) => mark.name)].join(", ")] : [];
  });
  const rest = cards.length - seen.length;
  const unseen = rest ? [`${rest} ${cards.filter(Boolean).length > seen.length ? "more" : "face down"}`] : [];
  return `${name}: ${[...seen, ...unseen].join("; ")}`;
}

/** A hand may lie in several rows, all of one name. @param {string} name @param {Table} table */
function enlarge(name, { piles = [] }) {
  const cards = piles
    .filter((pile) => pile.name === name)
    .flatMap((pile) =>
      pile.cards.map((card, at) => {
        const element = make("div", "card", Object.assign(picture(faceOf(card)), { alt: nameOf(card) }));
        element.dataset.mark = marksOn(pile, at)[0]?.kind ?? "";
        return element;
      }),
    );
  const sheet = new Sheet("cards");
  sheet.show(name, [make("div", "spread", ...cards)]);
  sheet.settle();
}

export const view = new TableView();
