/** Plays at many tables on 127.0.0.1. Takes orders on stdin, and answers each with a JSON line. */

import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

import WebSocket from "ws";

import { open } from "./clients.js";

const AT_ONCE = 10;

class Table {
  /** The highest sequence number that any player has been shown. */
  seen = -1;
  #views = [];
  #isCut = false;
  #wake = () => {};

  constructor(seats) {
    this.seats = seats;
  }

  /** Returns the sequence number that the server shows first. */
  async connect(port) {
    this.#views = [];
    this.#isCut = false;
    const first = [];
    this.sockets = this.seats.map(({ path, headers, read }, place) => {
      const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`, { headers });
      socket.on("message", (data) => {
        const view = read(data.toString(), socket);
        if (!view) return;
        first[place] ??= view.seq;
        this.#views[place] = view;
        this.seen = Math.max(this.seen, view.seq);
        this.#wake();
      });
      socket.on("error", () => {}); // a close follows
      socket.on("close", () => {
        if (this.sockets[place] !== socket) return;
        this.#isCut = true;
        this.#wake();
      });
      return socket;
    });
    if (!(await this.#allHave(0))) throw new Error("the server hung up");
    return Math.min(...first);
  }

  /** One move an interval, or as fast as the answers come. Times are in milliseconds. */
  async play(until, interval, times, steps = Infinity) {
    // A new deal may have reached only some of the seats since the last order.
    await this.#allHave(0);
    let due = performance.now() + Math.random() * interval;
    while (steps-- > 0 && !this.#isCut && Math.max(due, performance.now()) < until) {
      const place = this.#views.findIndex((view) => view.message);
      const { seq, message, isMove } = this.#views[Math.max(place, 0)];
      if (isMove && interval) {
        await sleep(Math.max(0, due - performance.now()));
        due += interval;
      }
      const began = performance.now();
      if (message) this.sockets[place].send(message);
      if (!(await this.#allHave(seq + 1))) return;
      times[isMove ? "moves" : message ? "others" : "waits"].push(performance.now() - began);
    }
  }

  /** Waits until every seat has the same view, this one or a later. False if the line is cut. */
  async #allHave(seq) {
    const latest = () => Math.max(seq, this.#views[0]?.seq);
    while (!this.seats.every((_, place) => this.#views[place]?.seq === latest())) {
      if (this.#isCut) return false;
      await new Promise((wake) => (this.#wake = wake));
    }
    return true;
  }
}

function percentile(times, share) {
  return Float64Array.from(times).sort()[Math.floor(share * (times.length - 1))] ?? 0;
}

const tables = [];
const orders = {
  async sit({ server, port, count, bots }) {
    const fill = async () => {
      while (count-- > 0) {
        const table = new Table(await open[server](`http://127.0.0.1:${port}`, bots));
        await table.connect(port);
        tables.push(table);
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, fill));
    return {};
  },

  /** Takes each table a different way into its game. */
  async scatter({ steps }) {
    const times = { moves: [], others: [], waits: [] };
    const share = (index) => Math.floor((steps * index) / tables.length);
    await Promise.all(tables.map((table, index) => table.play(Infinity, 0, times, share(index))));
    return {};
  },

  async play({ seconds, interval }) {
    const times = { moves: [], others: [], waits: [] };
    const began = performance.now();
    const until = began + 1000 * seconds;
    await Promise.all(tables.map((table) => table.play(until, 1000 * interval, times)));
    return {
      moves: times.moves.length,
      others: times.others.length,
      seconds: (performance.now() - began) / 1000,
      p50: percentile(times.moves, 0.5),
      p99: percentile(times.moves, 0.99),
      worst: percentile(times.moves, 1),
      wait_p99: percentile(times.waits, 0.99),
    };
  },

  async rejoin({ port }) {
    const losses = tables.map(async (table) => {
      const seen = table.seen;
      table.seen = -1;
      return Math.max(0, seen - (await table.connect(port)));
    });
    return { lost: (await Promise.all(losses)).reduce((sum, lost) => sum + lost) };
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { order, ...details } = JSON.parse(line);
  console.log(JSON.stringify(await orders[order](details)));
}
process.exit();
