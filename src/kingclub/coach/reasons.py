"""Why one move beats another, in a sentence.

The search says which move is better. A reason is a fact, certain from the player's view, that sets
that move apart from a costlier one. Where no such fact is at hand there is no reason.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kingclub.coach.naming import card_name
from kingclub.coach.prospects import Prospects
from kingclub.king.board import Phase
from kingclub.king.cards import KING_OF_HEARTS, RANK_OF, SUITS, Card, of_suit
from kingclub.king.moves import Move, trump_of
from kingclub.king.view import View
from kingclub.words import Phrase

_HONOURS = "AK"


class Reason(NamedTuple):
    kind: str
    best: Move
    rival: Move
    suit: str | None = None
    seat: int | None = None
    number: int | None = None

    def phrase(self, names: Sequence[str]) -> Phrase:
        params: dict[str, object] = {"count": self.number}
        if self.best in RANK_OF:
            params |= {"best": card_name(self.best), "rival": card_name(self.rival)}
        if self.suit:
            params["suit"] = Phrase(f"cards.of_suit.{self.suit}")
        if self.seat is not None:
            params["name"] = names[self.seat]
        return Phrase(f"coach_reasons.{self.kind}", params)


def reason_for(view: View, best: Move, rivals: Sequence[Move]) -> Reason | None:
    """The most telling fact that favours `best` over one of the rivals, the earlier the better."""
    if view.board.phase is Phase.PLAY:
        sure = Prospects(view)
        finder = _when_avoiding if sure.avoiding else _when_taking
        found = [reason for rival in rivals for reason in finder(sure, best, rival)]
    else:
        found = [reason for rival in rivals for reason in _when_calling(view, best, rival)]
    return min(found, key=lambda reason: KINDS.index(reason.kind), default=None)


KINDS = (
    *("unload", "king_can_drop", "penalty_can_drop", "own_penalty", "duck", "safe_lead"),
    *("free_trick", "take_high", "highest_under", "void", "throw_high"),
    *("bring_home", "ruff", "sure_trick", "can_be_ruffed", "no_gift", "win_cheaply"),
    *("empty_trick", "lose_cheaply", "top_card"),
    *("longest_suit", "nothing_counts", "high_hand", "low_hand"),
)
"""The most telling first."""


def _when_avoiding(sure: Prospects, best: Card, rival: Card) -> Iterator[Reason]:
    hand, is_higher = sure.view.hand, _is_higher(best, rival)
    escapes, rival_escapes = sure.must_lose(best), sure.must_lose(rival)
    is_discard = best[1] != sure.suit_led(best)
    yield from _holding(
        best,
        rival,
        unload=escapes and sure.counts(best) and not sure.counts(rival),
        own_penalty=sure.must_win(rival) and sure.counts(rival) and not sure.counts(best),
        duck=escapes and bool(sure.table) and not rival_escapes,
        safe_lead=escapes and not sure.table and not rival_escapes,
        free_trick=sure.is_empty(best) and sure.is_ahead(best) and is_higher,
        take_high=is_higher and all(map(sure.must_win, sure.view.legal)),
        highest_under=is_higher and escapes and rival_escapes and not is_discard,
        void=len(of_suit(hand, best[1])) == 1 < len(of_suit(hand, rival[1]))
        and bool(of_suit(sure.unseen, best[1]))
        and (escapes or not sure.counts(best))
        and not sure.trump,
        throw_high=is_discard
        and escapes
        and RANK_OF[best] > RANK_OF[rival]
        and any(_is_higher(best, other) for other in sure.unseen),
    )
    if not rival_escapes and (escapes or not sure.void_later(best)):
        for seat in sure.void_later(rival):
            drops = [
                card for card in sure.unseen if sure.counts(card) and sure.may_hold(seat, card)
            ]
            if drops:
                kind = "king_can_drop" if KING_OF_HEARTS in drops else "penalty_can_drop"
                yield Reason(kind, best, rival, sure.suit_led(rival), seat)


def _when_taking(sure: Prospects, best: Card, rival: Card) -> Iterator[Reason]:
    wins, rival_wins = sure.must_win(best), sure.must_win(rival)
    is_lower = _is_higher(rival, best)
    yield from _holding(
        best,
        rival,
        bring_home=wins and sure.counts(best) and not sure.counts(rival),
        ruff=best[1] == sure.trump != sure.suit_led(best)
        and sure.is_ahead(best)
        and not sure.is_ahead(rival),
        sure_trick=wins and not rival_wins,
        no_gift=sure.must_lose(rival) and sure.counts(rival) and not sure.counts(best),
        win_cheaply=wins and rival_wins and is_lower and bool(sure.table),
        empty_trick=sure.is_empty(rival) and rival_wins and not wins,
        lose_cheaply=bool(sure.table)
        and all(map(sure.must_lose, sure.view.legal))
        and RANK_OF[best] < RANK_OF[rival],
        top_card=not sure.table and _is_top(sure, best) and not _is_top(sure, rival),
    )
    if not sure.table and rival[1] != sure.trump and not sure.void_later(best):
        for seat in sure.void_later(rival):
            if any(sure.may_hold(seat, card) for card in of_suit(sure.unseen, sure.trump)):
                yield Reason("can_be_ruffed", best, rival, rival[1], seat)


def _when_calling(view: View, best: Move, rival: Move) -> Iterator[Reason]:
    hand, after, otherwise = view.hand, view.board.after(best), view.board.after(rival)
    if suit := trump_of(best):
        length = len(of_suit(hand, suit))
        if all(len(of_suit(hand, other)) < length for other in SUITS if other != suit):
            yield Reason("longest_suit", best, rival, suit, number=length)
    if after.phase is not Phase.PLAY or not after.contract or not otherwise.contract:
        return
    avoiding = after.contract.is_penalty or after.down
    counted = after.contract.card_values
    if avoiding and len(after.contract.prices) == 1 and len(counted) > 1:
        yield from _holding(best, rival, nothing_counts=counted.keys().isdisjoint(hand))
    if avoiding != (otherwise.contract.is_penalty or otherwise.down):
        # An even share of the eight aces and kings is two.
        honours = sum(card[0] in _HONOURS for card in hand)
        if avoiding and not honours:
            yield Reason("low_hand", best, rival)
        if not avoiding and honours > 2:
            yield Reason("high_hand", best, rival, number=honours)


def _holding(best: Move, rival: Move, **facts: bool) -> Iterator[Reason]:
    suit = best[1] if best in RANK_OF else None
    return (Reason(kind, best, rival, suit) for kind, holds in facts.items() if holds)


def _is_higher(card: Card, other: Card) -> bool:
    return card[1] == other[1] and RANK_OF[card] > RANK_OF[other]


def _is_top(sure: Prospects, card: Card) -> bool:
    return not any(_is_higher(other, card) for other in (*sure.unseen, *sure.view.hand))
