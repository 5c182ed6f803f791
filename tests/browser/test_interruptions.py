"""The table's page when something comes out of turn. Positions are reached through the socket."""

from playwright.sync_api import expect

from tests.support.server import has_the_turn
from tests.support.table_page import INSTANT, next_control, press
from tests.support.toasts import expect_toast

SHORT_PHONE = {"width": 360, "height": 640}


def two_friends(visit):
    ann, bob = visit(), visit()
    table = ann.new_table(company="friends", name="Ann")
    bob.post(f"/table/{table}/sit", data={"name": "Bob"})
    return ann, bob, table


def play_together(lines, condition):
    """Every line hears every event, so they stay in step."""
    while True:
        latest = max(line.seq for line in lines)
        for line in lines:
            line.until(lambda _, line=line, latest=latest: line.seq >= latest)
        if len({line.seq for line in lines}) > 1:
            continue
        if condition(lines[0].view):
            return
        awaited = next((line for line in lines if line.is_awaited()), None)
        awaited.take_turn() if awaited else lines[0].receive()


def test_a_vote_gets_past_an_unread_explanation_and_its_result_is_told(visit, page_of):
    ann, bob, table = two_friends(visit)
    with ann.at_table(table) as asking, bob.at_table(table) as other:
        asking.do("start")
        play_together([asking, other], lambda view: has_the_turn(view) and "undo" in view["may"])
        page = page_of(bob, table, preferences=INSTANT)
        expect(page.locator("[data-key=understood]")).to_be_visible()
        asking.do("undo")
        with expect_toast(page, "The move stands"):
            page.click("[data-key=refuse]")


def test_a_summary_names_who_is_awaited_and_a_rematch_leaves_the_result_on_show(visit, page_of):
    ann, bob, table = two_friends(visit)
    with ann.at_table(table) as first, bob.at_table(table) as second:
        first.do("start")
        play_together([first, second], lambda view: len(view["sheet"]) == 13)
        page = page_of(bob, table)
        page.click("[data-key=ready]")
        expect(page.locator("#panel .actions")).to_contain_text("Waiting for Ann")
        second.until(lambda view: view["seats"][view["you"]]["ready"])
        play_together([first, second], lambda view: view["stage"] == "finished")
        first.do("rematch")
        expect(page.locator("#notice")).to_contain_text("invited to a rematch")
        expect(page.locator("#panel h2")).to_contain_text("The game is over")
        assert bob.get(page.get_attribute("[data-key=review]", "href")).is_success
        page.click("[data-key=rematch]")
        expect(page.locator(".seat-list")).to_contain_text("Ann")


def test_a_card_stays_in_the_hand_if_refused_or_under_a_double_click(visit, page_of):
    ann = visit()
    table = ann.new_table()
    with ann.at_table(table) as line:
        line.play_until(has_the_turn)
    page = page_of(ann, table)
    card = next_control(page)
    held = page.locator(f'.held.legal[data-move="{card}"]')
    held.dispatch_event("click", {"detail": 2})
    assert held.count() == 1
    # As the rate limit answers: a refusal, and no view after it.
    page.evaluate(
        """() => {
            WebSocket.prototype.send = function (text) {
                const refusal = {type: "refused", id: JSON.parse(text).id, message: "Too fast"};
                if (refusal.id) setTimeout(() => this.onmessage({data: JSON.stringify(refusal)}));
            };
        }"""
    )
    with expect_toast(page, "Too fast"):
        press(page, card)
    expect(held).to_be_visible()


def test_all_fourteen_contracts_fit_a_short_phone(visit, page_of):
    ann = visit()
    table = ann.new_table("dos-long")
    with ann.at_table(table) as line:
        line.play_until(lambda view: has_the_turn(view) and view["board"]["phase"] == "contract")
    page = page_of(ann, table, size=SHORT_PHONE, language="ru")
    expect(page.locator(".contract-grid .button")).to_have_count(14)
    assert page.eval_on_selector("#panel", "one => one.scrollHeight - one.clientHeight") <= 1
