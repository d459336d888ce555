// Building elements. Text only ever becomes a text node, so a name cannot turn into markup.

/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {Child[]} children
 */
export function make(tag, classes = "", ...children) {
  const element = document.createElement(tag);
  if (classes) element.className = classes;
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** @param {string} text @param {() => unknown} pressed */
export function button(text, pressed, classes = "") {
  const element = make("button", `button ${classes}`, text);
  element.type = "button";
  element.addEventListener("click", () => pressed());
  return element;
}

/** A decoration, which screen readers skip. @param {string} source */
export function picture(source, classes = "") {
  return Object.assign(make("img", classes), { src: source, alt: "", draggable: false });
}

/** Words for screen readers alone. @param {string} text */
export function unseen(text) {
  return make("span", "unseen", text);
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Set the numbers that the style sheet lays an element out by.
 * @template {HTMLElement} Styled
 * @param {Styled} element
 * @param {Record<string, number | string>} values
 */
export function vars(element, values) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, String(value));
  return element;
}

/** @param {number | undefined} team */
export function teamColour(team) {
  return team === undefined ? "#c9c2b0" : `var(--team-${team % 6})`;
}

/**
 * Make `wanted` the children of `parent`. One that stays in its order keeps its focus and its animation.
 * @param {Element} parent
 * @param {Element[]} wanted
 */
export function arrange(parent, wanted) {
  for (const child of [...parent.children]) if (!wanted.includes(child)) child.remove();
  wanted.forEach(
    (child, at) => parent.children[at] === child || parent.insertBefore(child, parent.children[at] ?? null),
  );
}

/** Have a screen reader say something. @param {string | undefined} text */
export function announce(text) {
  if (!text) return;
  const line = byId("spoken").appendChild(make("p", "", text));
  setTimeout(() => line.remove(), 8000);
}

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");
