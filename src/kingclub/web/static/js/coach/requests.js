/** Requests to the coach. One that fails throws an error whose message is fit to be shown. */

import { url } from "../lib/urls.js";
import { say } from "../lib/words.js";

/**
 * @param {"GET" | "POST"} method
 * @param {string} path
 * @param {BodyInit} [body]
 */
export async function request(method, path, body) {
  const answer = fetch(url(path), { method, body, headers: { accept: "application/json" } });
  const response = await answer.catch(unreachable);
  if (response.ok) return response;
  throw new Error((await response.json().catch(unreachable)).error);
}

/**
 * The elements of an answer that the server has written as HTML.
 * @param {Response} response
 */
export async function elementsOf(response) {
  const holder = document.createElement("template");
  // eslint-disable-next-line no-restricted-properties -- our own templates, which escape names
  holder.innerHTML = await response.text().catch(unreachable);
  return /** @type {HTMLElement[]} */ ([...document.importNode(holder.content, true).children]);
}

/** @returns {never} */
export function unreachable() {
  throw new Error(say("site.connection.unreachable"));
}
