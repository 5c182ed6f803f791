"""Why one bid, or one answer to a bid, beats another: the price against the tricks."""

from kingclub.coach.causes.call_lines import Outlook
from kingclub.coach.causes.contrast import OFTENER
from kingclub.coach.causes.playouts import Mask
from kingclub.coach.figures import Figures
from kingclub.coach.reasons import Reason
from kingclub.king.board import Board
from kingclub.king.moves import NO_TRUMPS, NULOS, SPLIT, Move, is_nulos_bid, price_of
from kingclub.king.view import View


def reason_in_auction(
    view: View, moves: tuple[Move, Move], best: Outlook, rival: Outlook
) -> Reason | None:
    """None unless the calls differ in who buys the deal, or for how much."""

    def reason(kind: str, figures: Figures, board: Board | None = None) -> Reason:
        return Reason(kind, *moves, move=board and _way_of(board), figures=figures)

    if SPLIT in moves:
        played = rival if moves[0] == SPLIT else best
        if not played.down.any() and not played.sells.any():
            tricks = Figures.of("tricks", (best.tricks.mean(), rival.tricks.mean()), "deal")
            return reason("split" if moves[0] == SPLIT else "play_it_out", tricks, played.usual)
    is_the_price = (best.paid - rival.paid).mean() >= (best.scores - rival.scores).mean() / 2
    price = Figures.of(view.rules.unit, (best.paid.mean(), rival.paid.mean()), "sale")
    if is_the_price and rival.sells.any() and rival.paid.mean() < 0:
        return reason("sold_tricks", price)
    more_bought = best.buys.mean() - rival.buys.mean()
    best_bid, rival_bid = map(price_of, moves)
    if best_bid and rival_bid:
        if is_the_price and best_bid < rival_bid:
            return reason("bid_too_high", price)
        if is_nulos_bid(moves[0]) != is_nulos_bid(moves[1]):
            return None
        # That the higher bid buys less often is not something that a bidder could aim at.
        if (best_bid - rival_bid) * more_bought < 0:
            return None
        if best_bid > rival_bid and more_bought > 0 and not _goes_down(best):
            buying = Figures.of("buying", (best.buys.mean(), rival.buys.mean()))
            return reason("bid_too_low", buying, best.usual)
    if more_bought > 0 and _goes_down(best):
        return None
    if more_bought > 0:
        return reason("worth_buying", _play(view, best, rival, best.buys > rival.buys), best.usual)
    if more_bought < 0 and is_the_price:
        play = _play(view, best, rival, best.buys < rival.buys)
        return reason("not_worth_buying", play, rival.usual)
    more_sold = best.sells.mean() - rival.sells.mean()
    if more_sold >= OFTENER and is_the_price:
        return reason("sell", _play(view, best, rival, best.sells > rival.sells))
    if more_sold <= -OFTENER and not is_the_price:
        return reason("keep", _play(view, best, rival, best.sells < rival.sells), best.usual)
    return None


def _goes_down(outlook: Outlook) -> bool:
    """Somebody else has the deal played down, once the seat has bought it."""
    return outlook.usual.down and not outlook.usual.is_nulos


def _play(view: View, best: Outlook, rival: Outlook, worlds: Mask) -> Figures:
    """In the worlds where one of the calls leads to a sale, and the other does not."""
    both = (best, rival)
    if max(each.down[worlds].mean() for each in both) < OFTENER:
        tricks = (each.tricks[worlds].mean() for each in both)
        return Figures.of("tricks", tricks, where="sold")
    # Tricks up and tricks down are not to be compared, but what they score is.
    scores = ((each.scores - each.paid)[worlds].mean() for each in both)
    return Figures.of(view.rules.unit, scores, where="sold")


def _way_of(board: Board) -> Move:
    if board.is_nulos:
        return NULOS
    return f"trump:{board.trump}" if board.trump else NO_TRUMPS
