// The handling of the cards, by touch, mouse, keyboard or screen reader. The host says what each touch means.
//
// In a hand, where cards overlap, a touch only raises a card. A second touch or a flick plays it.

import { nameOf } from "../deck.js";
import { byId, withAttributes } from "../dom.js";
import { recall } from "../memory.js";
import { marksOn } from "./cards.js";
import { Drag } from "./drag.js";
import { canBeArranged, Grips, isPlayable, isSmall } from "./grips.js";

/** @import {Cards} from "./cards.js" */
/** @import {Grip} from "./grips.js" */
/** @import {Frame, Pile, Table, Tip} from "../types.js" */

/** Milliseconds within which a second touch is a finger's bounce, and a second click half of a double one. */
const [BOUNCE, DOUBLE_CLICK] = [130, 350];

export class Handling {
  grips = new Grips(byId("grips"));
  /** The keys of the raised cards, oldest first. @type {string[]} */
  #raised = [];
  /** @type {Table} */
  #table = { width: 1, height: 1 };
  /** @type {Frame | undefined} */
  #frame;
  /** @type {Tip | undefined} */
  #advice;
  /** @type {{key: string, drag: Drag} | undefined} */
  #held;
  #last = { time: -1e3, x: 0, y: 0 };
  #cards;
  #on;

  /**
   * @param {Cards} cards
   * @param {{move: (move: string) => void, refuse: (why: string) => void, advise: (text: string) => void,
   *   arrange: (pile: string, from: number, to: number) => void, enlarge: (pile: Pile) => void,
   *   attempt: (move: string) => boolean, hurry: () => void, picked: () => void}} on
   */
  constructor(cards, on) {
    this.#cards = cards;
    this.#on = on;
    const layer = byId("grips");
    byId("room").addEventListener("pointerdown", (event) => this.#press(event));
    // Chromium takes a quick drag for a fling, and would spend the next tap on stopping it.
    layer.addEventListener("touchmove", (move) => move.touches.length === 1 && move.preventDefault(), {
      passive: false,
    });
    layer.addEventListener("click", ({ target, detail }) => {
      const grip = this.grips.of(target);
      // A pointer's click has been dealt with. This one is a key's, or a screen reader's.
      if (grip && (!detail || performance.now() - this.#last.time > 2 * DOUBLE_CLICK))
        this.#activate(grip, false);
    });
    layer.addEventListener("contextmenu", (event) => event.preventDefault());
    for (const type of ["focusin", "focusout"]) layer.addEventListener(type, () => this.#dress());
    for (const type of ["pointerover", "pointerout"]) {
      layer.addEventListener(type, (event) => {
        const pointed = type === "pointerover" && /** @type {PointerEvent} */ (event).pointerType === "mouse";
        this.#cardOf(this.grips.of(event.target))?.classList.toggle("pointed", pointed);
      });
    }
  }

  get picked() {
    return this.#raisedGrips.flatMap(({ pile, at }) => pile.cards[at] ?? []);
  }

  /** With no frame, nothing can be moved. @param {Table} table @param {Frame} [frame] */
  show(table, frame) {
    const hadFocus = byId("grips").contains(document.activeElement);
    for (const grip of this.grips.all)
      this.#cardOf(grip)?.classList.remove("dim", "raised", "focused", "advised");
    [this.#table, this.#frame] = [table, frame];
    this.grips.lay(table, frame?.touches);
    const stay = this.#raisedGrips.filter((grip) =>
      frame?.legal.length ? isPlayable(grip) : grip.pile.hand,
    );
    const picking = !frame?.legal.length || stay.every((grip) => grip.touch.tap === "pick");
    this.#raised = stay.map((grip) => grip.key).slice(picking ? 0 : -1);
    const held = this.grips.get(this.#held?.key);
    if (held) this.#held?.drag.regrip(held);
    this.#dress();
    if (hadFocus && !byId("grips").contains(document.activeElement)) this.focus();
  }

  /** @param {Tip | undefined} tip */
  advise(tip) {
    this.#advice = tip;
    this.#dress();
  }

  lower() {
    this.#raise([]);
  }

  /** Put the keyboard's focus on the first card that can be played, unless it is on such a card. */
  focus() {
    const usable = this.grips.all.filter(({ element }) => !element.hidden && !element.ariaHidden);
    const playable = usable.filter(isPlayable);
    if (playable.some(({ element }) => element === document.activeElement)) return;
    (playable[0] ?? usable[0])?.element.focus({ preventScroll: true });
  }

  /** Move the card that has the focus along its hand. @param {number} by */
  shift(by) {
    const { pile, at = 0 } = this.grips.of(document.activeElement) ?? {};
    if (pile && canBeArranged(pile) && pile.cards[at + by]) this.#on.arrange(pile.id, at, at + by);
  }

  get #raisedGrips() {
    return this.#raised.flatMap((key) => this.grips.get(key) ?? []);
  }

  /** Where the card that is dragged, or else the raised one, may go. */
  get #aims() {
    const grips = this.#held?.drag.started ? [this.grips.get(this.#held.key)] : this.#raisedGrips;
    return grips.flatMap((grip) => grip?.touch.drops ?? []).filter((drop) => !drop.why);
  }

  /** @param {Grip | undefined} grip */
  #cardOf(grip) {
    return grip && this.#cards.elementOf(grip.pose[0]);
  }

  /** @param {string[]} keys */
  #raise(keys) {
    this.#raised = keys;
    this.#dress();
  }

  #dress() {
    const grips = this.grips.all;
    const choosing = grips.some((grip) => grip.pile.hand && isPlayable(grip));
    const [aims, { spots = [], onto, move = "" } = {}] = [this.#aims.map((drop) => drop.onto), this.#advice];
    // A hand may be sorted, or laid out anew, while its hint is shown.
    const named = grips.filter(
      ({ pile, at }) => pile.hand && move.split(" ").includes(pile.cards[at] ?? "?"),
    );
    for (const grip of grips) {
      const { pile, at, key, touch, element } = grip;
      const [raised, top, playable] = [
        this.#raised.includes(key),
        at === pile.cards.length - 1,
        isPlayable(grip),
      ];
      const advised = named.length
        ? named.includes(grip)
        : spots.some(([id, index]) => id === pile.id && index === at);
      const target = top && (aims.includes(pile.id) || onto === pile.id);
      const dim = Boolean(pile.hand) && choosing && !playable;
      const words = isSmall(pile)
        ? [`Enlarge: ${pile.name}`]
        : [
            at >= 0 ? nameOf(pile.cards[at]) : "Empty",
            pile.name,
            ...marksOn(pile, at).map(({ name }) => name),
          ];
      const states = [dim && "not playable", target && "target", advised && "advised"];
      const repeated = isSmall(pile) && !top; // One button speaks for the whole of a small pile.
      withAttributes(element, {
        "aria-label": [...words, ...states].filter(Boolean).join(", "),
        "aria-pressed": raised || touch.tap === "pick" ? raised : undefined,
        "aria-hidden": repeated || undefined,
      });
      element.hidden = !(target || touch.tap || pile.hand || pile.gestures || isSmall(pile));
      const looks = { raised, target, playable, advised, hand: Boolean(pile.hand) };
      for (const [look, on] of Object.entries(looks)) element.classList.toggle(look, on);
      const focused = element.matches(":focus-visible");
      for (const [look, on] of Object.entries({ ...looks, dim, focused }))
        this.#cardOf(grip)?.classList.toggle(look, on);
    }
    // Tab stops at one card, and the arrows go among them.
    const stop =
      this.grips.of(document.activeElement) ?? grips.find(isPlayable) ?? grips.find((grip) => grip.pile.hand);
    for (const grip of grips) grip.element.tabIndex = grip === stop ? 0 : -1;
    this.#on.picked();
  }

  /** @param {PointerEvent} press */
  #press(press) {
    if (!press.isPrimary || this.#held || /** @type {Element} */ (press.target).closest(".panel")) return;
    const [{ clientX: x, clientY: y }, byTouch] = [press, press.pointerType !== "mouse"];
    const pressed = this.grips.of(press.target);
    this.#on.hurry();
    const useful = (/** @type {Grip} */ grip) =>
      isPlayable(grip) || this.#aims.some(({ onto }) => onto === grip.pile.id);
    const near = byTouch ? this.grips.near(x, y, useful) : undefined;
    const grip = near ?? this.grips.get(pressed?.key) ?? this.grips.of(document.elementFromPoint(x, y));
    if (!grip) return void (this.#raisedGrips.some(({ touch }) => touch.tap === "pick") || this.lower());
    if (press.button) return void (grip.touch.best && !grip.pile.hand && this.#move(grip.touch.best));
    const [drag, held] = [new Drag(grip, this.#cards), new AbortController()];
    this.#held = { key: grip.key, drag };
    /** @param {PointerEvent} event */
    const follow = (event) => {
      if (event.pointerId !== press.pointerId) return;
      const started = drag.started;
      if (event.type !== "pointercancel") drag.move(event.clientX - x, event.clientY - y);
      if (drag.started && !started) this.#dress();
      if (event.type === "pointermove") return;
      held.abort();
      this.#held = undefined;
      const now = this.grips.get(grip.key);
      if (!now || event.type === "pointercancel") drag.end(false);
      else if (drag.started) this.#drop(now, drag);
      else this.#tap(now, byTouch, x, y);
      this.#last = { time: performance.now(), x, y };
      this.#dress();
    };
    for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"]))
      addEventListener(type, follow, held);
  }

  /** @param {Grip} grip @param {boolean} byTouch @param {number} x @param {number} y */
  #tap(grip, byTouch, x, y) {
    const [{ touch, pile, key }, last] = [grip, this.#last];
    const since = Math.hypot(x - last.x, y - last.y) < 12 ? performance.now() - last.time : Infinity;
    const careful = byTouch && Boolean(pile.hand) && recall("taps") !== "one";
    if (byTouch && since < BOUNCE && !touch.repeats) return;
    if (since > DOUBLE_CLICK || careful || touch.repeats || touch.tap === "pick")
      this.#activate(grip, careful);
    // The second half of a double click must not play whichever card the first has uncovered.
    else if (touch.best && this.#raised.includes(key)) this.#move(touch.best);
  }

  /** @param {Grip} grip @param {Drag} drag */
  #drop(grip, drag) {
    const { pile, at, touch } = grip;
    const drop = drag.inHand ? undefined : drag.dropOn(this.#table);
    const sorted = drag.inHand && drag.slot !== at;
    drag.end(sorted || Boolean(drop && !drop.why));
    if (sorted) this.#on.arrange(pile.id, at, drag.slot);
    else if (drop) drop.why ? this.#on.refuse(drop.why) : this.#move(drop.move);
    else if (drag.isAway && (touch.loose || pile.hand)) this.#activate(grip, false);
    else if (drag.inHand && isPlayable(grip) && !this.#raised.includes(grip.key)) this.#activate(grip, true);
  }

  /** @param {Grip} grip @param {boolean} unsure Whether this may be a stray touch. */
  #activate({ key, pile, touch }, unsure) {
    const [frame, raised] = [this.#frame, this.#raised.includes(key)];
    const aimed = this.#aims.find((drop) => drop.onto === pile.id);
    if (aimed) {
      this.#move(aimed.move);
    } else if (isSmall(pile)) {
      this.#on.enlarge(pile);
    } else if (touch.tap === "pick") {
      const count = frame?.controls?.flat(2).find(({ pick }) => pick?.verb === pile.pick)?.pick?.count;
      const others = this.#raised.filter((each) => each !== key);
      this.#raise(raised ? others : [...others, key].slice(-(count ?? 1)));
    } else if (touch.tap === "select" || (!frame?.legal.length && unsure)) {
      this.#raise(raised ? [] : [key]);
    } else if (touch.tap === "move" && unsure && !raised) {
      this.#raise([key]);
      this.#on.advise("Tap it again to play it, or flick it up.");
    } else if (touch.tap === "move") {
      this.#move(touch.move ?? "");
    } else if (frame && (touch.why || frame.waiting)) {
      this.lower();
      if (!(touch.move && this.#on.attempt(touch.move))) this.#on.refuse(touch.why || frame.waiting || "");
    } else if (frame) {
      this.lower();
    }
  }

  /** @param {string} move */
  #move(move) {
    this.#raised = [];
    this.#on.move(move);
  }
}
