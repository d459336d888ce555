// What the guest may do at the table as it stands.

/** @import {Amount, Frame, Pile} from "./types.js" */

export class Offer {
  #legal;
  #refusals;

  /** With no frame, nothing is allowed. @param {Frame} [frame] */
  constructor(frame) {
    this.#legal = frame?.legal ?? [];
    this.#refusals = frame?.refusals ?? {};
    this.asking = this.#legal.length > 0;
  }

  /** @param {string} move */
  allows(move) {
    const [verb, number] = move.split(" ");
    const within = (/** @type {Amount} */ { low, high }) => low <= Number(number) && Number(number) <= high;
    return this.#legal.some((each) =>
      typeof each === "string" ? each === move : each.verb === verb && "low" in each && within(each),
    );
  }

  /** @param {string} move */
  refusal(move) {
    return this.asking ? (this.#refusals[move] ?? "That move is not allowed now.") : "It is not your turn.";
  }

  /** Whether a number may follow a verb, and which to offer first. @param {string} verb */
  amount(verb) {
    for (const each of this.#legal) {
      if (typeof each !== "string" && "low" in each && each.verb === verb) return { usual: each.usual };
      if (typeof each === "string" && each.replace(/ \d+$/, "") === verb && each !== verb) return {};
    }
    return undefined;
  }

  /** @param {string | undefined} verb */
  pick(verb) {
    const picks = this.#legal.flatMap((each) => (typeof each !== "string" && "count" in each ? [each] : []));
    return picks.find((each) => each.verb === verb);
  }

  /** A card's legal gestures. @param {Pile} pile @param {number} at */
  gestures(pile, at) {
    return gesturesAt(pile, at).filter((gesture) => this.allows(gesture.move));
  }

  /** @param {Pile} pile @param {number} at */
  pickable(pile, at) {
    return Boolean(this.pick(pile.pick)?.cards.includes(pile.cards[at] ?? ""));
  }

  /** @param {Pile} pile @param {number} at */
  playable(pile, at) {
    return this.pickable(pile, at) || this.gestures(pile, at).length > 0;
  }
}

/** The position of an empty pile's place is -1. @param {Pile} pile @param {number} at */
export function gesturesAt(pile, at) {
  return (pile.gestures ?? []).filter(({ index }) => (index < 0 ? index + pile.cards.length : index) === at);
}
