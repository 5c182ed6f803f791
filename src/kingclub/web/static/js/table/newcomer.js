/** Taking a seat, before the game or late. The dialogs follow the table while they are open. */

import { openDialog } from "../lib/dialog.js";
import { fill, find, html } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { redraw } from "./redraw.js";
import { SEATS, faceOf, nameOf } from "./seating.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("../lib/connection.js").Send} Send */

/** Twice the server's limit, so that a long name is refused with a reason and not cut short. */
const MAX_TYPED_NAME = 48;

/** @type {View | null} */
let latest = null;
/** @type {(view: View) => void} */
let redrawDialog = () => {};

/** @param {View} view The latest, which may not be on screen yet. */
export function followSeats(view) {
  latest = view;
  redrawDialog(view);
}

/**
 * @param {View} view As the player saw it when picking the seat.
 * @param {number} seat
 * @param {Send} send
 */
export function takeSeat(view, seat, send) {
  if (find("#table").dataset.named) send({ type: "sit", seat, on_time: isOnTime(view) });
  else askName(view, seat);
}

/**
 * For a latecomer, who may take over from a bot.
 * @param {View} shown
 * @param {Send} send
 */
export function offerSeats(shown, send) {
  const content = html("div");
  const dialog = openDialog(say("play.newcomer.title"), content);
  redrawDialog = (view) => {
    /** @param {number} seat */
    const pick = (seat) => {
      dialog.close();
      takeSeat(view, seat, send);
    };
    const notes = view.open_seats.length > 0 ? lateNotes(view) : ["play.gathering.full"];
    redraw(content, [view.open_seats, notes], () => [seatList(view, pick), ...notes.map(aside)]);
  };
  redrawDialog(latest ?? shown);
}

/**
 * @param {View} view
 * @param {(seat: number) => void} pick
 */
export function seatList(view, pick) {
  const label = say(view.you === null ? "play.gathering.sit" : "play.gathering.move");
  const style = view.you === null ? "button primary" : "button";
  const isInvited = view.you !== null && view.seats[view.you].invited;
  /** @param {number} seat */
  const line = (seat) => {
    const note = noteOn(view, seat);
    const onclick = () => pick(seat);
    return html(
      "li",
      {},
      faceOf(view, seat),
      html(
        "span",
        {},
        html("bdi", {}, nameOf(view, seat)),
        note && html("small", {}, say(`play.seat_note.${note}`)),
      ),
      view.open_seats.includes(seat) &&
        !isInvited &&
        html("button", { class: style, "data-key": `sit-${seat}`, onclick }, label),
    );
  };
  return html("ul", { class: "seat-list" }, SEATS.map(line));
}

/**
 * @param {View} view
 * @param {number} seat
 */
function noteOn(view, seat) {
  const { character, invited, absent } = view.seats[seat];
  if (seat === view.you) return "you";
  if (character) return "bot";
  if (invited) return "invited";
  return absent ? "absent" : view.is_rematch && "accepted";
}

/** @param {View} view */
function isOnTime({ stage }) {
  return stage === "gathering";
}

/** @param {View} view */
function lateNotes(view) {
  return isOnTime(view) ? [] : ["play.newcomer.late", ...(view.paused ? ["play.paused"] : [])];
}

/** @param {string} key */
function aside(key) {
  return html("p", { class: "aside" }, say(key));
}

/**
 * @param {View} first
 * @param {number} wish
 */
function askName(first, wish) {
  const field = html("input", {
    name: "name",
    required: true,
    autofocus: true,
    autocomplete: "nickname",
    maxlength: MAX_TYPED_NAME,
  });
  const complaint = html("p", { class: "complaint", role: "alert", hidden: true });
  const changes = html("div", { role: "status" });
  const submit = html("button", { class: "button primary" });
  let offer = { seat: wish, isOnTime: isOnTime(first) };

  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const { name, error, suggestion } = await post(field.value, offer.seat, offer.isOnTime);
    // The socket learns the new name only by connecting again.
    if (!error) return location.reload();
    if (name) dialog.addEventListener("close", () => location.reload());
    field.readOnly ||= Boolean(name);
    field.value = name ?? suggestion ?? field.value;
    complaint.textContent = error;
    complaint.hidden = false;
  };

  const dialog = openDialog(
    say("play.newcomer.title"),
    html(
      "form",
      { onsubmit },
      html("label", { class: "field" }, say("play.newcomer.your_name"), field),
      complaint,
      changes,
      html("div", { class: "actions" }, submit),
    ),
  );
  redrawDialog = (view) => {
    if (view.you !== null) return;
    const seat = view.open_seats.includes(wish) ? wish : view.open_seats.at(0);
    offer = { seat: seat ?? wish, isOnTime: isOnTime(view) };
    const notes = [
      ...(isOnTime(first) && !offer.isOnTime ? ["play.newcomer.started"] : []),
      ...(seat === wish ? [] : ["play.newcomer.taken"]),
      ...lateNotes(view),
    ];
    const shown = seat === undefined ? ["play.gathering.full"] : notes;
    redraw(changes, shown, () => shown.map(aside));
    submit.disabled = seat === undefined;
    fill(submit, say(offer.isOnTime ? "play.gathering.sit" : "play.newcomer.sit_late"));
  };
  redrawDialog(latest ?? first);
}

/**
 * @param {string} name
 * @param {number} seat
 * @param {boolean} onTime
 * @returns {Promise<{name?: string, error?: string, suggestion?: string}>}
 */
async function post(name, seat, onTime) {
  try {
    const response = await fetch(`${location.pathname}/sit`, {
      method: "POST",
      body: new URLSearchParams({ name, seat: String(seat), on_time: String(onTime) }),
      headers: { accept: "application/json" },
    });
    return await response.json();
  } catch {
    return { error: say("site.connection.unreachable") };
  }
}
