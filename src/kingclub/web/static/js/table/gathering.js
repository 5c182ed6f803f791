/** Before a game with friends: who sits where, and who has answered a call to a rematch. */

import { find, html } from "../lib/dom.js";
import { url } from "../lib/urls.js";
import { say } from "../lib/words.js";
import { seatList, takeSeat } from "./newcomer.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("../lib/connection.js").Send} Send */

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
  const label = view.seats.some(({ invited }) => invited) ? "start_anyway" : "start";
  return [
    html(
      "div",
      { class: "gathering" },
      html(
        "div",
        {},
        html("h2", { id: "panel-title" }, say("play.gathering.title")),
        seatList(view, (seat) => takeSeat(view, seat, send)),
        html("p", { class: "aside" }, say(statusOf(view))),
        view.may.includes("start") && html("button", start, say(`play.gathering.${label}`)),
        view.may.includes("accept") && html("div", { class: "answers" }, rematchAnswers(send)),
      ),
      view.you !== null && fromTemplate("invitation"),
    ),
  ];
}

/**
 * @param {Send} send
 * @param {string} [exit] Where whoever declines is taken.
 */
export function rematchAnswers(send, exit = "/") {
  const decline = async () => (await send({ type: "decline" })) && location.assign(url(exit));
  const accept = () => send({ type: "accept" });
  return [
    html(
      "button",
      { class: "button", "data-key": "decline", onclick: decline },
      say("play.rematch.decline"),
    ),
    html(
      "button",
      { class: "button primary", "data-key": "rematch", onclick: accept },
      say("play.rematch.accept"),
    ),
  ];
}

/** @param {View} view */
function statusOf({ you, may, seats, open_seats: openSeats }) {
  if (you === null) return openSeats.length > 0 ? "play.gathering.pick" : "play.gathering.full";
  if (seats[you].invited) return "play.rematch.invited";
  if (!may.includes("start")) return "play.gathering.waiting";
  if (seats.some(({ invited }) => invited)) return "play.gathering.unanswered";
  return seats.some(({ absent }) => absent) ? "play.gathering.absent" : "play.gathering.bots";
}
