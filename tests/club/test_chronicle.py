import pytest

from kingclub.club.archive import Sitter, StoredGame
from kingclub.club.chronicle import WORD_JOINER, column_on
from kingclub.king.contracts import Item
from kingclub.king.rulebook import rule_set_names
from kingclub.words import LANGUAGES
from tests.support.club import first_deals, some_game

NAMES = ("Anna", "Boris", "Clara", "Denis")


def column(game, language="en", game_id="0", names=NAMES, characters=(None,) * 4):
    sitters = tuple(
        Sitter(character, name, name, None, total)
        for character, name, total in zip(characters, names, game.totals, strict=True)
    )
    stored = StoredGame(game_id, "", game.rules, game.finished, 0, sitters, b"")
    return column_on(stored, game, language)


def text_of(written):
    return " ".join((written.headline, written.lede, *written.paragraphs)).replace(WORD_JOINER, "")


def scored(*rows):
    """A finished game that opens with these rows, and scores nothing after them."""
    return some_game()._replace(scores=(*rows, *[(0, 0, 0, 0)] * (14 - len(rows))))


def test_the_column_tells_what_happened():
    game = scored(
        (0, -20, 0, 0), (-160, 0, 0, 0), *[(0, 0, 0, 0)] * 4, (0, 0, -20, 0), (400, 0, 0, 0)
    )
    written = column(game)
    course, extremes, kings, _ = (text.replace(WORD_JOINER, "") for text in written.paragraphs)
    assert "Anna" in written.headline
    assert all(part in text_of(written) for part in ("+$240", "Boris and Clara", "−$20 each"))
    assert "Anna" in course
    assert "deal 7" in course
    assert all(part in extremes for part in ("−$160", "No hearts", "+$400", "Take tricks"))
    assert NAMES[game.deals[4].board.tally[Item.KING].index(1)] in kings.partition(". ")[0]


def test_a_long_game_names_who_caught_the_king_most():
    game = some_game("dos-long")
    boards = [deal.board for deal in game.deals if deal.board.contract.prices.get(Item.KING, 0) < 0]
    catches = [sum(board.tally[Item.KING][seat] for board in boards) for seat in range(4)]
    kings = column(game).paragraphs[-2]
    assert [name in kings for name in NAMES] == [count == max(catches) for count in catches]
    assert "8 unwelcome visits" in kings
    assert f"the most: {max(catches)}" in kings


@pytest.mark.parametrize(
    ("row", "english", "russian"),
    [
        ((20, 20, -10, -30), "Anna and Boris shared first", "Anna и Boris делят первое"),
        ((20, 20, 20, -60), "Anna, Boris, and Clara shared", "Anna, Boris и Clara делят"),
        ((0, 0, 0, 0), "exactly level", "четверых поровну"),
    ],
)
def test_ties_are_told_as_ties(row, english, russian):
    assert english in column(scored(row)).lede
    assert russian in column(scored(row), "ru").lede


def test_an_abandoned_game_has_no_winner():
    written = column(first_deals(some_game(), 2), "ru", characters=(None, "owl", "fox", "cat"))
    assert written.lede.startswith("Сыграны 2 сдачи из 14, так что победителя нет.")
    assert written.quote is None


def test_the_character_quoted_is_the_winner_or_else_the_worst_off():
    cast = (None, "owl", "fox", "cat")
    assert column(scored((0, 0, 20, -20)), characters=cast).quote[:2] == ("fox", "pleased")
    assert column(scored((40, 0, -10, -30)), characters=cast).quote[:2] == ("cat", "stung")


def test_a_column_varies_from_game_to_game_and_never_changes():
    texts = [text_of(column(some_game(), game_id=str(number))) for number in range(20)]
    assert len(set(texts)) > 15
    assert text_of(column(some_game(), game_id="0")) == texts[0]


def test_a_name_written_right_to_left_is_set_apart():
    assert "\u2068שרה\u2069" in column(scored((60, 0, 0, -60)), names=("שרה", *NAMES[1:])).headline


@pytest.mark.parametrize("rules", rule_set_names())
def test_any_game_gets_a_column_in_every_language(rules):
    whole = some_game(rules)
    for game in (whole, first_deals(whole, 1), first_deals(whole, 6)):
        for language in LANGUAGES:
            for number in range(12):
                text = text_of(column(game, language, str(number)))
                assert "{" not in text
                assert (
                    NAMES[game.totals.index(max(game.totals))] in text or len(set(game.totals)) == 1
                )
