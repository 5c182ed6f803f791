/** Fills in reviews that are missing: at once on a review's page, at a press on a member's. */

import { makeReviews } from "./progress.js";

const reload = () => {
  location.reload();
  // The bar stays full until the page has gone.
  return new Promise(() => {});
};

const path = document.querySelector("[data-review]")?.getAttribute("data-review");
if (path) makeReviews([path], reload);

const button = document.querySelector("button[data-games]");
button?.addEventListener("click", () => {
  const ids = button.getAttribute("data-games")?.split(" ") ?? [];
  button.remove();
  makeReviews(
    ids.map((id) => `/games/${id}/review`),
    reload,
  );
});
