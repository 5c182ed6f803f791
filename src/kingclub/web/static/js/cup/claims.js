/** Moving a seat to a new phone while its old one is still connected. */

import { openDialog } from "../lib/dialog.js";
import { say } from "../lib/words.js";
import { html } from "../vendor/lit.js";
import { button, buzz, catalogue } from "./parts.js";

/** @import { Party } from "./context.js" */
/** @import { View } from "./types.js" */

/** @type {HTMLDialogElement | null} */
let question = null;

/**
 * On the old phone. Dismissing the question shows that somebody holds it, and so keeps the seat.
 * @param {Party} party
 */
export function drawClaimDialog(party) {
  const { you, names } = party.view;
  if (!you.is_seat_claimed || you.player === null) {
    question?.close();
    question = null;
    return;
  }
  if (question) return;
  const answer = (/** @type {boolean} */ allow) => () => party.send("answer_claim", { allow });
  const words = { name: names[you.player], count: catalogue.limits.claim_seconds };
  question = openDialog(
    say("cup.claim.title"),
    html`<p>${say("cup.claim.question", words)}</p>
      <div class="actions">
        ${button("give-seat", say("cup.claim.allow"), answer(true))}
        ${button("keep-seat", say("cup.claim.keep"), answer(false), { look: "primary" })}
      </div>`,
  );
  question.addEventListener("cancel", answer(false));
  buzz(200, 100, 200);
}

/**
 * On the new phone.
 * @param {View} view
 */
export function claimStatus({ you: { claim }, names }) {
  if (!claim) return null;
  const words = { name: names[claim.player], count: catalogue.limits.claim_seconds };
  const text = say(claim.is_refused ? "cup.refusal.seat_kept" : "cup.claim.waiting", words);
  return html`<p class="complaint" role="status">${text}</p>`;
}
