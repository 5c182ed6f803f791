"""Seasons through a real server."""

import csv
import re
import time

import pytest
from sqlalchemy import func, select

from kingclub.club import seasons
from kingclub.club.guests import IDLE_GUEST_SECONDS, forget_idle_guests
from kingclub.storage.schema import season_games
from kingclub.tables import log
from tests.support.club import account_of, joined, link_of
from tests.support.seasons import FOUR, new_pad, new_season, played_pad


def rows_of(visitor, season):
    text = visitor.get(f"{season}/sheet.csv").content.decode("utf-8-sig")
    return list(csv.reader(text.splitlines()))


def totals_of(visitor, season):
    heading, *rows = rows_of(visitor, season)
    totals = next((row for row in rows if row[0] == "Total"), heading)
    return dict(zip(heading[3:], map(int, totals[3:]), strict=True))


def test_a_season_follows_its_pads_and_outlives_them_unreplayed(visit, club):
    keeper = visit()
    first = played_pad(keeper)
    season = new_season(keeper, first)
    second = played_pad(keeper, FOUR[::-1], season=season.rpartition("/")[2])
    assert totals_of(visit(), season) == {"Boris": 325, "Clara": 325, "Anna": -325, "Dima": -325}
    with keeper.at_table(second) as line:
        line.do("undo")
    assert totals_of(visit(), season) == {"Boris": 325, "Clara": 0, "Dima": 0, "Anna": -325}
    assert f"/pad/{first}" in keeper.get(season).text
    for pad in (first, second):
        club.database.write_now(log.remove, pad)
    page = keeper.get(season).text
    assert (f"/pad/{first}" in page, "unfinished, not counted" in page) == (False, True)
    assert totals_of(visit(), season)["Boris"] == 325
    following = keeper.get("/pad", params={"season": season.rpartition("/")[2]}).text
    assert 'name="name0" value="Dima"' in following
    assert 'value="international" checked' in following


def test_the_next_game_is_offered_in_the_same_season(visit):
    keeper = visit()
    pad = new_pad(keeper)
    assert f"/seasons?pad={pad}" in keeper.get(f"/pad/{pad}").text
    assert f'value="{pad}" checked' in keeper.get("/seasons", params={"pad": pad}).text
    season = new_season(keeper, pad)
    assert season in keeper.get(f"/pad/{pad}").text
    offered = f'<option value="{season.rpartition("/")[2]}" selected'
    assert offered in keeper.get("/pad", params={"like": pad}).text
    assert "<option" not in visit().get("/pad", params={"like": pad}).text
    assert f'value="{pad}"' not in keeper.get("/seasons").text


def test_names_stay_text_on_the_page_and_in_the_download(visit):
    keeper, names = visit(), ["=1+1", "<b>'x", "007", "Я;-1"]
    season = new_season(keeper, played_pad(keeper, names), title="<i>Ours")
    for page in (season, f"{season}/edit"):
        assert not re.search("<i>Ours|<b>'x", keeper.get(page).text)
    assert set(rows_of(keeper, season)[0][3:]) == {"'=1+1", "'<b>'x", "'007", "Я;'-1"}
    assert '\t"\'=1+1"' in keeper.get(f"{season}/excel.csv").content.decode("utf-16")


def test_only_the_keeper_changes_a_season_and_only_with_their_own_pads(visit):
    keeper, other = visit(), visit()
    season, theirs = new_season(keeper, new_pad(keeper)), new_pad(other)
    assert f"{season}/edit" not in other.get(season).text
    for action in ("edit", "add", "remove", "delete"):
        answer = other.post(f"{season}/{action}", data={"pads": theirs, "title": "Mine"})
        assert "Only the person who started this season" in answer.text
    form = {"rules": "dos", "season": season.rpartition("/")[2]}
    assert "Only the person who started this season" in other.post("/pad", data=form).text
    keeper.get(f"/pad/{theirs}")
    assert theirs not in keeper.get(f"{season}/edit").text
    assert "Only pads that you started" in keeper.post(f"{season}/add", data={"pads": theirs}).text


def test_a_season_is_amended_emptied_and_deleted_and_its_pad_stays(visit):
    keeper = visit()
    season = new_season(keeper, pad := played_pad(keeper))
    refused = keeper.post(f"{season}/edit", data={"title": "Fridays", "name.anna": "Boris"})
    assert (refused.status_code, 'value="Fridays"' in refused.text) == (400, True)
    assert (
        "Fridays"
        in keeper.post(f"{season}/edit", data={"title": "Fridays", "name.anna": "Anya"}).text
    )
    assert totals_of(keeper, season)["Anya"] == -325
    keeper.post(f"{season}/remove", data={"pads": pad})
    assert totals_of(keeper, season) == {}
    keeper.post(f"{season}/add", data={"pads": [pad, pad]})
    assert len(totals_of(keeper, season)) == 4
    keeper.post(f"{season}/delete")
    for gone in (season, "/seasons/%00"):
        assert keeper.get(gone).status_code == 404
    assert keeper.get(f"/pad/{pad}").status_code == 200


def test_a_season_follows_a_guest_and_goes_with_the_member(visit, club):
    phone, anna = visit(), joined(visit(), "Anna")
    season = new_season(phone)
    club.database.write_now(forget_idle_guests, time.time() + 2 * IDLE_GUEST_SECONDS)
    pad = new_pad(phone, season=season.rpartition("/")[2])
    phone.post(link_of(club, anna))
    assert season in anna.get("/pad").text
    assert pad in anna.get(f"{season}/edit").text
    anna.post("/me/delete", data={"handle": account_of(club, anna).handle})
    assert visit().get(season).status_code == 404
    assert not club.database.read_now(
        lambda db: db.scalar(select(func.count(season_games.c.result)))
    )


def test_the_limits_are_refused_with_the_reason(visit, monkeypatch):
    monkeypatch.setattr(seasons, "MAX_SEASONS", 1)
    monkeypatch.setattr(seasons, "MAX_GAMES", 1)
    keeper = visit()
    assert "Give the season a title" in keeper.post("/seasons", data={"title": " \u200b"}).text
    season = new_season(keeper, new_pad(keeper))
    assert "may keep 1 season" in keeper.post("/seasons", data={"title": "More"}).text
    assert "holds 1 game" in keeper.post(f"{season}/add", data={"pads": new_pad(keeper)}).text
    form = {"rules": "dos", "name0": "Kept", "season": season.rpartition("/")[2]}
    assert re.search('holds 1 game.*value="Kept"', keeper.post("/pad", data=form).text, re.DOTALL)
    many = {"pads": [str(number) for number in range(51)]}
    assert "up to 50 games at a time" in keeper.post(f"{season}/add", data=many).text


@pytest.mark.parametrize("fourth", ["", "Dima"])
def test_a_pad_for_three_takes_the_first_three_names(visit, fourth):
    keeper = visit()
    pad = new_pad(keeper, [*FOUR[:3], fourth], rules="russian-three", first_dealer="3")
    with keeper.at_table(pad) as line:
        assert line.view["names"] == FOUR[:3]
