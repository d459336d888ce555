// Sheets that lie over the table: the scores, the rules, the phrases and the guest's own settings.

import { DECKS } from "./deck.js";
import { button, byId, fill, make, teamColour } from "./dom.js";
import { recall, remember } from "./memory.js";

/** @import {Child} from "./dom.js" */
/** @import {Cell, ScorePage, ScoreSheet} from "./types.js" */

const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
let opened = 0;

// A finger that was on its way to a card must not press what has just appeared there.
sheet.addEventListener(
  "click",
  (event) => {
    if (event.detail && performance.now() - opened < 350) event.stopPropagation();
    else if (event.target === sheet && sheet.dataset.kind !== "result") sheet.close();
  },
  true,
);

/** @param {string} kind @param {string} title @param {Child[]} body @param {HTMLElement[]} buttons */
function open(kind, title, body, buttons = [button("Close", () => sheet.close(), "primary")]) {
  sheet.dataset.kind = kind;
  fill(byId("sheet-title"), title);
  fill(byId("sheet-body"), ...body);
  fill(byId("sheet-buttons"), ...buttons);
  if (!sheet.open) [opened] = [performance.now(), sheet.showModal()];
  byId("sheet-body").scrollTop = 0;
  buttons.at(-1)?.focus({ preventScroll: true });
}

/** Close the sheet, if it is of this kind or none is given. @param {string} [kind] */
export function close(kind) {
  if (!kind || sheet.dataset.kind === kind) sheet.close();
}

/** @param {ScoreSheet} scores @param {{text: string, pressed: () => void}} [goOn] At a round's end. */
export function showScores(scores, goOn, page = 0) {
  const pages = scores.pages ?? [];
  const others = pages.flatMap(({ title }, at) =>
    at === page ? [] : button(title, () => showScores(scores, goOn, at)),
  );
  const shown = pages[page];
  const body = [
    scores.note && make("p", "muted", scores.note),
    shown && grid(shown),
    page === 0 && chart(scores),
  ];
  const last = button(goOn?.text ?? "Close", () => [sheet.close(), goOn?.pressed()], "primary");
  open(goOn ? "result" : "scores", scores.title, body, [...others, last]);
}

/** @param {ScorePage} page */
function grid({ title, headings, rows }) {
  /** @param {string | Cell} cell @param {number} column */
  const draw = (cell, column) => {
    const { text, tone, bold } = typeof cell === "string" ? { text: cell, tone: "plain", bold: false } : cell;
    return make(column ? "td" : "th", `${tone} ${bold ? "bold" : ""}`, text);
  };
  const head = make("thead", "", make("tr", "", ...headings.map((text) => make("th", "", text))));
  const element = make(
    "table",
    "",
    head,
    make("tbody", "", ...rows.map((row) => make("tr", "", ...row.map(draw)))),
  );
  element.setAttribute("aria-label", title);
  return element;
}

/** The game's course. Its figures are all in the pages, so screen readers skip it. @param {ScoreSheet} scores */
function chart({ courses = [], target }) {
  const rounds = courses[0]?.scores.length;
  if (!rounds) return undefined;
  const values = [0, target ?? 0, ...courses.flatMap((course) => course.scores)];
  const [low, high] = [Math.min(...values), Math.max(...values, 1)];
  const yOf = (/** @type {number} */ value) => 102 - (94 * (value - low)) / (high - low);
  /** @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
  const shape = (tag, attributes, ...children) => {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    element.append(...children);
    return element;
  };
  const levels = [...new Set([0, target ?? 0])].flatMap((value) => [
    shape("path", { d: `M34 ${yOf(value)}H316`, class: "level" }),
    shape("text", { x: 28, y: yOf(value) + 4 }, String(value)),
  ]);
  const lines = courses.map(({ scores, team = 0 }) => {
    const points = [0, ...scores].map((score, round) => `${34 + (280 * round) / rounds},${yOf(score)}`);
    const line = shape("polyline", { points: points.join(" ") });
    line.style.stroke = teamColour(team);
    return line;
  });
  const names = courses.map(({ name, team = 0 }) => {
    const key = make("bdi", "", name);
    key.style.borderColor = teamColour(team);
    return key;
  });
  const figure = make(
    "div",
    "chart",
    shape("svg", { viewBox: "0 0 320 110" }, ...levels, ...lines),
    ...names,
  );
  figure.setAttribute("aria-hidden", "true");
  return figure;
}

/** @param {string} html The game's own text, in which the host lets no markup through but Markdown's. */
export function showRules(html) {
  const prose = make("div", "prose");
  prose.innerHTML = html;
  open("rules", "Rules", [prose]);
}

/** @param {string[]} phrases @param {(text: string) => void} say */
export function showPhrases(phrases, say) {
  const buttons = phrases.map((text) => button(text, () => [sheet.close(), say(text)]));
  open(
    "phrases",
    "Say something",
    [make("div", "phrases", ...buttons)],
    [button("Close", () => sheet.close())],
  );
}

/** @param {() => void} changed */
export function showSettings(changed) {
  /** @param {string} key @param {string} title @param {Record<string, string>} choices */
  const row = (key, title, choices) => {
    const list = make(
      "select",
      "",
      ...Object.entries(choices).map(([value, text]) => new Option(text, value)),
    );
    list.selectedIndex = Math.max(0, Object.keys(choices).indexOf(recall(key)));
    list.addEventListener("change", () => [remember(key, list.value), changed()]);
    return make("label", "setting", title, list);
  };
  open("settings", "Settings", [
    row("sound", "Sound", { on: "On", off: "Off" }),
    row("deck", "Cards", DECKS),
    row("order", "Your hand", { ascending: "Low to high", descending: "High to low", rank: "By rank" }),
  ]);
}
