/** Caught: charging a player for a broken rule, an answered question or a late thumb. */

import { say } from "../lib/words.js";
import { html, nothing } from "../vendor/lit.js";
import { openLiveDialog } from "./dialogs.js";
import { button, playerGrid } from "./parts.js";

/** @import { Party } from "./context.js" */
/** @import { View } from "./types.js" */

export const MASTERS = ["thumb", "question"];

/** @param {View} view */
export function catchReasons({ masters, rules }) {
  return [...(rules.length ? ["rule"] : []), ...MASTERS.filter((role) => masters[role])];
}

/** @param {Party} party */
export function openCatch(party) {
  let [reason] = catchReasons(party.view);
  const tab = (/** @type {string} */ offered) => {
    const choose = () => {
      reason = offered;
      party.redraw();
    };
    return button(offered, say(`cup.catch.${offered}`), choose, { pressed: offered === reason });
  };
  const charge = async (/** @type {number} */ player) => {
    if (await party.send("catch", { reason, player })) dialog.close();
  };
  const dialog = openLiveDialog(say("cup.catch.title"), () => {
    const { view } = party;
    const master = view.masters[reason]?.player;
    const suspects = view.players.map(({ id }) => id).filter((id) => id !== master);
    const rules = view.rules.map(({ text }) => html`<li>${text}</li>`);
    return html`<div class="catch">
      <div class="row">${catchReasons(view).map(tab)}</div>
      ${
        reason === "rule"
          ? html`<ol tabindex="0">
              ${rules}
            </ol>`
          : nothing
      }
      ${playerGrid(view, suspects, charge)}
    </div>`;
  });
}
