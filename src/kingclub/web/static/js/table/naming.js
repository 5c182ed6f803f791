/** Names and titles outside the scene, which the club's host may change or erase at any time. */

import { find } from "../lib/dom.js";
import { forgetOldNames } from "../lib/notices.js";
import { say } from "../lib/words.js";
import { ruleSetName } from "./contract.js";

/** @import { View } from "./types.js" */

/** @param {View} view */
export function followNames({ friends, rules, seats, title }) {
  forgetOldNames(seats.map(({ name }) => name));
  const [heading, current] = [find("#table h1"), title || ruleSetName(rules)];
  if (!friends || heading.textContent === current) return;
  heading.textContent = current;
  document.title = `${current} · ${say("site.club")}`;
}
