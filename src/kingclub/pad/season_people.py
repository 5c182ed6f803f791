"""Who is who in a season. A pad knows only names, and one person may have several spellings."""

from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher

from kingclub.checked import clean_name, name_key
from kingclub.pad.season_game import Renaming, SeasonGame
from kingclub.refusal import Refusal

Aliases = Mapping[str, str]
"""The keeper's own word: for a spelling's key, the name of the person whom it stands for."""

_LEAST_LIKENESS = 0.6


class People:
    """The games are given oldest first."""

    def __init__(self, games: Sequence[SeasonGame], aliases: Aliases) -> None:
        self._tables = [[name_key(name) for name in game.names] for game in games]
        self.spellings = {name_key(name): name for game in games for name in game.names}
        """The latest spelling under each key."""
        self._aliases = {key: name for key, name in aliases.items() if key in self.spellings}
        # A later game may seat together two who were said to be one.
        while clash := self._clash(self.spellings | self._aliases):
            self._aliases = {key: it for key, it in self._aliases.items() if key not in clash}
        self._names = _unified(self.spellings | self._aliases)
        earlier: set[str] = set()
        for game, table in zip(games, self._tables, strict=True):
            for renaming in game.renamings:
                if name_key(renaming.new) not in earlier and _is_correction(renaming):
                    self._follow(name_key(renaming.old), name_key(renaming.new))
            earlier.update(table)

    def name_of(self, spelling: str) -> str:
        return self._names[name_key(spelling)]

    def at(self, game: SeasonGame) -> list[str]:
        return [self.name_of(name) for name in game.names]

    def aliases_after(self, typed: Mapping[str, str]) -> Aliases:
        """`typed` gives, for a spelling's key, who the keeper says that it is."""
        wanted = {key: clean_name(typed.get(key, name)) for key, name in self._names.items()}
        if clash := self._clash(wanted):
            one, other = (self.spellings[key] for key in clash)
            raise Refusal("season.refusal.same_table", one=one, other=other)
        kept = {name_key(name): name for key, name in wanted.items() if name == self._names[key]}
        wanted = {key: kept.get(name_key(name), name) for key, name in wanted.items()}
        changed = [key for key, name in wanted.items() if name != self._names[key]]
        # Every spelling of those people is fixed, or a correction would join them up again.
        touched = {name_key(names[key]) for key in changed for names in (self._names, wanted)}
        fixed = {key: wanted[key] for key, name in self._names.items() if name_key(name) in touched}
        return self._aliases | fixed

    def _follow(self, old: str, new: str) -> None:
        if old not in self._names or new in self._aliases:
            return
        was, now = self._names[old], self._names[new]
        joined = {key: now if name == was else name for key, name in self._names.items()}
        if was != now and not self._clash(joined):
            self._names = joined

    def _clash(self, names: Mapping[str, str]) -> tuple[str, str] | None:
        """Two spellings that sat at one table, and would be one person."""
        person = {key: name_key(name) for key, name in names.items()}
        for table in self._tables:
            seated: dict[str, str] = {}
            for key in table:
                if seated.setdefault(person[key], key) != key:
                    return seated[person[key]], key
        return None


def _unified(names: Mapping[str, str]) -> dict[str, str]:
    """Names that differ only in case are one person's."""
    shown = {name_key(name): name for name in names.values()}
    return {key: shown[name_key(name)] for key, name in names.items()}


def _is_correction(renaming: Renaming) -> bool:
    """Before the first deal, a quite different name is somebody who came in another's place."""
    likeness = SequenceMatcher(None, name_key(renaming.old), name_key(renaming.new)).ratio()
    return renaming.in_play or likeness >= _LEAST_LIKENESS
