"""The guided first deal: one deal of `no-tricks`, with a tip at each of the pupil's turns."""

from collections.abc import Sequence
from dataclasses import replace

from kingclub.hosting import DAY, Context, Person
from kingclub.king.cards import KING_OF_HEARTS, RANK_OF, of_suit
from kingclub.king.rulebook import load_rules
from kingclub.king.view import View
from kingclub.play import wire
from kingclub.play.events import Opened, TableConfig
from kingclub.play.setup import first_occupants, start_event
from kingclub.play.state import TableState
from kingclub.play.table import BaseKingTable

# Following the tips in this deal meets every kind of turn, and ducking comes first.
_HANDS = (
    "7C 9D JD QD 8S AS 9H KH",
    "TC JC KC TS KS TH JH QH",
    "QC 7D 8D KD AD 9S QS AH",
    "8C 9C AC TD 7S JS 7H 8H",
)
_DEALER = 0
_OPPONENTS = ("eeyore", "rabbit", "bock")


class LessonTable(BaseKingTable[None]):
    kind = "lesson"
    idle_seconds = DAY

    def open(self, setup: None, host: Person, context: Context) -> Opened:
        rules = load_rules("dos")
        hands = tuple(tuple(hand.split()) for hand in _HANDS)
        return Opened(
            rules=rules.in_full(),
            terms=TableConfig(
                host=host.id, booked=False, last_deal=1, stacked_hands=(hands,), bot_seed=0
            ),
            seats=first_occupants(host, _OPPONENTS),
            start=replace(start_event(rules, context), draw=((_DEALER, KING_OF_HEARTS),)),
        )

    def own_views(
        self, state: TableState, viewer_ids: Sequence[str], context: Context
    ) -> Sequence[wire.OwnView]:
        views = super().own_views(state, viewer_ids, context)
        for own in views:
            if own["you"] is not None and own["legal"]:
                own["tip"] = tip_for(state.game.view(own["you"]))
        return views

    def next_steps(self, state: TableState) -> list[wire.Link]:
        return [{"label": "table.summary.real_game", "path": "/"}]


def tip_for(view: View) -> wire.Tip:
    """Which card to play and why, in a deal where every trick costs."""
    trick = view.board.trick.cards
    rising = sorted(view.legal, key=RANK_OF.__getitem__)
    top = max(of_suit(trick, trick[0][1]), key=RANK_OF.__getitem__) if trick else None
    if len(view.hand) == 1:
        advice, card = "last", rising[0]
    elif top is None:
        advice, card = "lead", rising[0]
    elif rising[0][1] != top[1]:
        advice, card = "discard", rising[-1]
    elif under := [card for card in rising if RANK_OF[card] < RANK_OF[top]]:
        advice, card = "duck", under[-1]
    elif view.board.trick.awaits_last_card:
        advice, card = "take", rising[-1]
    else:
        advice, card = "hope", rising[0]
    return {"advice": advice, "card": card, "top": top}
