// All on the table that is neither a card nor a control: plates, labels, the scoreboard, chips and slots.

import { place } from "./cards.js";
import { arrange, make, picture, teamColour, vars } from "./dom.js";

/** @import {Chair, Chips, Label, Pile, Scoreboard, Seat, Table} from "./types.js" */

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/**
 * The size of type, at most `size`, at which a text and `padding` ems fit in `room`.
 * @param {string} text @param {number} size @param {number} room
 */
export function fitted(text, size, room, padding = 0) {
  ruler.font = "bold 100px Lato, sans-serif";
  return Math.min(size, room / (ruler.measureText(text).width / 100 + padding));
}

export class Furniture {
  /** @type {Map<string, HTMLElement>} */
  #drawn = new Map();
  #layer;

  /** @param {HTMLElement} layer */
  constructor(layer) {
    this.#layer = layer;
  }

  /** What has not changed keeps its element, and so does not pop up again. @param {Table} table @param {Chair[]} chairs */
  show(table, chairs) {
    const old = this.#drawn;
    this.#drawn = new Map();
    /** @template {unknown[]} Data @param {(...data: Data) => HTMLElement} draw @param {Data} data */
    const keep = (draw, ...data) => {
      const key = JSON.stringify(data);
      this.#drawn.set(key, old.get(key) ?? draw(...data));
    };
    if (table.scoreboard) keep(scoreboard, table.scoreboard);
    for (const seat of table.seats ?? []) keep(plate, seat, absence(chairs[seat.number ?? -1]));
    for (const each of table.labels ?? []) {
      const room = 2 * Math.min(each.x, table.width - each.x) - 0.1;
      if (each.style === "speech") keep(speech, each, nearest(table, each));
      else keep(label, each, each.width || room);
    }
    for (const each of table.chips ?? []) keep(chips, each);
    for (const pile of table.piles ?? []) if (pile.slot) keep(slot, { ...pile, cards: [], poses: [] });
    arrange(this.#layer, [...this.#drawn.values()]);
  }
}

/** @param {Chair | undefined} chair */
function absence(chair) {
  return chair?.stood_in ? "Bot playing" : chair?.away ? "Away" : "";
}

/** @param {Table} table @param {Label} to @returns {[number, number]} */
function nearest(table, to) {
  const distance = (/** @type {Seat} */ seat) => Math.hypot(seat.x - to.x, seat.y - to.y);
  const [speaker = to] = [...(table.seats ?? [])].sort((one, other) => distance(one) - distance(other));
  return [speaker.x, speaker.y];
}

/** @param {string} text */
function unseen(text) {
  return make("span", "unseen", text);
}

/** @param {Seat} seat @param {string} absent */
function plate(seat, absent) {
  const facts = (seat.facts ?? []).map(([caption, value]) =>
    make("div", "", make("dt", "", caption), make("dd", "", value)),
  );
  const narrow = seat.width < 1.75;
  const element = make(
    "div",
    "plate placed",
    seat.portrait && picture(`portraits/${seat.portrait}.svg`, "portrait"),
    vars(make("bdi", "name", seat.name), { size: Math.max(0.14, fitted(seat.name, 0.19, seat.width - 0.8)) }),
    seat.active && unseen("to move"),
    facts.length > 0 && make("dl", "", ...facts),
    seat.dealer && make("span", "dealer", "D", unseen("ealer")),
    (absent || seat.tag) && make("span", `tag ${absent ? "bad" : seat.tone}`, absent || seat.tag),
  );
  element.classList.toggle("active", Boolean(seat.active));
  element.classList.toggle("narrow", narrow);
  element.classList.toggle("absent", Boolean(absent));
  return vars(element, { x: seat.x, y: seat.y, width: seat.width, team: teamColour(seat.team) });
}

/** @param {Label} each @param {number} room */
function label(each, room) {
  const element = make(
    "p",
    `label placed ${each.style} ${each.tone}`,
    each.moment && picture(`emblems/${each.moment}.svg`),
    each.name && unseen(`${each.name}: `),
    make("span", "", each.text, each.detail && make("small", "", each.detail)),
  );
  const padding = each.style === "print" ? 0.3 : each.moment ? 4.2 : 1.6;
  const size = Math.min(
    fitted(each.text, each.size, room, padding),
    fitted(each.detail ?? "", 9, room, padding / 0.55) / 0.55,
  );
  return vars(element, { x: each.x, y: each.y, width: room, size });
}

/** @param {Label} each @param {[number, number]} speaker */
function speech(each, [x, y]) {
  const element = label(each, each.width || 1.6);
  const side = Math.abs(y - each.y) > 0.4 ? (y < each.y ? "top" : "bottom") : x < each.x ? "left" : "right";
  element.classList.add(`from-${side}`);
  return element;
}

/** @param {Scoreboard} board */
function scoreboard(board) {
  const headings = board.headings.map((text) => make(text ? "th" : "td", "", text));
  const rows = board.standings.map(({ name, cells, team, progress }) =>
    vars(
      make(
        "tr",
        "",
        make("th", "", make("bdi", "", name)),
        ...cells.map(({ text, tone }) => make("td", tone, text)),
      ),
      {
        team: teamColour(team),
        progress: progress ?? 0,
      },
    ),
  );
  const title = make("th", "", board.title);
  const grid = make(
    "table",
    "",
    make("thead", "", make("tr", "", title, ...headings)),
    make("tbody", "", ...rows),
  );
  const note = board.note && make("p", board.note.tone, board.note.text);
  return vars(make("div", "scoreboard placed", grid, note), board.area);
}

/** @param {Chips} each */
function chips(each) {
  const amount =
    each.amount > 0 && make("span", "chip", unseen(`${each.name}: `), each.amount.toLocaleString());
  return vars(make("div", `chips placed ${each.ring ? "ring" : ""}`, amount), { x: each.x, y: each.y });
}

/** @param {Pile} pile */
function slot(pile) {
  return place(make("div", "slot"), [0, pile.x, pile.y, pile.angle ?? 0], pile.scale);
}
