// Finds where something laid over the table hides least of it.

import { byId } from "../dom.js";

/** @import {Table} from "../types.js" */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/** In pixels. */
const [MARGIN, WIDTHS, STEP] = [3, [520, 400, 300, 220, 160], 8];
/** Of each pixel of height, so that the words are not set in a narrow column for little gain. */
const LINE_COST = 120;
/** How much it matters to see each part. The plates and the Scores button repeat the scoreboard. */
const WEIGHTS = { ".panel": 30, ".plate, .medallion, .chips": 6, ".label.pill": 6, ".scoreboard, .label": 1 };

/** Gives a child of the felt a width and a place. Among equals, it takes the lowest. @param {HTMLElement} element @param {Table} table */
export function layWhereClear(element, table) {
  const [felt, room] = [byId("felt").getBoundingClientRect(), byId("room").getBoundingClientRect()];
  const parts = [...cards(table), ...furniture()];
  let best = { harm: Infinity, left: 0, top: 0, width: 0 };
  element.style.left = "0";
  for (const width of new Set(WIDTHS.map((each) => Math.min(each, room.width - 2 * MARGIN)))) {
    element.style.width = `${width}px`;
    const height = element.offsetHeight;
    const words = element.firstElementChild;
    if (best.width && words && words.scrollHeight > words.clientHeight) break;
    for (const share of [0.5, 0.25, 0.75, 0, 1]) {
      const left = room.left + MARGIN + share * (room.width - 2 * MARGIN - width);
      for (let top = room.top + MARGIN; top + height < room.bottom; top += STEP) {
        const box = { left, top, right: left + width, bottom: top + height };
        const harm = parts.reduce(
          (sum, [part, weight]) => sum + weight * shared(box, part),
          LINE_COST * height - top,
        );
        if (harm < best.harm) best = { harm, left, top, width };
      }
    }
  }
  const [left, top] = [best.left - felt.left, best.top - felt.top];
  Object.assign(element.style, { left: `${left}px`, top: `${top}px`, width: `${best.width}px` });
}

/** @param {Box} one @param {Box} other */
function shared(one, other) {
  const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return Math.max(0, across) * Math.max(0, down);
}

/** From the table's description, since its cards may still be on their way. @param {Table} table @returns {[Box, number][]} */
function cards({ piles = [], width }) {
  const stage = byId("stage").getBoundingClientRect();
  const unit = stage.width / width;
  return piles.map(({ x, y, poses, scale, cards, hand, slot }) => {
    const places = poses.length ? poses.map(([, x, y]) => ({ x, y })) : [{ x, y }];
    const [across, down] = [places.map((each) => each.x), places.map((each) => each.y)];
    const box = {
      left: stage.left + unit * (Math.min(...across) - 0.5 * scale),
      right: stage.left + unit * (Math.max(...across) + 0.5 * scale),
      top: stage.top + unit * (Math.min(...down) - (hand ? 0.95 : 0.7) * scale),
      bottom: stage.top + unit * (Math.max(...down) + 0.7 * scale),
    };
    return [box, hand ? 30 : cards.some(Boolean) ? 12 * scale : slot ? 2 : 0.5];
  });
}

/** @returns {[Box, number][]} */
function furniture() {
  return Object.entries(WEIGHTS).flatMap(([selector, weight]) =>
    [...byId("stage").querySelectorAll(selector)].map(
      (each) => /** @type {[Box, number]} */ ([each.getBoundingClientRect(), weight]),
    ),
  );
}
