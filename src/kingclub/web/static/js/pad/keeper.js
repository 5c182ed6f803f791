/** What the keeper of a pad does: writing deals down, correcting them, and undoing. */

import { announce, toast } from "../lib/notices.js";
import { say } from "../lib/words.js";
import { chooseExchange, confirmUndo } from "./dialogs.js";
import { Drafts, exchanged, withEveryRow, writtenDealOf } from "./draft.js";
import { isOnline, Outbox } from "./outbox.js";

/** @import { Draft } from "./draft.js" */
/** @import { Form } from "./form.js" */
/** @import { SaveCommand } from "./outbox.js" */
/** @import { View, WrittenDeal } from "./types.js" */

export class Keeper {
  #page;
  #drafts;
  #outbox;
  #isSending = false;
  /** @type {string | null} Why the server would not take the form. */
  #complaint = null;

  /**
   * @param {string} tableId
   * @param {object} page
   * @param {() => View} page.view
   * @param {(command: object) => Promise<boolean>} page.send
   * @param {() => void} page.draw
   * @param {() => void} page.showForm
   */
  constructor(tableId, page) {
    this.#page = page;
    this.#drafts = new Drafts(tableId);
    this.#outbox = new Outbox(tableId, (command) => this.#deliver(command));
  }

  get #view() {
    return this.#page.view();
  }

  /** The deal that the form is for. */
  get deal() {
    return this.#drafts.correcting ?? this.#view.written;
  }

  get canUndo() {
    return Boolean(this.#outbox.waiting ?? this.#view.undoes);
  }

  /** For each view, before it is drawn. */
  catchUp() {
    this.#drafts.follow(this.#view);
    this.#outbox.flush();
  }

  /** @param {string} message */
  refused(message) {
    if (this.#isSending) this.#complaint = message;
    else toast(message);
  }

  /** @returns {Form} */
  form() {
    const { deal } = this;
    const [view, pair] = [this.#view, this.#drafts.exchange];
    const draft = withEveryRow(this.#drafts.of(deal), view);
    /** @param {Draft} changed */
    const change = (changed) => {
      this.#drafts.keep(deal, changed);
      this.#complaint = null;
      this.#page.draw();
    };
    return {
      ...{ view, deal, draft, change },
      exchange: pair,
      complaint: this.#complaint,
      waiting: this.#outbox.waiting && (this.#isSending && isOnline() ? "sending" : "unsent"),
      name: (contract) => {
        change({ ...draft, contract, unplayed: false });
        if (deal === view.written) this.#page.send({ type: "name", deal, contract });
      },
      offerExchange: (others) => this.#offerExchange(deal, others),
      turnTo: (other) => this.#turnTo(other, pair),
      save: (entry) => this.#save(deal, entry),
      setFirstDealer: (first_dealer) =>
        this.#page.send({ type: "players", names: view.names, first_dealer }),
      cancel: () => this.#turnTo(null),
    };
  }

  /** @param {number} deal */
  startCorrecting(deal) {
    if (this.#outbox.waiting) return this.#page.showForm();
    if (deal !== this.#drafts.correcting || this.#drafts.exchange) this.#reopen(deal);
    this.#turnTo(deal);
  }

  /** The revision goes with the command, so that it undoes the step that was named or none. */
  async undo() {
    const { waiting } = this.#outbox;
    const step = waiting ? stepOf(waiting) : this.#view.undoes;
    const revision = waiting ? waiting.revision + 1 : this.#view.revision;
    if (!step || !(await confirmUndo(step, this.#view))) return;
    if (waiting) {
      await this.#outbox.withdraw();
      if (!isOnSheet(waiting, this.#view)) return this.#page.draw();
    }
    if (step.type === "write" && revision === this.#view.revision) this.#reopen(step.deals[0]);
    if (await this.#page.send({ type: "undo", revision })) {
      announce(say("pad.undo.done"));
      this.#turnTo(null);
    }
  }

  /**
   * @param {number} deal
   * @param {number[]} others
   */
  async #offerExchange(deal, others) {
    const view = this.#view;
    const other = await chooseExchange(view, deal, others);
    if (other === null) return;
    if (view.revision !== this.#view.revision) return toast(say("pad.refusal.changed"));
    this.#drafts.keep(deal, exchanged(view, deal, other));
    this.#drafts.keep(other, exchanged(view, other, deal));
    this.#turnTo(deal, [deal, other]);
  }

  /**
   * @param {number} deal
   * @param {WrittenDeal} entry
   */
  #save(deal, entry) {
    const { revision, written, contracts } = this.#view;
    /** @type {SaveCommand} */
    let command = { type: deal < written ? "correct" : "write", deal, entry, revision };
    if (this.#drafts.exchange) {
      const [other_deal] = this.#drafts.exchange;
      const draft = this.#drafts.of(other_deal);
      const name = String(draft.contract);
      const other_entry = writtenDealOf(draft, name, contracts[name]);
      command = { ...command, type: "exchange", other_deal, other_entry };
    }
    this.#complaint = null;
    this.#outbox.hold(command, this.#view.deals[deal].number);
    this.#outbox.flush();
    this.#page.draw();
  }

  /** @param {SaveCommand} command */
  async #deliver(command) {
    this.#isSending = true;
    // One that arrived before the page was closed is refused now, and is on the sheet.
    const done = (await this.#page.send(command)) || isOnSheet(command, this.#view);
    this.#isSending = false;
    this.#outbox.hold(null);
    if (done) {
      for (const deal of stepOf(command).deals) this.#drafts.keep(deal, undefined);
      this.#drafts.turnTo(null);
      this.#complaint = null;
    } else if (command.type === "write" && command.deal < this.#view.written) {
      this.#drafts.turnTo(command.deal);
      this.#complaint = say("pad.entry.overtaken");
    }
    this.#page.draw();
    return done;
  }

  /** @param {number} deal Its counts become its draft. */
  #reopen(deal) {
    this.#drafts.keep(deal, this.#view.deals[deal].result?.entry);
  }

  /**
   * @param {number | null} correcting Null for the next deal.
   * @param {number[] | null} [exchange]
   */
  #turnTo(correcting, exchange = null) {
    this.#drafts.turnTo(correcting, exchange);
    this.#complaint = null;
    this.#page.draw();
    this.#page.showForm();
  }
}

/** @param {SaveCommand} command */
function stepOf({ type, deal, other_deal }) {
  return { type, deals: other_deal === undefined ? [deal] : [deal, other_deal], changes: null };
}

/**
 * @param {SaveCommand} command
 * @param {View} view
 */
function isOnSheet({ deal, entry, revision }, view) {
  const written = view.deals[deal]?.result?.entry;
  return view.revision > revision && JSON.stringify(written) === JSON.stringify(entry);
}
