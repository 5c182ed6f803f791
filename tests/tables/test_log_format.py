"""Typed events are stored as plain JSON, and a member's marked texts can be erased from them."""

from typing import Annotated, Literal

import pytest
from pydantic import ValidationError

from kingclub.log_format import BLANK, LogFormat, MayHoldNames, NameOf, erased, stored
from kingclub.runtime import dump_json
from tests.support.stored_keys import stored_keys


@stored
class Chair:
    person: str | None
    nickname: Annotated[str | None, NameOf("person")]


@stored
class Opened:
    chairs: tuple[Chair, ...]
    motto: str


@stored
class Listed:
    type: Literal["list"] = "list"
    order: Annotated[tuple[str, ...], MayHoldNames()]


@stored
class Rang:
    type: Literal["ring"] = "ring"
    times: int = 1


FORMAT = LogFormat(Opened, Listed | Rang)
CHAIRS = (Chair(person="a", nickname="Ann"), Chair(person="b", nickname="Bob"))


def test_an_event_is_stored_as_plain_json_and_read_back():
    assert FORMAT.write_event(Listed(order=("x",))) == {"type": "list", "order": ["x"]}
    assert FORMAT.read_event({"type": "ring"}) == Rang(times=1)
    opening = Opened(chairs=CHAIRS, motto="")
    assert FORMAT.read_opening(FORMAT.write_opening(opening)) == opening
    with pytest.raises(ValidationError):
        FORMAT.read_event({"type": "list"})


def test_only_a_members_marked_texts_and_their_copies_are_erased():
    names = set()
    opening = erased(Opened(chairs=CHAIRS, motto="Ann"), "a", names)
    assert opening == Opened(chairs=(Chair(person="a", nickname=BLANK), CHAIRS[1]), motto="Ann")
    assert erased(Listed(order=("Bob", "Ann")), "a", names).order == ("Bob", BLANK)


def test_the_keys_are_spelled_out_with_their_marks():
    assert stored_keys(FORMAT) == {
        "opening": "chairs(person nickname<person) motto",
        "list": "order*",
        "ring": "times?",
    }


@pytest.mark.parametrize("event", [Rang(times=3), Listed(order=("Ann", "Боб"))])
def test_the_quick_way_to_json_gives_the_same_bytes(event):
    assert dump_json(FORMAT.for_json(event)) == dump_json(FORMAT.write_event(event))
