/** Undo, which names the step and asks first if it was somebody else's. */

import { confirmed } from "../lib/dialog.js";
import { say } from "../lib/words.js";

/** @import { Party } from "./context.js" */
/** @import { Step, View } from "./types.js" */

/** @param {Party} party */
export async function undoLastStep(party) {
  const { view } = party;
  if (!view.you.undo) return;
  const { step, is_own: isOwn } = view.you.undo;
  if (!isOwn && view.room) {
    const whose = step.kind === "verdict" ? "verdict" : "theirs";
    const words = { step: stepText(view, step), name: nameOrHost(view, step.by) };
    const question = say(`cup.undo.${whose}`, words);
    if (!(await confirmed(say("cup.undo.title"), question, say("cup.undo.confirm")))) return;
  }
  party.send("undo", { step: step.id });
}

/**
 * @param {View} view
 * @param {Step} step
 */
export function stepText(view, { kind, player }) {
  return say(`cup.step.${kind}`, { name: nameOrHost(view, player) });
}

/**
 * @param {View} view
 * @param {number | null} player Null for a host who is not playing.
 */
export function nameOrHost({ names }, player) {
  return player === null ? say("cup.notice.host") : names[player];
}
