"""The one judge of what may be played, and why not: for people, bots, views and replays alike."""

from collections.abc import Iterator

from kingclub.king.board import Board
from kingclub.king.cards import HEARTS, KING_OF_HEARTS, RANK_OF, Hand, of_suit
from kingclub.king.contracts import Contract, Discard, LeadBan
from kingclub.king.moves import Limit, Move, Phase


def legal_moves(board: Board, hand: Hand) -> tuple[Move, ...]:
    """What the seat whose turn it is may do, holding this hand."""
    *_, narrowest = _limits(board, hand)
    return narrowest.allowed


def call_choices(board: Board) -> tuple[Move, ...]:
    """Every call of the present step in its order, those that are outbid or used up included."""
    return () if board.phase is Phase.PLAY else next(_call_limits(board)).allowed


def why_not(board: Board, hand: Hand, move: Move) -> str | None:
    """The message key of the rule that forbids the move, or None if it is legal."""
    return objections(board, hand, (move,)).get(move)


def objections(board: Board, hand: Hand, moves: tuple[Move, ...]) -> dict[Move, str]:
    """For each of the moves that is forbidden, the message key of the first rule it breaks."""
    found: dict[Move, str] = {}
    for allowed, reason in _limits(board, hand):
        for move in moves:
            if move not in allowed and move not in found:
                found[move] = f"rules.refusal.{reason}"
    return found


def _limits(board: Board, hand: Hand) -> Iterator[Limit]:
    """Ever narrower sets of moves, each with the rule that narrowed it."""
    if board.phase is not Phase.PLAY:
        yield from _call_limits(board)
        return
    assert board.contract is not None
    yield Limit(hand, "not_in_hand")
    duties = _following if board.trick.cards else _leading
    # A duty that no card in the hand can meet lapses.
    for limit in duties(board, board.contract, hand):
        if limit.allowed:
            yield limit


def _call_limits(board: Board) -> Iterator[Limit]:
    if board.phase is Phase.OVER:
        yield Limit((), "deal_over")
    elif board.contract is None:
        yield Limit(naming_moves(*board.rules.contracts.values()), "name_contract")
        yield Limit(naming_moves(*board.offered), "contract_spent")
    elif board.contract.auction:
        yield from board.contract.auction.limits(board)
    else:
        yield Limit(board.contract.trump_choices, "name_trump")


def naming_moves(*contracts: Contract) -> tuple[Move, ...]:
    return tuple(move for contract in contracts for move in contract.naming_moves)


def _is_free(board: Board, contract: Contract) -> bool:
    return contract.chooser_is_free and board.turn == board.chooser


def _leading(board: Board, contract: Contract, hand: Hand) -> Iterator[Limit]:
    ban = contract.lead_ban
    if ban is None or _is_free(board, contract):
        return
    if ban is LeadBan.UNBROKEN_HEARTS and of_suit(board.played, HEARTS):
        return
    banned = board.trump if ban is LeadBan.TRUMPS else HEARTS
    yield Limit(tuple(card for card in hand if card[1] != banned), f"lead.{ban}")


def _following(board: Board, contract: Contract, hand: Hand) -> Iterator[Limit]:
    led = board.trick.cards[0][1]
    if suited := of_suit(hand, led):
        yield Limit(suited, f"follow.{led}")
        if contract.drop_under:
            top = max(RANK_OF[card] for card in of_suit(board.trick.cards, led))
            under = (card for card in _counted(contract, suited) if RANK_OF[card] < top)
            yield Limit(tuple(under), "drop_under")
    elif contract.discard and not _is_free(board, contract):
        owed = {
            Discard.KING: tuple(card for card in hand if card == KING_OF_HEARTS),
            Discard.COUNTED: _counted(contract, hand),
            Discard.TRUMP: of_suit(hand, board.trump),
        }
        yield Limit(owed[contract.discard], f"discard.{contract.discard}")


def _counted(contract: Contract, cards: Hand) -> Hand:
    return tuple(card for card in cards if card in contract.card_values)
