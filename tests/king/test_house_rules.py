"""What house rules may change, and what they then mean."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kingclub.king.auction import Sale
from kingclub.king.contracts import Item
from kingclub.king.house_rules import differences, house_rules, without_defaults
from kingclub.king.rulebook import load_rules, rule_set_names
from kingclub.king.schedule import final_sum
from kingclub.king.scoring import score
from kingclub.records.rules_file import read_rules
from kingclub.refusal import Refusal
from kingclub.words import LANGUAGES
from tests.support.house_rules import GRANNYS_FILE, house, house_data, random_house_rules


@pytest.mark.parametrize("name", rule_set_names())
def test_a_title_alone_changes_nothing_else(name):
    rules = house(name)
    own = {"own_title": "Ours", "house": house_data(name)}
    assert rules.in_full() == load_rules(name).in_full() | own
    assert differences(rules) == []


def test_a_price_serves_no_take_and_everything_but_not_trumps():
    contracts = house(prices={"tricks": 7}).contracts
    names = ("no-tricks", "take-tricks", "no-everything", "take-everything")
    assert [contracts[name].prices["tricks"] for name in names] == [-7, 7, -7, 7]
    assert house("turkish", prices={"tricks": 7}).contracts["trumps"].prices == {"tricks": 50}


def test_a_price_for_boys_is_never_doubled():
    options = {"boys": "jacks"}
    assert house(options=options).contracts["no-boys"].prices == {"jacks": -4}
    assert house(options=options, prices={"boys": 5}).contracts["no-boys"].prices == {"jacks": -5}


def test_the_price_of_trumps_sets_nulos_offers_and_splits():
    rules = house("portuguese", prices={"trumps": 10})
    contract = rules.contracts["trumps"]
    sale = Sale(seller=0, buyer=1, price=6, nulos=True)
    assert score(contract, {Item.TRICKS: (2, 4, 3, 4)}, sale, down=True) == (130, -50, 40, 10)
    assert contract.auction.split_scores(rules, dealer=3) == (40, 30, 30, 30)


def test_three_players_have_three_trump_deals_and_a_sum_of_their_own():
    rules = house("russian-trumps", players=3, deck=30)
    assert (rules.deal_count, rules.schedule.count("trumps")) == (10, 3)
    assert rules.worth(rules.contracts["no-tricks"]) == -20
    assert final_sum(rules) == -2 * (20 + 5 * 16) + 3 * 30


@pytest.mark.parametrize(
    ("keys", "is_booked"),
    [
        ({"players": 3, "deck": 36, "options": {"boys": "kings"}, "prices": {}}, True),
        ({"prices": {"king": 17}}, False),
        ({"contracts": ["take-king"]}, False),
    ],
)
def test_only_prices_and_contracts_keep_a_game_out_of_the_books(keys, is_booked):
    assert house(**keys).is_booked == is_booked


def test_keys_that_repeat_the_base_can_be_dropped():
    usual = load_rules("russian")
    keys = {"players": 4, "deck": 36, "contracts": list(usual.schedule), "options": usual.options}
    trimmed = without_defaults(house_data(prices={"king": 16, "girls": 5}, **keys))
    assert trimmed == house_data(deck=36, prices={"girls": 5})


def test_each_difference_is_told():
    assert [line.spoken("en") for line in differences(read_rules(GRANNYS_FILE.encode()))] == [
        "3 players instead of 4",
        "30 cards instead of 32",
        "6 deals, in this order: "
        "No tricks, No hearts, No King, Take tricks, Take hearts, Take the King",
        "The boys: only kings",
        "Tricks: priced at 3 instead of 2",
        "The King: priced at 20 instead of 16",
    ]
    for rules in map(random_house_rules, range(33)):
        assert all(line.spoken(each) for line in differences(rules) for each in LANGUAGES)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"colour": "red"}, 'unknown key "colour"'),
        ({"format": "king-record/1"}, '"format" must be one of: king-rules/1'),
        ({"format": "king-rules/2", "jokers": 2}, '"format" is king-rules/2, which is newer'),
        ({"title": " "}, '"title" cannot be empty'),
        ({"title": "x" * 41}, '"title" may have at most 40 characters'),
        ({"based_on": "bridge"}, '"based_on" must be one of: dos, dos-long'),
        ({"players": 3}, '"players" = 3 does not go with "deck" = 32'),
        ({"deck": 30}, '"players" = 4 does not go with "deck" = 30'),
        ({"deck": 0}, '"deck" = 0'),
        ({"players": 5}, '"players" must be one of: 3, 4'),
        ({"players": "3"}, '"players" must be a whole number'),
        ({"based_on": "rifki", "deck": 52}, '"deck" cannot be changed in rules based on rifki'),
        ({"based_on": "turkish", "contracts": ["trumps"]}, '"contracts" cannot be changed'),
        ({"contracts": []}, '"contracts" cannot be empty'),
        ({"contracts": ["no-king"] * 61}, '"contracts" may have at most 60 entries'),
        ({"contracts": ["trumps"]}, '"contracts" has "trumps", which is not one of: no-tricks'),
        ({"based_on": "dos-long", "contracts": ["no-king"] * 2}, '"no-king" more than once'),
        (
            {"contracts": ["no-everything"], "options": {"everything": False}},
            '"contracts" has "no-everything", which the options leave out',
        ),
        ({"options": {"raise": "never"}}, 'unknown key "options.raise"; these rules have: boys'),
        ({"options": {"boys": "girls"}}, '"options.boys" must be one of: jacks-and-kings'),
        ({"options": {"play_out": 1}}, '"options.play_out" must be true or false'),
        ({"prices": {"trumps": 3}}, 'unknown key "prices.trumps"; these rules have: tricks'),
        ({"prices": {"king": 0}}, '"prices.king" must be at least 1'),
        ({"prices": {"king": 10_001}}, '"prices.king" must be at most 10000'),
        ({"prices": {"king": 2.5}}, '"prices.king" must be a whole number'),
        ({"prices": {"king": True}}, '"prices.king" must be a whole number'),
    ],
)
def test_a_fault_is_refused_by_its_key(keys, message):
    with pytest.raises(Refusal) as refused:
        house(**keys)
    assert message in str(refused.value)
    assert all(refused.value.reason.spoken(language) for language in LANGUAGES)


WORDS = st.sampled_from(["no-king", "king", "boys", "kings", "play_out", "dos", "\ud800"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 40) | st.floats() | st.dates() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=4,
)


@given(
    st.sampled_from([*house_data(), "players", "deck", "contracts", "options", "prices"]), VALUES
)
def test_any_value_of_any_key_gives_rules_or_a_refusal(key, value):
    try:
        rules = house_rules(house_data() | {key: value})
    except Refusal as refusal:
        assert str(refusal)
    else:
        assert house_rules(rules.house) == rules
