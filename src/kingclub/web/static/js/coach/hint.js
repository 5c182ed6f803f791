/** The hint at a table. The table loads this, and its style sheet, at the first press. */

import { asOpener } from "../lib/connection.js";
import { openDialog } from "../lib/dialog.js";
import { find } from "../lib/dom.js";
import { toast } from "../lib/notices.js";
import { staticUrl } from "../lib/urls.js";
import { say } from "../lib/words.js";
import { html, render } from "../vendor/lit.js";
import { elementsOf, request } from "./requests.js";

const styled = new Promise((done) => {
  const href = staticUrl("css/coach/advice.css");
  render(html`<link rel="stylesheet" href=${href} @load=${done} @error=${done} />`, document.head);
});

/** @param {import("../table/tools.js").Controls} controls */
export async function showHint({ view, send }) {
  const table = find("#table");
  if (table.classList.contains("hinting")) return;
  table.classList.add("hinting");
  try {
    const path = asOpener(`/table/${table.dataset.table}/hint`);
    const [hint] = await elementsOf(await request("POST", path));
    await styled;
    // The player may have moved without waiting for the answer.
    const isCurrent = () => view().board?.move_count === Number(hint.dataset.moveCount);
    if (!isCurrent()) return;
    const dialog = openDialog(say("table.tools.hint"), hint);
    const make = find("[data-key=make]", hint);
    make.focus({ preventScroll: true });
    make.addEventListener("click", () => {
      dialog.close();
      if (isCurrent()) send({ type: "move", move: hint.dataset.best });
    });
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  } finally {
    table.classList.remove("hinting");
  }
}
