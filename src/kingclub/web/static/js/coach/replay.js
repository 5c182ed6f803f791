/** The replay's page: stepping through a deal by buttons, keys, swipes and the timeline. */

import { openDialog } from "../lib/dialog.js";
import { find } from "../lib/dom.js";
import { styles } from "../lib/styles.js";
import { say } from "../lib/words.js";
import { html, nothing, render } from "../vendor/lit.js";
import { drawFrame } from "./felt.js";
import { makeReviews } from "./progress.js";
import { elementsOf, request } from "./requests.js";

const SWIPE_PIXELS = 30;
const ROOM_FOR_FIGURES_PIXELS = 400;
const ADDRESS_DELAY_MS = 300;

/** @type {import("./types.js").Replay} */
const replay = JSON.parse(find("#replay-data").textContent ?? "");
const lastStep = replay.frames.length - 1;
const page = find("#replay");
const slider = /** @type {HTMLInputElement} */ (find("#position"));
const playOn = /** @type {HTMLButtonElement} */ (find("#play-on"));
const trickEnds = replay.frames.flatMap(({ trick }, at) =>
  trick.length === replay.hands.length ? [at] : [],
);

/** @type {Map<number, HTMLElement>} */
let notes = new Map();
let step = 0;
let addressTimer = 0;

/** @type {Record<string, () => number>} */
const STEPS = {
  first: () => 0,
  back: () => step - 1,
  forward: () => step + 1,
  last: () => lastStep,
};

/** @type {Record<string, () => number>} */
const KEYS = {
  Home: STEPS.first,
  ArrowLeft: STEPS.back,
  ArrowRight: STEPS.forward,
  End: STEPS.last,
  ArrowUp: () => trickEnds.findLast((end) => end < step) ?? 0,
  ArrowDown: () => trickEnds.find((end) => end > step) ?? lastStep,
};

/** @param {number} wanted */
function goTo(wanted) {
  step = Math.max(0, Math.min(lastStep, wanted));
  const note = notes.get(step);
  drawFrame(replay, step, note?.dataset ?? {});
  page.dataset.verdict = note?.dataset.verdict ?? "";
  const help = html`<p class="aside">${say("coach.replay.help")}</p>`;
  render(note ?? (step === 0 ? help : nothing), find("#note"));
  find("#commentary").scrollTop = 0;
  slider.value = String(step);
  slider.setAttribute("aria-valuetext", say("coach.replay.step", { number: step, of: lastStep }));
  find("[name=moves]").setAttribute("value", String(step));
  playOn.disabled = replay.frames[step].turn === null;
  for (const link of page.querySelectorAll(".player a")) {
    /** @type {HTMLAnchorElement} */ (link).hash = String(step);
  }
  // Safari refuses to rewrite the address as often as a held key would.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", `#${step}`), ADDRESS_DELAY_MS);
}

/** @param {string} address */
function goToAddress(address) {
  goTo(Number.parseInt(new URL(address).hash.slice(1)) || 0);
}

async function fetchNotes() {
  const found = await elementsOf(await request("GET", page.dataset.notes ?? ""));
  notes = new Map(found.map((note) => [Number(note.dataset.step), note]));
  const hasRoom = find("#commentary").clientHeight > ROOM_FOR_FIGURES_PIXELS;
  for (const note of found) note.querySelector("details")?.toggleAttribute("open", hasRoom);
  const mistakes = [...notes.keys()].filter((at) => notes.get(at)?.dataset.verdict === "mistake");
  render(mistakes.map(mark), find("#marks"));
  goTo(step);
}

/** @param {number} at */
function mark(at) {
  const label = say("coach.replay.mistake", { number: at + 1 });
  const position = styles({ left: `${(100 * at) / lastStep}%` });
  return html`<button
    aria-label=${label}
    title=${label}
    ${position}
    @click=${() => goTo(at)}
  ></button>`;
}

function share() {
  const template = /** @type {HTMLTemplateElement} */ (find("#sharing"));
  const dialog = openDialog(say("coach.replay.share"), template.content.cloneNode(true));
  const link = dialog.querySelector(".share-link input");
  if (step && link instanceof HTMLInputElement) link.value += `#${step}`;
}

function listenToSwipes() {
  const felt = find("#felt");
  let startX = 0;
  felt.addEventListener("touchstart", ({ changedTouches }) => (startX = changedTouches[0].clientX));
  felt.addEventListener("touchend", ({ changedTouches }) => {
    const distance = changedTouches[0].clientX - startX;
    if (Math.abs(distance) >= SWIPE_PIXELS) goTo(step - Math.sign(distance));
  });
}

for (const [name, target] of Object.entries(STEPS)) {
  find(`button[data-step=${name}]`).addEventListener("click", () => goTo(target()));
}
document.addEventListener("keydown", (event) => {
  const isMeantElsewhere =
    event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]");
  const isScrolling = event.target === find("#commentary") && /Up|Down/.test(event.key);
  if (isMeantElsewhere || isScrolling || !(event.key in KEYS)) return;
  event.preventDefault();
  goTo(KEYS[event.key]());
});
slider.addEventListener("input", () => goTo(slider.valueAsNumber));
find("#share").addEventListener("click", share);
// Not from `location`, which a timer of the step before may have rewritten by now.
addEventListener("hashchange", ({ newURL }) => goToAddress(newURL));
page.style.setProperty("--seats", String(replay.hands.length));
listenToSwipes();
goToAddress(location.href);
makeReviews([page.dataset.review ?? ""], fetchNotes);
