// The page's line drawings, each on a square of 24.

import { shape } from "./dom.js";

const ring = (x = 12, y = 12, r = 9) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** @type {Record<string, string>} */
const PATHS = {
  alone: `${ring(12, 8, 4)}M4.5 20.5c0-4 3.3-6.5 7.5-6.5s7.5 2.5 7.5 6.5`,
  back: "M15 5l-7 7 7 7",
  cards: "M10 4h9a1 1 0 0 1 1 1v13a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1zM6 6.5l-3 1 3.5 13 4-1",
  close: "M6 6l12 12M18 6L6 18",
  today:
    "M5 5h14a1 1 0 0 1 1 1v13a1 1 0 0 1-1 1H5a1 1 0 0 1-1-1V6a1 1 0 0 1 1-1zM8 3v4M16 3v4M4 10h16M9 15l2 2 4-4",
  hint: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  install: "M8 2.5h8a2 2 0 0 1 2 2v15a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2v-15a2 2 0 0 1 2-2zM12 9v6M9 12h6",
  link: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5H20M14 20h2M20 20v.1",
  leave: "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1",
  members: `${ring(9, 8, 3.5)}M2.5 20c0-3.7 3-6 6.5-6s6.5 2.3 6.5 6M15.5 4.8a3.4 3.4 0 0 1 0 6.4M18 14.5c2.3.8 3.7 2.7 3.7 5.5`,
  menu: "M4 7h16M4 12h16M4 17h16",
  new: "M12 5v14M5 12h14",
  next: "M9 5l7 7-7 7",
  play: "M8 5v14l11-7z",
  progress: "M4 4v16h16M7.5 15l4-5 3 3 5-6.5",
  puzzles: `${ring()}M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 2M12 17v.1`,
  redo: "M15 5l5 5-5 5M20 10H9.5a5 5 0 0 0 0 10H13",
  review: `${ring(10.5, 10.5, 6.5)}M15.5 15.5L21 21`,
  rules: "M12 6c-2-2-6-2-9-1.5V19c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5V4.5C18 4 14 4 12 6zM12 6v14",
  say: "M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-7l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8 10.5h.1M12 10.5h.1M16 10.5h.1",
  scores: "M6 3h12a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM4 9h16M4 15h16M12 3v18",
  settings: `M4 7h9M19 7h1M4 17h1M11 17h9${ring(16, 7, 3)}${ring(8, 17, 3)}`,
  standings: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 5 3.5 5M17 6h3c0 3-1 5-3.5 5M12 14v6M8 20h8",
  undo: "M9 5l-5 5 5 5M4 10h10.5a5 5 0 0 1 0 10H11",
  you: `${ring()}${ring(12, 10, 3)}M6.5 19c1-2 3-3 5.5-3s4.5 1 5.5 3`,
};

/** @type {Record<string, string>} */
const ALIKE = { learn: "rules", continue: "play" };

/** @param {string} name */
export function icon(name) {
  return lineDrawing(PATHS[ALIKE[name] ?? name] ?? PATHS.cards ?? "");
}

/** @param {string} d An SVG path, such as a game's icon. */
export function lineDrawing(d) {
  return shape("svg", { viewBox: "0 0 24 24", class: "icon", "aria-hidden": "true" }, shape("path", { d }));
}
