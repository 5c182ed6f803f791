"""How this party plays: what each rank does, what paying means, and which hazards are on."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal, get_args

from pydantic import Field

from kingclub.checked import Shape, clean_text
from kingclub.king.cards import RANKS
from kingclub.refusal import Refusal, quoted
from kingclub.words import Phrase

MAX_TITLE_LENGTH = 30
MAX_TEXT_LENGTH = 140
MAX_DARES = 40
MAX_LIST_LENGTH = 4000
"""In characters. It keeps the whole of the settings within one message of the socket."""
MAX_FINGERS = 5

ActionName = Literal[
    "you",
    "me",
    "floor",
    "guys",
    "girls",
    "heaven",
    "date",
    "newest_date",
    "rhyme",
    "categories",
    "thumb",
    "question",
    "rule",
    "waterfall",
    "drive",
    "never",
    "social",
    "custom",
]
Stakes = Literal["forfeits", "drinks"]
Payer = Literal["drawer", "chosen", "loser", "everyone", "nobody"]

ACTION_NAMES: tuple[ActionName, ...] = get_args(ActionName)
PAYERS: tuple[Payer, ...] = get_args(Payer)
CLASSIC: dict[str, ActionName] = {
    "2": "you",
    "3": "me",
    "4": "floor",
    "5": "guys",
    "6": "girls",
    "7": "heaven",
    "8": "date",
    "9": "rhyme",
    "T": "categories",
    "J": "thumb",
    "Q": "question",
    "K": "rule",
    "A": "waterfall",
}
USUAL_SWAPS: dict[str, ActionName] = {
    "4": "girls",
    "5": "drive",
    "6": "guys",
    "8": "newest_date",
    "K": "social",
}


class Action(Shape):
    """What a rank does. Only a `custom` action, which the players write, uses the other fields."""

    name: ActionName
    title: str = ""
    text: str = ""
    payer: Payer = "nobody"


class CupSettings(Shape):
    actions: dict[str, Action] = Field(default_factory=dict)
    """By rank. A rank left out does the classic thing."""
    stakes: Stakes = "forfeits"
    adults: bool = False
    ring_breaks: bool = True
    can_pops: bool = True
    fingers: int = Field(default=MAX_FINGERS, ge=1, le=MAX_FINGERS)
    dares: list[str] = Field(default_factory=list)
    """Empty for the built-in list, which each phone shows in its own language."""
    grand_forfeits: list[str] = Field(default_factory=list)


@dataclass(frozen=True, slots=True)
class SavedSettings:
    """What a member's next party starts with."""

    member_id: str
    settings: CupSettings


def for_next_party(member_id: str, settings: CupSettings) -> SavedSettings:
    """Drinks are chosen afresh by each party, since the next one may have children in it."""
    sober = settings.model_copy(update={"stakes": "forfeits", "adults": False})
    return SavedSettings(member_id, sober)


def cleaned(settings: CupSettings) -> CupSettings:
    """The same settings with all ranks filled in and the texts cleaned. Raises Refusal."""
    for rank in settings.actions.keys() - set(RANKS):
        raise Refusal("cup.refusal.no_such_rank", rank=quoted(rank))
    if settings.stakes == "drinks" and not settings.adults:
        raise Refusal("cup.refusal.adults_only")
    actions = {
        rank: _cleaned_action(rank, settings.actions.get(rank, Action(name=CLASSIC[rank])))
        for rank in RANKS
    }
    return settings.model_copy(
        update={
            "actions": actions,
            "dares": _cleaned_list("dares", settings.dares),
            "grand_forfeits": _cleaned_list("grand_forfeits", settings.grand_forfeits),
        }
    )


def _cleaned_action(rank: str, action: Action) -> Action:
    if action.name != "custom":
        return Action(name=action.name)
    card = Phrase(f"cards.index.{rank}")
    with _located(Phrase("cup.settings.where.title", {"card": card})):
        if not (title := clean_text(action.title, MAX_TITLE_LENGTH)):
            raise Refusal("cup.refusal.no_title")
    with _located(Phrase("cup.settings.where.text", {"card": card})):
        text = clean_text(action.text, MAX_TEXT_LENGTH)
    return Action(name="custom", title=title, text=text, payer=action.payer)


def _cleaned_list(name: str, typed: Sequence[str]) -> list[str]:
    """Blank lines are dropped, but count in the line number that a refusal gives."""
    title = Phrase(f"cup.settings.where.{name}")
    lines: list[str] = []
    for number, text in enumerate(typed, start=1):
        if not text.strip():
            continue
        with _located(Phrase("cup.settings.where.line", {"list": title, "number": number})):
            if line := clean_text(text, MAX_TEXT_LENGTH):
                lines.append(line)
            if len(lines) > MAX_DARES:
                raise Refusal("cup.refusal.too_many_dares", count=MAX_DARES)
            if sum(map(len, lines)) > MAX_LIST_LENGTH:
                raise Refusal("cup.refusal.list_too_long", count=MAX_LIST_LENGTH)
    return lines


@contextmanager
def _located(where: Phrase) -> Iterator[None]:
    """Makes a refusal say which field it is about."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal("cup.refusal.in_field", where=where, fault=refusal.reason) from refusal
