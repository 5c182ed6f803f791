"""Points never move to another person unless the keeper has been shown it."""

from itertools import permutations

import pytest

from kingclub.pad.seating import SaleChange, former_seats, preview
from kingclub.refusal import Refusal

NAMES = ["Anna", "Boris", "Vera", "Gleb"]
SWAPPED = ["Boris", "Anna", "Vera", "Gleb"]
SAME_SEATS = [0, 1, 2, 3]


@pytest.fixture
def pad(make_pad):
    return make_pad("international", names=NAMES).sweep_until(2)


@pytest.fixture
def sold(pad):
    """In deal 7 Anna has paid Vera, who dealt, four tricks."""
    pad.sweep_until(6).write("trumps", {"tricks": [13, 0, 0, 0]}, buyer=0, bid=4)
    return pad


def previewed(pad, names, first_dealer=0):
    return preview(pad.sheet, pad.state.revision, names, first_dealer, "en")


def totals_by_name(pad):
    return dict(zip(pad.sheet.names, pad.sheet.totals, strict=True))


def test_swapped_names_are_offered_with_their_scores_first(pad):
    shown = previewed(pad, SWAPPED)
    follow, stay = shown.options
    assert shown.must_ask
    assert (follow.from_seats, follow.changes.moves_points) == ([1, 0, 2, 3], False)
    moved = [(each.name, each.before, each.after) for each in stay.changes.totals[:2]]
    assert moved == [("Boris", 0, -520), ("Anna", -520, 0)]


@pytest.mark.parametrize("names", [SWAPPED, ["Boris", "Anya", "Vera", "Gleb"]])
def test_names_do_not_take_other_scores_unless_the_command_says_whose(pad, names):
    with pytest.raises(Refusal, match="move points to another player"):
        pad.do("players", names=names, first_dealer=0)
    pad.do("players", names=names, first_dealer=0, from_seats=SAME_SEATS)
    assert totals_by_name(pad)["Boris"] == -520


def test_players_keep_their_scores_in_any_order_of_seats(sold):
    before, ids = totals_by_name(sold), dict(zip(NAMES, SAME_SEATS, strict=True))
    for names in permutations(NAMES):
        first_dealer = (names.index("Vera") - 6) % len(names)
        follow = previewed(sold, names, first_dealer).options[0]
        sold.do(
            "players", names=list(names), first_dealer=first_dealer, from_seats=follow.from_seats
        )
        assert totals_by_name(sold) == before
        assert dict(zip(names, sold.sheet.player_ids, strict=True)) == ids


def test_another_first_dealer_shows_who_would_be_paid(sold):
    shown = previewed(sold, NAMES, first_dealer=1)
    [option] = shown.options
    assert shown.must_ask
    assert option.changes.sales == [SaleChange(7, "Vera", "Gleb")]
    assert [each.after - each.before for each in option.changes.totals] == [0, 0, -100, 100]
    with pytest.raises(Refusal, match="move points to another player"):
        sold.do("players", names=NAMES, first_dealer=1)
    assert "both dealer and buyer" in previewed(sold, NAMES, first_dealer=2).options[0].problem


def test_undo_shows_the_points_that_it_would_move_back(sold):
    sold.do("players", names=NAMES, first_dealer=1, from_seats=SAME_SEATS)
    changes = sold.view["undoes"]["changes"]
    assert changes["sales"] == [{"number": 7, "seller_before": "Gleb", "seller_after": "Vera"}]


def test_only_a_change_that_may_move_points_is_asked_about(pad, make_pad):
    assert not previewed(pad, ["Anya", *NAMES[1:]], first_dealer=3).must_ask
    assert not previewed(make_pad("dos", names=NAMES), SWAPPED).must_ask
    assert previewed(pad, ["Borya", "Anya", "Vera", "Gleb"]).must_ask


@pytest.mark.parametrize(
    ("names", "seats"),
    [
        ("abcd", [0, 1, 2, 3]),
        ("BCDA", [1, 2, 3, 0]),
        ("BXCY", [1, 0, 2, 3]),
        ("XYAD", [2, 1, 0, 3]),
    ],
)
def test_a_name_is_traced_to_its_former_seat(names, seats):
    assert former_seats("ABCD", names) == seats


@pytest.mark.parametrize("from_seats", [[0, 0, 2, 3], [0, 1, 2], [1, 2, 3, 4], []])
def test_no_column_is_lost_or_doubled(pad, from_seats):
    with pytest.raises(Refusal, match="exactly one seat"):
        pad.do("players", names=SWAPPED, first_dealer=0, from_seats=from_seats)


def test_a_command_made_on_an_older_sheet_is_refused(pad):
    seen = pad.view["revision"]
    pad.do("players", names=SWAPPED, first_dealer=0, from_seats=[1, 0, 2, 3], revision=seen)
    entry = {"contract": "no-girls", "taken": {"girls": [4, 0, 0, 0]}}
    for kind, fields in [
        ("write", {"deal": 2, "entry": entry}),
        ("players", {"names": NAMES, "first_dealer": 0, "from_seats": SAME_SEATS}),
        ("undo", {}),
    ]:
        with pytest.raises(Refusal, match="has changed meanwhile"):
            pad.do(kind, revision=seen, **fields)
