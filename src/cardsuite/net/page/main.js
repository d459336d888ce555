// Joins the table, and passes each of the host's messages to the part of the page that shows it.

import { Connection } from "./connection.js";
import { loadDeck } from "./deck.js";
import { announce, button, byId, fill, make } from "./dom.js";
import { askName, explain, setCovered, showLobby } from "./door.js";
import { recall, remember } from "./memory.js";
import { Offer } from "./offer.js";
import { Playback } from "./playback.js";
import * as sheets from "./sheets.js";
import { chime } from "./sound.js";
import { TableView } from "./table.js";
import { Waiting } from "./waiting.js";

/** @import {Frame, Message, Room, Table} from "./types.js" */

const tableKey = location.hash.slice(1);
/** Kept by the page's address and not by the link's key, so that a renewed link finds the same seat. */
const seatKey = `seat at ${location.pathname}`;
/** @type {Record<string, string>} */
const ENDINGS = { win: "You win!", loss: "Game over", draw: "A draw" };

let seat = -1;
/** @type {string[]} */
let phrases = [];
/** @type {Room | undefined} */
let room;
/** The newest frame, once it has been shown. @type {Frame | undefined} */
let resting;
/** The last table that was rested on. Those of beats come without their scores. @type {Table | undefined} */
let lastTable;
let [announced, resizing] = ["", 0];

const waiting = new Waiting();
const connection = new Connection({
  opened: join,
  lost: () => waiting.setConnected(false),
  message: receive,
});
const view = new TableView({
  move,
  open: (sheet) => (sheet === "rules" ? connection.send({ op: "rules" }) : showScores()),
  resized: () => {
    clearTimeout(resizing);
    resizing = setTimeout(sendScreen, 120);
  },
});
const playback = new Playback(view, rest);

function screen() {
  return { aspect: view.aspect, order: recall("order") };
}

function sendScreen() {
  if (seat >= 0) connection.send({ op: "screen", ...screen() });
}

function join() {
  connection.send({
    op: "join",
    key: recall(seatKey) || tableKey,
    name: recall("name"),
    portrait: recall("portrait"),
    ...screen(),
  });
}

function welcome() {
  if (recall(seatKey)) connection.open();
  else if (tableKey) askName(() => connection.open());
  else explain("This link is not whole", "Its end is missing. Ask the host to send it again.");
}

/** Stop trying: only the guest can say what is to happen next. */
function leave() {
  connection.close();
  waiting.setConnected(true);
  playback.reset();
  sheets.close();
  [seat, room, resting] = [-1, undefined, undefined];
  waiting.update(room, seat);
  view.offer(new Offer());
  document.body.classList.remove("seated");
  showPrompt();
}

/** @param {Message} message */
function receive(message) {
  waiting.setConnected(true);
  switch (message.op) {
    case "seated":
      [seat, phrases] = [message.seat, message.phrases ?? phrases];
      resting = undefined;
      remember(seatKey, message.key);
      playback.reset();
      view.reset();
      document.body.classList.add("seated");
      return;
    case "room":
      room = message;
      if (!room.started) showLobby(room, seat, (wish) => connection.send({ op: "sit", seat: wish }));
      waiting.update(room, seat);
      view.seat(room.seats);
      return showPrompt();
    case "frame":
      setCovered(false);
      resting = undefined;
      if (!message.round_over) sheets.close("result");
      showPrompt();
      return playback.add(message);
    case "said":
      return view.speak(message.seat, message.text);
    case "rules":
      return sheets.showRules(message.html);
    case "refused":
      return refused(message.why, message.cause);
    case "replaced":
      leave();
      return explain("You are playing elsewhere", "Your seat is now in use in another tab or window.", {
        text: "Play Here Instead",
        pressed: () => connection.open(),
      });
    case "removed":
      leave();
      remember(seatKey, "");
      return askName(
        () => connection.open(),
        "The host has taken your seat back. You can ask to join again.",
      );
    case "stopped":
      return explain("The game has stopped", message.why);
  }
}

/** @param {string} why @param {string} [cause] */
function refused(why, cause) {
  if (cause === "full") {
    explain(
      "No seat is free",
      "Ask the host to give you a seat, or to hand yours back. This page will take it by itself.",
    );
    connection.close();
    setTimeout(() => connection.open(), 2000);
  } else if (cause === "key" && recall(seatKey)) {
    leave();
    remember(seatKey, "");
    welcome();
  } else if (cause === "key") {
    leave();
    explain("There is no table here", why);
  } else {
    view.refuse(why);
    view.offer(new Offer(resting));
  }
}

/** @param {string} text */
function move(text) {
  if (!resting) return;
  connection.send({ op: "move", seq: resting.seq, move: text });
  view.note("");
  view.offer(new Offer());
}

/** @param {Frame} frame */
function rest(frame) {
  [resting, lastTable] = [frame, frame.table];
  view.show(frame.table, frame.beats.length > 0, new Offer(frame));
  showPrompt();
  const position = `${frame.seq} ${frame.legal.length}`;
  if (position === announced) return;
  announced = position;
  if (frame.round_over) showScores();
  if (!frame.legal.length) return;
  const status = frame.table.labels?.find((label) => label.style === "status")?.text;
  announce(
    [status ?? "Your turn", ...(frame.table.panels ?? []).map((panel) => panel.title ?? "")].join(". "),
  );
  chime();
  view.focus();
}

/** What the guest must press for play to go on, if anything. */
function nextStep() {
  if (!resting?.round_over || room?.seats[seat]?.ready) return undefined;
  const { seq, game_over: over } = resting;
  return { text: over ? "Play Again" : "Continue", pressed: () => connection.send({ op: "ready", seq }) };
}

function showScores() {
  const { scores, summary } = lastTable ?? {};
  const title = !resting?.round_over
    ? "Scores"
    : resting.game_over
      ? ENDINGS[resting.outcome ?? "loss"]
      : undefined;
  sheets.showScores(scores ?? { title: title ?? "End of the round", note: summary }, nextStep());
}

function showPrompt() {
  const [prompt, step] = [byId("prompt"), nextStep()];
  const wanted = room?.seats[seat]?.stood_in ? "back" : step ? `${step.text} ${resting?.seq}` : "";
  document.title = `${resting?.legal.length ? "● Your turn · " : ""}${room?.title ?? "cardsuite"}`;
  if (prompt.dataset.shown === wanted) return;
  prompt.dataset.shown = wanted;
  if (wanted === "back") {
    fill(
      prompt,
      make("p", "", "A bot is playing for you."),
      button("I'm Back", () => connection.send({ op: "back" }), "primary"),
    );
    announce("A bot is playing for you.");
  } else {
    fill(prompt, step && button(step.text, step.pressed, "primary"));
  }
}

async function applySettings() {
  await loadDeck(recall("deck"));
  view.show(view.table, false, new Offer(resting));
  sendScreen();
}

byId("open-scores").addEventListener("click", showScores);
byId("open-rules").addEventListener("click", () => connection.send({ op: "rules" }));
byId("open-settings").addEventListener("click", () => sheets.showSettings(applySettings));
byId("open-phrases").addEventListener("click", () => {
  sheets.showPhrases(phrases, (text) => connection.send({ op: "say", text }));
});
addEventListener("hashchange", () => location.reload());

try {
  await Promise.all([loadDeck(recall("deck")), document.fonts.load("bold 1em Lato")]);
  welcome();
} catch {
  explain("The cards did not arrive", "Check your connection.", {
    text: "Try Again",
    pressed: () => location.reload(),
  });
}
