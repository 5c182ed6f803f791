"""Absence, pauses, idle players and the clock."""

import pytest

from kingclub.play.state import Stage
from kingclub.refusal import Refusal


def test_a_bot_stands_in_after_the_grace_period_and_gives_the_seat_back(table):
    game = table("bob")
    game.until_turn_of("bob")
    assert game.due is None
    game.drop("bob")
    assert game.due == game.now + 30
    game.wait()
    assert game.view("ann")["seats"][1]["away"]
    game.until(lambda state: len(state.game.scores) == 2)
    game.present.add("bob")
    game.until_turn_of("bob")
    assert game.due is None


def test_an_absent_player_is_booked_the_stand_ins_result(table):
    game = table("bob")
    game.until_turn_of("bob")
    game.drop("bob")
    game.finish()
    assert not game.bookings["bob"].forfeit
    assert game.bookings["bob"].standing == game.state.game.totals


def test_with_only_spectators_present_the_table_pauses(table):
    game = table("bob")
    game.until(lambda state: state.game.turn == 2)
    game.present = {"eve"}
    assert game.due is None


def test_the_clock_plays_one_move_for_a_slow_player(table):
    game = table("bob", clock=15)
    game.until_turn_of("bob")
    moves = game.state.game.deal.board.move_count
    assert game.due == game.now + 5 + 15
    game.wait()
    assert game.state.game.deal.board.move_count == moves + 1


def test_a_summary_waits_for_a_lone_player_but_not_for_ever_among_friends(table):
    solo, friends = table(), table("bob")
    for game in (solo, friends):
        game.until(lambda state: state.stage is Stage.SUMMARY)
        assert game.due is None
    friends.do("ann", "ready", deals_done=1)
    assert friends.due == friends.now + 30
    with pytest.raises(Refusal):
        friends.do("bob", "ready", deals_done=0)


def deserted(table, **setup):
    """Ann and Bob have gone after one deal, and Eve has taken over from the bot in turn."""
    game = table("bob", **setup)
    game.until(lambda state: len(state.game.scores) == 1 and state.game.turn == 2)
    game.drop("ann")
    game.drop("bob")
    game.arrive("eve")
    game.do("eve", "sit", seat=2)
    return game


def test_a_stranger_cannot_play_on_while_the_booked_players_are_away(table):
    game = deserted(table)
    game.now += 3600
    view = game.view("eve")
    assert game.due is None
    assert view["paused"]
    assert not (view["legal"] or view["may"] or view["seats"][0]["away"])
    with pytest.raises(Refusal, match="Paused"):
        game.do("eve", "move", move=game.state.game.legal_moves()[0])
    game.do("eve", "leave")
    assert game.outcomes == []


def test_the_time_of_a_pause_counts_against_nobody(table):
    game = deserted(table, clock=15)
    game.now += 3600
    game.arrive("ann")
    assert game.due == game.now + 5 + 15
    assert not game.view("ann")["seats"][1]["away"]
    assert game.view_expires == game.now + 30


def test_once_nobody_is_booked_a_latecomer_may_play_on_alone(table):
    game = deserted(table)
    game.do("ann", "leave")
    game.do("bob", "leave")
    game.finish()
    assert all(booking.forfeit for booking in game.bookings.values())


def test_after_a_minute_the_others_may_hand_an_idle_players_turn_to_a_bot(table):
    game = table("bob")
    game.until_turn_of("bob")
    moves = game.state.game.deal.board.move_count
    game.now += 59
    with pytest.raises(Refusal):
        game.do("ann", "hand_over")
    assert game.view_expires == game.now + 1
    game.now += 1
    assert "hand_over" in game.view("ann")["may"]
    assert "hand_over" not in game.view("bob")["may"]
    with pytest.raises(Refusal, match="only watching"):
        game.do("eve", "hand_over")
    game.do("ann", "hand_over")
    assert game.due <= game.now
    game.wait()
    assert game.state.game.deal.board.move_count == moves + 1
    assert game.view("bob")["booked"]


def test_the_wait_is_short_until_the_idle_player_moves_again(table):
    game = table("bob")
    game.until_turn_of("bob")
    game.now += 60
    game.do("ann", "hand_over")
    game.wait()
    game.until(lambda state: state.game.turn == 1)
    assert game.due is None
    assert game.view_expires == game.now + 10
    game.step()
    game.until(lambda state: state.game.turn == 1)
    assert game.view_expires == game.now + 60


def test_an_explanation_stops_the_clock_for_a_minute_once_a_deal(table):
    game = table("bob", clock=15)
    game.until_turn_of("bob")
    with pytest.raises(Refusal):
        game.do("ann", "read")
    game.do("bob", "read")
    assert game.view("bob")["clock_starts_at"] == game.now + 60
    assert game.due == game.now + 60 + 15
    game.step()
    game.until(lambda state: state.game.turn == 1)
    assert game.due == game.now + 5 + 15
    with pytest.raises(Refusal):
        game.do("bob", "read")
    game.until(lambda state: len(state.game.deals) == 2 and state.game.turn == 1)
    assert "read" in game.view("bob")["may"]
