"""The society column: sentences picked by what really happened in a game.

The Russian is in the present tense with every name in the nominative, so it needs no gender.
"""

import re
import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from babel.lists import format_list

from kingclub.club.archive import StoredGame
from kingclub.king.cards import SEATS
from kingclub.king.contracts import Contract, Item
from kingclub.king.game import Game
from kingclub.king.scoring import Scores, places, totals_of
from kingclub.words import say
from kingclub.words.amounts import amount

WORD_JOINER = "\u2060"

_BAD_BREAKS = re.compile(r"(?<=[−+])(?=\$)|(?<=\d-)(?=\w)")
"""Where a browser would otherwise end a line: inside `−$160` and `14-я`."""
_ROUT_SHARE = 0.6
_NARROW_SHARE = 0.08
"""The winner's lead over the second, as a share of the lead over the last."""
_MANY_LEADERS = 4
_KINGS_TOLD_SINGLY = 2


class Quote(NamedTuple):
    character: str
    mood: str
    text: str


class Column(NamedTuple):
    headline: str
    lede: str
    paragraphs: list[str]
    quote: Quote | None


def column_on(stored: StoredGame, game: Game, language: str) -> Column:
    pen = Pen(stored, language)
    parts = (_course(pen, game), _extremes(pen, game), _kings(pen, game), [pen.write("parting")])
    paragraphs = [text for sentences in parts if (text := " ".join(sentences))]
    return Column(pen.headline(), _lede(pen, game), paragraphs, _quote(pen))


def running_totals(game: Game) -> list[Scores]:
    """After each deal."""
    return list(accumulate(game.scores, lambda so_far, row: totals_of((so_far, row))))


class Pen:
    """Writes about one game. Its id picks the variants, so a column never changes once printed."""

    def __init__(self, stored: StoredGame, language: str) -> None:
        self.stored = stored
        self.language = language
        self.totals = [sitter.total for sitter in stored.sitters]
        self.winners = _seats_with(max(self.totals), self.totals)
        self.losers = _seats_with(min(self.totals), self.totals)

    def write(
        self, key: str, seats: Iterable[int] = (), topic: str = "chronicle", **params: Any
    ) -> str:
        names = [_isolated(self.stored.sitters[seat].called(self.language)) for seat in seats]
        variant = zlib.crc32(f"{key} {self.stored.id}".encode()) >> 8
        who = format_list(names, locale=self.language)
        text = say(self.language, f"{topic}.{key}", variant=variant, who=who, **params)
        return _BAD_BREAKS.sub(WORD_JOINER, text)

    def money(self, value: int, signed: bool = True) -> str:
        """In the rule set's own unit, named."""
        unit = self.stored.rules.unit
        figure = amount(self.language, value, unit, signed)
        return self.write(f"unit.{unit}", figure=figure, count=abs(value))

    def headline(self) -> str:
        return self.write(f"headline.{self._manner()}", self.winners)

    def result(self) -> str:
        """Who came first and who last."""
        if len(self.winners) == len(SEATS):
            return self.write("all_level")
        ends = (("first", self.winners), ("last", self.losers))
        stage = "final" if self.stored.finished else "so_far"
        return " ".join(
            self.write(
                f"{stage}.{end}.{'shared' if len(seats) > 1 else 'alone'}",
                seats,
                total=self.money(self.totals[seats[0]]),
            )
            for end, seats in ends
        )

    def _manner(self) -> str:
        if not self.stored.finished:
            return "abandoned"
        if len(self.winners) > 1:
            return "all_level" if len(self.winners) == len(SEATS) else "shared"
        first, second, _, last = sorted(self.totals, reverse=True)
        share = (first - second) / (first - last)
        return "rout" if share >= _ROUT_SHARE else "narrow" if share <= _NARROW_SHARE else "won"


def _lede(pen: Pen, game: Game) -> str:
    if game.finished:
        return pen.result()
    cut = pen.write("cut_short", count=len(game.scores), planned=game.rules.deal_count)
    return f"{cut} {pen.result()}"


def _course(pen: Pen, game: Game) -> Iterable[str]:
    if not game.finished or len(pen.winners) > 1:
        return
    winner, running = pen.winners[0], running_totals(game)
    leaders = [ahead[0] for row in running if len(ahead := _seats_with(max(row), row)) == 1]
    if (changes := sum(old != new for old, new in pairwise(leaders))) >= _MANY_LEADERS:
        yield pen.write("course.changes", count=changes)
    ranks = [places(totals)[winner] for totals in running]
    leads_from = 1 + max((deal for deal, rank in enumerate(ranks, 1) if rank > 1), default=0)
    last_at = max((deal for deal, rank in enumerate(ranks, 1) if rank == len(SEATS)), default=0)
    if leads_from == 1:
        yield pen.write("course.throughout", [winner])
    elif leads_from == len(ranks):
        yield pen.write("course.last_deal", [winner])
    elif last_at > len(ranks) // 3:
        yield pen.write("course.comeback", [winner], deal=last_at)
    else:
        yield pen.write("course.from_deal", [winner], deal=leads_from)


def _extremes(pen: Pen, game: Game) -> Iterable[str]:
    for key, sign in (("worst_deal", -1), ("best_deal", 1)):
        size, number = max(
            (max(sign * score for score in row), number)
            for number, row in enumerate(game.scores, 1)
        )
        if size > 0:
            seats = _seats_with(sign * size, game.scores[number - 1])
            yield pen.write(
                f"{key}.{'shared' if len(seats) > 1 else 'alone'}",
                seats,
                total=pen.money(sign * size),
                **_about_deal(pen, game, number),
            )


def _kings(pen: Pen, game: Game) -> Iterable[str]:
    """Only where the King is a penalty: nobody needs telling who took him for money."""
    catches = [
        (number, deal.board.tally[Item.KING].index(1))
        for number, deal in enumerate(game.deals, 1)
        if _contract_of(game, number).prices.get(Item.KING, 0) < 0
    ]
    counts = Counter(seat for _, seat in catches)
    if len(catches) > _KINGS_TOLD_SINGLY:
        most = max(counts.values())
        seats = [seat for seat in SEATS if counts[seat] == most]
        key = f"king.most.{'shared' if len(seats) > 1 else 'alone'}"
        yield pen.write(key, seats, count=most, times=len(catches))
        return
    for told, (number, seat) in enumerate(catches):
        key = "king.caught" if not told else "king.again" if counts[seat] > 1 else "king.next"
        yield pen.write(key, [seat], **_about_deal(pen, game, number))


def _quote(pen: Pen) -> Quote | None:
    """A word from the character who won, or else from the one who did worst."""
    sitters = sorted(pen.stored.sitters, key=lambda sitter: sitter.total)
    cast = [(sitter.character, sitter.total) for sitter in sitters if sitter.character]
    if not cast or not pen.stored.finished:
        return None
    has_won = cast[-1][1] == max(pen.totals)
    character = cast[-1 if has_won else 0][0]
    text = pen.write(f"{character}.{'won' if has_won else 'lost'}", topic="remarks")
    return Quote(character, "pleased" if has_won else "stung", text)


def _about_deal(pen: Pen, game: Game, number: int) -> dict[str, Any]:
    contract = say(pen.language, f"rules.contract.{_contract_of(game, number).name}")
    return {"deal": number, "contract": contract}


def _contract_of(game: Game, number: int) -> Contract:
    contract = game.deals[number - 1].board.contract
    assert contract is not None
    return contract


def _seats_with(value: int, row: Sequence[int]) -> list[int]:
    return [seat for seat in SEATS if row[seat] == value]


def _isolated(name: str) -> str:
    """Keeps a name that is written right to left from turning the sentence round it."""
    is_right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL") for char in name)
    return f"\u2068{name}\u2069" if is_right_to_left else name
