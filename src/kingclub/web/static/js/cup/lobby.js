/** Before the ring is laid: who is playing, and by what rules. */

import { confirmed } from "../lib/dialog.js";
import { find, html, icon } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { openSettings } from "./settings.js";
import { rememberedPlayers } from "./remembered.js";
import { button, catalogue, copyOf, refresh } from "./parts.js";
import { Roster } from "./roster.js";

/** @import { Party } from "./context.js" */

const roster = new Roster();
const invitation = html("div", { class: "invitation" });
const shortcuts = html("div");
const controls = html("div", { class: "controls" });
find("#lobby").append(
  html("h1", {}, say("cup.name")),
  html(
    "div",
    { class: "sheet", tabindex: 0 },
    invitation,
    html("div", {}, html("h2", {}, say("cup.lobby.title")), roster.element, shortcuts),
    copyOf("exits"),
  ),
  controls,
);

/** @param {Party} party */
export function drawLobby(party) {
  const { room, you, players, settings } = party.view;
  const invites = room && you.takes_part;
  roster.draw(party);
  // Everybody's first step is their own name; after that the host's phone leads with the code.
  invitation.classList.toggle("leading", you.manages && you.player !== null);
  refresh(
    invitation,
    invites,
    () => invites && [html("h2", {}, say("cup.lobby.scan")), copyOf("share")],
  );
  const offersLastPlayers =
    !room && you.manages && !players.length && rememberedPlayers().length > 0;
  const addKept = () => rememberedPlayers().forEach((player) => party.send("add", player));
  refresh(shortcuts, offersLastPlayers, () => {
    return offersLastPlayers && button("same-players", say("cup.lobby.same_players"), addKept);
  });
  const missing = Math.max(0, catalogue.limits.fewest - players.length);
  const start = async () => {
    const isLeftOut = room && party.view.you.player === null;
    const [title, note, yes] = ["title", "note", "yes"].map((part) =>
      say(`cup.lobby.left_out.${part}`),
    );
    if (!isLeftOut || (await confirmed(title, note, yes))) party.send("start");
    else find("#lobby [data-command=join] input").focus();
  };
  refresh(controls, [missing, you.manages, settings.stakes], () => {
    if (!you.manages) return html("p", { class: "note" }, say("cup.lobby.waiting"));
    const stakes = html("small", {}, say(`cup.settings.${settings.stakes}`));
    const label = missing ? say("cup.lobby.need", { count: missing }) : say("cup.lobby.start");
    return [
      button(
        "settings",
        [html("span", {}, icon("settings"), " ", say("cup.settings.title")), stakes],
        () => openSettings(party),
        { class: "stacked" },
      ),
      button("start", label, start, { class: "large primary", disabled: missing > 0 }),
    ];
  });
}
