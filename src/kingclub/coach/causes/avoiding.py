"""Why one card costs more than another, when tricks are to be avoided."""

from collections.abc import Iterator

from kingclub.coach.causes.card_play import LIKELY, CardContrast
from kingclub.coach.causes.contrast import MAIN_SHARE, OFTENER, Cause
from kingclub.coach.causes.playouts import times
from kingclub.coach.figures import Figures
from kingclub.king.cards import RANK_OF, SUITS, Card, of_suit
from kingclub.king.contracts import Item

# A card is an exit if it gets the seat off the lead this often.
_EXIT_RATE = 0.25


def causes_when_avoiding(pair: CardContrast) -> Iterator[Cause]:
    """The plainest first."""
    yield from _this_trick(pair)
    yield from _card_kept(pair)
    yield from _guard(pair)
    yield from _void(pair)
    yield from _lead(pair)
    yield from _drawing_out(pair)
    yield from _lead_taken(pair)
    yield from _control(pair)


def _this_trick(pair: CardContrast) -> Iterator[Cause]:
    cause = pair.this_trick("likely_to_hold", pair.rival)
    best_wins, rival_wins = pair.wins_now
    is_discarded_on = -pair.more(lambda it: it.now & it.wins & it.others_show_out) >= OFTENER
    yield from pair.if_certain(cause, "own_penalty")
    if is_discarded_on:
        is_the_king = pair.figures("now").measure == Item.KING
        drops = "king_can_drop" if is_the_king else "penalty_can_drop"
        yield from pair.if_certain(cause, drops)
    yield from pair.if_certain(cause, "duck", "safe_lead")
    if is_discarded_on and pair.is_lead and not pair.is_one_suit and best_wins >= LIKELY:
        yield pair.this_trick("suit_runs_out", pair.rival)
    if rival_wins > best_wins:
        yield cause
    elif pair.price(pair.rival) and rival_wins:
        yield pair.this_trick("counts_itself", pair.rival)


def _card_kept(pair: CardContrast) -> Iterator[Cause]:
    """The rival leaves the best card in the hand, and its suit costs more for that."""
    best, suit = pair.best, pair.best[1]
    if pair.is_one_suit and not pair.best_is_higher:
        return
    points = pair.later_in(suit)
    cause = pair.in_suit("dearer_later", points, suit)
    below = len(of_suit(pair.view.hand, suit)) - len(pair.above(best)) - 1
    is_a_danger = -pair.after_rival.score(pair.after_rival.plays(best)) >= points / 2
    is_dearer = pair.price(best) < pair.price(pair.rival) < 0
    if pair.is_one_suit and is_dearer and pair.wins_now[0] < OFTENER:
        yield pair.in_suit("dearer_card", points, suit)
    yield from pair.if_certain(cause, "unload", "free_trick", "take_high", "highest_under")
    if pair.is_one_suit and pair.wins_now[0] < LIKELY:
        yield pair.in_suit("keep_lower", points, suit)
    elif pair.is_discard(best):
        if is_a_danger and not pair.above(best):
            yield from pair.if_certain(cause, "throw_high")
        yield pair.in_suit("dangerous_suit", points, suit)
    elif pair.wins_now[0] >= LIKELY:
        yield cause
    elif below:
        yield pair.in_suit("safer_now", points, suit)
    elif pair.is_lead:
        yield pair.in_suit("lead_while_safe", points, suit)


def _guard(pair: CardContrast) -> Iterator[Cause]:
    suit = pair.rival[1]
    higher = (card for card in pair.above(pair.rival) if card != pair.best)
    guarded = pair.most_affected(card for card in higher if pair.is_out_between(pair.rival, card))
    if guarded and pair.wins_now[1] < LIKELY:
        yield pair.in_suit("guard", pair.later_in(suit), suit, guarded)


def _void(pair: CardContrast) -> Iterator[Cause]:
    if not pair.is_one_suit:
        suit = pair.best[1]
        kind = "last_of_suit" if len(of_suit(pair.view.hand, suit)) == 1 else "shorten"
        yield from _discard_gained(pair, kind, suit)


def _discard_gained(pair: CardContrast, kind: str, suit: str) -> Iterator[Cause]:
    """The seat is void in the suit oftener, and gets rid of a dangerous card on it."""
    rest = (card for card in pair.view.hand if card[1] not in (suit, pair.best[1]))
    dangers = (card for card in rest if card != pair.rival and _is_dangerous(pair, card))
    thrown = (card for card in dangers if _is_thrown_oftener(pair, card))
    if pair.is_void_oftener(suit) and (card := pair.most_affected(thrown)):
        points = min(pair.outside(pair.best[1]), pair.loss - pair.now)
        yield pair.cause(kind, points, Figures.of("thrown", pair.thrown(card)), suit, card)


def _is_dangerous(pair: CardContrast, card: Card) -> bool:
    lowest = min(of_suit(pair.view.rules.deck, card[1]), key=RANK_OF.__getitem__)
    return card != lowest or bool(pair.price(card))


def _is_thrown_oftener(pair: CardContrast, card: Card) -> bool:
    """A small chance is enough if the card is dear."""
    after_best, after_rival = pair.thrown(card)
    oftener, price = after_best - after_rival, -pair.price(card)
    return oftener >= OFTENER or oftener * price >= pair.loss


def _lead(pair: CardContrast) -> Iterator[Cause]:
    figures, after_best = pair.figures("leads"), pair.after_best
    if pair.takes_lead <= -OFTENER:
        yield pair.cause("left_on_lead", pair.on_leads, figures)
    exits = after_best.plays(pair.rival) & after_best.leads & ~after_best.wins & after_best.matters
    if times(exits) >= _EXIT_RATE and (pair.wins_now[1] < LIKELY or pair.best_is_higher):
        kind = "cash_then_exit" if pair.wins_now[0] >= LIKELY else "exit"
        yield pair.cause(kind, pair.on_leads, figures)


def _lead_taken(pair: CardContrast) -> Iterator[Cause]:
    """The best card takes this trick, so that the seat can lead a singleton and be void."""
    if pair.takes_lead < LIKELY:
        return
    after_best, hand = pair.after_best, pair.view.hand
    for suit in SUITS:
        is_led_next = after_best.plays_suit(suit)[:, 1] & after_best.wins[:, 0]
        is_single = len(of_suit(hand, suit)) == 1 and suit != pair.best[1]
        if is_single and times(is_led_next) >= LIKELY * pair.wins_now[0]:
            yield from _discard_gained(pair, "take_lead", suit)


def _control(pair: CardContrast) -> Iterator[Cause]:
    """The seat gets the lead cheaply, now or later, and a dangerous suit costs less for that."""
    suit = max(SUITS, key=pair.later_in)
    # It says less than the other causes, so any of them that is a main one comes before it.
    points = min(pair.later_in(suit), MAIN_SHARE * pair.loss)
    if pair.takes_lead >= 2 * OFTENER and pair.now >= -pair.loss and suit != pair.best[1]:
        yield pair.in_suit("cheap_lead", points, suit)
    free_wins = pair.more(lambda it: it.plays(pair.rival) & it.wins & ~it.now & (it.worth == 0))
    if free_wins >= 2 * OFTENER and not pair.best_is_higher and pair.wins_now[1] < LIKELY:
        yield pair.in_suit("free_entry", points, suit)


def _drawing_out(pair: CardContrast) -> Iterator[Cause]:
    """What others must play to this trick cannot fall on the seat's later ones."""
    if not pair.is_lead or pair.is_one_suit or pair.price(pair.best):
        return
    falls = pair.rates(lambda it: it.now & ~it.wins & it.holds_any(pair.contract.card_values))
    if falls[0] - falls[1] >= 2 * OFTENER:
        yield pair.cause("draw_out", pair.loss - pair.now, Figures.of("drawn", falls))
