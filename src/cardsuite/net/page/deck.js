// The pictures and spoken names of the cards.

/** @type {Map<string, {name: string, url: string}>} */
const faces = new Map();

export const DECKS = {
  traditional: "Traditional",
  "large-index": "Large index",
  "four-colour": "Four colours",
};

/** @param {string} deck */
export async function loadDeck(deck) {
  const response = await fetch(`decks/${deck in DECKS ? deck : "traditional"}.json`);
  /** @type {Record<string, {name: string, svg: string}>} */
  const cards = await response.json();
  for (const [card, { name, svg }] of Object.entries(cards)) {
    faces.set(card, { name, url: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })) });
  }
}

/** @param {string | null} card */
export function faceOf(card) {
  return faces.get(card ?? "")?.url ?? "back.svg";
}

/** @param {string | null} card */
export function nameOf(card) {
  return faces.get(card ?? "")?.name ?? "a card face down";
}
