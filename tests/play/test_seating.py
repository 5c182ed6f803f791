import pytest

from kingclub.king.moves import Phase
from kingclub.play.state import Stage
from kingclub.refusal import Refusal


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


@pytest.mark.parametrize("host_is_here", [True, False])
def test_a_guest_may_start_after_waiting_two_minutes_for_the_host(table, host_is_here):
    game = table("bob")
    if not host_is_here:
        game.drop("ann")
    game.now += 119
    with pytest.raises(Refusal, match="host starts"):
        game.do("bob", "start")
    assert game.view_expires == game.now + 1
    game.now += 1
    game.do("bob", "start")
    assert game.state.stage is Stage.DRAW


def test_once_the_host_has_left_anyone_seated_may_start(table):
    game = table("bob")
    game.do("ann", "leave")
    game.do("bob", "start")
    assert game.state.stage is Stage.DRAW


def test_a_host_who_is_away_keeps_the_seat_and_is_not_booked_for_a_game_of_bots(table):
    game = table(friends=True)
    game.drop("ann")
    game.now += 3600
    game.arrive("bob")
    assert game.view("bob")["open_seats"] == [1, 2, 3]
    game.do("bob", "sit")
    assert "start" not in game.view("bob")["may"]
    game.now += 120
    game.do("bob", "start")
    game.finish()
    assert game.state.people == {0: "ann", 1: "bob"}
    assert set(game.bookings) == {"bob"}


@pytest.mark.parametrize("confirms", [True, False])
def test_a_host_whose_tab_was_left_open_is_booked_only_on_confirming(table, confirms):
    game = table("bob")
    game.now += 120
    game.do("bob", "start")
    game.do("bob", "ready", deals_done=0)
    assert game.view("ann")["may"] == ["confirm"]
    if confirms:
        game.do("ann", "ready", deals_done=0)
    game.wait()
    assert game.state.stage is Stage.PLAYING
    assert game.view("ann")["booked"] == confirms


def test_that_host_is_still_asked_when_the_guest_who_started_has_gone(table):
    game = table("bob")
    game.now += 120
    game.do("bob", "start")
    game.drop("bob")
    assert (game.view("ann")["paused"], game.view("ann")["may"]) == (True, ["confirm"])
    game.do("ann", "ready", deals_done=0)
    assert (game.view("ann")["paused"], game.view("ann")["booked"]) == (False, True)


def test_somebody_offline_at_the_start_is_booked_only_if_back_before_the_first_deal(table):
    game = table("bob", "cat")
    game.drop("bob")
    game.drop("cat")
    game.do("ann", "start")
    game.arrive("bob")
    game.until(lambda state: state.stage is Stage.PLAYING)
    game.arrive("cat")
    game.finish()
    assert set(game.bookings) == {"ann", "bob"}


def test_a_seat_asked_for_before_the_start_is_not_given_unbooked_after_it(table):
    game = table("bob")
    game.do("ann", "start")
    with pytest.raises(Refusal, match="just started"):
        game.do("eve", "sit", on_time=True)


def test_the_second_newcomer_to_pick_a_seat_is_told_and_a_second_press_is_harmless(visit):
    table_id = visit().new_table(company="friends", name="Ann")
    bob, cat = visit(), visit()

    def sit(visitor, name):
        return visitor.post(f"/table/{table_id}/sit", data={"name": name, "seat": 2}).json()

    assert sit(bob, "Bob") == sit(bob, "Bob") == {"name": "Bob"}
    assert sit(cat, "Cat") == {"name": "Cat", "error": "That seat is not free."}


def test_nobody_takes_a_present_players_seat_or_sits_at_a_solo_table(table):
    for game in (table("bob"), table()):
        with pytest.raises(Refusal, match="not free"):
            game.do("eve", "sit", seat=0)
    with pytest.raises(Refusal, match="not free"):
        table().do("eve", "sit")


def test_only_a_full_table_gives_away_the_seat_of_a_guest_gone_for_five_minutes(table):
    game = table("bob", "cat", "dan")
    game.drop("ann")
    game.drop("dan")
    game.now += 299
    assert game.view("eve")["open_seats"] == []
    assert game.view_expires == game.now + 1
    game.now += 1
    assert game.view("eve")["open_seats"] == [3]
    game.do("cat", "leave")
    assert game.view("eve")["open_seats"] == [2]
    game.do("cat", "sit")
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
    game.finish()
    assert set(game.bookings) == {"ann", "bob"}


def test_somebody_who_left_cannot_look_at_a_second_hand(table):
    game = table("bob")
    game.until_turn_of("bob")
    game.do("bob", "leave")
    assert game.view("bob")["hand"] == ()
    assert game.view("bob")["open_seats"] == [1]
    game.do("bob", "sit")
    game.finish()
    assert [each.forfeit for each in game.outcomes if getattr(each, "member_id", "") == "bob"] == [
        True
    ]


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


@pytest.mark.parametrize(
    "setup", [{"rules": "russian"}, {"options": {"play_out": True}}, {"friends": True}]
)
def test_the_cheat_plays_only_solo_games_of_1993(table, setup):
    assert table(opponents=["yaga"]).state.occupants[1].character == "yaga"
    with pytest.raises(Refusal, match="Baba Yaga"):
        table(opponents=["yaga"], **setup)
