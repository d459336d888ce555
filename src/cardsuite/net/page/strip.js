// The coach's words: a hint over the table, and the strip under it of a lesson, a puzzle or a review.

import { announce, arrange, button, byId, fill, make, redraw, vars, withAttributes } from "./dom.js";
import { icon } from "./icons.js";
import { actionButton } from "./sheets/content.js";
import { Sheet } from "./sheets/sheet.js";
import { layWhereClear } from "./table/free-space.js";
import { view } from "./table/view.js";

/** @import {Bar, Send, Tip} from "./types.js" */

/** @param {Tip} tip */
export function passage(tip) {
  const { headline, lines = [], tone = "accent" } = tip;
  const words = make("div", `passage ${tone}`, make("b", "", headline), " ", lines.join(" "));
  words.addEventListener("click", () => words.scrollHeight > words.clientHeight && showDetails(tip));
  return withAttributes(words, { tabindex: 0, role: "group", "aria-label": "The coach" });
}

/** @param {Tip} tip */
export function showDetails({ headline, lines = [], details = [] }) {
  const figures = details.map((text) => make("p", "muted", text));
  new Sheet("details").show(headline, [...lines.map((text) => make("p", "", text)), ...figures]);
}

/** @param {Tip} [tip] */
export function showTip(tip) {
  const box = byId("tip");
  if (!tip?.headline && !tip?.lines?.length) tip = undefined;
  view.advise(tip);
  if (!tip) return fill(box);
  const close = withAttributes(
    button("", () => fill(box), "tool"),
    { "aria-label": "Close the hint" },
  );
  close.append(icon("close"));
  const buttons = tip.details?.length ? [button("Why?", () => showDetails(tip), "tool"), close] : [close];
  fill(vars(box, { buttons: buttons.length }), passage(tip), make("div", "corner", ...buttons));
  placeTip();
  announce([tip.headline, ...(tip.lines ?? [])].join(". "));
}

export function placeTip() {
  if (byId("tip").hasChildNodes()) layWhereClear(byId("tip"), view.table);
}

/** Whether a bar's buttons leave its text no room. @param {Bar} [bar] */
export function isCrowded(bar) {
  return Math.min(innerWidth, innerHeight) < 500 && (bar?.actions?.length ?? 0) > 2;
}

/** A clock's text changes each second, and must not take a button from under a finger. */
const [words, line, actions] = [make("div", "holder"), make("p"), make("div", "holder")];
const row = make("div", "buttons", line, actions);

/** @param {Bar} [bar] @param {Send} [send] */
export function showBar(bar, send = () => {}) {
  const [strip, tip] = [byId("strip"), bar?.passage];
  strip.className = `${tip ? "tall" : ""} ${bar?.stale ? "stale" : ""} ${isCrowded(bar) ? "crowded" : ""}`;
  vars(strip, { progress: bar?.progress ?? 0 });
  arrange(strip, [
    ...(tip ? [words] : []),
    ...(bar?.text || bar?.prompt || bar?.actions?.length ? [row] : []),
  ]);
  redraw(words, tip, () => {
    announce(tip && [tip.headline, ...(tip.lines ?? [])].join(" "));
    return [tip && passage(tip)];
  });
  fill(line, bar?.prompt ? make("b", "", bar.prompt) : bar?.text);
  redraw(actions, [bar?.actions, Boolean(bar)], () =>
    (bar?.actions ?? []).map((action) => actionButton(action, send)),
  );
  if (tip) view.advise(tip);
}
