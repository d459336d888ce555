// The line in the bar that says who is awaited, and for how much longer.

import { announce, byId, fill, make } from "./dom.js";

/** @import {Room} from "./types.js" */

/** Seconds of thought before anyone is hurried. */
const GRACE = 10;

export class Waiting {
  /** @type {Room | undefined} */
  #room;
  #own = -1;
  #since = 0;
  #lostSince = 0;
  #said = "";

  constructor() {
    setInterval(() => this.#draw(), 500);
  }

  /** @param {Room | undefined} room @param {number} own */
  update(room, own) {
    [this.#room, this.#own, this.#since] = [room, own, Date.now()];
    this.#draw();
  }

  /** @param {boolean} connected */
  setConnected(connected) {
    this.#lostSince = connected ? 0 : this.#lostSince || Date.now();
    this.#draw();
  }

  #draw() {
    // Most connections are back before anyone would have finished reading that they were gone.
    const lost = this.#lostSince > 0 && Date.now() - this.#lostSince > 700;
    if (lost && byId("lost").hidden) announce(byId("lost").textContent ?? "");
    byId("lost").hidden = !lost;
    const [line = "", detail] = lost ? [] : this.#words();
    fill(
      byId("waiting"),
      make("b", "", line || this.#room?.title || "cardsuite"),
      detail && make("small", "", detail),
    );
    if (line !== this.#said && detail) announce(`${line}. ${detail}`);
    this.#said = detail ? line : "";
  }

  #words() {
    if (!this.#room) return [];
    const { seats, seconds, patience, round_over: reading } = this.#room;
    const awaited = seats.filter((chair) => chair.awaited);
    const mine = seats[this.#own]?.awaited;
    const passed = (Date.now() - this.#since) / 1000;
    const left = seconds === null ? null : Math.max(0, Math.ceil(seconds - passed));
    const slow =
      passed > GRACE || (left !== null && patience - left > GRACE) || awaited.some((chair) => chair.away);
    const others = `Waiting for ${awaited.map((chair) => chair.name).join(", ")}`;
    if (reading)
      return left === null ? [] : [mine ? "The others are ready" : others, `Play goes on in ${left} s`];
    if (!awaited.length) return [];
    return [mine ? "Your turn" : others, slow && left !== null ? `A bot steps in after ${left} s` : ""];
  }
}
