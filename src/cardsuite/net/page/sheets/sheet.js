// A sheet that lies over the page. One may lie on another.

import { button, byId, make, redraw, vars, withAttributes } from "../dom.js";
import { icon } from "../icons.js";

/** @import {Child} from "../dom.js" */
/** @import {Way} from "../types.js" */

/** Milliseconds for which what has just appeared under a finger ignores it. */
export const SETTLING = 350;

/** @type {Sheet[]} */
const stack = [];
const alerts = byId("alerts");

export class Sheet {
  #title = make("h2");
  #body = withAttributes(make("div", "body"), { tabindex: 0, role: "group" });
  #buttons = make("div", "buttons");
  #card;
  #dialog;
  #closed;
  #version = 0;
  #top = 0;
  #settling = 0;
  #room = 0;
  #pushes = new ResizeObserver(() => this.#makeRoom());

  /** Called once a sheet has opened or closed. */
  static stacked = () => {};

  static closeAll() {
    for (const sheet of [...stack].reverse()) sheet.dismiss();
  }

  static covering() {
    return stack.length > 0;
  }

  /** @param {string} kind @param {() => unknown} closed */
  constructor(kind, closed = () => {}) {
    const close = withAttributes(
      button("", () => this.dismiss(), "tool"),
      { "aria-label": "Close" },
    );
    close.append(icon("close"));
    this.#card = make("div", "sheet", make("div", "head", this.#title, close), this.#body, this.#buttons);
    this.#dialog = withAttributes(make("dialog", "", this.#card), { "data-kind": kind });
    this.#closed = closed;
    /** The person's wish to close it. */
    this.dismiss = () => this.close();
    this.#dialog.addEventListener("cancel", (event) => [event.preventDefault(), this.dismiss()]);
    this.#dialog.addEventListener("close", () => this.close());
    /** Where the pointer went down, unless that was too early, or before the sheet was there. @type {unknown} */
    let pressed;
    const settling = () => this.#dialog.classList.contains("settling");
    this.#dialog.addEventListener("pointerdown", ({ target }) => (pressed = !settling() && target), true);
    /** @param {MouseEvent} click */
    const guard = (click) => {
      if (click.detail && (pressed === false || settling())) click.stopPropagation();
      else if (click.target === this.#dialog && pressed === this.#dialog) this.dismiss();
    };
    this.#dialog.addEventListener("click", guard, true);
  }

  /** Open it, or fill it anew. @param {string} title @param {Child[]} body @param {HTMLElement[]} buttons */
  show(title, body, buttons = []) {
    const [dialog, scrolled] = [this.#dialog, this.#title.textContent === title ? this.#body.scrollTop : 0];
    this.#title.textContent = title;
    for (const each of [dialog, this.#body]) each.setAttribute("aria-label", title);
    redraw(this.#body, ++this.#version, () => body);
    redraw(this.#buttons, this.#version, () => buttons);
    if (!dialog.open) {
      stack.push(this);
      document.body.appendChild(dialog).showModal();
      dialog.prepend(alerts);
      Sheet.stacked();
      this.#pushes.observe(alerts);
      (buttons.find((each) => each.matches(".primary")) ?? this.#body).focus({ preventScroll: true });
    }
    this.#body.scrollTop = scrolled;
    this.#top = this.#card.offsetTop;
  }

  /** For one that opens unasked: a finger that was on its way to a card must not press what is there now. */
  settle() {
    this.#dialog.classList.add("settling");
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.#dialog.classList.remove("settling"), SETTLING);
  }

  close() {
    if (!stack.includes(this)) return;
    stack.splice(stack.indexOf(this), 1);
    const under = stack.at(-1);
    if (under) under.#dialog.prepend(alerts);
    else document.querySelector("main")?.append(alerts);
    this.#pushes.disconnect();
    this.#room = 0;
    vars(this.#dialog, { room: 0 });
    this.#dialog.close();
    this.#dialog.remove();
    Sheet.stacked();
    this.#closed();
  }

  /** An alert that pushes a tall sheet puts something else under the finger. So it does not slide back. */
  #makeRoom() {
    this.#room = Math.max(this.#room, alerts.getBoundingClientRect().height);
    vars(this.#dialog, { room: `${this.#room}px` });
    if (this.#top !== this.#card.offsetTop) this.settle();
    this.#top = this.#card.offsetTop;
  }
}

/** Cancel has the focus, so that a stray Enter is no yes. @param {string} question @param {Way} yes */
export function confirm(question, [text, agreed]) {
  const sheet = new Sheet("question");
  const no = button("Cancel", () => sheet.close());
  sheet.show(
    "Are you sure?",
    [make("p", "", question)],
    [no, button(text, () => [sheet.close(), agreed()], "primary")],
  );
  sheet.settle();
  no.focus();
}
