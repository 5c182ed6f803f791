"""King's Cup in a browser: setting a party up, and pressing its buttons."""

from random import Random

from playwright.sync_api import expect

from kingclub.cup import arrivals, races
from kingclub.cup.game import KingsCup
from kingclub.king.cards import RANKS
from tests.support.browser import PHONE, frame_of
from tests.support.cup import CALM
from tests.support.server import PATIENCE

NAMES = ["Ann", "Борис", "<b>Cy</b>", "W" * 24, "Eve", "Александра"]


def steady_parties(monkeypatch):
    """The same cards in every run, and no deadline that a busy machine could miss."""
    decide = KingsCup.decide

    def seeded(game, party, command, by, context):
        chance = Random(len(party.game.drawn))
        return decide(game, party, command, by, context._replace(chance=chance))

    monkeypatch.setattr(KingsCup, "decide", seeded)
    monkeypatch.setattr(races, "SECONDS", dict.fromkeys(races.SECONDS, 10 * PATIENCE))
    monkeypatch.setattr(races, "CONFIRM_SECONDS", 10 * PATIENCE)
    monkeypatch.setattr(arrivals, "CLAIM_SECONDS", 10 * PATIENCE)


def key(page, name):
    return page.locator(f'[data-key="{name}"]')


def press(target, by_key=False):
    """Presses a button, and waits until the page has changed."""
    target.wait_for()
    page = frame_of(target)
    before = page.inner_html("main")
    target.press("Enter") if by_key else target.click()
    page.wait_for_function(
        """before => !document.querySelector("[inert]")
            && document.querySelector("main").innerHTML !== before""",
        arg=before,
    )


def enter(target):
    """The keyboard waits for no frames to be painted."""
    press(target, by_key=True)


def do_task(page, push):
    """The shortest honest way through whatever the card asks."""
    if page.locator(".hand").count():
        push(page.locator(".hand:enabled").first)
        push(key(page, "go"))
    elif page.locator("[name=idea]").count():
        key(page, "idea").click()
        push(page.locator("#panel .controls .primary").first)
    elif key(page, "stuck").count():
        push(key(page, "stuck"))
    elif page.locator("#panel .player-grid").count():
        push(page.locator("#panel .player-grid button").first)
    else:
        push(page.locator("#panel .controls .primary").first)


def answer(page, label):
    page.locator("dialog").last.get_by_role("button", name=label, exact=True).click()


def every_card(action, **fields):
    return {**CALM, "actions": {rank: {"name": action} for rank in RANKS}, **fields}


def type_name(page, command, name):
    page.fill(f"[data-command={command}] input >> visible=true", name)
    page.keyboard.press("Enter")


def enrol(page, command, name):
    type_name(page, command, name)
    expect(page.locator(".players b", has_text=name).last).to_be_visible()


def one_phone(open_page, settings, players=4, size=PHONE, **options):
    page = open_page("/cup", size=size, preferences={"cup.house": settings}, **options)
    page.click("[name=room][value=false]")
    for name in NAMES[:players]:
        enrol(page, "add", name)
    return page


def room_of(open_page, count, settings, without_phones=0, size=PHONE, **options):
    host = open_page("/cup", size=size, preferences={"cup.house": settings}, **options)
    host.click("[name=room][value=true]")
    link = host.locator(".share-link input").input_value()
    phones = [host, *(open_page(link, size=size, **options) for _ in range(count - 1))]
    for page, name in zip(phones, NAMES, strict=False):
        enrol(page, "join", name)
    if without_phones:
        host.click(".roster summary")
    for name in NAMES[count : count + without_phones]:
        enrol(host, "add", name)
    for page in phones:
        expect(page.locator(".players li")).to_have_count(count + without_phones)
    return phones


def whose_turn(phones, cards_left):
    for page in phones:
        expect(page.locator("#cards-left")).to_contain_text(str(cards_left))
        expect(page.locator("#game")).to_have_attribute("data-step", "pull")
    (drawer,) = [page for page in phones if page.locator("#turn.yours").count()]
    return drawer, [page for page in phones if page is not drawer]


def pull(page):
    key(page, "next-card").click()
    press(key(page, "go"))
