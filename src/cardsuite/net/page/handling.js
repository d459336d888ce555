// The guest's handling of the cards, by touch, mouse, keyboard or screen reader.
//
// An unseen button lies where each card that can be handled comes to rest, so what is under a finger
// never depends on an animation. A touch only raises a card; a second touch or a flick plays it.

import { marksOn, place } from "./cards.js";
import { nameOf } from "./deck.js";
import { arrange, make, vars } from "./dom.js";
import { gesturesAt, Offer } from "./offer.js";

/** @import {Cards} from "./cards.js" */
/** @import {Pile, Table} from "./types.js" */
/** @typedef {{pile: Pile, at: number, number: number, element: HTMLButtonElement}} Grip */

/** Milliseconds within which a second touch is a finger's bounce. */
const BOUNCE = 130;
/** Card widths by which a card is dragged to play it, and below which a drag is a tap. */
const [FLICK, STILL_A_TAP] = [0.8, 0.2];

export class Handling {
  /** @type {Map<string, Grip>} */
  #grips = new Map();
  /** The keys of the raised cards, oldest first. @type {string[]} */
  #raised = [];
  #raisedAt = 0;
  #offer = new Offer();
  #byTouch = false;
  #dragged = false;
  #layer;
  #cards;
  #on;

  /**
   * @param {HTMLElement} layer
   * @param {Cards} cards
   * @param {{move: (move: string) => void, refuse: (why: string) => void, advise: (text: string) => void,
   *   picked: () => void}} on
   */
  constructor(layer, cards, on) {
    this.#layer = layer;
    this.#cards = cards;
    this.#on = on;
    layer.addEventListener("keydown", (event) => this.#step(event));
    addEventListener("pointerdown", ({ target }) => {
      if (target instanceof Element && !target.closest("button, input") && !this.#isPicking) this.#raise([]);
    });
  }

  get picked() {
    return this.#raisedGrips.flatMap(({ pile, at }) => pile.cards[at] ?? []);
  }

  /** @param {Table} table @param {Offer} offer */
  show(table, offer) {
    const [old, wasPicking, hadFocus] = [
      this.#grips,
      this.#isPicking,
      this.#layer.contains(document.activeElement),
    ];
    const piles = table.piles ?? [];
    const targets = new Set(piles.flatMap((pile) => pile.gestures ?? []).map((gesture) => gesture.onto));
    [this.#grips, this.#offer] = [new Map(), offer];
    for (const pile of piles) {
      for (const at of pile.cards.length ? pile.cards.keys() : [-1]) {
        const aimedAt = targets.has(pile.id) && at === pile.cards.length - 1;
        if (!(aimedAt || (at >= 0 && (pile.hand || pile.pick)) || gesturesAt(pile, at).length)) continue;
        const pose = pile.poses[at] ?? [0, pile.x, pile.y, pile.angle ?? 0];
        const key = String(pose[0] || pile.id);
        const element = place(old.get(key)?.element ?? this.#create(key), pose, pile.scale);
        this.#grips.set(key, { pile, at, number: pose[0], element });
      }
    }
    for (const [key, { number }] of old) {
      if (!this.#grips.has(key))
        this.#cards.elementOf(number)?.classList.remove("dim", "raised", "pointed", "focused");
    }
    arrange(
      this.#layer,
      [...this.#grips.values()].map((grip) => grip.element),
    );
    const mayStay = (/** @type {Grip | undefined} */ grip) =>
      grip && (offer.asking ? offer.playable(grip.pile, grip.at) : grip.pile.hand);
    this.#raise(
      wasPicking && !this.#isPicking ? [] : this.#raised.filter((key) => mayStay(this.#grips.get(key))),
    );
    if (hadFocus && !this.#layer.contains(document.activeElement)) this.focus();
  }

  /** Put the keyboard's focus on the first card that can be played, unless it is on such a card. */
  focus() {
    const usable = [...this.#grips.values()].filter(({ element }) => !element.hidden);
    const playable = usable.filter(({ pile, at }) => this.#offer.playable(pile, at));
    if (playable.some(({ element }) => element === document.activeElement)) return;
    (playable[0] ?? usable[0])?.element.focus({ preventScroll: true });
  }

  get #raisedGrips() {
    return this.#raised.flatMap((key) => this.#grips.get(key) ?? []);
  }

  get #isPicking() {
    return [...this.#grips.values()].some(({ pile }) => this.#offer.pick(pile.pick));
  }

  /** The legal gestures of the raised card. */
  get #aims() {
    return this.#raisedGrips.flatMap(({ pile, at }) => this.#offer.gestures(pile, at));
  }

  /** @param {string[]} keys */
  #raise(keys) {
    this.#raised = keys;
    const grips = [...this.#grips.values()];
    const choosing = grips.some(({ pile, at }) => pile.hand && this.#offer.playable(pile, at));
    const aims = this.#aims.map((gesture) => gesture.onto);
    for (const [key, { pile, at, number, element }] of this.#grips) {
      const [raised, target] = [keys.includes(key), aims.includes(pile.id) && at === pile.cards.length - 1];
      const dim = Boolean(pile.hand) && choosing && !this.#offer.playable(pile, at);
      const words = [
        at >= 0 && nameOf(pile.cards[at] ?? null),
        pile.name,
        ...marksOn(pile, at).map(({ name }) => name),
        dim && "not playable",
        target && "target",
      ];
      element.hidden = !(target || pile.hand || pile.pick || gesturesAt(pile, at).length);
      element.setAttribute("aria-label", words.filter(Boolean).join(", "));
      if (raised || this.#offer.pickable(pile, at)) element.setAttribute("aria-pressed", String(raised));
      else element.removeAttribute("aria-pressed");
      element.classList.toggle("target", target);
      element.classList.toggle("playable", this.#offer.playable(pile, at));
      for (const each of [element, this.#cards.elementOf(number)]) each?.classList.toggle("raised", raised);
      this.#cards.elementOf(number)?.classList.toggle("dim", dim);
    }
    this.#makeTabStop(grips.find(({ element }) => element === document.activeElement)?.element);
    this.#on.picked();
  }

  /** Tab stops at one card, and the arrows go among them. @param {HTMLElement | undefined} chosen */
  #makeTabStop(chosen) {
    const elements = [...this.#grips.values()].map((grip) => grip.element).filter((each) => !each.hidden);
    for (const element of elements) element.tabIndex = element === (chosen ?? elements[0]) ? 0 : -1;
  }

  /** @param {string} key */
  #create(key) {
    const element = make("button", "grip");
    /** @param {string} look @param {boolean} on */
    const dress = (look, on) => this.#cards.elementOf(Number(key))?.classList.toggle(look, on);
    element.addEventListener("pointerdown", (event) => this.#press(key, event));
    element.addEventListener("pointerenter", (event) => dress("pointed", event.pointerType === "mouse"));
    element.addEventListener("pointerleave", () => dress("pointed", false));
    element.addEventListener("blur", () => dress("focused", false));
    element.addEventListener("focus", () => {
      dress("focused", element.matches(":focus-visible"));
      this.#makeTabStop(element);
    });
    element.addEventListener("click", ({ detail }) => {
      const [byTouch, dragged] = [this.#byTouch && detail > 0, this.#dragged && detail > 0];
      // The second half of a double click would land on whichever card has slid under the pointer.
      if (!dragged && (byTouch || detail < 2 || this.#isPicking)) this.#activate(key, byTouch);
    });
    return element;
  }

  /** @param {string} key @param {PointerEvent} press */
  #press(key, press) {
    const [grip, card] = [this.#grips.get(key), this.#cards.elementOf(Number(key))];
    [this.#byTouch, this.#dragged] = [press.pointerType !== "mouse", false];
    if (!grip || !card || !press.isPrimary || press.button) return;
    const { element } = grip;
    const held = new AbortController();
    /** @param {PointerEvent} event */
    const shift = (event) => ({
      dx: (event.clientX - press.clientX) / element.offsetWidth,
      dy: (event.clientY - press.clientY) / element.offsetWidth,
    });
    /** @param {PointerEvent} event */
    const follow = (event) => {
      this.#dragged ||= Math.hypot(shift(event).dx, shift(event).dy) > STILL_A_TAP;
      if (this.#dragged) vars(card, shift(event)).classList.add("held");
    };
    /** @param {PointerEvent} event */
    const letGo = (event) => {
      held.abort();
      vars(card, { dx: 0, dy: 0 }).classList.remove("held");
      if (event.type !== "pointerup" || !this.#dragged) return;
      const flicked = -shift(event).dy > FLICK;
      if (flicked || !this.#raised.includes(key)) this.#activate(key, !flicked);
    };
    element.setPointerCapture(press.pointerId);
    element.addEventListener("pointermove", follow, held);
    element.addEventListener("pointerup", letGo, held);
    element.addEventListener("pointercancel", letGo, held);
  }

  /** @param {string} key @param {boolean} unsure Whether this may be a stray touch. */
  #activate(key, unsure) {
    const grip = this.#grips.get(key);
    if (!grip) return;
    const [{ pile, at }, offer, raised] = [grip, this.#offer, this.#raised.includes(key)];
    if (unsure && raised && performance.now() - this.#raisedAt < BOUNCE) return;
    const [legal, [offered]] = [offer.gestures(pile, at), gesturesAt(pile, at)];
    const aimed = this.#aims.find((gesture) => gesture.onto === pile.id);
    const toggle = () => this.#raise(raised ? [] : [key]);
    this.#raisedAt = performance.now();
    if (aimed) {
      this.#on.move(aimed.move);
    } else if (offer.pickable(pile, at)) {
      const others = this.#raised.filter((each) => each !== key);
      this.#raise(raised ? others : [...others, key].slice(-(offer.pick(pile.pick)?.count ?? 1)));
    } else if (
      (legal[0]?.aimed || legal.some(({ move }) => move !== legal[0]?.move)) &&
      legal.every(({ onto }) => onto)
    ) {
      toggle();
    } else if (legal[0] && unsure && !raised) {
      toggle();
      this.#on.advise("Tap it again to play it, or flick it up.");
    } else if (legal[0]) {
      this.#on.move(legal[0].move);
    } else if (!offer.asking && unsure && pile.hand) {
      toggle();
    } else {
      this.#raise([]);
      this.#on.refuse(offer.refusal(offered?.move ?? ""));
    }
  }

  /** @param {KeyboardEvent} event */
  #step(event) {
    const elements = [...this.#grips.values()].map((grip) => grip.element).filter((each) => !each.hidden);
    const at = elements.findIndex((element) => element === event.target);
    /** @type {Record<string, number>} */
    const steps = {
      ArrowLeft: at - 1,
      ArrowUp: at - 1,
      ArrowRight: at + 1,
      ArrowDown: at + 1,
      Home: 0,
      End: -1,
    };
    const next = steps[event.key];
    if (next !== undefined) elements.at(next % elements.length)?.focus();
    if (event.key === "Escape") this.#raise([]);
    if (next !== undefined || event.repeat) event.preventDefault();
  }
}
