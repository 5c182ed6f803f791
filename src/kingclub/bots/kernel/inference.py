"""How well a guess at the hidden hands explains the cards that were played from them."""

from math import exp

from kingclub.bots.kernel.bits import below, count, highest, lowest, without_lowest
from kingclub.bots.kernel.compiling import Floats, Integers, entry_point, inlined
from kingclub.bots.kernel.policy import AT_RANDOM, rate_cards
from kingclub.bots.kernel.position import Terms, after, distinct_cards, legal_cards, opening


@inlined
def _softmax_share(liking: Floats, cards: int, chosen: int, whim: float) -> float:
    total = 0.0
    while cards:
        total += exp((liking[lowest(cards)] - liking[chosen]) / whim)
        cards = without_lowest(cards)
    return 1 / total


@inlined
def _run_length(legal: int, distinct: int, first: int) -> int:
    """How many legal cards the distinct card `first` stands for."""
    later = without_lowest(distinct & ~below(first))
    length: int = count(legal & ~below(first) & ((later & -later) - 1))
    return length


@entry_point
def explain_plays(
    terms: Terms,
    weights: Floats,
    plays: Integers,
    worlds: Integers,
    viewer: int,
    whims: Floats,
    slip: float,
    liking: Floats,
    odds: Floats,
) -> None:
    """Multiplies `odds[world, seat, index]` by the chance of the seat's plays under `whims[index]`.

    Anyone plays a card at random with the chance `slip`, so no legal world is ruled out.
    """
    for world in range(len(worlds)):
        position = opening(terms)
        for index in range(len(plays)):
            seat, card = position.turn, plays[index]
            hand = worlds[world, seat] & ~position.played
            legal = legal_cards(terms, position, hand)
            if seat != viewer and without_lowest(legal):
                distinct = distinct_cards(terms, position, legal)
                chosen = highest(distinct & below(card + 1))
                if without_lowest(distinct):
                    rate_cards(terms, weights, position, hand, distinct, liking)
                careful = (1 - slip) / _run_length(legal, distinct, chosen)
                for kind in range(len(whims)):
                    chance = 1 / count(legal)
                    if whims[kind] < AT_RANDOM:
                        share = _softmax_share(liking, distinct, chosen, whims[kind])
                        chance = slip * chance + careful * share
                    odds[world, seat, kind] *= chance
            position, _ = after(terms, position, card)
