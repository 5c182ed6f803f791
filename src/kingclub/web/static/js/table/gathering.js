/** Before a game with friends: who sits where, and who has answered a call to a rematch. */

import { find } from "../lib/dom.js";
import { confirmSendingAway, peopleButton, prepareSendingAway } from "../lib/people.js";
import { url } from "../lib/urls.js";
import { say } from "../lib/words.js";
import { html, nothing } from "../vendor/lit.js";
import { houseNotice, seatList, takeSeat, whyNoSeat } from "./newcomer.js";

/** @import { Send } from "../lib/connection.js" */
/** @import { View } from "./types.js" */

/** @param {string} id */
export function fromTemplate(id) {
  const { content } = /** @type {HTMLTemplateElement} */ (find(`#${id}`));
  return document.importNode(content, true).firstElementChild;
}

/** @type {Element | null} Made once, so that a selected link stays selected. */
let invitation = null;

/**
 * @param {View} view
 * @param {Send} send
 */
export function gatheringPanel(view, send) {
  const label = view.seats.some(({ invited }) => invited) ? "start_anyway" : "start";
  const start = html`<button
    class="button primary"
    data-key="start"
    @click=${() => send({ type: "start" })}
  >
    ${say(`play.gathering.${label}`)}
  </button>`;
  const answers = html`<div class="answers">${rematchAnswers(send)}</div>`;
  /** @param {string} name */
  const remove = async (name) => {
    const sendAway = prepareSendingAway(send, (player) => player.name === name);
    if (await confirmSendingAway(name)) sendAway();
  };
  const seats = seatList(view, (seat) => takeSeat(view, seat, send), view.hosting && remove);
  return html`<div class="gathering">
    <div>
      <h2 id="panel-title">${say("play.gathering.title")}</h2>
      ${houseNotice(view)} ${seats}
      <p class="aside">${say(statusOf(view))}</p>
      <div class="actions">
        ${view.hosting ? peopleButton(send) : nothing}
        ${view.may.includes("start") ? start : nothing}
      </div>
      ${view.may.includes("accept") ? answers : nothing}
    </div>
    ${view.you === null ? nothing : invitationTo(view)}
  </div>`;
}

/** @param {View} view */
function invitationTo(view) {
  if (view.is_locked) return html`<p class="aside">${say("people.is_locked")}</p>`;
  return (invitation ??= fromTemplate("invitation"));
}

/**
 * @param {Send} send
 * @param {string} [exit] Where whoever declines is taken.
 */
export function rematchAnswers(send, exit = "/") {
  const decline = async () => (await send({ type: "decline" })) && location.assign(url(exit));
  const accept = () => send({ type: "accept" });
  return [
    html`<button class="button" data-key="decline" @click=${decline}>
      ${say("play.rematch.decline")}
    </button>`,
    html`<button class="button primary" data-key="rematch" @click=${accept}>
      ${say("play.rematch.accept")}
    </button>`,
  ];
}

/** @param {View} view */
function statusOf(view) {
  const { you, may, seats, open_seats: openSeats } = view;
  if (you === null) return openSeats.length > 0 ? "play.gathering.pick" : whyNoSeat(view);
  if (seats[you].invited) return "play.rematch.invited";
  if (!may.includes("start")) return "play.gathering.waiting";
  if (seats.some(({ invited }) => invited)) return "play.gathering.unanswered";
  return seats.some(({ absent }) => absent) ? "play.gathering.absent" : "play.gathering.bots";
}
