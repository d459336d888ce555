// A club's page: the member's own games, the open tables, who is here, and the way to its sheets.

import { showTrouble } from "./alerts.js";
import { Connection } from "./connection.js";
import { button, byId, make, portrait, redraw, showScreen } from "./dom.js";
import { askLink, askName, explain } from "./door.js";
import { icon, lineDrawing } from "./icons.js";
import { install, installed } from "./install.js";
import { keepKey, keyIn, keyOf, recall } from "./memory.js";
import { HostsSheets } from "./sheets/content.js";
import { showSettings } from "./sheets/settings.js";
import { showTools } from "./toolbar.js";

/** @import {Child} from "./dom.js" */
/** @import {ClubPage, Listed, Message} from "./types.js" */

export class Club {
  #connection = new Connection("club", {
    opened: () => this.#enter(),
    message: (message) => this.#receive(message),
  });
  #sheets = new HostsSheets((message) => this.#connection.send(message));
  #named = false;
  #inside = false;
  #go;

  /** @param {(address: string) => void} go */
  constructor(go) {
    this.#go = go;
    showTools([]);
    explain("Opening the club…");
    if (keyIn() || keyOf("club")) this.#connection.open();
    else askLink("", go);
  }

  close() {
    this.#connection.close();
    showTrouble();
  }

  #enter() {
    this.#inside = false;
    const person = this.#named ? { name: recall("name"), portrait: recall("portrait") } : {};
    this.#sheets.forget();
    this.#connection.send({ op: "enter", key: keyIn(), keys: [keyOf("club") ?? []].flat(), ...person });
  }

  /** @param {Message} message */
  #receive(message) {
    switch (message.op) {
      case "member":
        this.#inside = true;
        return keepKey("club", message.key);
      case "club":
        return this.#show(message);
      case "opened":
        return this.#go(`./?table=${message.table}`);
      case "removed":
        this.close();
        keepKey("club", "");
        return explain("You are no longer a member", message.why);
      case "refused":
        return this.#refused(message.why, message.cause);
      default:
        return this.#sheets.receive(message);
    }
  }

  /** @param {string} why @param {string} [cause] */
  #refused(why, cause) {
    if (this.#inside) return this.#sheets.refused(why);
    this.close();
    const again = () => this.#connection.open();
    if (cause === "key") return askLink(why, this.#go);
    if (cause !== "name") return explain("The club cannot take you now", why, ["Try Again", again]);
    const text = this.#named ? why : "You are invited to play cards. There is no password.";
    askName("Join the club", text, ["Join", () => [(this.#named = true), again()]]);
  }

  /** @param {ClubPage} club */
  #show(club) {
    const { you, here = [], yours = [], tables = [], menu = [] } = club;
    const waits = yours.filter((each) => each.waits).length;
    /** @param {ClubPage["menu"][number]} entry */
    const opener = ({ id, title, detail }, primary = false) =>
      tile(id, title, detail, () => this.#connection.send({ op: "show", id }), primary);
    const faces = here.map((each) => make("li", "", portrait(each.portrait), make("bdi", "", each.name)));
    redraw(byId("club"), club, () => [
      make("h2", "", "What shall we play, ", make("bdi", "", you.name), "?"),
      make("div", "tiles", ...menu.slice(0, 2).map((entry, at) => opener(entry, !at && !waits))),
      section("Your games", yours.length > 0 && this.#list(yours)),
      section("Open tables", tables.length > 0 && this.#list(tables)),
      section("Here now", faces.length > 0 && make("ul", "here", ...faces)),
      make(
        "div",
        "tiles lesser",
        ...menu.slice(2).map((entry) => opener(entry)),
        !installed.matches && tile("install", "Add to Home Screen", "Open the club like an app", install),
      ),
    ]);
    const role = you.owner ? "You own this club" : "";
    redraw(byId("waiting"), ["club", role], () => [make("b", "", "cardsuite"), make("small", "", role)]);
    document.title = waits ? `● ${waits} waiting for you · cardsuite` : "cardsuite";
    showTools(
      [
        {
          icon: "link",
          text: "Invite",
          pressed: () => this.#connection.send({ op: "carry", what: "invitation" }),
        },
        { icon: "settings", text: "Settings", pressed: () => showSettings(() => {}) },
      ].slice(you.owner ? 0 : 1),
    );
    showTrouble(club.trouble);
    showScreen("club");
  }

  /** @param {Listed[]} tables */
  #list(tables) {
    const rows = tables.map(({ table, title, rules, people, state, waits, faces = [], icon: sign }) => {
      const row = button("", () => this.#go(`./?table=${table}`), `listed ${waits ? "waits" : ""}`);
      row.append(
        make("span", "company", ...(sign ? [lineDrawing(sign)] : faces.slice(0, 4).map(portrait))),
        make("span", "words", make("b", "", title, " ", make("small", "", rules)), make("bdi", "", people)),
        make("span", "state", state),
      );
      return make("li", "", row);
    });
    return make("ul", "tables", ...rows);
  }
}

/** @param {string} title @param {Child} body */
function section(title, body) {
  return body && make("section", "", make("h3", "", title), body);
}

/** @param {string} name @param {string} title @param {string | undefined} detail @param {() => void} pressed */
function tile(name, title, detail, pressed, primary = false) {
  const element = button("", pressed, `tile ${primary ? "primary" : ""}`);
  element.append(icon(name), make("b", "", title), " ", make("small", "", detail));
  return element;
}
