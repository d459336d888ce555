// The game as one seat has it: shows frames, and sends moves and the other things that a player asks for.

import { announce, byId } from "./dom.js";
import { recall } from "./memory.js";
import { Review } from "./review.js";
import { ScoresSheet } from "./sheets/scores.js";
import { chime } from "./sound.js";
import { isCrowded, placeTip, showBar, showTip } from "./strip.js";
import { Playback } from "./table/playback.js";
import { view } from "./table/view.js";

/** @import {Tools} from "./toolbar.js" */
/** @import {Bar, Frame, Message, Room, Send} from "./types.js" */

/** So many open cards at a round's end explain its result, and the sheet waits until it is asked for. */
const CARDS_THAT_EXPLAIN = 16;

export class Play {
  /** The newest frame, once all has been shown and until a move is made. @type {Frame | undefined} */
  resting;
  /** @type {Frame | undefined} */
  #latest;
  /** @type {Room | undefined} */
  #room;
  /** @type {Bar | undefined} */
  #bar;
  /** A move that has had no answer. It is sent again after a drop. @type {{move: string, at: string} | undefined} */
  #unanswered;
  #rejoined = false;
  /** Where the review stood when the connection dropped. @type {number | undefined} */
  #reviewing;
  #announced = "";
  #resizing = 0;
  #playback = new Playback(view, (frame) => this.#rest(frame));
  #scores = new ScoresSheet(() => this.#changed());
  #keys = new AbortController();
  #send;
  #changed;

  /** @param {Send} send @param {() => void} changed */
  constructor(send, changed) {
    this.#send = send;
    this.#changed = changed;
    this.review = new Review(send, () => this.#reviewChanged());
    view.on = {
      move: (move) => this.#move(move),
      // A lesson or a puzzle is told of a wrong try as well.
      attempt: (move) => Boolean(this.#bar?.passage) && (this.#move(move), true),
      arrange: (pile, from, to) => send({ op: "arrange", pile, from, to }),
      hurry: () => this.#latest?.legal.length && !this.review.isOpen && this.#playback.finish(),
      open: (sheet) => (sheet === "rules" ? send({ op: "rules" }) : this.#showScores()),
      resized: () => {
        clearTimeout(this.#resizing);
        this.#resizing = setTimeout(() => send({ op: "screen", ...this.screen }), 80);
      },
    };
    addEventListener("keydown", (event) => this.#pressKey(event), this.#keys);
  }

  get screen() {
    return { ...view.screen, order: recall("order") };
  }

  get asked() {
    return Boolean(this.resting?.legal.length);
  }

  /** Whether a sheet of the host's tells how the round on the table has ended. @param {string} title */
  isResult(title) {
    return (
      Boolean(this.#latest?.round_over) &&
      [this.#latest?.result?.title, this.#latest?.table.scores?.title].includes(title)
    );
  }

  /** Cards are numbered anew on each connection. */
  reset() {
    [this.resting, this.#latest, this.#bar, this.#rejoined] = [undefined, undefined, undefined, true];
    this.#playback.reset();
    this.#reviewing = this.review.at;
    this.review.close(false);
    showTip();
    showBar();
    view.offer();
    view.renumber();
  }

  close() {
    this.#keys.abort();
    clearTimeout(this.#resizing);
    view.clear();
  }

  /** @param {Room} room */
  seatAt(room) {
    this.#room = room;
    view.seat(room.seats);
    this.#changed();
  }

  /** @param {Message} message */
  receive(message) {
    if (message.op === "frame") this.#take(message);
    else if (message.op === "review") this.review.show(message);
    else if (message.op === "tip" && !this.review.isOpen) showTip(message);
    else if (message.op === "bar") {
      this.#bar = message;
      if (!this.review.isOpen) this.#showBar();
      this.#changed();
    }
  }

  /** Says whether there was a plate to speak from. @param {number | null} seat @param {string} text */
  speak(seat, text) {
    return Boolean(this.#latest) && !this.review.isOpen && view.speak(seat, text);
  }

  /** @param {string} why */
  refused(why) {
    this.#unanswered = undefined;
    if (why) view.refuse(why);
    if (this.#latest && !this.#playback.running) this.#rest(this.#latest);
  }

  /** @param {string} key */
  applySetting(key) {
    view.show(view.table, false, this.review.isOpen ? undefined : this.resting);
    if (key !== "order") return;
    this.#send({ op: "arrange" });
    this.#send({ op: "screen", ...this.screen });
  }

  /** Those for the bar, the most wanted first. @returns {Tools} */
  get tools() {
    const [frame, room, send] = [this.#latest, this.#room, this.#send];
    if (!frame) return [];
    const scores = frame.table.scores && {
      icon: "scores",
      text: "Scores",
      pressed: () => this.#showScores(),
    };
    if (this.resting?.round_over && !room?.sheets) {
      const [text, pressed] = this.#goOn ?? [];
      const result = { icon: "scores", text: "Result", pressed: () => this.#showScores() };
      return [
        result,
        this.#reviewTool,
        text && pressed ? { icon: "play", text, pressed, primary: true } : false,
      ];
    }
    return [
      room?.alone && {
        icon: "undo",
        text: "Undo",
        pressed: () => send({ op: "undo" }),
        off: !frame.rights?.undo,
      },
      (room?.alone || room?.hints) && {
        icon: "hint",
        text: "Hint",
        pressed: () => this.#hint(),
        off: !frame.rights?.hint,
      },
      scores,
    ];
  }

  /** Those for the menu. @returns {Tools} */
  get entries() {
    const [frame, send] = [this.#latest, this.#send];
    if (!frame) return [];
    const offered = [...(this.#barIsFolded ? (this.#bar?.actions ?? []) : []), ...(this.#bar?.menu ?? [])];
    return [
      ...(frame.menu ?? []).map(({ title, move }) => ({
        icon: "cards",
        text: title,
        pressed: () => this.#move(move),
      })),
      ...[...new Map(offered.map((action) => [action.text, action])).values()].map(({ text, act, off }) => ({
        icon: "cards",
        text,
        off,
        pressed: () => send({ op: "act", id: act }),
      })),
      frame.rights?.redo && { icon: "redo", text: "Redo", pressed: () => send({ op: "redo" }) },
      this.#reviewTool && { ...this.#reviewTool, text: "Review the Last Deal" },
    ];
  }

  /** A phone has no room for a strip that only offers ways out. Its text goes to the bar, and its actions to the menu. */
  get #barIsFolded() {
    const { passage, actions = [] } = this.#bar ?? {};
    return Math.min(innerWidth, innerHeight) < 500 && !passage && !actions.some((action) => action.primary);
  }

  /** What is said under the title. */
  get subtitle() {
    return this.#barIsFolded || isCrowded(this.#bar) || this.#bar?.prompt ? this.#bar?.text : "";
  }

  #showBar() {
    showBar(this.#barIsFolded ? undefined : this.#bar, this.#send);
  }

  get #reviewTool() {
    const pressed = () => [this.#scores.close(), this.review.open()];
    return this.#latest?.rights?.review && { icon: "review", text: "Review", pressed };
  }

  /** What the person must press for play to go on, if anything. @returns {[string, () => void] | undefined} */
  get #goOn() {
    if (!this.resting?.round_over || this.#room?.seats[this.resting.seat]?.ready) return undefined;
    const { seq, game_over: over } = this.resting;
    return [over ? "Play Again" : "Continue", () => [this.#scores.close(), this.#send({ op: "ready", seq })]];
  }

  /** @param {Frame} frame */
  #take(frame) {
    const [unanswered, moved] = [this.#rejoined && this.#unanswered, frame.seq !== this.#latest?.seq];
    [this.#latest, this.resting, this.#unanswered, this.#rejoined] = [frame, undefined, undefined, false];
    if (this.#reviewing !== undefined && frame.rights?.review) this.review.open(this.#reviewing);
    this.#reviewing = undefined;
    if (moved) showTip();
    if (!frame.round_over) this.#scores.closeResult();
    byId("room").toggleAttribute("data-ahead", frame.legal.length > 0);
    if (this.review.isOpen) this.#rest(frame);
    else this.#playback.add(frame);
    if (unanswered && unanswered.at === positionOf(frame)) this.#move(unanswered.move);
    this.#changed();
  }

  /** @param {string} move */
  #move(move) {
    const frame = this.#latest;
    if (!frame) return;
    [this.#unanswered, this.resting] = [{ move, at: positionOf(frame) }, undefined];
    this.#send({ op: "move", seq: frame.seq, move });
    view.note("");
    view.lower();
    view.offer();
    showTip();
    this.#changed();
  }

  #hint() {
    this.#playback.finish();
    this.#send({ op: "hint" });
  }

  /** @param {Frame} frame */
  #rest(frame) {
    this.resting = frame;
    byId("room").removeAttribute("data-ahead");
    if (!this.review.isOpen) view.show(frame.table, true, frame);
    placeTip();
    this.#send({ op: "caught_up", seq: frame.seq });
    const position = `${frame.seq} ${frame.legal.length} ${frame.round_over}`;
    if (position !== this.#announced) {
      this.#announced = position;
      if (frame.round_over && !this.#room?.sheets) this.#endRound(frame);
      else if (frame.legal.length) this.#ask(frame);
    }
    this.#changed();
  }

  /** @param {Frame} frame */
  #ask({ table }) {
    const status = table.labels?.find((label) => label.style === "status")?.text;
    const turn = this.#room?.alone ? "" : "Your turn";
    announce([status ?? turn, ...(table.panels ?? []).map((panel) => panel.title ?? "")].join(". "));
    if (!this.#room?.alone) chime();
    view.focus();
  }

  /** @param {Frame} frame */
  #endRound({ table, result, game_over: over }) {
    const open = (table.piles ?? []).flatMap((pile) => pile.cards).filter(Boolean).length;
    if (this.review.isOpen || !this.#goOn) return;
    if (over || open < CARDS_THAT_EXPLAIN) return this.#showScores();
    announce(table.scores?.note || result?.text);
    this.#changed();
    /** @type {HTMLElement | null} */ (byId("tools").querySelector(".primary"))?.focus();
  }

  #showScores() {
    const { table, result, round_over: ended } = this.#latest ?? {};
    const scores = table?.scores ?? {
      title: result?.title ?? "Scores",
      note: result?.text ?? table?.summary,
    };
    if (!ended || this.#room?.sheets) return table?.scores && this.#scores.show(scores);
    const review = this.#reviewTool;
    this.#scores.show(scores, {
      review: review ? [review.text, review.pressed] : undefined,
      goOn: this.#goOn,
    });
  }

  #reviewChanged() {
    this.#playback.reset();
    showTip();
    if (!this.review.isOpen) this.#showBar();
    if (this.#latest) this.#rest(this.#latest);
  }

  /** @param {KeyboardEvent} event */
  #pressKey({ key, ctrlKey, metaKey, shiftKey, target }) {
    if (document.querySelector("dialog[open]") || target instanceof HTMLInputElement) return;
    const step = key.toLowerCase() === "z" && (ctrlKey || metaKey) && (shiftKey ? "redo" : "undo");
    if (step && this.#latest?.rights?.[step]) this.#send({ op: step });
    if (key === "?" && this.#latest?.rights?.hint) this.#hint();
  }
}

/** @param {Frame} frame */
function positionOf({ seq, legal, table }) {
  return JSON.stringify([seq, legal, (table.piles ?? []).flatMap((pile) => pile.cards).sort()]);
}
