"""House rules through a real server: written, kept, picked, shared and carried as a file."""

import html
import re
import secrets
import time
import tomllib

from sqlalchemy import func, update

from kingclub.club import books, kept_rules
from kingclub.club.archive import pack_game
from kingclub.club.guests import IDLE_GUEST_SECONDS, forget_idle_guests
from kingclub.club.results import EndedGame, SeatHolder
from kingclub.king.rulebook import load_rules, rule_set_names
from kingclub.storage.schema import season_games
from kingclub.tables import log
from kingclub.words import say
from tests.support.club import account_of, end_game, joined, link_of
from tests.support.games import random_game
from tests.support.house_rules import GRANNYS_FILE, house
from tests.support.seasons import new_season
from tests.support.server import QUICK_OPPONENTS

NOT_BOOKED = say("en", "guide.house.not_booked")
NAMES = {"name0": "Anna", "name1": "Boris", "name2": "Clara", "name3": "Dima"}


def form(base="russian", **fields):
    ticked = [name for name, value in load_rules(base).options.items() if value is True]
    return {"rules": base, f"options.{base}": ticked, "title": "Ours"} | fields


def saved(visitor, base="russian", **fields):
    """The path of their page."""
    response = visitor.post("/house-rules/draft", data=form(base, **fields))
    assert response.status_code == 200, response.text
    return response.url.path


def uploaded(visitor, text=GRANNYS_FILE):
    return visitor.post("/house-rules", files={"file": ("ours.toml", text.encode())})


def file_of(visitor, path):
    return tomllib.loads(visitor.get(f"{path}/file").text)


def id_of(path):
    return path.rpartition("/")[2]


def picked_on(page):
    [key] = re.findall(r'name="rules" value="([^"]+)" checked', page.text)
    return key


def test_an_untouched_form_changes_nothing_in_any_base(visit):
    anna = visit()
    for base in rule_set_names():
        assert anna.get("/house-rules/new", params={"rules": base}).status_code == 200
        assert file_of(anna, saved(anna, base)).keys() == {"format", "title", "based_on"}


def test_prices_and_deals_follow_the_players_and_options_until_they_are_set(visit):
    anna = visit()
    path = saved(anna, "russian-trumps", table="3-36", **{"options.russian-trumps.boys": "jacks"})
    assert file_of(anna, path).keys() - {"format", "title", "based_on"} == {
        "players",
        "deck",
        "options",
    }
    assert NOT_BOOKED not in anna.get(path).text
    assert "prices" not in file_of(anna, saved(anna, "dos", **{"price.tricks": "20"}))
    priced = saved(anna, "dos", **{"price.tricks": "25"})
    assert file_of(anna, priced)["prices"] == {"tricks": 25}
    assert NOT_BOOKED in anna.get(priced).text


def test_the_buttons_change_the_deals_without_a_script(visit):
    anna = visit()
    for base, deals, step, after in [
        ("dos", "no-king no-boys", "up-1", "no-boys no-king"),
        ("dos", "no-king no-boys", "down-0", "no-boys no-king"),
        ("dos", "no-king no-boys", "remove-0", "no-boys"),
        ("dos", "no-king no-boys", "add", "no-king no-boys no-king"),
        ("dos", "no-king no-boys", "usual", ""),
        ("dos", "no-king no-boys", "up-9", "no-king no-boys"),
        ("dos", "no-king", "remove-0", "no-king"),
        ("dos-long", "no-king", "add", "no-king"),
    ]:
        query = form(base, deals=deals, step=step, contract="no-king")
        assert f'name="deals" value="{after}"' in anna.get("/house-rules/draft", params=query).text


def test_the_form_shows_each_worth_and_the_sum(visit):
    def shown(deals):
        query = form("dos", deals=deals, title="", **{"price.king": "777"})
        return visit().get("/house-rules/draft", params=query).text

    assert "777</b>" in shown("no-king take-king")
    assert "The game sums to zero." in shown("no-king take-king")
    assert re.search(r"sums to \S+554, not to zero", shown("no-king no-king"))


def test_a_refused_form_or_file_says_why_and_loses_nothing(visit, monkeypatch):
    anna = visit()
    for fields, cause in [
        ({"price.king": "10001"}, "from 1 to 10"),
        ({"price.king": "dear"}, "from 1 to 10"),
        ({"title": " "}, "need a title"),
    ]:
        refused = anna.post("/house-rules/draft", data=form(deals="no-king", **fields))
        assert (refused.status_code, cause in refused.text) == (400, True)
        assert 'name="deals" value="no-king"' in refused.text
    refused = uploaded(anna, GRANNYS_FILE.replace("deck", "dekc"))
    assert 'unknown key "dekc"' in html.unescape(refused.text)
    monkeypatch.setattr(kept_rules, "MAX_KEPT", 1)
    path = saved(anna)
    assert "limit of house rules: 1" in uploaded(anna).text
    assert saved(anna, title="Renamed", replacing=id_of(path)) == path


def test_a_file_goes_round_and_its_title_stays_text(visit):
    anna = visit()
    path = uploaded(anna).url.path
    assert file_of(anna, path) == tomllib.loads(GRANNYS_FILE)
    assert uploaded(anna, "\ufeff" + GRANNYS_FILE.replace("\n", "\r\n")).url.path == path
    path = saved(anna, title='<i>"A"/../b')
    assert '"king-i-A-b.toml"' in anna.get(f"{path}/file").headers["content-disposition"]
    for page in (path, f"{path}/edit", "/house-rules", "/new", "/pad"):
        assert "&lt;i&gt;" in (text := anna.get(page).text)
        assert "<i>&" not in text and '<i>"' not in text


def test_a_link_lets_others_play_and_copy_but_not_change(visit):
    anna, boris = visit(), visit()
    path = uploaded(anna).url.path
    key = f"house-{id_of(path)}"
    assert key not in boris.get("/new").text
    assert picked_on(boris.get("/new", params={"rules": key})) == key
    assert picked_on(boris.get("/pad", params={"rules": key})) == key
    assert path in boris.get("/pad/blank", params={"rules": key}).text
    assert boris.post(f"{path}/delete").status_code == 400
    assert saved(boris, replacing=id_of(path)) != path
    copy = boris.post(f"{path}/copy").url.path
    assert file_of(anna, path) == tomllib.loads(GRANNYS_FILE)
    anna.post(f"{path}/delete")
    assert anna.post("/new", data={"rules": key}).status_code == 404
    assert file_of(boris, copy) == tomllib.loads(GRANNYS_FILE)


def test_a_table_and_a_pad_keep_the_rules_that_they_opened_with(visit):
    anna = joined(visit(), "Anna")
    path = uploaded(anna).url.path
    picked = {"rules": f"house-{id_of(path)}"}
    table = anna.post("/new", data=picked | {"company": "friends"}).url.path
    pad = anna.post("/pad", data=picked | NAMES).url.path
    assert picked_on(anna.get("/pad", params={"like": id_of(pad)})) == picked["rules"]
    saved(anna, replacing=id_of(path))
    anna.post(f"{path}/delete")
    assert picked_on(anna.get("/pad", params={"like": id_of(pad)})) == "earlier"
    again = anna.post("/pad", data=NAMES | {"rules": "earlier", "like": id_of(pad)}).url.path
    for page in (table, f"{table}/rules", f"{pad}/rules", f"{again}/rules"):
        text = visit().get(page).text
        assert "The King: priced at 20" in text and NOT_BOOKED in text, page


def test_an_archived_game_offers_its_house_rules_or_their_plain_base(visit, club):
    game = end_game(club.database, random_game(house("dos", contracts=["no-king"]), 0), {})
    anna = visit()
    assert picked_on(anna.get("/new", params={"game": game})) == "earlier"
    for fields, is_house in (({"rules": "earlier"}, True), (form("dos"), False)):
        table = anna.post("/new", data=fields | {"game": game}).url.path
        assert (NOT_BOOKED in anna.get(f"{table}/rules").text) == is_house


def test_they_follow_a_guest_who_signs_in_and_go_with_the_member(visit, club):
    anna, phone = joined(visit(), "Anna"), visit()
    path = saved(phone)
    club.database.write_now(forget_idle_guests, time.time() + 2 * IDLE_GUEST_SECONDS)
    phone.post(link_of(club, anna))
    assert path in anna.get("/house-rules").text
    anna.post("/me/delete", data={"handle": account_of(club, anna).handle})
    assert visit().get(path).status_code == 404


def test_the_rules_page_of_a_table_or_a_pad_plays_its_house_rules(visit):
    anna, boris = visit(), visit()
    path = uploaded(anna).url.path
    picked = {"rules": f"house-{id_of(path)}"}
    table = anna.post("/new", data=picked).url.path
    pad = anna.post("/pad", data=picked | NAMES).url.path
    anna.post(f"{path}/delete")
    for kind, its_id in (("table", id_of(table)), ("pad", id_of(pad))):
        assert f'href="/new?{kind}={its_id}"' in boris.get(f"/{kind}/{its_id}/rules").text
        offer = boris.get("/new", params={kind: its_id})
        assert f'name="{kind}" value="{its_id}"' in offer.text
        own = boris.post("/new", data={"rules": picked_on(offer), kind: its_id}).url.path
        assert "The King: priced at 20" in boris.get(f"{own}/rules").text


def test_a_season_offers_the_house_rules_of_a_pad_that_has_expired(visit, club):
    anna = visit()
    path = uploaded(anna).url.path
    pad = id_of(anna.post("/pad", data=NAMES | {"rules": f"house-{id_of(path)}"}).url.path)
    season = id_of(new_season(anna, pad))
    anna.post(f"{path}/delete")
    expired = "expired"
    club.database.write_now(log.remove, pad)
    # Under another id, so that the server cannot answer from the pad that it still has in memory.
    renamed = {"table_id": expired, "result": func.replace(season_games.c.result, pad, expired)}
    club.database.write_now(lambda db: db.execute(update(season_games).values(renamed)))
    offer = anna.get("/pad", params={"season": season})
    assert f'name="like" value="{expired}"' in offer.text
    again = anna.post("/pad", data=NAMES | {"rules": picked_on(offer), "like": expired}).url.path
    assert "The King: priced at 20" in anna.get(f"{again}/rules").text


def test_an_unbooked_game_is_put_down_to_its_house_rules_and_not_to_practice(visit, club):
    anna = joined(visit(), "Anna")
    account = account_of(club, anna)
    game = random_game(house("dos", contracts=["no-king"]), 0)
    players = (SeatHolder(account.id, None), *(SeatHolder(None, each) for each in QUICK_OPPONENTS))
    ended = EndedGame(secrets.token_hex(10), "expired", game, players, time.time())
    club.database.write_now(books.close_game, pack_game(ended))
    column = anna.get(f"/games/{ended.game_id}").text
    assert say("en", "chronicle.books.house_rules") in column
    assert say("en", "chronicle.books.practice") not in column
    assert ">house rules<" in anna.get(f"/members/{account.handle}").text
