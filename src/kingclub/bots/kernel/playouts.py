"""Playing deals out to their end."""

import numpy as np

from kingclub.bots.kernel.bits import select
from kingclub.bots.kernel.compiling import entry_point, inlined, inlined_natively
from kingclub.bots.kernel.interface import (
    MAX_SEATS,
    NO_CARD,
    DealRules,
    Floats,
    Integers,
    Scratch,
    Weights,
)
from kingclub.bots.kernel.policy import policy_card
from kingclub.bots.kernel.position import (
    Position,
    after,
    before_lead,
    first_position,
    is_settled,
    position_after,
)
from kingclub.bots.kernel.rng import next_luck


@inlined
def _step(
    rules: DealRules,
    weights: Weights,
    position: Position,
    hands: Integers,
    temperatures: Floats,
    luck: np.uint64,
    logits: Floats,
) -> tuple[Position, int]:
    hand, temperature = hands[position.turn] & ~position.played, temperatures[position.turn]
    card = policy_card(rules, weights, position, hand, temperature, luck, logits)
    return after(rules, position, card)


@inlined_natively
def play_out(
    rules: DealRules,
    weights: Weights,
    position: Position,
    hands: Integers,
    temperatures: Floats,
    first_card: int,
    seat: int,
    luck: np.uint64,
    logits: Floats,
) -> int:
    """What the seat takes from here on. `hands` may still hold cards that have been played."""
    taken = 0
    if first_card != NO_CARD:
        position, prize = after(rules, position, first_card)
        taken += select(position.turn == seat, prize, 0)
    while position.trick_size or not (rules.seats == MAX_SEATS or is_settled(rules, position)):
        position, prize = _step(rules, weights, position, hands, temperatures, luck, logits)
        taken += select(position.turn == seat, prize, 0)
    if rules.seats != MAX_SEATS:
        return taken
    while not is_settled(rules, position):
        # Unrolled for the usual table, so that each card of a trick is compiled for itself.
        position = before_lead(position.turn, position.tricks_left, position.played, position.marks)
        position, _ = _step(rules, weights, position, hands, temperatures, luck, logits)
        position, _ = _step(rules, weights, position, hands, temperatures, luck, logits)
        position, _ = _step(rules, weights, position, hands, temperatures, luck, logits)
        position, prize = _step(rules, weights, position, hands, temperatures, luck, logits)
        taken += select(position.turn == seat, prize, 0)
    return taken


@entry_point
def play_worlds(
    rules: DealRules,
    weights: Weights,
    plays: Integers,
    worlds: Integers,
    temperatures: Floats,
    first_cards: Integers,
    seat: int,
    scratch: Scratch,
    taken: Floats,
) -> None:
    position = position_after(rules, plays)
    for world in range(len(worlds)):
        # Common random numbers make the differences between the cards less noisy.
        luck = next_luck(scratch.rng)
        for index in range(len(first_cards)):
            taken[world, index] = play_out(
                rules,
                weights,
                position,
                worlds[world],
                temperatures[world],
                first_cards[index],
                seat,
                luck,
                scratch.logits,
            )


@entry_point
def trace_worlds(
    rules: DealRules,
    weights: Weights,
    plays: Integers,
    worlds: Integers,
    temperatures: Floats,
    first_cards: Integers,
    scratch: Scratch,
    cards: Integers,
    takers: Integers,
) -> None:
    rng, logits = scratch
    for world in range(len(worlds)):
        luck = next_luck(rng)
        for index in range(len(first_cards)):
            position = first_position(rules)
            for turn in range(cards.shape[2]):
                card = plays[turn] if turn < len(plays) else NO_CARD
                if turn == len(plays):
                    card = first_cards[index]
                if card == NO_CARD:
                    hand = worlds[world, position.turn] & ~position.played
                    heat = temperatures[world, position.turn]
                    card = policy_card(rules, weights, position, hand, heat, luck, logits)
                position, _ = after(rules, position, card)
                cards[world, index, turn] = card
                takers[world, index, turn // rules.seats] = position.taker
