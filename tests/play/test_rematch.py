import pytest

from kingclub.play.events import LOG_FORMAT
from kingclub.refusal import Refusal


@pytest.fixture
def called(table):
    """Ann's table after a game, where Bob has called a rematch."""
    game = table("bob", "cat", options={"everything": False})
    game.finish()
    game.outcomes.clear()
    game.do("bob", "rematch")
    return game


def test_alone_a_rematch_starts_at_once_under_the_same_rules(table):
    game = table(options={"everything": False})
    game.finish()
    first = game.state
    game.do("ann", "rematch")
    game.until_turn_of("ann")
    assert game.state.game_id != first.game_id
    assert game.state.game.rules == first.game.rules
    assert game.state.game.scores == ()


def test_the_caller_sees_who_has_accepted_and_only_they_are_dealt_in(called):
    assert [seat["invited"] for seat in called.view("bob")["seats"]] == [True, False, True, False]
    called.do("ann", "accept")
    assert [seat["invited"] for seat in called.view("bob")["seats"]] == [False, False, True, False]
    called.do("bob", "start")
    called.finish()
    assert called.state.people == {0: "ann", 1: "bob"}
    assert set(called.bookings) == {"ann", "bob"}


def test_a_host_who_does_not_answer_holds_nobody_up_and_cannot_start(called):
    with pytest.raises(Refusal, match="Accept"):
        called.do("ann", "start")
    assert "start" in called.view("bob")["may"]


def test_somebody_who_was_not_looking_keeps_the_seat_and_may_still_accept(table):
    game = table("bob", options={"everything": False})
    game.finish()
    game.drop("bob")
    game.do("ann", "rematch")
    game.now += 3600
    assert game.view("eve")["open_seats"] == [2, 3]
    game.arrive("bob")
    game.do("bob", "rematch")
    game.do("ann", "start")
    assert game.view("bob")["booked"]


def test_a_seat_is_kept_for_whoever_did_not_answer_but_not_for_whoever_declined(called):
    called.do("cat", "decline")
    called.do("bob", "start")
    assert called.view("eve")["open_seats"] == [2, 3]
    called.do("ann", "sit", seat=0)
    assert not called.view("ann")["booked"]


def test_a_late_answer_changes_nothing_in_the_game_that_has_begun(called):
    called.do("ann", "rematch")
    called.do("bob", "start")
    for who in ("ann", "cat"):
        for answer in ("rematch", "accept", "decline"):
            with pytest.raises(Refusal):
                called.do(who, answer)


def test_a_rematch_that_its_caller_has_left_is_nobodys_unfinished_game(called):
    called.do("bob", "leave")
    assert called.game.listing(called.state).members == frozenset()


def test_release_1_0_called_a_rematch_by_freeing_the_seats_of_the_absent(table):
    game = table("bob", "cat", options={"everything": False})
    game.finish()
    game.commit(LOG_FORMAT.read_event({"type": "gather", "gone": [2], "at": game.now}))
    game.do("ann", "start")
    assert game.state.people == {0: "ann", 1: "bob"}
    assert game.view("bob")["booked"]
