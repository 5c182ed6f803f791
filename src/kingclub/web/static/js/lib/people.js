/** For the host of a table or a party: who is here, sending them away, and closing to latecomers. */

import { html, nothing, render, repeat } from "../vendor/lit.js";
import { asOpener } from "./connection.js";
import { confirmed, openDialog } from "./dialog.js";
import { find } from "./dom.js";
import { toast } from "./notices.js";
import { firstTapOnly } from "./taps.js";
import { url } from "./urls.js";
import { language, say } from "./words.js";

/** @import { Attendee, HostView, People } from "./people-types.js" */

/** @typedef {(command: {type: string, tag?: string}) => Promise<boolean>} Send */

/** @type {{hosting?: HostView | null, isLocked?: boolean, players?: unknown}} */
let latest = {};
let redrawDialog = () => {};

/**
 * An open dialog asks the server again whenever any of this changes.
 * @param {typeof latest} facts Of the latest view.
 */
export function followPeople(facts) {
  const hasChanged = JSON.stringify(facts) !== JSON.stringify(latest);
  latest = facts;
  if (hasChanged) redrawDialog();
}

/** @param {Send} send */
export function peopleButton(send) {
  const count = latest.hosting?.watchers;
  const open = firstTapOnly(() => openPeople(send));
  return html`<button type="button" class="button people-button" data-key="people" @click=${open}>
    ${say("people.title")}
    ${count ? html`<small>${say("people.watching_count", { count })}</small>` : nothing}
  </button>`;
}

/** @param {string} name */
export function confirmSendingAway(name) {
  const key = latest.isLocked ? "people.confirm.note_locked" : "people.confirm.note";
  return confirmed(say("people.confirm.title", { name }), say(key), say("people.send_away"));
}

/**
 * Finds the player now, since they may stand up or change their name while the host is asked.
 * @param {Send} send
 * @param {(player: Attendee) => boolean} isMeant
 * @returns {() => Promise<void>} Sends them away.
 */
export function prepareSendingAway(send, isMeant) {
  const asked = fetchPeople();
  return async () => {
    const people = (await asked) ?? (await fetchPeople());
    const player = people?.players.find(isMeant);
    if (player) send({ type: "send_away", tag: player.tag });
    else if (people) toast(say("people.no_longer_seated"));
  };
}

/** @param {Send} send */
function openPeople(send) {
  const content = Object.assign(document.createElement("div"), { tabIndex: -1 });
  content.className = "people";
  /** @type {People | null} */
  let people = null;
  const draw = () => {
    const hadFocus = content.contains(document.activeElement);
    render([lockControls(send), people ? lists(people, send) : nothing], content);
    // The button that was pressed has gone with its row.
    if (hadFocus && !content.contains(document.activeElement)) content.focus();
  };
  draw();
  const dialog = openDialog(say("people.title"), content);
  redrawDialog = async () => {
    const asked = latest;
    if (!dialog.open) return;
    if (!asked.hosting) return dialog.close();
    draw();
    const answer = await fetchPeople();
    if (JSON.stringify(asked) !== JSON.stringify(latest)) return;
    people = answer ?? people;
    draw();
  };
  redrawDialog();
}

/** @returns {Promise<People | null>} */
async function fetchPeople() {
  const path = asOpener(`/table/${find("main").dataset.table}/people`);
  try {
    const response = await fetch(url(path), { headers: { accept: "application/json" } });
    const answer = await response.json();
    if (response.ok) return answer;
    toast(answer.error);
  } catch {
    toast(say("site.connection.unreachable"));
  }
  return null;
}

/** @param {Send} send */
function lockControls(send) {
  const type = latest.isLocked ? "unlock" : "lock";
  const press = firstTapOnly(() => send({ type }));
  return html`<p role="status">${say(latest.isLocked ? "people.is_locked" : "people.is_open")}</p>
    <button class="button" data-key=${type} @click=${press}>${say(`people.${type}`)}</button>`;
}

/**
 * @param {People} people
 * @param {Send} send
 */
function lists({ players, watchers, barred, may_unseat: mayUnseat }, send) {
  /** @param {Attendee} person */
  const sendAway = (person) =>
    rowButton("send_away", person, async () => {
      if (await confirmSendingAway(nameOf(person))) act("send_away", person, send);
    });
  /** @param {Attendee} person */
  const readmit = (person) => rowButton("readmit", person, () => act("readmit", person, send));
  const aside = (/** @type {string} */ key) => html`<p class="aside">${say(key)}</p>`;
  return [
    players.length ? section("players", players, mayUnseat ? sendAway : () => nothing) : nothing,
    players.length && !mayUnseat ? aside("people.players_stay") : nothing,
    section("watchers", watchers, sendAway),
    watchers.length ? nothing : aside("people.no_watchers"),
    barred.length ? section("barred", barred, readmit) : nothing,
  ];
}

/**
 * @param {"send_away" | "readmit"} type
 * @param {Attendee} person
 * @param {Send} send
 */
async function act(type, person, send) {
  const isDone = await send({ type, tag: person.tag });
  if (isDone) toast(say(`people.done.${type}`, { name: nameOf(person) }));
  redrawDialog();
}

/**
 * @param {"players" | "watchers" | "barred"} kind
 * @param {Attendee[]} people
 * @param {(person: Attendee) => unknown} control
 */
function section(kind, people, control) {
  /** @param {Attendee} person */
  const row = (person) =>
    html`<li>
      <span>
        <bdi>${nameOf(person)}</bdi>
        ${kind === "barred" ? nothing : html`<small>${whereabouts(person)}</small>`}
      </span>
      ${control(person)}
    </li>`;
  return html`<h3>${say(`people.${kind}`)}</h3>
    <ul data-people=${kind} ?hidden=${!people.length}>
      ${repeat(people, ({ tag }) => tag, row)}
    </ul>`;
}

/**
 * @param {"send_away" | "readmit"} key
 * @param {Attendee} person
 * @param {() => unknown} press
 */
function rowButton(key, person, press) {
  const label = say(`people.${key}`);
  return html`<button
    class="button"
    data-key=${key}
    aria-label="${label}: ${nameOf(person)}"
    @click=${firstTapOnly(press)}
  >
    ${label}
  </button>`;
}

/** @param {Attendee} person */
function nameOf({ name }) {
  return name ?? say("site.guest");
}

/**
 * The time of arrival tells one nameless guest from another.
 * @param {Attendee} person
 */
function whereabouts({ since }) {
  if (since === null) return say("people.away");
  const time = new Date(since * 1000).toLocaleTimeString(language, { timeStyle: "short" });
  return say("people.since", { time });
}
