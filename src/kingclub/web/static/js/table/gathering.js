/** Before a game with friends, and taking a seat at any time. */

import { openDialog } from "../lib/dialog.js";
import { find, html } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { SEATS, faceOf, nameOf } from "./seating.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Send} Send */

const MAX_NAME_LENGTH = 24;

/** @param {string} id */
export function fromTemplate(id) {
  return /** @type {HTMLTemplateElement} */ (find(`#${id}`)).content.cloneNode(true);
}

/**
 * @param {View} view
 * @param {Send} send
 */
export function gatheringPanel(view, send) {
  const start = {
    class: "button primary",
    "data-key": "start",
    onclick: () => send({ type: "start" }),
  };
  const status = view.you === null ? "pick" : view.may.includes("start") ? "bots" : "waiting";
  return [
    html(
      "div",
      { class: "gathering" },
      html(
        "div",
        {},
        html("h2", { id: "panel-title" }, say("table.gathering.title")),
        seatList(view, send),
        html("p", { class: "aside" }, say(`table.gathering.${status}`)),
        view.may.includes("start") && html("button", start, say("table.gathering.start")),
      ),
      view.you !== null && fromTemplate("invitation"),
    ),
  ];
}

/**
 * For a latecomer, who may take over from a bot.
 * @param {View} view
 * @param {Send} send
 */
export function offerSeats(view, send) {
  /** @type {Send} */
  const sendAndClose = (command) => {
    dialog.close();
    return send(command);
  };
  const note = html("p", { class: "aside" }, say("table.gathering.late"));
  const dialog = openDialog(say("table.gathering.take_seat"), seatList(view, sendAndClose), note);
}

/**
 * @param {View} view
 * @param {Send} send
 */
function seatList(view, send) {
  /** @param {number} seat */
  const line = (seat) => {
    const { character, absent } = view.seats[seat];
    const note = seat === view.you ? "you" : character ? "bot" : absent && "absent";
    const onclick = () =>
      find("#table").dataset.named ? send({ type: "sit", seat }) : askName(seat);
    const label = say(view.you === null ? "table.gathering.sit" : "table.gathering.move");
    const style = view.you === null ? "button primary" : "button";
    return html(
      "li",
      {},
      faceOf(view, seat),
      html(
        "span",
        {},
        html("bdi", {}, nameOf(view, seat)),
        note && html("small", {}, say(`table.badge.${note}`)),
      ),
      view.open_seats.includes(seat) &&
        html("button", { class: style, "data-key": `sit-${seat}`, onclick }, label),
    );
  };
  return html("ul", { class: "seat-list" }, SEATS.map(line));
}

/** @param {number} seat */
function askName(seat) {
  const field = html("input", {
    name: "name",
    required: true,
    autofocus: true,
    autocomplete: "nickname",
    maxlength: MAX_NAME_LENGTH * 2,
  });
  const complaint = html("p", { class: "complaint", role: "alert", hidden: true });

  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const body = new URLSearchParams({ name: field.value, seat: String(seat) });
    try {
      const response = await fetch(`${location.pathname}/sit`, {
        method: "POST",
        body,
        headers: { accept: "application/json" },
      });
      const { error, suggestion } = await response.json();
      // The socket learns the new name only by connecting again.
      if (!error) return location.reload();
      complaint.textContent = error;
      field.value = suggestion ?? field.value;
    } catch {
      complaint.textContent = say("site.connection.unreachable");
    }
    complaint.hidden = false;
  };

  openDialog(
    say("table.gathering.take_seat"),
    html(
      "form",
      { onsubmit },
      html("label", { class: "field" }, say("table.gathering.your_name"), field),
      complaint,
      html(
        "div",
        { class: "actions" },
        html("button", { class: "button primary" }, say("table.gathering.sit")),
      ),
    ),
  );
}
