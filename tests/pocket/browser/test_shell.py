"""The pocket app behaves as the server's pages do, and its bots as the server's bots."""

import json
from dataclasses import replace
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from kingclub.bots.levels import LEVELS
from kingclub.king.rulebook import rule_set_names
from tests.bots.pinning import pinned_games
from tests.support.browser import INSECURE_HOST, assert_accessible, type_address_while_busy
from tests.support.measuring import NARROW_PHONE, assert_in_sight
from tests.support.pocket_python import DECIDING, run_in_worker
from tests.support.pocket_site import SUBPATH, Phone
from tests.support.programs import chromium_path
from tests.support.server import QUICK, running_club


def test_with_one_seed_every_level_moves_as_on_the_server_in_every_rule_set(offline):
    games = pinned_games()
    assert {game["rules"] for game in games} == set(rule_set_names())
    pinned = [decision["moves"] for game in games for decision in game["decisions"]]
    moves = run_in_worker(offline, DECIDING, [games, LEVELS])["moves"]
    assert moves == [{level: decided[level] for level in LEVELS} for decided in pinned]


def test_back_forward_reload_and_links_work_and_python_stays_loaded(offline, host):
    tab, shell = offline, offline.shell

    def expect_at(path):
        expect(shell).to_have_url(host.url + (path and f"#{path}"))
        tab.wait_for_url(f"{host.url}club{path or '/'}")

    [worker] = shell.workers
    tab.click("nav a[href$='/rules']")
    expect_at("/rules")
    tab.click("main a[href$='/rules/dos']")
    expect_at("/rules/dos")
    expect(shell).to_have_title(tab.title())
    for step, path in (("back", "/rules"), ("back", ""), ("forward", "/rules")):
        shell.evaluate(f"history.{step}()")
        expect_at(path)
    assert shell.workers == [worker]
    tab.reload()
    expect_at("/rules")
    for step, path in (("forward", "/rules/dos"), ("back", "/rules"), ("back", "")):
        shell.evaluate(f"history.{step}()")
        expect_at(path)
    shell.goto(f"{host.url}#/millionaires")
    expect_at("/millionaires")
    type_address_while_busy(shell, "/rules")
    expect_at("/rules")
    tab.click(".language-menu summary")
    tab.click(".language-switch [value=ru]")
    expect(shell.locator("html")).to_have_attribute("lang", "ru")
    shell.goto(f"{host.url}club/learn")
    assert tab.screen() == "club"
    expect_at("/learn")
    expect(tab.locator("html")).to_have_attribute("lang", "ru")


def test_the_first_visit_says_that_it_works_offline_and_can_be_installed(phone):
    tab = phone.open_club()
    expect(tab.shell.locator("#welcome")).to_contain_text("now works offline", use_inner_text=True)
    expect(tab.shell.locator("#not-kept")).to_be_visible()
    expect(tab.shell.locator("#iphone")).to_be_hidden()
    tab.shell.set_viewport_size(NARROW_PHONE)
    assert_in_sight(tab, "#play")
    assert tab.eval_on_selector(".paper-name", "name => name.scrollWidth <= name.clientWidth")
    manifest = phone.context.new_cdp_session(tab.shell).send("Page.getAppManifest")
    assert not manifest["errors"] and json.loads(manifest["data"])["start_url"] == "./"
    tab.shell.evaluate("""() => dispatchEvent(Object.assign(
        new Event("beforeinstallprompt"), { prompt: () => (window.wasPrompted = true) }))""")
    tab.shell.click("#install")
    assert tab.shell.evaluate("window.wasPrompted")
    tab.shell.add_init_script("navigator.standalone = false")
    tab.reload()
    expect(tab.shell.locator("#iphone")).to_contain_text("Add to Home Screen", use_inner_text=True)


def test_where_it_cannot_run_it_says_what_is_needed(playwright, host):
    flags = [f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1"]
    browser = playwright.chromium.launch(executable_path=chromium_path(), args=flags)
    cases = [
        (host.url.replace("127.0.0.1", INSECURE_HOST), "", "https://"),
        ((host.folder / SUBPATH / "index.html").as_uri(), "", "https://"),
        (host.url, "WebAssembly.validate = () => false", "слишком стар"),
        (host.url, "delete Navigator.prototype.serviceWorker", "не даёт клубу хранить"),
    ]
    for address, lacking, advice in cases:
        page = browser.new_page(locale="ru")
        page.add_init_script(lacking)
        page.goto(address)
        expect(page.locator("#cover")).to_contain_text(advice, use_inner_text=True)
    assert_accessible(page)
    browser.close()


@pytest.mark.on_request
def test_a_server_offers_the_same_app(playwright, host, tmp_path):
    site = host.folder / SUBPATH
    (site / ".git").write_text("private")
    with running_club(tmp_path / "club", replace(QUICK, pocket_site=site)) as club:
        phone = Phone(
            playwright, tmp_path / "profile", SimpleNamespace(url=f"{club.url}/pocket/"), {}
        )
        tab = phone.open_club()
        assert 'href="/pocket/"' in phone.context.request.get(club.url).text()
        assert phone.context.request.get(f"{club.url}/pocket/.git").status == 404
    tab.reload()
    expect(tab.locator("#play")).to_be_visible()
    phone.switch_off()
    assert not phone.faults


@pytest.mark.on_request
def test_it_installs_below_another_sites_service_worker(phone, host):
    (host.folder / "other.js").write_text("onfetch = () => {}")
    phone.switch_on()
    other = phone.context.new_page()
    other.goto(host.url.replace(f"{SUBPATH}/", "other.js"))
    other.evaluate("navigator.serviceWorker.register('/other.js')")
    other.evaluate("navigator.serviceWorker.ready.then(() => {})")
    phone.faults.clear()
    expect(phone.open_club().locator("#play")).to_be_visible()
