// A real host and real browsers, all on loopback, and a guest who plays by touch or by mouse.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

import axe from "axe-core";
import puppeteer from "puppeteer-core";

export const PHONE = { width: 390, height: 844, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
export const LAPTOP = { width: 1366, height: 768 };

export async function startHost(home, ...options) {
  const child = spawn(process.env.PYTHON ?? "python3", ["-m", "cardsuite", "host", ...options, "--json"], {
    env: { ...process.env, CARDSUITE_HOME: home },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const ended = once(child, "exit");
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const announcement = async () =>
    JSON.parse((await lines.next()).value ?? assert.fail("the host has ended"));
  const order = (text) => child.stdin.write(`${text}\n`);
  return {
    ...(await announcement()),
    order,
    kill: () => (child.kill("SIGKILL"), ended),
    renewLink: async () => (order("renew"), (await announcement()).url),
  };
}

function onPath(...names) {
  const paths = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  return paths.find(existsSync);
}

export function chromium(...more) {
  const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  return puppeteer.launch({
    executablePath: onPath("chromium", "chromium-browser", "google-chrome"),
    args: [...quiet, "--disable-gpu", "--disable-quic", "--no-first-run", ...asRoot, ...more],
  });
}

/** Open the link and, given a name, take a seat. `page.faults` collects what goes wrong in the page. */
export async function visit(browser, url, viewport, name) {
  const page = await browser.newPage();
  page.faults = [];
  page.on("pageerror", (error) => page.faults.push(error.message));
  page.on("console", (line) => /Security.Policy/.test(line.text()) && page.faults.push(line.text()));
  page.setDefaultTimeout(60_000);
  await page.setViewport(viewport);
  await page.goto(url);
  if (name) {
    await (await page.waitForSelector("#door input")).type(name);
    await page.keyboard.press("Enter");
    await page.waitForSelector("body.seated");
  }
  return page;
}

/** A point near an element's top left corner, which is all that shows of a card in a hand. */
export function pointOf(page, selector, index = 0) {
  const find = (selector, index) => {
    const all = [...document.querySelectorAll(selector)];
    const box = all.at(Math.min(index, all.length - 1))?.getBoundingClientRect();
    return box && [box.x + 0.25 * box.width, box.y + 0.3 * box.height];
  };
  return page.evaluate(find, selector, index);
}

export function press(page, point) {
  return page.viewport().hasTouch ? page.touchscreen.tap(...point) : page.mouse.click(...point);
}

/** Do whatever the page asks for, unless it shows `awaited`, and say what that was. */
export async function act(page, awaited = ":not(*)") {
  const buttons = "dialog[open] .primary, .asked .panel button[aria-disabled=false]";
  if (await pointOf(page, buttons)) {
    await sleep(400); // What has just appeared ignores a touch.
    const button = await pointOf(page, buttons, 3);
    if (button && !(await pointOf(page, awaited))) await press(page, button);
    return "button";
  }
  const card = await pointOf(page, ".asked .grip.playable:not(.raised)", -1);
  if (!card || (await pointOf(page, awaited))) return "";
  await press(page, card);
  if (page.viewport().hasTouch && !(await pointOf(page, ".panel"))) {
    await sleep(160);
    await press(page, card);
  }
  return "card";
}

/** Play on as a screen reader's user would, with the page's pauses cut short, until a sheet opens. */
export function hurry(page) {
  return page.evaluate(() => {
    const wait = setTimeout;
    window.setTimeout = (action, time) => wait(action, time / 20);
    const timer = setInterval(() => {
      if (!document.querySelector("dialog[open]"))
        return document.querySelector(".asked .grip.playable")?.click();
      clearInterval(timer);
      window.setTimeout = wait;
    }, 30);
  });
}

export function hand(page) {
  return page.$$eval(".grip[aria-label*='Your hand']", (all) =>
    all.map((each) => each.ariaLabel.split(",")[0]),
  );
}

export async function seriousAccessFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
