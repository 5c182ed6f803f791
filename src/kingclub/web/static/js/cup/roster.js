/** The list of players: the same in the lobby and in the middle of a game. */

import { confirmed, openDialog } from "../lib/dialog.js";
import { peopleButton, prepareSendingAway } from "../lib/people.js";
import { icon } from "../lib/pictures.js";
import { inPocket } from "../lib/urls.js";
import { say } from "../lib/words.js";
import { html, nothing, repeat } from "../vendor/lit.js";
import { claimStatus } from "./claims.js";
import { ask, openLiveDialog } from "./dialogs.js";
import { nameForm } from "./name-form.js";
import { button, copyOf } from "./parts.js";

/** @import { Party } from "./context.js" */
/** @import { PlayerView } from "./types.js" */

const GROUPS = /** @type {const} */ (["guys", "girls"]);

/** @param {Party} party */
export function roster(party) {
  const { room, you, players, is_locked: isLocked } = party.view;
  const mayJoin = room && you.player === null && you.may_join;
  const lockedNote = you.may_join ? "people.is_locked" : "people.watch_only";
  const advice = html`<p class="aside">
    ${say("cup.players.order")} ${say("cup.players.groups")}
  </p>`;
  const rows = repeat(
    players,
    ({ id }) => id,
    (player, seat) => playerRow(party, player, seat),
  );
  return html`<div class="roster">
    ${isLocked ? html`<p class="aside">${say(lockedNote)}</p>` : nothing}
    ${mayJoin ? nameForm(party, "join") : nothing}
    ${mayJoin && players.length ? (claimStatus(party.view) ?? reclaimButtons(party)) : nothing}
    <div>
      ${players.length || !room ? advice : nothing}
      <ol class="players">
        ${rows}
      </ol>
    </div>
    ${you.hosting && !inPocket ? peopleButton(senderOf(party)) : nothing}
    ${you.manages ? addingForm(party) : nothing}
  </div>`;
}

/** @param {Party} party */
export function openPlayers(party) {
  const [share, exits] = [copyOf("share"), copyOf("exits")];
  const isJoining = !party.view.you.takes_part;
  const label = say("cup.table.stop");
  const stop = async () => {
    if (!(await confirmed(label, say("cup.table.stop_note"), label))) return;
    if (await party.send("stop")) dialog.close();
  };
  /** @type {HTMLDialogElement} */
  const dialog = openLiveDialog(say("cup.players.title"), () => {
    const { room, you, turn, is_locked: isLocked } = party.view;
    if (isJoining && you.takes_part) dialog.close();
    return html`${roster(party)}
      <details ?hidden=${inPocket || isLocked}>
        <summary>${say(`cup.players.${room ? "invite" : "watch_link"}`)}</summary>
        ${share}
      </details>
      ${turn && you.manages ? button("stop", label, stop) : nothing} ${exits}`;
  });
}

/**
 * @param {Party} party
 * @returns {import("../lib/people.js").Send}
 */
function senderOf(party) {
  return ({ type, ...fields }) => party.send(type, fields);
}

/**
 * Somebody who has gone out for a while is not somebody who must stay out.
 * @param {Party} party
 * @param {number} player
 * @param {string} note What becomes of the seat.
 */
function askHowToRemove(party, player, note) {
  /** @type {(key: string, label: string, act: () => unknown, look?: string) => unknown} */
  const answer = (key, label, act, look) => {
    const press = () => {
      dialog.close();
      act();
    };
    return button(key, say(label), press, { look });
  };
  const unseat = () => party.send("leave", { player });
  const sendAway = prepareSendingAway(senderOf(party), ({ seat }) => seat === player);
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(
    say("cup.players.parting.other.title", { name: party.view.names[player] }),
    html`<div class="removal">
      ${answer("unseat", "people.unseat", unseat)}
      <p class="aside">${note}</p>
      ${answer("send_away", "people.send_away", sendAway, "primary")}
      <p class="aside">${say("people.confirm.note_locked")}</p>
    </div>`,
  );
}

/** @param {Party} party */
function addingForm(party) {
  const form = nameForm(party, "add");
  const folded = html`<details>
    <summary>${say("cup.players.add_without_phone")}</summary>
    ${form}
  </details>`;
  return html`<div>${party.view.room ? folded : form}</div>`;
}

/** @param {Party} party */
function reclaimButtons(party) {
  const vacant = party.view.players.filter(({ phone }) => phone !== "on");
  const buttons = vacant.map(({ id }) => {
    const name = party.view.names[id];
    const label = html`<span class="name-tag">${say("cup.players.thats_me", { name })}</span>`;
    return button(`reclaim-${id}`, label, () => party.send("join", { name, returning: true }));
  });
  return html`<div>
    <p class="aside">${say("cup.players.reclaim")}</p>
    <div class="player-grid">${buttons}</div>
  </div>`;
}

/**
 * @param {Party} party
 * @param {PlayerView} player
 * @param {number} seat
 */
function playerRow(party, player, seat) {
  const { names, you, players, turn, ending } = party.view;
  const { id, points } = player;
  const [name, isYou] = [names[id], id === you.player];
  /**
   * @param {string} key
   * @param {string} picture
   * @param {string} label
   * @param {() => unknown} press
   */
  const small = (key, picture, label, press) => {
    const spoken = say(`cup.players.${label}`, { name });
    return button(`${key}-${id}`, icon(picture), press, { look: "quiet square", spoken });
  };
  const moveUp = () => party.send("reseat", { player: id, place: (seat || players.length) - 1 });
  const leave = async () => {
    const note = say(`cup.players.parting.${turn ? "in_game" : "between_games"}`);
    const question = `cup.players.parting.${isYou ? "own" : "other"}`;
    if (you.hosting && !isYou && player.phone !== "none") askHowToRemove(party, id, note);
    else if (await ask(question, { name, note })) party.send("leave", { player: id });
  };
  const notes = [
    isYou && say("cup.players.you"),
    player.phone === "away" && say("cup.players.away"),
    (turn ?? ending) && points !== null && say("cup.players.points", { count: points }),
  ];
  return html`<li>
    <p><b>${name}</b> <small>${notes.filter(Boolean).join(" · ")}</small></p>
    <div>
      ${groupToggles(party, player)}
      ${you.manages ? small("up", "back", "earlier", moveUp) : nothing}
      ${you.manages || isYou ? small("leave", "close", isYou ? "leave" : "remove", leave) : nothing}
    </div>
  </li>`;
}

/**
 * @param {Party} party
 * @param {PlayerView} player
 */
function groupToggles(party, player) {
  const { names, you } = party.view;
  const { id, guys, girls } = player;
  return GROUPS.map((group) => {
    const [title, pressed] = [say(`cup.action.${group}.title`), player[group]];
    if (!you.speaks_for.includes(id)) return pressed ? html`<small>${title}</small>` : nothing;
    const toggle = () => party.send("groups", { player: id, guys, girls, [group]: !pressed });
    const spoken = say("cup.players.group_for", { group: title, name: names[id] });
    return button(`${group}-${id}`, title, toggle, { pressed, spoken });
  });
}
