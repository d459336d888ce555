// The WebSocket to the host, made anew whenever it closes or falls silent.

/** @import {Message} from "./types.js" */

const HEARTBEAT = 400;
const RETRY = 600;
/** Heartbeats with no answer before another socket is tried. They are counted, since a busy page hears late. */
const [LEAST_SILENCE, MOST_SILENCE] = [3, 11];

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** Takes over if it opens before the other is heard from again. @type {WebSocket | null} */
  #next = null;
  #wanted = false;
  #refused = false;
  #silence = 0;
  #patience = LEAST_SILENCE;
  #retry = 0;
  #on;

  /** @param {{opened: () => void, lost: () => void, message: (message: Message) => void}} on */
  constructor(on) {
    this.#on = on;
    setInterval(() => this.#beat(), HEARTBEAT);
    // A phone that wakes or changes its network is not told that the old connection is dead.
    for (const event of ["online", "visibilitychange"]) {
      addEventListener(event, () => {
        this.send({ op: "ping" });
        this.#dial();
      });
    }
  }

  open() {
    this.#wanted = true;
    this.#dial();
  }

  close() {
    this.#wanted = false;
    [this.#socket, this.#next] = [drop(this.#socket), drop(this.#next)];
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #beat() {
    if (!this.#wanted || document.hidden) return;
    this.send({ op: "ping" });
    if (++this.#silence <= this.#patience) return;
    this.#patience = Math.min(2 * this.#patience, MOST_SILENCE); // Perhaps the network is only slow.
    this.#on.lost();
    this.#dial();
  }

  #dial() {
    // A tab in the background must not take the seat from the one in use.
    if (!this.#wanted || document.hidden) return;
    clearTimeout(this.#retry);
    if (this.#refused) return void this.#knock();
    drop(this.#next);
    const socket = new WebSocket(new URL("play", location.href).href.replace(/^http/, "ws"));
    [this.#next, this.#silence] = [socket, 0];
    socket.onopen = () => {
      drop(this.#socket);
      [this.#socket, this.#next] = [socket, null];
      [this.#patience, this.#silence] = [Math.min(LEAST_SILENCE + 2 * this.#silence, MOST_SILENCE), 0];
      this.#on.opened();
    };
    socket.onmessage = (event) => {
      [this.#next, this.#silence] = [drop(this.#next), 0];
      this.#on.message(JSON.parse(event.data));
    };
    socket.onclose = () => {
      if (socket === this.#socket) this.#socket = null;
      if (!this.#socket) this.#on.lost();
      this.#refused = socket === this.#next;
      this.#retry = setTimeout(() => this.#dial(), RETRY);
    };
  }

  /** Firefox waits longer after each socket that fails, so a file is asked for until the host is back. */
  async #knock() {
    this.#silence = 0;
    const response = await fetch("cast.json").catch(() => undefined);
    if (!this.#refused) return;
    this.#refused = !response?.ok;
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.#dial(), this.#refused ? RETRY : 0);
  }
}

/** @param {WebSocket | null} socket */
function drop(socket) {
  if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
  socket?.close();
  return null;
}
