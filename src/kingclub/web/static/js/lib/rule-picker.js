/** Keeps each rule set's link to its page in step with the options picked beside it. */

function updateLinks() {
  for (const options of document.querySelectorAll(".rule-options")) {
    const query = new URLSearchParams();
    for (const input of options.querySelectorAll("input")) {
      const value = input.checked ? input.dataset.on : input.dataset.off;
      if (value) query.set(input.dataset.option ?? "", value);
    }
    for (const link of options.querySelectorAll("a")) link.search = String(query);
  }
}

document.addEventListener("change", updateLinks);
// After Back, the browser restores the boxes without a change event.
addEventListener("pageshow", updateLinks);
updateLinks();
