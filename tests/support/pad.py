"""Played games as a pad's entries, and a keeper who taps them in."""

from urllib.parse import urlencode

from playwright.sync_api import expect

from kingclub.king.rulebook import load_rules
from kingclub.words.amounts import amount
from tests.support.browser import PHONE

NAMES = ["Anna", "Борис", "=1+1", "Константин Константинову"]


def entry_of(board):
    """What the players of a finished deal would tell the keeper."""
    if board.agreed_scores or board.shown:
        return {"contract": board.contract.name, "taken": {}, "unplayed": True}
    trumps = [call.move for call in board.calls if call.move.startswith("trump:")]
    return {
        "contract": board.contract.name,
        "taken": {item.value: list(counts) for item, counts in board.tally.items()},
        "trump": trumps[0] if trumps else None,
        "buyer": board.sale and board.sale.buyer,
        "bid": board.sale and board.sale.price,
        "down": board.down,
    }


def start_pad(page, rules, first_dealer=0, names=NAMES):
    for seat, name in enumerate(names):
        page.fill(f"[name=name{seat}]", name)
    page.check(f"[name=first_dealer][value='{first_dealer}']")
    page.check(f"[name=rules][value={rules}]")
    page.click(".pad-start button")
    expect(page.locator("#deal h2")).to_be_visible()


def open_pad(open_page, rules, names=NAMES, size=PHONE, **options):
    """Opens a pad without loading the form."""
    page = open_page("/health", size=size, **options)
    ticked = [name for name, value in load_rules(rules).options.items() if value is True]
    typed = {f"name{seat}": name for seat, name in enumerate(names)}
    fields = {"rules": rules, f"options.{rules}": ticked, "first_dealer": 0, **typed}
    post = """form => fetch("pad", { method: "POST", body: new URLSearchParams(form) })
        .then(opened => opened.url)"""
    page.goto(page.evaluate(post, urlencode(fields, doseq=True)))
    expect(page.locator("#deal h2")).to_be_visible()
    return page


def sweep(page, deals):
    """The first player takes everything, in deals whose contracts are fixed."""
    for deal in deals:
        page.locator("[data-key=rest], [data-key=taker-0]").click()
        write_down(page, deal)


def expect_totals(page, totals, language="en"):
    shown = [amount(language, total) for total in totals]
    expect(page.locator(".pad-standings b")).to_have_text(shown)


def expect_counts(page, *counts):
    expect(page.locator(".pad-cell b")).to_have_text([str(count) for count in counts])


def tap(page, *keys):
    for key in keys:
        page.click(f'[data-key="{key}"]')


def tap_in(page, entry):
    """A single row with no tap that the pad can spare; several rows with every count."""
    if entry.get("unplayed"):
        tap(page, "unplayed")
        return
    if entry["trump"]:
        tap(page, entry["trump"])
    if entry["buyer"] is not None:
        tap(page, f"buyer-{entry['buyer']}")
        in_nulos = entry["down"] and page.locator(".pad-calls.nulos").count()
        page.select_option("[data-key=bid]", f"{'nulos-' * in_nulos}{entry['bid']}")
    if entry["down"]:
        tap(page, "down")
    for item, counts in entry["taken"].items():
        if item == "king":
            tap(page, f"taker-{counts.index(1)}")
        elif len(entry["taken"]) > 1:
            tap(page, *(f"key-{count}" for count in counts))
        else:
            tap(
                page,
                *(f"key-{counts[seat]}" for seat in range(len(counts) - 1) if any(counts[seat:])),
            )


def write_down(page, deal):
    tap(page, "save")
    expect(page.locator(".pad-sheet .written")).to_have_count(deal + 1)
