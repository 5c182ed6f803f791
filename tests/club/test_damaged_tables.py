"""A table whose log cannot be replayed harms nothing else."""

import json

import pytest
from sqlalchemy import select, update

from kingclub.storage.schema import events, members, tables
from tests.support.club import account_of, joined
from tests.support.server import wait_until

NAME = "Евлампия"
DAMAGE = {
    "an unknown event": (1, lambda body: body.replace('"sit"', '"stand"')),
    "an impossible event": (2, lambda body: body.replace('"seats":[1]', '"seats":[3]')),
    "an opening of another shape": (0, lambda body: body.replace('"terms"', '"items"')),
    "an opening cut short": (0, lambda body: body[: body.rindex(NAME) + len(NAME)]),
}


@pytest.fixture(params=DAMAGE)
def damaged(request, club, visit):
    """The host of a damaged public table, their friend, and the table's id."""
    host, friend = joined(visit(), NAME), joined(visit(), "Boris")
    table_id = host.new_table(company="friends", public="on", title=f"У {NAME}")
    with friend.at_table(table_id) as line:
        for kind in ("sit", "leave", "sit"):
            line.do(kind)
    wait_until(lambda: not club.services.tables.tables_in_use)
    seq, spoil = DAMAGE[request.param]

    def spoil_event(db):
        body = db.scalar(select(events.c.body).filter_by(seq=seq))
        assert spoil(body) != body
        db.execute(update(events).filter_by(seq=seq).values(body=spoil(body)))

    club.database.write_now(spoil_event)
    return host, friend, table_id


def stored_text(db):
    return str([db.execute(select(table)).all() for table in (events, tables, members)])


def test_a_member_is_deleted_and_their_name_erased_all_the_same(club, damaged):
    host, friend, _ = damaged
    deleted = host.post("/me/delete", data={"handle": account_of(club, host).handle})
    assert deleted.status_code == 200
    stored = club.database.read_now(stored_text)
    assert (NAME in stored, "Boris" in stored) == (False, True)
    for path in ("/", "/me", "/lobby"):
        assert friend.get(path).status_code == 200


def test_its_page_and_its_socket_say_what_is_wrong(damaged):
    host, _, table_id = damaged
    assert "record is damaged" in host.get(f"/table/{table_id}").text
    with host.at_table(table_id) as line:
        closed = json.loads(line.heard[0])
    assert (closed["reason"], closed["final"]) == ("tables.damaged", True)
