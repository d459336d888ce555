// The table's questions: rows of buttons, number fields and chips.

import { make, vars } from "./dom.js";
import { fitted } from "./furniture.js";
import { Offer } from "./offer.js";

/** @import {Button, Chip, Entry, Panel} from "./types.js" */

/** Milliseconds for which a panel that has just appeared under a finger ignores it. */
const SETTLING = 350;

export class Panels {
  /** @type {Map<HTMLButtonElement, Button>} */
  #buttons = new Map();
  #offer = new Offer();
  #drawn = "";
  #appeared = 0;
  #layer;
  #on;

  /**
   * @param {HTMLElement} layer
   * @param {{move: (move: string) => void, refuse: (why: string) => void, open: (sheet: string) => void,
   *   picked: () => string[]}} on
   */
  constructor(layer, on) {
    this.#layer = layer;
    this.#on = on;
    addEventListener("keydown", (event) => this.#pressKey(event));
  }

  /** @param {Panel[]} panels @param {Offer} offer */
  show(panels, offer) {
    this.#offer = offer;
    if (JSON.stringify(panels) !== this.#drawn) {
      [this.#drawn, this.#appeared] = [JSON.stringify(panels), performance.now()];
      this.#buttons.clear();
      this.#layer.replaceChildren(...panels.map((panel) => this.#panel(panel)));
    }
    this.refresh();
  }

  refresh() {
    for (const [element, control] of this.#buttons) {
      element.setAttribute("aria-disabled", String(Boolean(this.#whyOff(control))));
    }
  }

  /** Says whether there was anything to take the keyboard's focus. */
  focus() {
    const on = [...this.#buttons].filter(([, control]) => !this.#whyOff(control));
    const field = matchMedia("(pointer: fine)").matches ? this.#field : null;
    const first = field ?? on.find(([, control]) => control.primary)?.[0] ?? on[0]?.[0].closest("div.panel");
    // With no primary button the panel itself has it, so that a stray Enter decides nothing.
    if (first instanceof HTMLElement) first.focus({ preventScroll: true });
    return Boolean(first);
  }

  get #field() {
    return this.#layer.querySelector("input");
  }

  /** @param {Panel} panel */
  #panel({ x, y, width, height, title, rows }) {
    const lines = rows.map((row) => {
      const share = (width - 0.14) / row.reduce((sum, { span }) => sum + span, 0);
      return make(
        "div",
        "row",
        ...row.map((each) => vars(this.#control(each, share * each.span), { span: each.span })),
      );
    });
    const heading = title && vars(make("p", "", title), { size: fitted(title, 0.2, width - 0.2) });
    const element = vars(make("div", "panel placed", heading, ...lines), { x, y, width, height });
    element.setAttribute("role", "group");
    element.tabIndex = -1;
    if (title) element.setAttribute("aria-label", title);
    return element;
  }

  /** @param {Button | Entry | Chip} control @param {number} room */
  #control(control, room) {
    if ("verb" in control) return this.#entry(control);
    const text = "text" in control ? control.text : control.value ? `+${control.value}` : "Clear";
    const detail = "text" in control && control.detail && make("small", "", control.detail);
    const element = vars(make("button", "button", text, detail), { size: fitted(text, 0.22, room - 0.16) });
    if ("text" in control) this.#buttons.set(element, control);
    element.classList.toggle("primary", "text" in control && Boolean(control.primary));
    element.addEventListener("click", ({ detail: clicks }) => {
      if (clicks && performance.now() - this.#appeared < SETTLING) return;
      if ("text" in control) this.#press(control);
      else if (this.#field)
        this.#field.value = String(control.value && Number(this.#field.value) + control.value);
    });
    return element;
  }

  /** @param {Entry} entry */
  #entry({ name, verb }) {
    const value = String(this.#offer.amount(verb)?.usual ?? "");
    const field = Object.assign(make("input"), {
      value,
      placeholder: name,
      inputMode: "numeric",
      maxLength: 18,
    });
    field.setAttribute("aria-label", name);
    field.addEventListener("keydown", ({ key, repeat }) => key === "Enter" && !repeat && this.#submit(verb));
    return field;
  }

  /** @param {Button} control */
  #whyOff({ off, opens, move = "" }) {
    if (off || opens || this.#offer.allows(move) || this.#offer.amount(move)) return off ?? "";
    const count = this.#offer.pick(move)?.count;
    if (count === undefined) return this.#offer.refusal(move);
    return this.#on.picked().length === count ? "" : `Choose ${count} ${count > 1 ? "cards" : "card"} first.`;
  }

  /** @param {Button} control */
  #press(control) {
    const why = this.#whyOff(control);
    if (why) this.#on.refuse(why);
    else if (control.opens) this.#on.open(control.opens);
    else this.#submit(control.move ?? "");
  }

  /** Make a move, completing a bare verb with the typed number or the picked cards. @param {string} verb */
  #submit(verb) {
    const typed = this.#field?.value.normalize("NFKC").trim() ?? "";
    if (!this.#offer.amount(verb))
      this.#on.move([verb, ...(this.#offer.pick(verb) ? this.#on.picked() : [])].join(" "));
    else if (/^\d+$/.test(typed)) this.#on.move(`${verb} ${BigInt(typed)}`);
    else this.#on.refuse("Type a whole number.");
    this.#field?.select();
  }

  /** @param {KeyboardEvent} event */
  #pressKey(event) {
    if (
      event.repeat ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      document.querySelector("dialog[open]")
    )
      return;
    // Under a layout with no Latin letters, a key goes by its place.
    const letter = /^[a-z]$/i.test(event.key) ? event.key : event.code.replace(/^Key/, "");
    const control = [...this.#buttons.values()].find(
      ({ key }) => key?.toUpperCase() === letter.toUpperCase(),
    );
    if (!control) return;
    event.preventDefault();
    this.#press(control);
  }
}
