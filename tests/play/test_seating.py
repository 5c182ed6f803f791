import pytest

from kingclub.club.results import Booking
from kingclub.king.board import Phase
from kingclub.play.sitting import Stage
from kingclub.refusal import Refusal


def finished(state):
    return state.stage is Stage.FINISHED


def booked(table):
    return {each.member_id: each for each in table.outcomes if isinstance(each, Booking)}


def test_the_host_starts_and_bots_fill_the_empty_seats(table):
    game = table("bob")
    with pytest.raises(Refusal, match="host starts"):
        game.do("bob", "start")
    game.do("ann", "start")
    assert [seat["character"] for seat in game.view("bob")["seats"]] == [
        None,
        None,
        "rabbit",
        "bock",
    ]


def test_without_the_host_anyone_seated_may_start(table):
    game = table("bob")
    game.drop("ann")
    game.do("bob", "start")
    assert game.state.stage is Stage.DRAW


def test_nobody_takes_a_present_players_seat_or_sits_at_a_solo_table(table):
    for game in (table("bob"), table()):
        with pytest.raises(Refusal, match="not free"):
            game.do("eve", "sit", seat=0)
    with pytest.raises(Refusal, match="not free"):
        table().do("eve", "sit")


def test_before_the_start_the_seat_of_somebody_long_gone_is_free_again(table):
    game = table("bob", "cat", "dan")
    game.drop("dan")
    assert game.view("eve")["open_seats"] == []
    game.now += 31
    game.do("eve", "sit")
    assert game.view("eve")["you"] == 3
    assert game.view("dan")["you"] is None


def test_a_guest_needs_a_name_and_a_spectator_cannot_move(table):
    game = table("bob")
    with pytest.raises(Refusal, match="name"):
        game.do("nameless", "sit")
    game.until_turn_of("ann")
    with pytest.raises(Refusal, match="only watching"):
        game.do("eve", "move", move=game.view("ann")["legal"][0])
    with pytest.raises(Refusal, match="not your turn"):
        game.do("bob", "move", move=game.view("ann")["legal"][0])


def test_a_latecomer_takes_over_a_bot_and_is_not_booked(table):
    game = table("bob")
    game.until(lambda state: len(state.game.scores) == 2)
    game.present.add("eve")
    game.do("eve", "sit")
    game.until(finished)
    assert set(booked(game)) == {"ann", "bob"}


def test_somebody_who_left_cannot_look_at_a_second_hand(table):
    game = table("bob")
    game.until_turn_of("bob")
    game.do("bob", "leave")
    assert game.view("bob")["hand"] == ()
    assert game.view("bob")["open_seats"] == [1]
    game.do("bob", "sit")
    game.until(finished)
    assert [each.forfeit for each in game.outcomes if getattr(each, "member_id", "") == "bob"] == [
        True
    ]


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
    game.until(finished)
    assert not booked(game)["bob"].forfeit
    assert booked(game)["bob"].standing == game.state.game.totals


def test_with_only_spectators_present_the_table_pauses(table):
    game = table("bob")
    game.until(lambda state: state.game.turn == 2)
    game.present = {"eve"}
    assert game.due is None


@pytest.mark.parametrize("phase", [Phase.OPENING, Phase.BIDDING, Phase.TRUMP, Phase.DIRECTION])
def test_leaving_and_joining_work_in_every_phase_of_an_auction(table, phase):
    game = table("bob", "cat", "dan", rules="international")
    game.until(lambda state: state.game.deals and state.game.deal.board.phase is Phase.OPENING)
    for move in ("auction", "bid:2", "pass", "pass", "trump:S"):
        if game.state.game.deal.board.phase is not phase:
            game.do(game.state.people[game.state.game.turn], "move", move=move)
    seat = game.state.game.turn
    game.do(game.state.people[seat], "leave")
    assert game.due <= game.now
    game.present.add("eve")
    game.do("eve", "sit")
    assert game.view("eve")["legal"] == game.state.game.view(seat).legal != ()
    game.drop("eve")
    game.until(lambda state: len(state.game.scores) == 7)


def test_the_clock_plays_one_move_for_a_slow_player(table):
    game = table("bob", clock=15)
    game.until_turn_of("bob")
    moves = game.state.game.deal.board.move_count
    assert game.due == game.now + 15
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


def test_a_rematch_is_a_new_game_at_the_same_seats(table):
    game = table("bob", options={"everything": False})
    game.until(finished)
    first = game.state.game_id
    game.do("bob", "rematch")
    game.until_turn_of("bob")
    assert game.state.game_id != first
    assert game.state.game.scores == ()
    assert game.state.people == {0: "ann", 1: "bob"}


def test_a_rematch_frees_the_seat_of_a_friend_who_has_gone_home(table):
    game = table("bob", options={"everything": False})
    game.until(finished)
    game.drop("bob")
    game.do("ann", "rematch")
    assert game.state.people == {0: "ann"}


@pytest.mark.parametrize(
    "setup", [{"rules": "russian"}, {"options": {"play_out": True}}, {"friends": True}]
)
def test_the_cheat_plays_only_solo_games_of_1993(table, setup):
    assert table(opponents=["yaga"]).state.seats[1].character == "yaga"
    with pytest.raises(Refusal, match="Baba Yaga"):
        table(opponents=["yaga"], **setup)
