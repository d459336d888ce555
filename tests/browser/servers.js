// The programs that a browser talks to, all on loopback: `host` or `club`, and a relay that can spoil the network.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { until } from "./until.js";

const PYTHON = process.env.PYTHON ?? "python3";
const SEEDED = new URL("seeded.py", import.meta.url).pathname;
const EXAMPLES = { euchre: new URL("../../examples/euchre", import.meta.url).pathname };

/** Runs `cardsuite` with a data folder of its own, until the test `t` is over. */
export async function serve(t, ...command) {
  const home = mkdtempSync(join(tmpdir(), "cardsuite-"));
  const env = { ...process.env, CARDSUITE_HOME: home };
  let child, ended;
  const server = {
    home,
    async start() {
      const port = command.includes("--port") ? [] : ["--port", String(server.port ?? 0)];
      child = spawn(PYTHON, [SEEDED, ...command, ...port, "--json"], {
        env,
        stdio: ["pipe", "pipe", process.env.VERBOSE ? "inherit" : "ignore"],
      });
      ended = once(child, "exit");
      const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
      Object.assign(server, JSON.parse((await lines.next()).value ?? assert.fail("the server has ended")));
    },
    order: (text) => child.stdin.write(`${text}\n`),
    kill: () => (child.kill("SIGKILL"), ended),
  };
  t.after(async () => {
    await server.kill();
    rmSync(home, { recursive: true });
  });
  if (command[1] in EXAMPLES) {
    execFileSync(PYTHON, ["-m", "cardsuite", "plugin", "add", "--yes", EXAMPLES[command[1]]], { env });
  }
  await server.start();
  return server;
}

export function host(t, game, ...options) {
  return serve(
    t,
    "host",
    game,
    "--pause",
    "0",
    ...(game === "blackjack" ? [] : ["--level", "easy"]),
    ...options,
  );
}

/** Passes connections on to a server. `socketDelay` holds each WebSocket's opening back; `cut` ends all, and `silence` stalls them. */
export async function relay(t, server) {
  const open = new Set();
  const state = {
    socketDelay: 0,
    down: false,
    cut: () => open.forEach((each) => each.destroy()),
    silence: () => open.forEach((each) => each.unpipe().cork()),
  };
  const listener = createServer((near) => {
    open.add(near.on("close", () => open.delete(near)).on("error", () => {}));
    near.once("data", (request) => {
      if (state.down) return near.destroy();
      const delay = /upgrade: websocket/i.test(request) ? state.socketDelay : 0;
      // The server takes only its own address as an origin.
      const text = request.toString().replaceAll(`:${listener.address().port}`, `:${server.port}`);
      setTimeout(() => {
        const far = connect(server.port, "127.0.0.1").on("error", () => near.destroy());
        far.write(text);
        near
          .on("close", () => far.destroy())
          .pipe(far)
          .pipe(near);
      }, delay);
    });
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  t.after(() => (state.cut(), listener.close()));
  return Object.assign(state, { url: server.url.replace(`:${server.port}`, `:${listener.address().port}`) });
}

export async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

/** With its admin endpoint off, and no certificate asked for. */
export async function clubBehindCaddy(t) {
  const port = await freePort();
  const club = await serve(t, "club", "--pause", "0", "--public-url", `http://127.0.0.1:${port}/club/`);
  const site = `http://127.0.0.1:${port} {\nbind 127.0.0.1\nhandle_path /club/* {\nreverse_proxy 127.0.0.1:${club.port}\n}\n}\n`;
  const config = join(club.home, "Caddyfile");
  writeFileSync(config, `{\nadmin off\nauto_https off\n}\n${site}`);
  const env = { ...process.env, XDG_CONFIG_HOME: club.home, XDG_DATA_HOME: club.home };
  const caddy = spawn("caddy", ["run", "--config", config], { env, stdio: "ignore" });
  t.after(() => caddy.kill("SIGKILL"));
  await until(() => fetch(club.url).catch(() => false), "Caddy");
  return club;
}
