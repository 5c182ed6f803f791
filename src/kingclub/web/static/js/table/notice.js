/** A strip clear of the cards, for what the table asks of the player or is waiting for. */

import { find } from "../lib/dom.js";
import { announce } from "../lib/notices.js";
import { say } from "../lib/words.js";
import { html, keyed, nothing, render } from "../vendor/lit.js";
import { rematchAnswers } from "./gathering.js";
import { nameOf, seatsOf, waitingFor } from "./seating.js";

/** @import { Send } from "../lib/connection.js" */
/** @import { View } from "./types.js" */
/** @typedef {{kind: string, text: string, buttons: unknown[], request?: number}} Notice */

const strip = find("#notice");
let announced = "";

/**
 * @param {View} view
 * @param {View | null} result The last game's, if it is still on show after a call to a rematch.
 * @param {Send} send
 */
export function drawNotice(view, result, send) {
  const notice = noticeFor(view, result, send);
  strip.hidden = !notice;
  find("#table").dataset.notice = notice?.kind ?? "";
  // Keyed, so that a press begun on one request's button cannot answer the next.
  render(notice ? keyed(notice.request, content(notice)) : nothing, strip);
  if (notice && notice.text !== announced) announce(notice.text);
  announced = notice?.text ?? "";
}

/** @param {Notice} notice */
function content({ text, buttons }) {
  return html`<p id="notice-text">${text}</p>
    ${buttons.length > 0 ? html`<div class="answers">${buttons}</div>` : nothing}`;
}

/**
 * @param {View} view
 * @param {View | null} result
 * @param {Send} send
 * @returns {Notice | null}
 */
function noticeFor(view, result, send) {
  if (result) {
    const buttons = rematchAnswers(send, result.next_steps.at(-1)?.path);
    return { kind: "question", text: say("play.rematch.invited"), buttons };
  }
  if (view.may.includes("confirm")) {
    const confirm = button("late_host", "confirm", () => send({ type: "ready", deals_done: 0 }));
    return { kind: "question", text: say("play.late_host.started"), buttons: [confirm] };
  }
  // A spectator who could sit down is told of the pause on doing so.
  if (view.paused && view.open_seats.length === 0) {
    return { kind: "wait", text: say("play.paused"), buttons: [] };
  }
  if (view.undo && view.you !== null) return vote(view, view.undo, view.you, send);
  if (view.may.includes("hand_over")) {
    const text = say("play.idle.slow", { name: nameOf(view, view.board?.turn ?? 0) });
    const handOver = button("idle", "hand_over", () => send({ type: "hand_over" }));
    return { kind: "wait", text, buttons: [handOver] };
  }
  return null;
}

/**
 * @param {View} view
 * @param {NonNullable<View["undo"]>} undo
 * @param {number} you
 * @param {Send} send
 * @returns {Notice}
 */
function vote(view, { number: request, seat, agreed, cards, calls }, you, send) {
  const hasAgreed = agreed.includes(you);
  const undecided = seatsOf(view).filter((other) => !agreed.includes(other));
  const sentences = [
    say(seat === you ? "play.vote.asked" : "play.vote.asks", { name: nameOf(view, seat) }),
    calls > 0 && say("play.vote.calls", { count: calls }),
    cards > 0 && say("play.vote.cards", { count: cards }),
    hasAgreed && waitingFor(view, undecided),
  ];
  /** @type {(key: string, agree: boolean) => unknown} */
  const answer = (key, agree) => button("vote", key, () => send({ type: "vote", agree, request }));
  const buttons = hasAgreed ? [] : [answer("refuse", false), answer("allow", true)];
  return { kind: "question", text: sentences.filter(Boolean).join(" "), buttons, request };
}

/**
 * @param {string} topic
 * @param {string} key
 * @param {() => unknown} press
 */
function button(topic, key, press) {
  return html`<button class="button" data-key=${key} @click=${press}>
    ${say(`play.${topic}.${key}`)}
  </button>`;
}
