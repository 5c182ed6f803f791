/** The races. Floor and Heaven fill the screen; the thumb only appears, and has to be noticed. */

import { styles } from "../lib/styles.js";
import { say } from "../lib/words.js";
import { html, nothing, render } from "../vendor/lit.js";
import { buzz, sign } from "./parts.js";

/** @import { Party } from "./context.js" */
/** @import { RaceView, View } from "./types.js" */

// The loser's finger is still on its way down when the race ends, and must not land on the game.
const LINGER_MS = 900;
// The verdict normally comes well before this.
const OVERDUE_MS = 1500;

/**
 * @typedef {object} RaceScreen
 * @property {RaceView} race As it was when the screen opened.
 * @property {HTMLDialogElement} dialog
 * @property {number} timer
 */

/** @type {RaceScreen | null} */
let screen = null;
/** @type {Set<number>} */
const confirmedRaces = new Set();

/** @param {Party} party */
export function watchRaces(party) {
  drawRace(party);
  document.addEventListener("visibilitychange", () => drawRace(party));
  // With no connection a race cannot be run, and its screen would hide the notice that says so.
  const onConnection = () => {
    if (isOnline()) return;
    closeScreen(0);
    party.redraw();
  };
  new MutationObserver(onConnection).observe(document.body, {
    attributeFilter: ["data-connection"],
  });
}

/** @param {Party} party */
export function thumbButton(party) {
  const thumb = ownRaces(party.latest).find(({ kind }) => kind === "thumb");
  if (!thumb || thumb.finished.includes(party.latest.you.player ?? -1)) return nothing;
  return tapButton(party, thumb, "thumb", false);
}

/**
 * From the very latest view: a race waits for no animation.
 * @param {Party} party
 */
export function drawRace(party) {
  const view = party.latest;
  const me = view.you.player ?? -1;
  for (const { id, seen_by: seenBy } of document.hidden ? [] : ownRaces(view)) {
    if (!seenBy.includes(me) && !confirmedRaces.has(id)) party.send("see_race", { race: id });
    confirmedRaces.add(id);
  }
  const race = ownRaces(view).find(({ kind }) => kind !== "thumb");
  if (screen && screen.race.id !== race?.id) {
    const hasLost = view.bills.at(-1)?.payers.includes(me);
    drawScreen(party, screen, say(`cup.race.${hasLost ? "lost" : "over"}`));
    closeScreen(LINGER_MS);
  }
  if (!race) return;
  screen ??= openScreen(party, race);
  if (race.finished.includes(me)) {
    const count = { done: race.finished.length, all: race.racers.length };
    drawScreen(party, screen, say("cup.race.count", count));
  }
}

function isOnline() {
  return document.body.dataset.connection === "online";
}

/** @param {View} view */
function ownRaces({ races, you }) {
  return isOnline() ? races.filter(({ racers }) => racers.includes(you.player ?? -1)) : [];
}

/**
 * @param {Party} party
 * @param {RaceView} race
 */
function openScreen(party, race) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.className = "race";
  dialog.setAttribute("aria-label", say(`cup.race.${race.kind}`));
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("cancel", (event) => event.preventDefault());
  dialog.addEventListener("keydown", ({ key }) => {
    const way = { ArrowUp: "heaven", ArrowDown: "floor" }[key];
    if (way) party.send("tap", { race: race.id, way });
  });
  const timer = setTimeout(() => closeScreen(0), race.seconds_left * 1000 + OVERDUE_MS);
  drawScreen(party, { race, dialog, timer }, "");
  dialog.showModal();
  buzz(120, 60, 120);
  return { race, dialog, timer };
}

/** @param {number} delay In milliseconds. */
function closeScreen(delay) {
  if (!screen) return;
  const { dialog, timer } = screen;
  screen = null;
  clearTimeout(timer);
  setTimeout(() => dialog.close(), delay);
}

/**
 * @param {Party} party
 * @param {RaceScreen} screen
 * @param {string} result Empty until this phone has tapped, or the race is over.
 */
function drawScreen(party, { race, dialog }, result) {
  const isRun = Boolean(result);
  render(
    html`${tapButton(party, race, "heaven", isRun)}
      <div tabindex="-1" autofocus>
        <h2>${result || say(`cup.race.${race.kind}`)}</h2>
        <div class="fuse" ${styles({ "animation-duration": `${race.seconds_left}s` })}></div>
      </div>
      ${tapButton(party, race, "floor", isRun)}`,
    dialog,
  );
}

/**
 * @param {Party} party
 * @param {RaceView} race
 * @param {string} way
 * @param {boolean} disabled
 */
function tapButton(party, race, way, disabled) {
  return html`<button
    data-way=${way}
    aria-label=${say(`cup.race.point.${way}`)}
    ?disabled=${disabled}
    @click=${() => party.send("tap", { race: race.id, way })}
  >
    ${sign(way === "thumb" ? "thumb" : "point")}
  </button>`;
}
