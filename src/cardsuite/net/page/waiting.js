// Who is awaited, and for how much longer: in the bar, and over a sheet that hides the table.

import { call } from "./alerts.js";
import { announce, byId, make, redraw } from "./dom.js";
import { Sheet } from "./sheets/sheet.js";

/** @import {Room} from "./types.js" */

/** Seconds of thought before anyone is hurried. */
const GRACE = 10;

export class Waiting {
  /** @type {Room | undefined} */
  #room;
  #since = 0;
  /** The table has been drawn to its end, and takes this person's move. */
  #asked = false;
  #reviewing = false;
  #ticker = setInterval(() => this.#draw(), 500);
  #subtitle = "";
  #said = "";
  #on;

  /** @param {{back: () => void, uncover: () => void}} on */
  constructor(on) {
    this.#on = on;
    Sheet.stacked = () => this.#draw();
  }

  close() {
    clearInterval(this.#ticker);
    Sheet.stacked = () => {};
    this.update(undefined, false, false);
  }

  /** @param {Room | undefined} room @param {boolean} asked @param {boolean} reviewing */
  update(room, asked, reviewing, subtitle = "") {
    this.#subtitle = subtitle;
    if (room !== this.#room) this.#since = Date.now();
    [this.#room, this.#asked, this.#reviewing] = [room, asked, reviewing];
    this.#draw();
  }

  #draw() {
    const room = this.#room;
    const [line = "", clock = ""] = room && !room.alone ? this.#words(room) : [];
    const title = this.#reviewing ? "Review" : line || room?.title || "cardsuite";
    const detail =
      clock || this.#subtitle || (room?.hints && !room.alone ? "Hints are allowed" : room?.rules);
    redraw(byId("waiting"), [title, detail, clock], () => [
      make("b", "", title),
      detail && make("small", clock ? "clock" : "", detail),
    ]);
    byId("waiting").classList.toggle("urgent", Boolean(clock));
    document.title = `${this.#asked && !room?.alone ? "● Your turn · " : ""}${room?.title ?? "cardsuite"}`;
    if (clock && line !== this.#said) announce(`${line}. ${clock}`);
    this.#said = clock && line;
    if (room?.seats[room.you.seat ?? -1]?.stood_in)
      call("A bot is playing for you.", ["I'm Back", this.#on.back]);
    else if (this.#asked && !room?.alone && (Sheet.covering() || this.#reviewing))
      call([line, clock].filter(Boolean).join(". "), ["Play", this.#on.uncover]);
    else call();
  }

  /** @param {Room} room */
  #words({ seats, seconds, patience, round_over: reading, you }) {
    const others = seats.filter((chair, seat) => chair.awaited && seat !== you.seat);
    const passed = (Date.now() - this.#since) / 1000;
    const left = typeof seconds === "number" ? Math.max(0, Math.ceil(seconds - passed)) : null;
    const slow = left !== null && (patience - left > GRACE || others.some((chair) => chair.away));
    const clock = slow ? `A bot steps in after ${left} s` : "";
    const names = others.length ? `Waiting for ${others.map((chair) => chair.name).join(", ")}` : "";
    if (this.#asked) return ["Your turn", clock];
    if (!reading) return [names, names && clock];
    const line = seats[you.seat ?? -1]?.awaited ? "" : names;
    return [line, left !== null && left <= 3 * GRACE ? `Play goes on in ${left} s` : ""];
  }
}
