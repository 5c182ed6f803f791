"""Played games as a pad's entries, and a keeper who taps them in."""

from playwright.sync_api import expect

NAMES = ["Anna", "Борис", "=1+1", "Константин Константинову"]


def entry_of(board):
    """What the players of a finished deal would tell the keeper."""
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


def tap(page, *keys):
    for key in keys:
        page.click(f'[data-key="{key}"]')


def tap_in(page, entry):
    """With no tap that the pad can spare: it works out the last count, and the trailing zeros."""
    if entry["trump"]:
        tap(page, entry["trump"])
    if entry["buyer"] is not None:
        tap(page, f"buyer-{entry['buyer']}")
        page.select_option("[data-key=bid]", str(entry["bid"]))
    if entry["down"]:
        tap(page, "down")
    for item, counts in entry["taken"].items():
        if item == "king":
            tap(page, f"taker-{counts.index(1)}")
        else:
            tap(page, *(f"key-{counts[seat]}" for seat in range(3) if any(counts[seat:])))


def write_down(page, deal):
    tap(page, "save")
    expect(page.locator(".pad-sheet .written")).to_have_count(deal + 1)
