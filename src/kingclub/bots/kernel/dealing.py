"""Dealing the unseen cards in ways that agree with all that the play has proved."""

from kingclub.bots.kernel.bits import count, highest, lowest, select, without_lowest
from kingclub.bots.kernel.compiling import compiled, entry_point, inlined
from kingclub.bots.kernel.interface import DealCounts, DealRules, Doubles, Integers, Rng
from kingclub.bots.kernel.position import after, first_position, legal_cards
from kingclub.bots.kernel.rng import next_luck, random_card, uniform

_Seats = tuple[int, int, int]


@compiled
def _read_plays(rules: DealRules, plays: Integers, hand: int, counts: DealCounts) -> int:
    """Fills in `shown` and `possible`, and returns the unseen cards.

    A seat cannot hold a card that would have made one of its plays illegal.
    """
    for seat in range(rules.seats):
        counts.shown[seat], counts.possible[seat] = 0, rules.deck
    position = first_position(rules)
    for index in range(len(plays)):
        seat, played = position.turn, 1 << plays[index]
        suspects = counts.possible[seat]
        while suspects:
            suspect = 1 << lowest(suspects)
            if not legal_cards(rules, position, played | suspect) & played:
                counts.possible[seat] &= ~suspect
            suspects = without_lowest(suspects)
        counts.shown[seat] |= played
        position, _ = after(rules, position, plays[index])
    return rules.deck & ~position.played & ~hand


@inlined
def _next_seats(rules: DealRules, seat: int) -> _Seats:
    """At a table of three the last is the seat itself, whose hand is full and so gets no card."""
    return (seat + 1) % rules.seats, (seat + 2) % rules.seats, (seat + 3) % rules.seats


@inlined
def _ways_by_holder(
    counts: DealCounts, tilts: Doubles, others: _Seats, card: int, room: _Seats
) -> tuple[float, float, float]:
    """In how many ways the rest can be dealt if each of the other seats gets the card."""
    to_left, to_across, to_right = room
    ways, (left, across, right) = counts.ways, others
    # An index of -1 reads some other count, which the factors in front make harmless.
    return (
        (to_left > 0) * _tilt(counts, tilts, left, card) * ways[to_left - 1, to_across, to_right],
        (to_across > 0)
        * _tilt(counts, tilts, across, card)
        * ways[to_left, to_across - 1, to_right],
        (to_right > 0) * _tilt(counts, tilts, right, card) * ways[to_left, to_across, to_right - 1],
    )


@inlined
def _tilt(counts: DealCounts, tilts: Doubles, seat: int, card: int) -> float:
    tilt: float = (counts.possible[seat] >> card & 1) * tilts[seat, card]
    return tilt


@compiled
def _count_ways(counts: DealCounts, tilts: Doubles, others: _Seats, unseen: int) -> None:
    hand_size = len(counts.ways) - 1
    counts.ways[0, 0, 0] = 1
    for dealt in range(1, count(unseen) + 1):
        card, unseen = lowest(unseen), without_lowest(unseen)
        for to_left in range(min(dealt, hand_size) + 1):
            rest = dealt - to_left
            for to_across in range(max(0, rest - hand_size), min(rest, hand_size) + 1):
                room = to_left, to_across, rest - to_across
                ways = _ways_by_holder(counts, tilts, others, card, room)
                counts.ways[room] = ways[0] + ways[1] + ways[2]


@compiled
def _share_out(
    counts: DealCounts, tilts: Doubles, others: _Seats, unseen: int, rng: Rng, hands: Integers
) -> float:
    """Returns the chance of the deal that it made."""
    (left, across, right), hand_size = others, len(counts.ways) - 1
    room = (
        hand_size - count(hands[left]),
        hand_size - count(hands[across]),
        hand_size - count(hands[right]),
    )
    chance: float = 1 / counts.ways[room]
    while unseen:
        card = highest(unseen)
        unseen &= ~(1 << card)
        if_left, if_across, if_right = _ways_by_holder(counts, tilts, others, card, room)
        draw = uniform(rng) * (if_left + if_across + if_right)
        holder = select(draw < if_left, left, select(draw < if_left + if_across, across, right))
        hands[holder] |= 1 << card
        room = room[0] - (holder == left), room[1] - (holder == across), room[2] - (holder == right)
        chance *= tilts[holder, card]
    return chance


@entry_point
def deal_worlds(
    rules: DealRules,
    plays: Integers,
    seat: int,
    hand: int,
    tilts: Doubles,
    rng: Rng,
    counts: DealCounts,
    worlds: Integers,
    chances: Doubles,
) -> None:
    unseen = _read_plays(rules, plays, hand, counts)
    others, hand_size = _next_seats(rules, seat), count(rules.deck) // rules.seats
    _count_ways(counts, tilts, others, unseen)
    for world in range(len(worlds)):
        hands = worlds[world]
        for other in range(rules.seats):
            hands[other] = counts.shown[other]
        hands[seat] |= hand
        # The seat's own hand is short only before the play, when `ways` holds for any cards.
        while count(hands[seat]) < hand_size:
            hands[seat] |= 1 << random_card(next_luck(rng), unseen & ~hands[seat])
        chances[world] = _share_out(counts, tilts, others, unseen & ~hands[seat], rng, hands)
