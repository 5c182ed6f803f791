"""How well a guess at the hidden hands explains the cards that were played from them."""

from kingclub.bots.kernel.bits import below, count, highest, lowest, without_lowest
from kingclub.bots.kernel.compiling import entry_point, inlined
from kingclub.bots.kernel.interface import AT_RANDOM, DealRules, Floats, Integers, Weights
from kingclub.bots.kernel.policy import card_logits
from kingclub.bots.kernel.position import after, distinct_cards, first_position, legal_cards


@inlined
def _best_logit(logits: Floats, cards: int) -> float:
    best: float = logits[lowest(cards)]
    while cards:
        best, cards = max(best, logits[lowest(cards)]), without_lowest(cards)
    return best


@inlined
def _appeal(gap: float, temperature: float) -> float:
    """Of a card this far behind the policy's choice.

    It starts as a softmax would, but falls off far more slowly: a good player often knows better.
    """
    root = 2 * temperature / (2 * temperature + gap)
    return root * root


@inlined
def _share(logits: Floats, cards: int, chosen: int, best: float, temperature: float) -> float:
    total = 0.0
    while cards:
        total += _appeal(best - logits[lowest(cards)], temperature)
        cards = without_lowest(cards)
    return _appeal(best - logits[chosen], temperature) / total


@inlined
def _run_length(legal: int, distinct: int, first: int) -> int:
    """How many legal cards the distinct card `first` stands for."""
    later = without_lowest(distinct & ~below(first))
    length: int = count(legal & ~below(first) & ((later & -later) - 1))
    return length


@entry_point
def play_likelihoods(
    rules: DealRules,
    weights: Weights,
    plays: Integers,
    seat: int,
    hands: Integers,
    temperatures: Floats,
    random_share: float,
    logits: Floats,
    odds: Floats,
) -> None:
    position = first_position(rules)
    for turn in range(len(plays)):
        card = plays[turn]
        for index in range(len(hands) if position.turn == seat else 0):
            hand = hands[index] & ~position.played
            legal = legal_cards(rules, position, hand)
            if not without_lowest(legal):
                continue
            distinct = distinct_cards(rules, position, legal)
            chosen = highest(distinct & below(card + 1))
            if without_lowest(distinct):
                card_logits(rules, weights, position, hand, distinct, logits)
            best = _best_logit(logits, distinct)
            careful = (1 - random_share) / _run_length(legal, distinct, chosen)
            for kind in range(len(temperatures)):
                chance = 1 / count(legal)
                if temperatures[kind] < AT_RANDOM:
                    share = _share(logits, distinct, chosen, best, temperatures[kind])
                    chance = random_share * chance + careful * share
                odds[index, kind] *= chance
        position, _ = after(rules, position, card)
