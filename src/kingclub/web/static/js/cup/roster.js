/** The list of players, and joining it: the same in the lobby and in the middle of a game. */

import { confirmed, openDialog } from "../lib/dialog.js";
import { find, html, icon } from "../lib/dom.js";
import { toast } from "../lib/notices.js";
import { say } from "../lib/words.js";
import { claimStatus } from "./claims.js";
import { button, catalogue, copyOf, refresh, row } from "./parts.js";

/** @import { Party } from "./context.js" */
/** @import { PlayerView } from "./types.js" */

const GROUPS = /** @type {const} */ (["guys", "girls"]);

export class Roster {
  #joining = html("div");
  #reclaiming = html("div");
  #list = html("div");
  #adding = html("div");
  element = html(
    "div",
    { class: "roster" },
    this.#joining,
    this.#reclaiming,
    this.#list,
    this.#adding,
  );

  /** @param {Party} party */
  draw(party) {
    const { room, you, players, turn } = party.view;
    const mayJoin = room && you.player === null;
    const vacant = mayJoin && !you.claim ? players.filter(({ phone }) => phone !== "on") : [];
    refresh(this.#joining, mayJoin, () => mayJoin && nameForm(party, "join"));
    const mayReturn = mayJoin && players.length > 0;
    refresh(this.#reclaiming, [mayReturn, vacant, you.claim], () => {
      return mayReturn && (claimStatus(party.view) ?? reclaimButtons(party, vacant));
    });
    refresh(this.#list, [players, you.manages, you.speaks_for, !turn], () => playerList(party));
    refresh(this.#adding, you.manages, () => {
      if (!you.manages) return null;
      const summary = html("summary", {}, say("cup.players.add_without_phone"));
      return room ? html("details", {}, summary, nameForm(party, "add")) : nameForm(party, "add");
    });
  }
}

/** @type {Roster | null} */
let inDialog = null;
let isJoining = false;

/** @param {Party} party */
export function openPlayers(party) {
  const { room, you, turn } = party.view;
  const roster = (inDialog = new Roster());
  const stop = async () => {
    const label = say("cup.table.stop");
    if (!(await confirmed(label, say("cup.table.stop_note"), label))) return;
    if (await party.send("stop")) dialog.close();
  };
  const sharing = say(`cup.players.${room ? "invite" : "watch_link"}`);
  const dialog = openDialog(
    say("cup.players.title"),
    roster.element,
    html("details", {}, html("summary", {}, sharing), copyOf("share")),
    turn && you.manages && button("stop", say("cup.table.stop"), stop),
    copyOf("exits"),
  );
  isJoining = you.player === null && !you.takes_part;
  roster.draw(party);
}

/** @param {Party} party */
export function drawPlayersDialog(party) {
  if (!inDialog?.element.isConnected) return;
  if (isJoining && party.view.you.player !== null) inDialog.element.closest("dialog")?.close();
  else inDialog.draw(party);
}

/**
 * A name that the party knows may be a namesake's, so the server asks who it is.
 * @param {Party} party
 * @param {"join" | "add"} command
 * @param {string} name
 */
async function enrol(party, command, name) {
  let question = "";
  const isDone = await party.send(command, { name }, (message, reason) => {
    if (reason === "cup.refusal.known_name") question = message;
    else toast(message);
  });
  if (!question) return isDone;
  const [title, yes] = ["title", "yes"].map((part) => say(`cup.players.same.${command}.${part}`));
  const isSame = await confirmed(title, question, yes);
  return isSame && party.send(command, { name, returning: true });
}

/**
 * @param {Party} party
 * @param {"join" | "add"} command
 */
function nameForm(party, command) {
  const label = say(`cup.players.${command === "join" ? "your_name" : "name"}`);
  const name = html("input", {
    name: "name",
    value: command === "join" && find("main").dataset.member,
    maxlength: catalogue.limits.name,
    autocomplete: "off",
    autocapitalize: "words",
    "aria-label": label,
    placeholder: label,
  });
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const typed = name.value;
    // Cleared at once, since the next name may be typed before the answer comes.
    name.value = "";
    name.focus();
    if (await enrol(party, command, typed)) showNewest(name.closest(".roster"));
    else name.value ||= typed;
  };
  const submit = { class: command === "join" ? "button primary" : "button" };
  return html(
    "form",
    { class: "name-form", "data-command": command, onsubmit },
    row(name, html("button", submit, say(`cup.players.${command}`))),
  );
}

/** @param {Element | null} roster Null once the form has left the page. */
function showNewest(roster) {
  roster?.querySelector(".players li:last-child")?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Party} party
 * @param {PlayerView[]} vacant
 */
function reclaimButtons(party, vacant) {
  const buttons = vacant.map(({ id }) => {
    const name = party.view.names[id];
    const reclaim = () => party.send("join", { name, returning: true });
    const label = html("span", { class: "name-tag" }, say("cup.players.thats_me", { name }));
    return button(`reclaim-${id}`, label, reclaim);
  });
  return [
    html("p", { class: "aside" }, say("cup.players.reclaim")),
    html("div", { class: "player-grid" }, buttons),
  ];
}

/** @param {Party} party */
function playerList(party) {
  const { players } = party.view;
  const rows = players.map((player, index) => playerRow(party, player, index));
  return [
    (players.length > 0 || !party.view.room) &&
      html("p", { class: "aside" }, say("cup.players.order"), " ", say("cup.players.groups")),
    html("ol", { class: "players" }, rows),
  ];
}

/**
 * @param {Party} party
 * @param {PlayerView} player
 * @param {number} index
 */
function playerRow(party, player, index) {
  const { names, you, players, turn, ending } = party.view;
  const { id, guys, girls } = player;
  const name = names[id];
  const toggles = GROUPS.map((group) => {
    const title = say(`cup.action.${group}.title`);
    if (!you.speaks_for.includes(id)) return player[group] && html("small", {}, title);
    const toggle = () => party.send("groups", { player: id, guys, girls, [group]: !player[group] });
    return button(`${group}-${id}`, title, toggle, {
      "aria-pressed": String(player[group]),
      "aria-label": say("cup.players.group_for", { group: title, name }),
    });
  });
  const moveUp = () => party.send("reseat", { player: id, place: (index || players.length) - 1 });
  const plain = (/** @type {string} */ key) => ({
    class: "quiet square",
    "aria-label": say(`cup.players.${key}`, { name }),
  });
  const isYou = id === you.player;
  const leave = async () => {
    const key = `cup.players.parting.${isYou ? "own" : "other"}`;
    const note = say(`cup.players.parting.${turn ? "in_game" : "between_games"}`);
    if (await confirmed(say(`${key}.title`, { name }), note, say(`${key}.yes`))) {
      party.send("leave", { player: id });
    }
  };
  const notes = [
    isYou && say("cup.players.you"),
    player.phone === "away" && say("cup.players.away"),
    (turn ?? ending) &&
      player.points !== null &&
      say("cup.players.points", { count: player.points }),
  ];
  return html(
    "li",
    {},
    html("p", {}, html("b", {}, name), " ", html("small", {}, notes.filter(Boolean).join(" · "))),
    html(
      "div",
      {},
      toggles,
      you.manages && button(`up-${id}`, icon("back"), moveUp, plain("earlier")),
      (you.manages || isYou) &&
        button(`leave-${id}`, icon("close"), leave, plain(isYou ? "leave" : "remove")),
    ),
  );
}
