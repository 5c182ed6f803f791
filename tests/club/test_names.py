from contextlib import closing

import pytest
from sqlalchemy import create_engine, insert

from kingclub.checked import name_key
from kingclub.club.accounts import account_named
from kingclub.club.names import NameRefused
from kingclub.lookalikes import skeleton
from kingclub.refusal import Refusal
from kingclub.storage.connect import open_database
from kingclub.storage.schema import members
from kingclub.storage.sqlite_files import FILE_NAME
from tests.support.club import account_of, enrol, joined
from tests.support.migrations import migrate_to

ALIKE = [
    ("İpek", "ipek"),
    ("İpek", "IPEK"),
    ("Işık", "IŞIK"),
    ("Пётр", "Петр"),
    ("Пётр", "П\u00ebтр"),  # a Latin ë
    ("Anna", "Ann\u0430"),  # a Cyrillic а
    ("Zoë", "Z\u043eë"),  # a Cyrillic о
    ("Вера", "Bepa"),
    ("Anna", "\u0391nna"),  # a Greek Α
]


@pytest.mark.parametrize(("name", "twin"), ALIKE)
def test_names_that_look_alike_are_one_name(name, twin):
    assert skeleton(name) == skeleton(twin)


@pytest.mark.parametrize(
    ("name", "other"),
    [("Zoë", "Zoe"), ("José", "Jose"), ("Андрей", "Андреи"), ("Анна", "Anna"), ("Ela", "Eia")],
)
def test_other_names_stay_apart(name, other):
    assert skeleton(name) != skeleton(other)


def test_a_lookalike_finds_the_member_and_cannot_join(database):
    owners = {name: enrol(database, name) for name in dict(ALIKE)}
    for name, twin in ALIKE:
        assert database.read_now(account_named, twin) == owners[name]
        with pytest.raises(NameRefused, match=f"already has a member called {name}"):
            enrol(database, twin)


def test_the_clubs_own_names_are_refused_in_each_language(database):
    for name in ("Guest", "гость", "INCOGNITO", "Инкогнито", "Owl", "Винни Пух", "Кот ученый", "—"):
        with pytest.raises(NameRefused, match="for its own use") as refused:
            enrol(database, name)
        assert enrol(database, refused.value.suggestion).name == f"{name} 2"


def test_members_whom_an_older_release_told_apart_all_stay(tmp_path):
    names = ["Алёна", "Алена", "İlker", "ilker", "Guest", "Пётр"]
    engine = create_engine(f"sqlite:///{tmp_path / FILE_NAME}")
    with engine.begin() as db:
        migrate_to(db, "0004")
        rows = [{"id": it, "name": it, "name_key": name_key(it), "created_at": 0} for it in names]
        db.execute(insert(members), rows)
    engine.dispose()
    with closing(open_database(tmp_path)) as database:
        assert [database.read_now(account_named, name).name for name in names] == names
        assert database.read_now(account_named, "петр").name == "Пётр"
        with pytest.raises(Refusal, match="any of ilker, İlker"):
            database.read_now(account_named, "ılker")


def test_whoever_types_a_taken_name_is_told_how_to_get_back_in(visit):
    table_id = joined(visit(), "Anna").new_table(company="friends")
    for path in ("/me", f"/table/{table_id}/sit", "/daily"):
        text = visit().post(path, data={"name": "anna"}).text
        assert all(part in text for part in ("QR scanner", "private link", "Anna 2")), path


def test_posting_a_name_alone_joins(club, visit):
    script = visit(follow_redirects=False)
    assert script.post("/me", data={"name": "Anna"}).status_code == 303
    assert account_of(club, script).name == "Anna"
