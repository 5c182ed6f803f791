/**
 * The two servers as a player sees them. Both clients are bare WebSockets that parse every message.
 * `open` makes a table and returns its seats. A seat has a `path` and `headers` to connect with,
 * and `read`, which turns a view into its sequence number and the step that this player would take.
 */

import { randomUUID } from "node:crypto";

/** The form as a browser posts it, with the default options ticked. */
const DOS = [["rules", "dos"], ...["hold_king", "everything"].map((box) => ["options.dos", box])];

const pick = (moves) => moves[Math.floor(Math.random() * moves.length)];

async function post(url, body) {
  const response = await fetch(url, { method: "POST", body, redirect: "manual" });
  const text = await response.text();
  if (response.status >= 400) throw new Error(`${url}: ${response.status} ${text}`);
  return { headers: response.headers, text };
}

function kingCommand(view) {
  if (view.legal.length) return { type: "move", move: pick(view.legal) };
  if (["draw", "summary"].includes(view.stage) && !view.seats[view.you].ready) {
    return { type: "ready", deals_done: view.sheet.length };
  }
  const isAnswered = view.seats.every(({ invited }) => !invited);
  const type = [isAnswered && "start", "rematch", "accept"].find((name) => view.may.includes(name));
  return type && { type };
}

function kingSeat(tableId, answer) {
  let readyId;
  return {
    path: `/socket/${tableId}`,
    headers: { cookie: answer.headers.get("set-cookie").split(";")[0] },
    read(text) {
      const { type, seq, view, id: refusedId, reason } = JSON.parse(text);
      // A table that was left between deals goes on by itself, and a "ready" may just miss that.
      if (reason === "play.not_now" && refusedId === readyId) return;
      if (type !== "view") throw new Error(text);
      const command = kingCommand(view);
      const id = command && randomUUID().slice(-20);
      if (command?.type === "ready") readyId = id;
      const message = command && JSON.stringify({ id, seq, command });
      return { seq, message, isMove: command?.type === "move" };
    },
  };
}

async function openKing(url, bots) {
  const name = () => ["name", randomUUID().slice(-20)];
  const company = bots ? bots.map((bot) => ["opponents", bot]) : [["company", "friends"], name()];
  const answers = [await post(`${url}/new`, new URLSearchParams([...DOS, ...company]))];
  const tableId = answers[0].headers.get("location").split("/").pop();
  while (!bots && answers.length < 4) {
    answers.push(await post(`${url}/table/${tableId}/sit`, new URLSearchParams([name()])));
  }
  return answers.map((answer) => kingSeat(tableId, answer));
}

/** Socket.IO's framing: 0 opens, 2 pings, 3 pongs, 40 joins a namespace, 42 is an event. */
function boardgameSeat(matchID, playerID, credentials) {
  const event = (...parts) => `42/king,${JSON.stringify(parts)}`;
  return {
    path: "/socket.io/?EIO=4&transport=websocket",
    read(text, socket) {
      if (text.startsWith("0")) return socket.send("40/king,");
      if (text === "2") return socket.send("3");
      if (text.startsWith("40")) return socket.send(event("sync", matchID, playerID, credentials));
      const [name, , body] = JSON.parse(text.slice("42/king,".length));
      if (name !== "sync" && name !== "update") return;
      const { G, _stateID: seq } = body.state ?? body;
      if (!G.legal.length) return { seq };
      const payload = { type: "play", args: [pick(G.legal)], playerID, credentials };
      const message = event("update", { type: "MAKE_MOVE", payload }, seq, matchID, playerID);
      return { seq, message, isMove: true };
    },
  };
}

async function openBoardgame(url) {
  const ask = async (path, value) => {
    const body = new Blob([JSON.stringify(value)], { type: "application/json" });
    return JSON.parse((await post(`${url}/games/king/${path}`, body)).text);
  };
  const { matchID } = await ask("create", { numPlayers: 4 });
  const seats = [];
  for (const playerID of "0123") {
    const joined = await ask(`${matchID}/join`, { playerID, playerName: `Player ${playerID}` });
    seats.push(boardgameSeat(matchID, playerID, joined.playerCredentials));
  }
  return seats;
}

export const open = { king: openKing, boardgame: openBoardgame };
