"""Kills, second tabs, full storage and new versions lose nothing."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from kingclub.pocket.build.site import with_service_worker
from tests.support.pocket_site import built_site
from tests.support.table_page import is_card, play_until, press, start_game
from tests.support.toasts import expect_toast

KILLS = 2
"""benchmarks/pocket.py kills it twenty times."""

STALL_AT_THE_LOCK = """{
    const request = navigator.locks.request.bind(navigator.locks);
    navigator.locks.request = async (name, options, held) => {
        if (options.signal) await new Promise(resolve => (options.signal.onabort = resolve));
        return request(name, options, held);
    };
}"""


def position(tab):
    """Waits for the player's turn to play a card."""
    play_until(tab, is_card)
    cards = "cards => cards.map(card => card.dataset.move)"
    return urlsplit(tab.url).path, tab.eval_on_selector_all("#table .held", cards)


def after_a_move(tab):
    before = position(tab)
    press(tab, card := play_until(tab, is_card))
    expect(tab.locator(f'#table .held[data-move="{card}"]')).to_have_count(0)
    now = position(tab)
    assert now != before
    return now


def test_a_killed_browser_comes_back_to_the_position_that_was_seen(offline, phone):
    tab = offline
    start_game(tab)
    for _ in range(KILLS):
        seen = after_a_move(tab)
        phone.kill()
        tab = phone.open_club()
        assert position(tab) == seen


def test_only_a_second_tab_says_so_and_can_take_over(offline, phone):
    first = offline
    first.shell.add_init_script(STALL_AT_THE_LOCK)
    first.reload()
    start_game(first)
    position(first)
    second = phone.open()
    assert second.screen() == "elsewhere"
    first.shell.bring_to_front()
    seen = after_a_move(first)
    for taker, other in ((second, first), (first, second)):
        taker.shell.bring_to_front()
        with taker.shell.expect_event("load"):
            taker.shell.click("#take-over")
        assert taker.screen() == "club"
        expect(other.shell.locator("#take-over")).to_be_visible()
        assert position(taker) == seen
        seen = after_a_move(taker)


def test_full_storage_refuses_the_move_and_says_why(offline, phone, host):
    tab = offline
    start_game(tab)
    seen = position(tab)
    devtools = phone.context.new_cdp_session(tab.shell)
    origin = {"origin": re.match(r"http://[^/]+", host.url)[0]}
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    tab.reload()
    assert position(tab) == seen
    card = play_until(tab, is_card)
    with expect_toast(tab, "no room left on this device", "#toasts", exact=False):
        press(tab, card)
    devtools.send("Storage.overrideQuotaForOrigin", origin)
    tab.reload()
    assert position(tab) == seen
    after_a_move(tab)


def newer_version():
    files = dict(built_site())
    files["index.html"] = files["index.html"].replace(b"<body", b'<body data-newer="yes"')
    files["worker/python.js"] += b"// newer\n"
    return with_service_worker(files)


def download_new_version(tab, host):
    """Brings the host back for one download. Returns how it ends: `installed` or `redundant`."""
    tab.shell.evaluate("""async () => {
        const registration = await navigator.serviceWorker.getRegistration();
        window.download = {};
        registration.onupdatefound = () => {
            download.worker = registration.installing;
            download.worker.onstatechange = () => (download.end = download.worker.state);
        };
    }""")
    host.start()
    # The browser also looks by itself, and a look that joins its failing one finds nothing.
    look = """() => {
        if (!download.worker) dispatchEvent(new Event("online"));
        return download.end;
    }"""
    end = tab.shell.wait_for_function(look, polling=500).json_value()
    host.stop()
    return end


def is_newer(tab):
    return tab.shell.get_attribute("body", "data-newer") == "yes"


def test_a_new_version_takes_over_whole_and_only_at_the_next_start(offline, phone, host):
    tab = offline
    start_game(tab)
    seen = after_a_move(tab)
    host.publish(newer_version())
    host.refused.add("worker/python.js")
    assert download_new_version(tab, host) == "redundant"
    tab.reload()
    assert not is_newer(tab) and position(tab) == seen

    host.refused.clear()
    host.asked.clear()
    assert download_new_version(tab, host) == "installed"
    assert not [path for path in host.asked if "python/" in path], "unchanged files came again"
    seen = after_a_move(tab)
    assert not is_newer(tab)
    tab.shell.reload(wait_until="commit")
    expect(tab.shell.locator("body[data-newer][data-screen=club]")).to_be_attached()
    assert position(tab) == seen


@pytest.mark.on_request
def test_a_first_download_that_is_cut_off_says_so_and_goes_on_later(phone, host):
    host.refused.add("club.pack.packed")
    tab = phone.open()
    assert tab.screen() == "cut_off"
    host.refused.clear()
    with tab.shell.expect_event("load"):
        tab.shell.click("#again")
    assert tab.screen() == "club"
    expect(tab.shell.locator("#welcome")).to_contain_text("now works offline")
