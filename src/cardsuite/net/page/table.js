// The table on the screen: fits it to the window, and draws a description of it through its parts.

import { Cards, GLIDE, marksOn } from "./cards.js";
import { nameOf } from "./deck.js";
import { announce, byId, fill, make, stillness, vars } from "./dom.js";
import { besidePlate, bubble, Furniture } from "./furniture.js";
import { Handling } from "./handling.js";
import { Offer } from "./offer.js";
import { Panels } from "./panels.js";
import { play } from "./sound.js";

/** @import {Chair, Pile, Table} from "./types.js" */

export class TableView {
  /** @type {Table} */
  table = { width: 5, height: 8 };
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

  /** @param {{move: (move: string) => void, open: (sheet: string) => void, resized: () => void}} on */
  constructor({ move, open, resized }) {
    const refuse = (/** @type {string} */ why) => this.refuse(why);
    this.#panels = new Panels(byId("panels"), { move, open, refuse, picked: () => this.#handling.picked });
    this.#handling = new Handling(byId("grips"), this.#cards, {
      move,
      refuse,
      advise: (text) => this.#advised++ < 2 && this.note(text),
      picked: () => this.#panels.refresh(),
    });
    new ResizeObserver(() => {
      this.#fit();
      resized();
    }).observe(this.#room);
  }

  get aspect() {
    return this.#room.clientWidth / this.#room.clientHeight;
  }

  /** Cards are numbered anew on each connection. */
  reset() {
    this.#cards.clear();
    this.#handling.show({ width: 1, height: 1 }, new Offer());
  }

  /** Returns the milliseconds that it takes to follow what has changed. @param {Table} table */
  show(table, animated = true, offer = new Offer()) {
    const before = this.table;
    this.table = table;
    this.#fit();
    const { moved, turned, wait } = this.#cards.show(table, animated);
    const words = () => this.#furniture.show(table, this.#chairs);
    clearTimeout(this.#timers.words);
    // Words that tell of a card wait until it can be read.
    if (turned && animated && !wait && !stillness.matches)
      this.#timers.words = setTimeout(words, 0.7 * GLIDE);
    else words();
    this.offer(offer);
    fill(byId("caption"), table.caption);
    const seen = (table.piles ?? []).filter((pile) => pile.cards.length && !pile.hand);
    fill(byId("piles"), ...seen.map((pile) => make("li", "", described(pile))));
    if (!animated) return 0;
    if (moved) play(moved > 12 ? "shuffle" : "card");
    for (const { moment, text } of table.labels ?? []) {
      if (moment && moment !== "won" && !before.labels?.some((label) => label.text === text)) play(moment);
    }
    return moved ? wait + GLIDE + 40 : 0;
  }

  /** @param {Offer} offer */
  offer(offer) {
    this.#handling.show(this.table, offer);
    this.#panels.show(this.table.panels ?? [], offer);
    document.body.classList.toggle("asked", offer.asking);
  }

  focus() {
    if (!document.querySelector("dialog[open]") && !this.#panels.focus()) this.#handling.focus();
  }

  /** @param {Chair[]} chairs */
  seat(chairs) {
    if (JSON.stringify(chairs.map(absent)) !== JSON.stringify(this.#chairs.map(absent))) {
      this.#furniture.show(this.table, chairs);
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
    fill(byId("note"), text && vars(make("p", `note placed ${tone} ${covering}`, text), { x, y, width }));
    announce(text);
    clearTimeout(this.#timers.note);
    this.#timers.note = setTimeout(() => fill(byId("note")), 1500 + 45 * text.length);
  }

  /** A bubble at a seat's plate. @param {number} number @param {string} text */
  speak(number, text) {
    const plate = this.table.seats?.find((seat) => seat.number === number);
    const line = `${this.#chairs[number]?.name}: ${text}`;
    if (!plate) return this.note(line);
    const words = byId("bubbles").appendChild(bubble(text, ...besidePlate(this.table, plate)));
    setTimeout(() => words.remove(), 2000 + 55 * text.length);
    announce(line);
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
    const unit = Math.min(this.#room.clientWidth / width, this.#room.clientHeight / height);
    vars(this.#stage, { unit: `${unit}px`, width, height });
  }
}

/** @param {Chair} chair */
function absent(chair) {
  return [chair.away, chair.stood_in];
}

/** @param {Pile} pile */
function described(pile) {
  if (!pile.cards.some(Boolean)) return `${pile.name}: ${pile.cards.length} face down`;
  const cards = pile.cards.map((card, at) => [nameOf(card), ...marksOn(pile, at).map(({ name }) => name)]);
  return `${pile.name}: ${cards.map((words) => words.join(", ")).join("; ")}`;
}
