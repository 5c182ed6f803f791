/** The races. Floor and Heaven fill the screen; the thumb only appears, and has to be noticed. */

import { find, html } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { buzz, refresh, sign } from "./parts.js";

/** @import { Party } from "./context.js" */
/** @import { RaceView, View } from "./types.js" */

// The loser's finger is still on its way down when the race ends, and must not land on the game.
const LINGER_MS = 900;

// The verdict normally comes well before this.
const OVERDUE_MS = 1500;

/** @type {{id: number, dialog: HTMLDialogElement, timer: number} | null} */
let running = null;
/** @type {Set<number>} */
const confirmedRaces = new Set();

// With no connection the race cannot be run, and its screen would hide the notice that says so.
new MutationObserver(() => document.body.dataset.connection === "online" || abandon()).observe(
  document.body,
  { attributeFilter: ["data-connection"] },
);

function abandon() {
  refresh(find("#thumb"), null, () => null);
  clearTimeout(running?.timer);
  running?.dialog.close();
  running = null;
}

/**
 * @param {Party} party
 * @param {View} view The very latest: a race waits for no animation.
 */
export function drawRaces(party, view) {
  const me = view.you.player ?? -1;
  const mine = view.races.filter(({ racers }) => racers.includes(me));
  for (const { id, seen_by: seenBy } of document.hidden ? [] : mine) {
    if (!seenBy.includes(me) && !confirmedRaces.has(id)) party.send("see_race", { race: id });
    confirmedRaces.add(id);
  }
  const thumb = mine.find(({ kind, finished }) => kind === "thumb" && !finished.includes(me));
  refresh(find("#thumb"), thumb?.id ?? null, () => thumb && tapButton(party, thumb, "thumb"));

  const race = mine.find(({ kind }) => kind !== "thumb");
  if (running && running.id !== race?.id) {
    const { dialog, timer } = running;
    clearTimeout(timer);
    running = null;
    const lost = view.bills.at(-1)?.payers.includes(me);
    showResult(dialog, say(`cup.race.${lost ? "lost" : "over"}`));
    setTimeout(() => dialog.close(), LINGER_MS);
  }
  if (!race) return;
  running ??= {
    id: race.id,
    dialog: openRace(party, race),
    timer: setTimeout(abandon, race.seconds_left * 1000 + OVERDUE_MS),
  };
  if (race.finished.includes(me)) {
    const count = { done: race.finished.length, all: race.racers.length };
    showResult(running.dialog, say("cup.race.count", count));
  }
}

/**
 * @param {Party} party
 * @param {RaceView} race
 */
function openRace(party, race) {
  const title = say(`cup.race.${race.kind}`);
  const fuse = html("div", { class: "fuse" });
  fuse.style.animationDuration = `${race.seconds_left}s`;
  /** @type {HTMLDialogElement} */
  const dialog = html(
    "dialog",
    { class: "race", "aria-label": title, "data-race": race.kind, onclose: () => dialog.remove() },
    tapButton(party, race, "heaven"),
    html("div", { tabindex: -1, autofocus: true }, html("h2", {}, title), fuse),
    tapButton(party, race, "floor"),
  );
  dialog.addEventListener("cancel", (event) => event.preventDefault());
  dialog.addEventListener("keydown", ({ key }) => {
    const way = { ArrowUp: "heaven", ArrowDown: "floor" }[key];
    if (way) find(`[data-way=${way}]`, dialog).click();
  });
  document.body.append(dialog);
  dialog.showModal();
  buzz(120, 60, 120);
  return dialog;
}

/**
 * @param {Party} party
 * @param {RaceView} race
 * @param {string} way
 */
function tapButton(party, race, way) {
  const onclick = () => party.send("tap", { race: race.id, way });
  const attributes = { "data-way": way, "aria-label": say(`cup.race.point.${way}`), onclick };
  return html("button", attributes, sign(way === "thumb" ? "thumb" : "point"));
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {string} result
 */
function showResult(dialog, result) {
  dialog.classList.add("run");
  find("h2", dialog).textContent = result;
  dialog.querySelectorAll("button").forEach((each) => (each.disabled = true));
}
