// Sheets that the host sends as data, in the shapes of app/content.py. The window draws the same ones.

import { toast } from "../alerts.js";
import { button, make, portrait, withAttributes } from "../dom.js";
import { portraits } from "../door.js";
import { lineDrawing } from "../icons.js";
import { copy, showLink } from "./link.js";
import { plot } from "./plot.js";
import { grid } from "./scores.js";
import { SETTLING, Sheet } from "./sheet.js";

/** @import {Child} from "../dom.js" */
/** @import {Action, Content, Field, Message, Part, Picker, Row, Send} from "../types.js" */

/** The host keeps the stack of sheets, and the page shows the top one. */
export class HostsSheets {
  /** @type {Sheet | undefined} */
  #sheet;
  /** @type {Content | undefined} */
  #content;
  /** A round's result can be put aside, to look at the table. For the host it is then still open. */
  isAside = false;
  #send;
  #isResult;
  #changed;

  /** @param {Send} send @param {(title: string) => boolean} isResult @param {() => void} changed */
  constructor(send, isResult = () => false, changed = () => {}) {
    this.#send = send;
    this.#isResult = isResult;
    this.#changed = changed;
  }

  /** @param {Message} message */
  receive(message) {
    if (message.op === "sheet") message.content ? this.#show(message.content) : this.forget();
    else if (message.op === "link") showLink(message);
    else if (message.op === "copy") copy(message.text);
    else if (message.op === "notice") toast(message.text);
  }

  /** A new connection has no sheet open. */
  forget() {
    [this.#content, this.isAside] = [undefined, false];
    this.#sheet?.close();
    this.#changed();
  }

  bringBack() {
    if (this.#content) this.#show(this.#content);
  }

  /** A value that was refused gives way to the one that stands. @param {string} why */
  refused(why) {
    toast(why, "bad");
    if (this.#sheet) this.bringBack();
  }

  /** @param {Content} content */
  #show(content) {
    const [isResult, opening] = [this.#isResult(content.title), !this.#sheet];
    const sheet = (this.#sheet ??= new Sheet(
      isResult ? "result" : "content",
      () => (this.#sheet = undefined),
    ));
    [this.#content, this.isAside] = [content, false];
    sheet.dismiss = () => {
      if (!isResult) return void [this.#send({ op: "dismiss" }), this.forget()];
      this.isAside = true;
      sheet.close();
      this.#changed();
    };
    // What is being typed stays, and so does the button for which the finger leaves the field.
    const typing = document.querySelector("dialog input:focus[data-typed]");
    const later = () => setTimeout(() => this.#sheet && this.bringBack(), SETTLING);
    if (typing) return typing.addEventListener("blur", later, { once: true });
    const actions = content.actions ?? [];
    const buttons = [...actions.filter((each) => each.left), ...actions.filter((each) => !each.left)].map(
      (action) => actionButton(action, this.#send),
    );
    if (isResult) buttons.unshift(button("See Table", sheet.dismiss));
    sheet.show(content.title, drawParts(content.parts ?? [], this.#send), buttons);
    if (isResult && opening) sheet.settle();
    this.#changed();
  }
}

/** @param {Action} action @param {Send} send */
export function actionButton({ text, act, primary, off, name, done }, send) {
  const press = () =>
    off || send(act === undefined || act === null ? { op: "dismiss" } : { op: "act", id: act });
  return withAttributes(button(text, press, primary ? "primary" : done ? "done" : ""), {
    "aria-disabled": off || undefined,
    "aria-label": name ? (name.includes(text) ? name : `${text}: ${name}`) : undefined,
  });
}

/** @param {Part[]} parts @param {Send} send @returns {Child[]} */
function drawParts(parts, send) {
  return parts.map((part) => drawPart(part, send));
}

/** @param {Part} part @param {Send} send @returns {Child} */
function drawPart(part, send) {
  switch (part.kind) {
    case "Words":
      return (
        part.text &&
        make(
          part.role === "title" || part.role === "heading" ? "h3" : "p",
          `words ${part.role ?? ""}`,
          part.text,
        )
      );
    case "Markdown":
      return prose(part.html);
    case "Meter":
      return (
        typeof part.share === "number" &&
        make("label", "meter", part.text, Object.assign(make("progress"), { value: part.share }))
      );
    case "Figures": {
      const figures = part.figures.map(({ title, text, help }) =>
        withAttributes(make("div", "", make("dt", "", title), make("dd", "", text)), { title: help }),
      );
      return make(
        "div",
        "",
        part.caption && make("p", "words muted", part.caption),
        make("dl", "figures", ...figures),
      );
    }
    case "ScorePage":
      return grid(part);
    case "Plot":
      return plot(part);
    case "Rows":
      return withAttributes(make("div", "rows", ...(part.rows ?? []).map((each) => row(each, send))), {
        role: "group",
        "aria-label": part.name,
      });
    case "Pickers":
      return make("div", "fields", ...part.pickers.map((each) => picker(each, part.look, send)));
    case "Form":
      return make(
        "div",
        "fields",
        ...part.fields.flatMap((each) => field(each, send)),
        part.note && make("p", "words accent", part.note),
      );
    case "Action":
      return actionButton(part, send);
    case "ButtonGrid": {
      const cells = part.rows.flat().map((action) => (action ? actionButton(action, send) : make("span")));
      const element = make(
        "div",
        "calendar",
        ...part.headings.map((text) => make("small", "", text)),
        ...cells,
      );
      element.style.gridTemplateColumns = `repeat(${part.headings.length}, minmax(0, 1fr))`;
      return element;
    }
    case "Columns":
      return make(
        "div",
        "columns",
        ...part.columns.map((column) => make("div", "parts", ...drawParts(column, send))),
      );
  }
}

/** @param {string} html The game's own text, in which the host lets no markup through but Markdown's. */
export function prose(html) {
  return Object.assign(make("div", "prose"), { innerHTML: html });
}

/** @param {Row} data @param {Send} send */
function row({ title, detail, badge, icon, note, done, act, portrait: face }, send) {
  const element =
    act === undefined || act === null
      ? make("div", "row")
      : button("", () => send({ op: "act", id: act }), "row");
  if (face) element.append(portrait(face));
  else if (icon) element.append(make("i", done ? "done" : "", lineDrawing(icon)));
  else if (badge || done) element.append(make("i", done ? "done" : "", done ? "✓" : badge));
  element.append(
    make("span", "", make("b", "", title), " ", detail && make("small", "", detail)),
    " ",
    make("em", "", note),
  );
  return element;
}

/** @param {Picker} data @param {string | undefined} look @param {Send} send */
function picker({ name, choices = [], value, help, act }, look, send) {
  const choose = (/** @type {unknown} */ chosen) => send({ op: "act", id: act, value: chosen });
  if (look !== "tabs" || choices.length > 4)
    return labelled(
      name,
      look === "side" ? "" : help,
      choices.length ? list(choices, value, choose) : toggle(value, choose),
    );
  const tabs = choices.map(([each, text]) =>
    withAttributes(
      button(text, () => choose(each)),
      { "aria-pressed": each === value },
    ),
  );
  return withAttributes(make("div", "tabs", ...tabs), { role: "group", "aria-label": name });
}

/** @param {Field} data @param {Send} send @returns {Child[]} */
function field({ option, value, heading, changed, look, note, action, act }, send) {
  const choose = (/** @type {unknown} */ chosen) => send({ op: "act", id: act, value: chosen });
  const { kind, title, help, choices = [] } = option;
  const control =
    kind === "Switch"
      ? toggle(value, choose)
      : kind === "Choice"
        ? list(choices, value, choose)
        : entry(option, value, choose);
  const cast = choices.map(([name]) => String(name)).filter(Boolean);
  const line = look === "portraits" ? portraits(title, cast, value, choose) : labelled(title, help, control);
  line.classList.toggle("changed", Boolean(changed));
  return [
    heading && make("h3", "", heading),
    line,
    note && make("p", "words muted", note),
    action && actionButton(action, send),
  ];
}

/** @param {string} title @param {string | undefined} help @param {HTMLElement} control */
export function labelled(title, help, control) {
  return make(
    "label",
    "field",
    make("span", "", title),
    withAttributes(control, { "aria-label": title }),
    help && make("small", "", help),
  );
}

/** @template Value @param {[Value, string][]} choices @param {unknown} chosen @param {(value: Value) => void} choose */
export function list(choices, chosen, choose) {
  const element = make(
    "select",
    "",
    ...choices.map(([value, text]) => new Option(text, String(value), false, value === chosen)),
  );
  element.addEventListener("change", () =>
    choose(/** @type {Value} */ (choices[element.selectedIndex]?.[0])),
  );
  return element;
}

/** @param {unknown} checked @param {(value: boolean) => void} choose */
function toggle(checked, choose) {
  const element = Object.assign(make("input", "switch"), { type: "checkbox", checked: Boolean(checked) });
  element.addEventListener("change", () => choose(element.checked));
  return withAttributes(element, { role: "switch" });
}

/** The host reads what is typed, as it does for the window. @param {Field["option"]} option @param {unknown} value @param {(value: string) => void} choose */
function entry({ kind, low = 0, longest = 30 }, value, choose) {
  const element = Object.assign(make("input"), {
    value: String(value ?? ""),
    maxLength: longest,
    enterKeyHint: "done",
  });
  if (kind === "Number" && low >= 0) element.inputMode = "numeric"; // That keyboard has no minus.
  element.addEventListener("input", () => (element.dataset.typed = ""));
  element.addEventListener("keydown", ({ key }) => key === "Enter" && delete element.dataset.typed);
  element.addEventListener("change", () => choose(element.value));
  return element;
}
