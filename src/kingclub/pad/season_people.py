"""Who is who in a season. A pad knows only names, and one person may have several spellings."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from itertools import chain, combinations

from kingclub.checked import caseless, clean_name, name_key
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
        self._aliases = self._possible({**_turkish_cases(self.spellings), **aliases})
        self._names = _unified(self.spellings | self._aliases)
        self._follow_corrections(games)

    def name_of(self, spelling: str) -> str:
        return self._names[name_key(spelling)]

    def at(self, game: SeasonGame) -> list[str]:
        return [self.name_of(name) for name in game.names]

    def aliases_after(self, typed: Mapping[str, str]) -> Aliases:
        """`typed` gives, for a spelling's key, who the keeper says that it is."""
        wanted = {key: clean_name(typed.get(key, name)) for key, name in self._names.items()}
        if clashes := self._clashes({key: name_key(name) for key, name in wanted.items()}):
            one, other = (self.spellings[key] for key in clashes[0])
            raise Refusal("season.refusal.same_table", one=one, other=other)
        kept = {name_key(name): name for key, name in wanted.items() if name == self._names[key]}
        wanted = {key: kept.get(name_key(name), name) for key, name in wanted.items()}
        changed = [key for key, name in wanted.items() if name != self._names[key]]
        # Every spelling of those people is fixed, or a correction would join them up again.
        touched = {name_key(names[key]) for key in changed for names in (self._names, wanted)}
        fixed = {key: wanted[key] for key, name in self._names.items() if name_key(name) in touched}
        return self._aliases | fixed

    def _possible(self, aliases: Aliases) -> dict[str, str]:
        """A later game may seat together two who were said to be one."""
        person = {key: name_key(aliases[key]) for key in self.spellings if key in aliases}
        while clashes := self._clashes(person):
            for key in chain(*clashes):
                person.pop(key, None)
        return {key: aliases[key] for key in person}

    def _follow_corrections(self, games: Sequence[SeasonGame]) -> None:
        keys_of: dict[str, set[str]] = defaultdict(set)
        games_of: dict[str, set[int]] = defaultdict(set)
        for index, table in enumerate(self._tables):
            for key in table:
                keys_of[self._names[key]].add(key)
                games_of[self._names[key]].add(index)
        earlier: set[str] = set()
        for game, table in zip(games, self._tables, strict=True):
            for renaming in filter(_is_correction, game.renamings):
                old, new = name_key(renaming.old), name_key(renaming.new)
                if old not in self._names or new in earlier or new in self._aliases:
                    continue
                was, now = self._names[old], self._names[new]
                if games_of[was].isdisjoint(games_of[now]):
                    self._names |= dict.fromkeys(keys_of[was], now)
                    keys_of[now] |= keys_of.pop(was)
                    games_of[now] |= games_of.pop(was)
            earlier.update(table)

    def _clashes(self, person: Mapping[str, str]) -> list[tuple[str, str]]:
        """Pairs of spellings that sat at one table, and would be one person. All are keys."""
        return [
            (one, other)
            for table in self._tables
            for one, other in combinations(table, 2)
            if person.get(one, one) == person.get(other, other)
        ]


def _turkish_cases(spellings: Mapping[str, str]) -> Aliases:
    """İpek and ipek have different keys, since a pad may seat both. Elsewhere they are one."""
    latest = {caseless(name): name for name in spellings.values()}
    meant = {key: latest[caseless(name)] for key, name in spellings.items()}
    return {key: name for key, name in meant.items() if name != spellings[key]}


def _unified(names: Mapping[str, str]) -> dict[str, str]:
    """Names that differ only in case are one person's."""
    shown = {name_key(name): name for name in names.values()}
    return {key: shown[name_key(name)] for key, name in names.items()}


def _is_correction(renaming: Renaming) -> bool:
    """Before the first deal, a quite different name is somebody who came in another's place."""
    old, new = name_key(renaming.old), name_key(renaming.new)
    return renaming.in_play or SequenceMatcher(None, old, new).ratio() >= _LEAST_LIKENESS
