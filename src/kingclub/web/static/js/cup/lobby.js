/** Before the ring is laid: who is playing, and by what rules. */

import { find, html, icon } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { openHouse } from "./house.js";
import { keepPlayers, keptPlayers } from "./kept.js";
import { button, catalogue, copyOf, refresh } from "./parts.js";
import { Roster } from "./players.js";

/** @import { Party } from "./types.js" */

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
  const { room, you, players, house } = party.view;
  const invites = room && you.takes_part;
  roster.draw(party);
  // A guest's next step is their own row; only the host's phone leads with the code.
  invitation.classList.toggle("leading", you.manages);
  refresh(
    invitation,
    invites,
    () => invites && [html("h2", {}, say("cup.lobby.scan")), copyOf("share")],
  );
  const offersLastPlayers = !room && you.manages && !players.length && keptPlayers().length > 0;
  const addKept = () => keptPlayers().forEach((player) => party.send("add", player));
  refresh(shortcuts, offersLastPlayers, () => {
    return offersLastPlayers && button("same-players", say("cup.lobby.same_players"), addKept);
  });
  const missing = Math.max(0, catalogue.limits.fewest - players.length);
  const start = () => {
    if (!room) keepPlayers(party.view);
    party.send("start");
  };
  refresh(controls, [missing, you.manages, house.stakes], () => {
    if (!you.manages) return html("p", { class: "note" }, say("cup.lobby.waiting"));
    const stakes = html("small", {}, say(`cup.house.${house.stakes}`));
    const label = missing ? say("cup.lobby.need", { count: missing }) : say("cup.lobby.start");
    return [
      button(
        "house",
        [html("span", {}, icon("settings"), " ", say("cup.house.title")), stakes],
        () => openHouse(party),
        { class: "stacked" },
      ),
      button("start", label, start, { class: "large primary", disabled: missing > 0 }),
    ];
  });
}
