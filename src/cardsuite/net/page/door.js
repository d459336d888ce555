// All that covers the table: the question of a name, the lobby, and word that the guest cannot play here.

import { button, byId, fill, make, picture, teamColour, unseen, vars } from "./dom.js";
import { recall, remember } from "./memory.js";

/** @import {Child} from "./dom.js" */
/** @import {Room} from "./types.js" */

/** @param {string} title @param {Child[]} body */
function cover(title, ...body) {
  fill(byId("door-title"), title);
  fill(byId("door-body"), ...body);
  setCovered(true);
}

/** @param {boolean} covered */
export function setCovered(covered) {
  byId("door").hidden = !covered;
  byId("stage").hidden = covered;
}

/** @param {() => void} join */
export function askName(join, why = "You are invited to a game of cards.") {
  const field = Object.assign(make("input"), { value: recall("name"), maxLength: 24, required: true });
  field.setAttribute("autocomplete", "given-name");
  field.enterKeyHint = "go";
  const faces = make("fieldset", "faces");
  offerPortraits(faces).catch(() => faces.remove());
  const form = make(
    "form",
    "",
    make("label", "", "Your name", field),
    faces,
    make("button", "button primary", "Take a Seat"),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    remember("name", field.value.trim());
    join();
  });
  cover("Join the table", make("p", "muted", why), form);
  field.focus();
}

/** @param {HTMLElement} faces */
async function offerPortraits(faces) {
  /** @type {string[]} */
  const cast = await (await fetch("cast.json")).json();
  const choices = cast.map((portrait) => {
    const checked = portrait === recall("portrait");
    const choice = Object.assign(make("input"), { type: "radio", name: "portrait", checked });
    choice.setAttribute("aria-label", portrait);
    choice.addEventListener("change", () => remember("portrait", portrait));
    return make("label", "", choice, picture(`portraits/${portrait}.svg`, "portrait"));
  });
  fill(faces, make("legend", "", "Your portrait"), ...choices);
}

/** @param {string} title @param {string} text @param {{text: string, pressed: () => void}} [way] */
export function explain(title, text, way) {
  cover(title, make("p", "muted", text), way && button(way.text, way.pressed, "primary"));
}

/** @param {Room} room @param {number} own @param {(seat: number) => void} sit */
export function showLobby({ title, seats }, own, sit) {
  const chairs = seats.map(({ name, who, away, portrait, team }, seat) => {
    const partner = seat !== own && team !== null && team === seats[own]?.team;
    const roles = [seat === own && "You", partner && "Partner", who === "host" && "Host", away && "Away"];
    const role = roles.filter(Boolean).join(", ") || "Here";
    const chair =
      who === "free"
        ? button("Sit here", () => sit(seat), "chair free")
        : make(
            "div",
            "chair",
            picture(`portraits/${portrait}.svg`, "portrait"),
            make("bdi", "", name),
            make("small", "", role),
          );
    if (who === "free")
      chair.append(unseen(`, in seat ${seat + 1}`), make("small", "", partner && "Your partner"));
    const angle = (2 * Math.PI * (seat - own)) / seats.length;
    const [across, down] = [-Math.sin(angle), Math.cos(angle)];
    return vars(make("li", "", chair), { across, down, team: teamColour(team ?? undefined) });
  });
  const waiting = seats.some(({ who }) => who === "host")
    ? "Waiting for the host to start."
    : "Waiting for the others.";
  cover(
    title,
    make("ul", "ring", ...chairs),
    make("p", "", waiting),
    seats.some(({ who }) => who === "free") && make("small", "muted", "Bots will take the free seats."),
  );
}
