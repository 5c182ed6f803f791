import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select, update
from typer.testing import CliRunner

from kingclub.cli import app
from kingclub.club.invitations import invite_first_member, list_invitations, withdraw_all
from kingclub.hosting import DAY
from kingclub.storage.schema import invitations
from kingclub.words import say
from tests.support.closed import invitation, is_in, let_in, shared_link
from tests.support.club import account_of, new_table_of, text_of
from tests.support.nodes import node
from tests.support.server import QUICK, Visitor

DEAD = say("en", "closed.dead.title")


def age_invitations(club, days):
    earlier = {it: invitations.c[it] - days * DAY for it in ("created_at", "expires_at")}
    club.database.write_now(lambda db: db.execute(update(invitations).values(earlier)))


def test_commands_make_list_and_withdraw_while_the_club_runs(database_url, club, visit, tmp_path):
    def king(*arguments):
        where = ["--database", database_url] if database_url else ["--data", tmp_path / "club"]
        return CliRunner().invoke(app, ["club", *map(str, (*arguments, *where))])

    link = king("invite", "[red]Cousins", "--people", 3, "--public-url", club.url).stdout.strip()
    other = king("invite", "--public-url", club.url).stdout.strip()
    anna = let_in(visit(), link, "Anna")
    _, listed = json.loads(king("invitations", "--json").stdout)
    assert (listed["note"], listed["places_left"], listed["joined"]) == (
        "[red]Cousins",
        2,
        ["Anna"],
    )
    assert re.search(rf"{listed['id']} +\[red\]Cousins +2 .* Anna", king("invitations").stdout)
    assert king("withdraw", listed["id"]).exit_code == 0
    assert DEAD in text_of(visit().post(link, data={"name": "Boris"}))
    assert is_in(anna)
    assert visit().get(other).status_code == 200
    assert king("withdraw", other).exit_code == 0
    assert "no invitations" in king("invitations").stdout
    king("invite")
    assert king("withdraw", "--all").stdout == "Invitations withdrawn: 1.\n"
    for arguments, cause in [
        (["withdraw", listed["id"]], "There is no invitation"),
        (["withdraw", "\x00\udcff"], "There is no invitation"),
        (["withdraw"], "--all"),
        (["invite", "--people", 0], "1 to 100 people"),
        (["invite", "--days", 10**30], "1 to 365 days"),
        (["invite", "x" * 61], "60"),
        (["invite", "--public-url", "king.example"], "cannot be the club's address"),
    ]:
        refused = king(*arguments)
        assert refused.exit_code in (1, 2)
        assert cause in refused.stderr
    assert club.database.read_now(list_invitations) == []
    log = king("log").stdout
    assert "Made an invitation for 3 people." in log
    assert (log.count("Withdrew an invitation."), log.count("Withdrew every invitation.")) == (2, 1)


def test_only_a_name_that_is_accepted_uses_an_invitation_up(club, member, visit):
    anna, path = member("Anna"), invitation(club)
    messenger, boris = visit(), visit()
    for _ in range(2):
        assert messenger.get(path).status_code == 200
    assert not messenger.cookies
    assert not is_in(messenger)
    assert say("en", "closed.inside.title") in text_of(anna.get(path))
    anna.post(path, data={"name": "Anna again"})
    for name in ("ANNA", " "):
        refused = boris.post(path, data={"name": name})
        assert refused.status_code == 400
        assert say("en", "closed.invitation.lede") not in text_of(refused), "the field must fit"
    assert not boris.cookies
    assert is_in(let_in(boris, path, "Boris"))
    assert boris.post(path, data={"name": "Boris"}).url.path == "/"  # Back, and the button again
    assert DEAD in text_of(messenger.get(path))
    assert DEAD in text_of(messenger.post(path, data={"name": "Anna"}))
    assert not club.database.read_now(lambda db: db.execute(select(invitations)).all())


def test_a_crowd_gets_no_more_places_than_there_are(database_url, club, visit):
    path, crowd = invitation(club, people=2), [visit() for _ in range(6)]
    with ThreadPoolExecutor(len(crowd)) as pool:
        list(pool.map(lambda at: crowd[at].post(path, data={"name": f"No. {at}"}), range(6)))
    assert sum(map(is_in, crowd)) == 2


def test_an_invitation_lasts_its_days_and_survives_a_full_stop(club, visit):
    path = invitation(club, days=3)
    stored = club.database.read_now(lambda db: db.execute(select(invitations)).one())
    assert path.rpartition("/")[2] not in str(stored)
    age_invitations(club, 2.9)
    assert visit().get(f"{path}).").status_code == 200
    assert DEAD in text_of(visit().get(path[:-1]))
    age_invitations(club, 0.2)
    assert DEAD in text_of(visit().post(path, data={"name": "Anna"}))


@pytest.mark.parametrize("page", ["table", "cup"])
def test_a_tables_link_brings_a_relative_to_the_table(club, member, visit, page):
    anna, boris, aunt = member("Anna"), member("Boris"), visit()
    table_id = new_table_of("cup", anna) if page == "cup" else anna.new_table(company="friends")
    address = f"/{page}/{table_id}"
    link = shared_link(anna.get(address))
    assert shared_link(anna.get(address)) == link
    assert aunt.get(address).status_code == 403
    assert "Anna" not in aunt.get(link).text
    assert aunt.post(link, data={"name": "Vera"}).url.path == address
    listed = [(it.inviter, it.joined) for it in club.database.read_now(list_invitations)]
    assert listed == [("Vera", []), ("Anna", ["Vera"])]
    club.database.write_now(withdraw_all)
    assert boris.get(link).url.path == address
    assert say("en", "closed.dead.table_advice") in text_of(visit().get(link))
    assert visit().get(shared_link(anna.get(address))).status_code == 200


def test_a_members_link_always_has_most_of_its_week_ahead(club, member, visit):
    anna = member("Anna")
    address = f"/table/{anna.new_table(company='friends')}"
    first = shared_link(anna.get(address))
    age_invitations(club, 1.1)
    second = shared_link(anna.get(address))
    age_invitations(club, 6)
    assert (visit().get(first).status_code, visit().get(second).status_code) == (404, 200)
    anna.post("/me/delete", data={"handle": account_of(club, anna).handle})
    assert visit().get(second).status_code == 404


def test_no_other_link_lets_anybody_in(club, member):
    anna = member("Anna")
    for address in (f"/table/{anna.new_table()}", f"/pad/{new_table_of('pad', anna)}"):
        assert shared_link(anna.get(address)) == address
    assert club.database.read_now(list_invitations) == []


def test_an_invitation_leads_only_into_the_club(club, visit):
    answer = visit(follow_redirects=False).post(
        invitation(club), params={"to": "//elsewhere.example"}, data={"name": "Anna"}
    )
    assert answer.headers["location"] == "/"


def test_in_an_open_club_links_are_plain_and_old_ones_still_lead_to_their_table(start):
    with start(QUICK) as club, Visitor(club.url) as anna, Visitor(club.url) as aunt:
        address = f"/table/{anna.new_table(company='friends', name='Anna')}"
        assert shared_link(anna.get(address)) == address
        assert aunt.get(f"/invitation/{'0' * 32}?to={address}").url.path == address


def test_a_closed_club_without_members_prints_the_first_ones_way_in(tmp_path):
    with node("serve", "--data", tmp_path, KING_CLOSED="1") as server, Visitor(server.url) as host:
        assert "open to members" in server.greeting
        link = re.search(r"http\S+", server.stdout.readline())[0]
        assert f'king club invite --data "{tmp_path}"' in server.stdout.readline()
        assert not is_in(host)
        assert is_in(let_in(host, link, "Anna"))
    with node("serve", "--data", tmp_path) as server:
        assert "without --closed anybody may join" in server.stdout.readline()


def test_each_start_replaces_that_invitation_until_somebody_has_joined(club, visit):
    old, new = (club.database.write_now(invite_first_member).path for _ in range(2))
    assert DEAD in text_of(visit().get(old))
    let_in(visit(), new, "Anna")
    assert club.database.write_now(invite_first_member) is None
