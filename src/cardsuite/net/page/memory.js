// What this browser keeps: the guest's name and choices, and the key of each seat.

/** For a browser that refuses to store anything. @type {Map<string, string>} */
const meanwhile = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(`cardsuite ${key}`) ?? meanwhile.get(key) ?? "";
  } catch {
    return meanwhile.get(key) ?? "";
  }
}

/** @param {string} key @param {string} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`cardsuite ${key}`, value);
  } catch {
    meanwhile.set(key, value);
  }
}
