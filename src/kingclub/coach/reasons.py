"""Why one move beats another: the kinds of reason, and their words."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from kingclub.coach.figures import Figures
from kingclub.coach.labels import move_name
from kingclub.king.cards import RANK_OF
from kingclub.king.moves import Move
from kingclub.words import Phrase

_KINDS_BY_THEME = {
    "ducking": "king_can_drop penalty_can_drop own_penalty duck safe_lead"
    " likely_to_hold suit_runs_out counts_itself draw_out",
    "unloading": "unload free_trick take_high highest_under throw_high"
    " dearer_card dearer_later safer_now dangerous_suit lead_while_safe",
    "guards": "guard keep_lower exit cash_then_exit guard_thrown",
    "voids": "void last_of_suit shorten take_lead",
    "lead": "left_on_lead gain_lead hearts_last entry entry_suit let_them_lead squeezed"
    " cheap_lead free_entry",
    "winning": "bring_home sure_trick top_card cash_now likelier_to_win richer_trick",
    "saving": "no_gift win_cheaply empty_trick lose_cheaply winner_thrown lower_will_do"
    " likely_beaten too_soon keep_for_last keep_control wins_later_too",
    "long_suits": "drive_out run_suit",
    "trumps": "ruff can_be_ruffed longest_suit likely_ruffed ruff_later draw_trumps keep_trump"
    " longer_trumps stronger_trumps side_winners no_trumps need_trumps trumps_take others_ruff",
    "contracts": "redeal nothing_counts high_hand low_hand contract_danger contract_long"
    " contract_weak contract_strong contract_safe can_duck cannot_duck"
    " strong_for_up",
    "bidding": "worth_buying not_worth_buying bid_too_high"
    " bid_too_low sell keep sold_tricks split play_it_out",
}
THEMES = tuple(_KINDS_BY_THEME)
_THEME_OF = {kind: theme for theme, kinds in _KINDS_BY_THEME.items() for kind in kinds.split()}
KINDS = tuple(_THEME_OF)


class Reason(NamedTuple):
    kind: str
    best: Move
    rival: Move
    suit: str | None = None
    seat: int | None = None
    number: int | None = None
    move: Move | None = None
    """A third card or call that it is about."""
    figures: Figures | None = None

    @property
    def theme(self) -> str:
        return _THEME_OF[self.kind]

    @property
    def has_telling_figures(self) -> bool:
        return self.figures is not None and len(set(self.figures.shown)) > 1

    def phrase(self, names: Sequence[str]) -> Phrase:
        """The cause, and then its figures."""
        cause, evidence = self.cause(names), self.evidence()
        if evidence is None:
            return cause
        return Phrase("coach_figures.after_cause", {"cause": cause, "figures": evidence})

    def cause(self, names: Sequence[str]) -> Phrase:
        params = self._params(move_name) | {"count": self.number}
        if self.seat is not None:
            params["name"] = names[self.seat]
        return Phrase(f"coach_reasons.{self.kind}", params)

    def evidence(self) -> Phrase | None:
        return self.figures.phrase(self._params(_name_in_figures)) if self.figures else None

    def _params(self, name: Callable[[Move], Phrase]) -> dict[str, Any]:
        moves = {"best": self.best, "rival": self.rival, "move": self.move}
        params = {role: name(move) for role, move in moves.items() if move}
        if self.suit:
            params["suit"] = Phrase(f"cards.of_suit.{self.suit}")
            params["suits"] = Phrase(f"cards.suit.{self.suit}")
        return params

    def to_stored(self) -> dict[str, Any]:
        stored = self._asdict() | {"figures": self.figures and list(self.figures)}
        return {name: value for name, value in stored.items() if value is not None}

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> "Reason":
        reason = cls(**stored)
        return reason._replace(figures=reason.figures and Figures(*reason.figures))


def _name_in_figures(move: Move) -> Phrase:
    form = "card" if move in RANK_OF else "call"
    return Phrase(f"coach_figures.{form}", {"name": move_name(move)})
