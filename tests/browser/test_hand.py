"""The order of the cards in the hand, and the mark on trumps."""

import re
from itertools import combinations, groupby, pairwise, permutations

from playwright.sync_api import expect

from tests.support.recorded_table import disconnect, show, views_heard

ORDER_OF_SUITS = """async cases => {
    const { alternating } = await import(new URL("table/hand-order.js", document.scripts[1].src));
    return cases.map(([suits, trump]) => alternating(suits, trump));
}"""


def cards(page, selector=".held"):
    return page.eval_on_selector_all(selector, "all => all.map(one => one.dataset.move)")


def clashes(suits):
    return sum((one in "DH") == (other in "DH") for one, other in pairwise(suits))


def test_trumps_come_first_and_colours_alternate_wherever_they_can(open_page):
    hands = [suits for size in range(5) for suits in combinations("CDSH", size)]
    cases = [(suits, trump) for suits in hands for trump in (None, *"CDSH")]
    orders = open_page().evaluate(ORDER_OF_SUITS, cases)
    for (suits, trump), order in zip(cases, orders, strict=True):
        assert sorted(order) == sorted(suits)
        lead = (trump,) if trump in suits else ()
        assert tuple(order[: len(lead)]) == lead
        rest = permutations(suit for suit in suits if suit != trump)
        assert clashes(order) == min(clashes(lead + each) for each in rest)


def test_trumps_are_marked_and_no_card_moves_while_a_deal_is_played(visit, page_of):
    player = visit()
    table = player.new_table("turkish")
    with player.at_table(table) as line:
        line.play_until(lambda view: view["sheet"] and view["sheet"][-1]["trump"])
    played = [
        message
        for message in views_heard(line)
        if message["view"]["deal_number"] == line.view["deal_number"]
        and message["view"]["board"]["phase"] == "play"
    ]
    trump = line.view["board"]["trump"]
    page = page_of(player, table)
    disconnect(page)
    show(page, played[0])
    dealt = cards(page)
    trumps = [card for card in dealt if card[1] == trump]
    assert trumps
    assert cards(page, ".held:has(.trump-mark)") == trumps == dealt[: len(trumps)]
    expect(page.locator(".held").first).to_have_accessible_name(re.compile("a trump"))
    for message in played[1:]:
        show(page, message)
        held = cards(page)
        assert held == [card for card in dealt if card in message["view"]["hand"]]
        suits = [suit for suit, _ in groupby(card[1] for card in held)]
        assert len(cards(page, ".before-gap")) == clashes(suits)
