"""The one judge of what may be played, and why not: for people, bots, views and replays alike."""

from collections.abc import Iterator
from operator import itemgetter

from kingclub.king.board import Board
from kingclub.king.cards import HEARTS, KING_OF_HEARTS, RANK_OF, Hand, of_suit
from kingclub.king.contracts import Beat, Contract, Discard, LeadBan
from kingclub.king.moves import Limit, Move, Phase

_Limit = tuple[tuple[Move, ...], str]
"""A `Limit` without its names, which are too slow to make at every card."""


def legal_moves(board: Board, hand: Hand) -> tuple[Move, ...]:
    """What the seat whose turn it is may do, holding this hand."""
    narrowest, _ = _limits(board, hand)[-1]
    return narrowest


def call_choices(board: Board) -> tuple[Move, ...]:
    """Every call of the present step in its order, those that are outbid or used up included."""
    return () if board.phase is Phase.PLAY else next(_call_limits(board)).allowed


def why_not(board: Board, hand: Hand, move: Move) -> str | None:
    """The message key of the rule that forbids the move, or None if it is legal."""
    for allowed, reason in _limits(board, hand):
        if move not in allowed:
            return f"rules.refusal.{reason}"
    return None


def objections(board: Board, hand: Hand, moves: tuple[Move, ...]) -> dict[Move, str]:
    """For each of the moves that is forbidden, the message key of the first rule it breaks."""
    found: dict[Move, str] = {}
    for allowed, reason in _limits(board, hand):
        for move in moves:
            if move not in allowed and move not in found:
                found[move] = f"rules.refusal.{reason}"
    return found


def _limits(board: Board, hand: Hand) -> list[_Limit]:
    """Ever narrower sets of moves, each with the rule that narrowed it."""
    if board.phase is not Phase.PLAY:
        return list(_call_limits(board))
    assert board.contract is not None
    limits: list[_Limit] = [(hand, "not_in_hand")]
    duties = _following if board.trick.cards else _leading
    # A duty that no card in the hand can meet lapses.
    limits += filter(itemgetter(0), duties(board, board.contract, hand))
    return limits


def _call_limits(board: Board) -> Iterator[Limit]:
    if board.phase is Phase.OVER:
        yield Limit((), "deal_over")
    elif board.contract is None:
        yield Limit(naming_moves(*board.rules.contracts.values()), "name_contract")
        if board.trumps_wait:
            penalties = (each for each in board.rules.contracts.values() if not each.trumps)
            yield Limit(naming_moves(*penalties), "trumps_later")
        yield Limit(naming_moves(*board.offered), "contract_spent")
    elif board.contract.auction:
        yield from board.contract.auction.limits(board)
    else:
        yield Limit(board.contract.trump_choices, "name_trump")


def naming_moves(*contracts: Contract) -> tuple[Move, ...]:
    return tuple(move for contract in contracts for move in contract.naming_moves)


def _is_free(board: Board, contract: Contract) -> bool:
    return contract.chooser_is_free and board.turn == board.chooser


def _leading(board: Board, contract: Contract, hand: Hand) -> Iterator[_Limit]:
    ban = contract.lead_ban
    if ban is None or _is_free(board, contract):
        return
    banned = board.trump if ban in (LeadBan.TRUMPS, LeadBan.UNBROKEN_TRUMPS) else HEARTS
    if ban in (LeadBan.UNBROKEN_HEARTS, LeadBan.UNBROKEN_TRUMPS) and of_suit(board.played, banned):
        return
    yield tuple(card for card in hand if card[1] != banned), f"lead.{ban}"


def _following(board: Board, contract: Contract, hand: Hand) -> Iterator[_Limit]:
    led = board.trick.cards[0][1]
    if suited := of_suit(hand, led):
        yield suited, f"follow.{led}"
        if contract.drop_under:
            top = max(RANK_OF[card] for card in of_suit(board.trick.cards, led))
            under = (card for card in _counted(contract, suited) if RANK_OF[card] < top)
            yield tuple(under), "drop_under"
        if contract.king_on_hearts:
            yield _the_king(suited), "king_on_hearts"
        if contract.must_beat and (led == board.trump or contract.must_beat is Beat.ALWAYS):
            yield _winners(board, suited), "beat.trump" if led == board.trump else "beat.led"
    elif contract.discard and not _is_free(board, contract):
        yield _owed(board, contract, hand)
        if contract.must_beat in (Beat.TRUMPS, Beat.ALWAYS):
            yield _winners(board, hand), "beat.trump"


def _owed(board: Board, contract: Contract, hand: Hand) -> _Limit:
    """By a player who cannot follow suit."""
    match contract.discard:
        case Discard.COUNTED:
            return _counted(contract, hand), "discard.counted"
        case Discard.TRUMP:
            return of_suit(hand, board.trump), "discard.trump"
        case Discard.KING_OR_HEART if KING_OF_HEARTS not in hand:
            return of_suit(hand, HEARTS), "discard.heart"
    return _the_king(hand), "discard.king"


def _winners(board: Board, cards: Hand) -> Hand:
    """Those that would be the best in the trick so far."""
    trick = board.trick
    return tuple(card for card in cards if trick.with_cards(card).winner(board.trump) == board.turn)


def _the_king(cards: Hand) -> Hand:
    return (KING_OF_HEARTS,) if KING_OF_HEARTS in cards else ()


def _counted(contract: Contract, cards: Hand) -> Hand:
    return tuple(card for card in cards if card in contract.card_values)
