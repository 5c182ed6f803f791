"""Positions made to order."""

from dataclasses import replace

from kingclub.king.board import Trick, new_board
from kingclub.king.cards import RANK_OF
from kingclub.king.deal import Deal
from kingclub.king.dealing import shuffled_hands
from kingclub.king.game import Game
from kingclub.king.moves import Phase
from kingclub.king.redeals import voided_if_due
from kingclub.king.rulebook import load_rules
from tests.support.games import every_variant, newer_variants, variant_id


def ending(rules_name, contract_name, hands, moves=""):
    """Seat 0 leads from these hands, and then the moves are made. With no contract, it names one.

    The cards in no hand fill the earlier tricks, in no legal order and with nothing tallied.
    """
    rules, held = load_rules(rules_name), tuple(tuple(hand.split()) for hand in hands)
    board = new_board(rules, rules.seats[-1], tuple(rules.contracts.values()))
    if contract_name:
        contract = rules.contracts[contract_name]
        size = rules.seat_count
        gone = [card for card in rules.deck if not any(card in hand for hand in held)]
        board = board._replace(
            offered=(contract,),
            contract=contract,
            phase=Phase.PLAY,
            tally=dict.fromkeys(contract.prices, (0,) * rules.seat_count),
            tricks=tuple(
                Trick(0, tuple(gone[at : at + size]), size) for at in range(0, len(gone), size)
            ),
        )
    game = Game(rules, (Deal(board, held, held),))
    for move in moves.split():
        game = game.play(move)
    return game


def every_opening():
    """A board for each different contract that any rule set and options give."""
    found = {}
    for rules in (*every_variant(), *newer_variants()):
        for contract in rules.contracts.values():
            found.setdefault((rules.deck_size, repr(contract)), new_board(rules, 0, (contract,)))
    return list(found.values())


def opening_id(board):
    return f"{variant_id(board.rules)}-{board.offered[0].name}-{board.rules.seat_count}"


def dealt(board, chance):
    """A game of one deal, shuffled and put on this board. No hand makes its contract void."""
    hands = shuffled_hands(board.rules, chance)
    if len(board.offered) == 1:
        named = board._replace(contract=board.offered[0], phase=Phase.PLAY)
        while voided_if_due(named, hands).is_void:
            hands = shuffled_hands(board.rules, chance)
    return Game(board.rules, (Deal(board, hands, hands),))


def opened(rules, contract, dealer=0):
    return new_board(rules, dealer, (rules.contracts[contract],))


def holding(board, seat, hand):
    """A game of one deal on this board, in which the seat has this hand and the rest are even."""
    rest = sorted((card for card in board.rules.deck if card not in hand.split()), key=RANK_OF.get)
    others = board.rules.seat_count - 1
    hands = [tuple(rest[index::others]) for index in range(others)]
    hands.insert(seat, tuple(hand.split()))
    return Game(board.rules, (Deal(board, tuple(hands), tuple(hands)),))


def random_turns(game, chance):
    """Every position of the current deal in which someone is to move, under random moves."""
    while game.turn is not None:
        yield game
        game = game.play(chance.choice(game.legal_moves()))


def openings_for_three():
    """The contracts of the long games at a table of three, as house rules can have them."""
    rule_sets = (("dos-long", 36), ("russian-long", 30))
    smaller = [replace(load_rules(name), seat_count=3, deck_size=size) for name, size in rule_sets]
    return [new_board(rules, 0, (it,)) for rules in smaller for it in rules.contracts.values()]
