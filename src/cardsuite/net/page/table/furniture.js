// All on the table that is neither a card nor a control: plates, labels, the scoreboard, chips and slots.

import { arrange, make, picture, portrait, shape, teamColour, unseen, vars } from "../dom.js";
import { place } from "./cards.js";
import { chipStack } from "./chips.js";
import { scoreboard } from "./scoreboard.js";

/** @import {Chair, Label, Pile, Seat, Table} from "../types.js" */

/** In pixels. */
const LEAST_TYPE = 12;
const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/**
 * The size of type, at most `size`, at which a text and `padding` ems fit in `room`.
 * @param {string} text @param {number} size @param {number} room
 */
export function fitted(text, size, room, padding = 0) {
  return Math.min(size, room / (ems(text) + padding));
}

/** The width of a text in bold. @param {string} text */
function ems(text) {
  ruler.font = "bold 100px Lato, sans-serif";
  return ruler.measureText(text).width / 100;
}

export class Furniture {
  /** @type {Map<string, HTMLElement>} */
  #drawn = new Map();
  #layer;

  /** @param {HTMLElement} layer */
  constructor(layer) {
    this.#layer = layer;
  }

  /** What has not changed keeps its element, and so does not pop up again. @param {Table} table @param {Chair[]} chairs @param {number} unit */
  show(table, chairs, unit) {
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
      if (each.style === "speech") keep(bubble, each.text, ...besidePlate(table, each));
      else
        keep(each.curve ? curved : label, { ...each, size: readable(each.size, unit) }, each.width || room);
    }
    for (const each of table.chips ?? []) keep(chipStack, each);
    for (const pile of table.piles ?? []) if (pile.slot) keep(slot, { ...pile, cards: [], poses: [] });
    arrange(this.#layer, [...this.#drawn.values()]);
  }
}

/** Small type grows a little, as far as the room that a game leaves around it allows. @param {number} size @param {number} unit */
function readable(size, unit) {
  return Math.max(size, Math.min(1.25 * size, LEAST_TYPE / unit));
}

/** @param {Chair | undefined} chair */
function absence(chair) {
  return chair?.stood_in ? "Bot playing" : chair?.away ? "Away" : "";
}

/**
 * Where a bubble's tail touches the plate nearest to a point, and on which side of the plate that is.
 * @param {Table} table @param {{x: number, y: number}} to
 * @returns {[x: number, y: number, side: string]}
 */
export function besidePlate({ seats = [], width, height }, to) {
  const distance = (/** @type {Seat} */ seat) => Math.hypot(seat.x - to.x, seat.y - to.y);
  const [plate] = [...seats].sort((one, other) => distance(one) - distance(other));
  if (!plate) return [to.x, to.y, "above"];
  const [upright, low] = [width < height, plate.y > 0.6 * height];
  if (upright && !low) return [plate.x, plate.y + 0.66, "below"];
  if (!upright && low) return [plate.x, plate.y - 0.58, "above"];
  const reach = plate.width / 2 + 0.16;
  return plate.x > 0.75 * width ? [plate.x - reach, plate.y, "left"] : [plate.x + reach, plate.y, "right"];
}

/** @param {string} text @param {number} x @param {number} y @param {string} side */
export function bubble(text, x, y, side) {
  return vars(make("p", `speech placed ${side}`, text), { x, y, size: text.length > 16 ? 0.15 : 0.19 });
}

/** @param {Seat} seat @param {string} absent */
function plate(seat, absent) {
  if (seat.portrait && seat.width < 1.1 && !seat.facts?.length) return medallion(seat, absent);
  const facts = (seat.facts ?? []).map(([caption, value]) =>
    make("div", "", make("dt", "", caption), make("dd", "", value)),
  );
  // The portrait takes what room the facts leave, and at the least a corner.
  const needs = (seat.facts ?? []).map(
    ([caption, value]) => Math.max(0.15 * ems(caption), 0.235 * ems(value)) + 0.06,
  );
  const spare =
    seat.width -
    Math.max(
      0.47 * Math.max(2, facts.length),
      needs.reduce((sum, each) => sum + each, 0),
    );
  const face = !seat.portrait ? 0 : spare < 0.6 ? 0.46 : Math.min(0.88, spare);
  const size = Math.max(0.135, fitted(seat.name, 0.19, seat.width - face - 0.16));
  const element = make(
    "div",
    "plate placed",
    seat.portrait && portrait(seat.portrait),
    vars(make("bdi", "name", seat.name), { size }),
    seat.active && unseen("to move"),
    facts.length > 0 && make("dl", "", ...facts),
    seat.dealer && make("span", "dealer", "D", unseen("ealer")),
    (absent || seat.tag) && make("span", `tag ${absent ? "bad" : seat.tone}`, absent || seat.tag),
  );
  element.classList.toggle("active", Boolean(seat.active));
  element.classList.toggle("crowded", face < 0.6);
  element.classList.toggle("absent", Boolean(absent));
  return vars(element, { x: seat.x, y: seat.y, width: seat.width, face, team: teamColour(seat.team) });
}

/** A plate with room for the portrait alone. @param {Seat} seat @param {string} absent */
function medallion({ name, portrait: face = "", tag, tone, active, x, y, team }, absent) {
  const badge = make("bdi", `tag ${absent ? "bad" : tone}`, absent || tag || name);
  const element = make(
    "div",
    "medallion placed",
    portrait(face),
    (absent || tag) && unseen(name),
    badge,
    active && unseen("to move"),
  );
  element.classList.toggle("active", Boolean(active));
  return vars(element, { x, y, team: teamColour(team) });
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

/** Lettering along an arc, as on a casino's felt. @param {Label} each @param {number} room */
function curved({ text, x, y, size, tone, curve = 0 }, room) {
  const [id, radius] = [`arc-${curve}`, 100 * curve];
  const arc = shape("path", { id, d: `M${-radius} ${-radius}a${radius} ${radius} 0 0 0 ${2 * radius} 0` });
  const along = shape("textPath", { href: `#${id}`, startOffset: "50%" }, text);
  const words = shape("text", { "font-size": 100 * fitted(text, size, room, 0.3) }, along);
  const drawing = shape("svg", { viewBox: "-50 -50 100 100" }, shape("defs", {}, arc), words);
  return vars(make("div", `curved placed ${tone}`, drawing), { x, y });
}

/** @param {Pile} pile */
function slot(pile) {
  const { x, y, scale, angle = 0, headroom } = pile;
  if (!headroom) return place(make("div", "slot"), [0, x, y, angle], scale);
  return vars(make("div", "tray placed"), { x, y: y - headroom / 2, scale, headroom });
}
