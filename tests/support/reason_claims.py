"""What each likely reason claims, checked in playouts that it was not found in."""

from functools import cached_property

from kingclub.bots.search.call_search import CallSearch
from kingclub.bots.search.opportunity_cost import redeal_value
from kingclub.bots.search.worlds import WorldSampler
from kingclub.coach.causes.call_lines import outlook_after
from kingclub.coach.causes.playouts import playouts_of, times
from kingclub.king.cards import RANK_OF, SUITS, of_suit
from kingclub.king.moves import price_of


class Fresh:
    """A reason beside new worlds. `b` are the playouts of its best move, and `r` of the rival."""

    def __init__(self, view, reason, seed, count):
        self.view, self.reason, self.hand = view, reason, view.hand
        self.best, self.rival, self.suit, self.card = *reason[1:4], reason.move
        self.sampler = WorldSampler(view, seed)
        self.worlds = self.sampler.worlds(count)
        if view.board.phase == "play":
            traces = self.sampler.traces(self.worlds, view.board, (self.best, self.rival))
            self.b, self.r = (playouts_of(traces, i, view.board, view.seat) for i in range(2))
            return
        self.search = CallSearch(view, self.sampler, self.worlds)
        self.b_line, self.r_line = (outlook_after(move, view, self.search) for move in reason[1:3])

    def _played(self, line):
        traces = self.sampler.traces(self.worlds, line.usual)
        return playouts_of(traces, 0, line.usual, self.view.seat)

    @cached_property
    def b(self):
        return self._played(self.b_line)

    @cached_property
    def r(self):
        return self._played(self.r_line)

    def oftener(self, tricks):
        return times(tricks(self.b)) > times(tricks(self.r))

    def rarer(self, tricks):
        return times(tricks(self.b)) < times(tricks(self.r))

    def gains(self, tricks):
        return self.b.score(tricks(self.b)) > self.r.score(tricks(self.r))

    def gains_later_in(self, suit):
        return self.gains(lambda p: p.plays_suit(suit) & ~p.now)

    def gains_with(self, card):
        return card in self.hand and self.gains(lambda p: p.plays(card))

    def gains_on_leads(self, suit=None):
        return self.gains(lambda p: p.leads & ~p.now & (p.plays_suit(suit) if suit else True))

    def throws_on(self, suit):
        """The seat discards on that suit oftener, and is rid of the reason's card oftener."""
        is_void = self.oftener(lambda p: p.suit_is_led(suit) & p.shows_out & p.matters & ~p.now)
        return is_void and self.oftener(lambda p: thrown(p, self.card))

    def holds(self, suit):
        return len(of_suit(self.hand, suit))

    def outranks(self, card, other):
        return card[1] == other[1] and RANK_OF[card] > RANK_OF[other]

    def price(self, card):
        return self.view.board.contract.card_values.get(card, 0)

    def is_discard(self, card):
        on_table = self.view.board.trick.cards
        return bool(on_table) and card[1] != on_table[0][1]

    @property
    def is_lead(self):
        return not self.view.board.trick.cards

    def edge(self, move):
        usual = redeal_value(self.view.board, self.view.history, move)
        return self.search.scores_after(move).mean() - usual

    def weighs_most(self, playouts):
        """Give or take the noise between two suits that are about level."""
        weights = {suit: abs(playouts.score(playouts.plays_suit(suit))) for suit in SUITS}
        return weights[self.suit] >= 0.7 * max(weights.values())

    def is_top_of_suit(self):
        return self.card == max(of_suit(self.hand, self.suit), key=RANK_OF.get)

    def more(self, field):
        return getattr(self.b_line, field).mean() - getattr(self.r_line, field).mean()

    @property
    def play_gain(self):
        return self.more("scores") - self.more("paid")

    def tricks_above_even(self, playouts):
        return times(playouts.wins) - self.view.rules.hand_size / len(self.view.seats)


def now(playouts):
    return playouts.now


def wins_now(playouts):
    return playouts.wins & playouts.now


def chance_now(playouts):
    return times(wins_now(playouts))


def thrown(playouts, card):
    return playouts.plays(card) & playouts.shows_out & playouts.matters & ~playouts.now


def exits(it):
    return times(it.b.plays(it.rival) & it.b.leads & ~it.b.wins) > 0.15 and it.gains_on_leads()


def regains_lead(it):
    return it.oftener(lambda p: p.plays_suit(it.rival[1]) & p.wins & ~p.leads & ~p.now)


def winners(it):
    rates = [times(it.r.plays(card) & it.r.wins & (it.r.worth != 0)) for card in it.hand]
    return range(sum(rate > 0.5 for rate in rates), sum(rate > 0.3 for rate in rates) + 1)


def safe_suits(it):
    def is_low(card):
        below = [other for other in it.view.rules.deck if it.outranks(card, other)]
        return len(below) < len(it.view.seats) - 1

    return sum(it.holds(suit) < 2 or any(map(is_low, of_suit(it.hand, suit))) for suit in SUITS)


def suit_tricks(playouts, suit):
    return times(playouts.wins & playouts.plays_suit(suit))


CLAIMS = {
    "likely_to_hold": lambda it: it.rarer(wins_now) and it.gains(now),
    "suit_runs_out": lambda it: (
        it.suit == it.rival[1]
        and it.rarer(lambda p: wins_now(p) & p.others_show_out)
        and it.gains(now)
    ),
    "counts_itself": lambda it: it.price(it.rival) and chance_now(it.r) > 0 and it.gains(now),
    "draw_out": lambda it: it.oftener(
        lambda p: p.now & ~p.wins & p.holds_any(it.view.board.contract.card_values)
    ),
    "dearer_card": lambda it: it.price(it.best) < it.price(it.rival) and chance_now(it.b) < 0.2,
    "dearer_later": lambda it: chance_now(it.b) > 0.4 and it.gains_later_in(it.best[1]),
    "safer_now": lambda it: chance_now(it.b) < 0.6 and it.gains_later_in(it.best[1]),
    "dangerous_suit": lambda it: (
        it.is_discard(it.best) and it.best[1] == it.suit and it.gains_later_in(it.suit)
    ),
    "lead_while_safe": lambda it: (
        it.is_lead and chance_now(it.b) < 0.6 and it.gains_later_in(it.suit)
    ),
    "guard": lambda it: it.outranks(it.card, it.rival) and it.gains_later_in(it.suit),
    "keep_lower": lambda it: (
        it.outranks(it.best, it.rival) and chance_now(it.b) < 0.6 and it.gains_later_in(it.suit)
    ),
    "last_of_suit": lambda it: of_suit(it.hand, it.suit) == (it.best,) and it.throws_on(it.suit),
    "shorten": lambda it: it.best[1] == it.suit and it.holds(it.suit) > 1 and it.throws_on(it.suit),
    "take_lead": lambda it: (
        chance_now(it.b) > 0.4 and it.holds(it.suit) == 1 and it.throws_on(it.suit)
    ),
    "cheap_lead": lambda it: it.oftener(wins_now) and it.gains_later_in(it.suit),
    "free_entry": lambda it: (
        it.oftener(lambda p: p.plays(it.rival) & p.wins & ~p.now & (p.worth == 0))
        and it.gains_later_in(it.suit)
    ),
    "left_on_lead": lambda it: it.rarer(wins_now) and it.gains_on_leads(),
    "exit": exits,
    "cash_then_exit": lambda it: chance_now(it.b) > 0.4 and exits(it),
    "likelier_to_win": lambda it: it.oftener(wins_now) and it.gains(now),
    "cash_now": lambda it: (
        it.is_lead
        and chance_now(it.b) > 0.8
        and suit_tricks(it.b, it.suit) > suit_tricks(it.r, it.suit)
    ),
    "richer_trick": lambda it: chance_now(it.b) > 0.4 and it.gains(now),
    "likely_ruffed": lambda it: it.suit == it.rival[1] and it.rarer(lambda p: p.now & p.is_ruffed),
    "ruff_later": lambda it: (
        it.best[1] == it.suit and it.oftener(lambda p: p.ruffs & p.suit_is_led(it.suit))
    ),
    "draw_trumps": lambda it: it.best[1] == it.b.trump and it.rarer(lambda p: p.is_ruffed),
    "keep_trump": lambda it: it.rival[1] == it.b.trump and it.oftener(lambda p: p.ruffs & ~p.now),
    "winner_thrown": lambda it: it.is_discard(it.rival) and it.gains_with(it.rival),
    "guard_thrown": lambda it: (
        it.is_discard(it.rival) and it.outranks(it.card, it.rival) and it.gains_later_in(it.suit)
    ),
    "lower_will_do": lambda it: (
        it.outranks(it.rival, it.best)
        and chance_now(it.r) - chance_now(it.b) < 0.15
        and it.gains_later_in(it.suit)
    ),
    "likely_beaten": lambda it: chance_now(it.r) < 0.6 and it.gains_later_in(it.rival[1]),
    "let_them_lead": lambda it: (
        it.is_lead and it.suit == it.rival[1] and it.gains(lambda p: p.plays_suit(it.suit))
    ),
    "too_soon": lambda it: chance_now(it.r) > 0.4 and it.gains_with(it.rival),
    "keep_for_last": lambda it: list(it.b.prices) == ["last-two"] and it.gains_later_in(it.suit),
    "keep_control": lambda it: chance_now(it.r) > 0.4 and it.gains_with(it.card),
    "wins_later_too": lambda it: (
        times(it.b.plays(it.rival) & it.b.wins) > 0.4 and it.gains_later_in(it.suit)
    ),
    "hearts_last": lambda it: (
        it.view.board.contract.lead_ban == "hearts" and it.gains_on_leads("H")
    ),
    "gain_lead": lambda it: it.oftener(wins_now) and it.gains_on_leads(it.suit),
    "drive_out": lambda it: (
        chance_now(it.b) < 0.7 and it.card[1] == it.best[1] and it.gains_with(it.card)
    ),
    "run_suit": lambda it: it.is_lead and it.card[1] == it.best[1] and it.gains_with(it.card),
    "entry": lambda it: regains_lead(it) and it.gains_on_leads(it.suit),
    "entry_suit": lambda it: it.suit == it.rival[1] and regains_lead(it) and it.gains_on_leads(),
    "squeezed": lambda it: it.oftener(wins_now) and it.rarer(lambda p: thrown(p, it.card)),
    "contract_danger": lambda it: (
        it.r.is_avoiding and it.edge(it.rival) < 0 and it.weighs_most(it.r) and it.is_top_of_suit()
    ),
    "contract_long": lambda it: (
        it.r.is_avoiding
        and it.edge(it.rival) < 0
        and it.weighs_most(it.r)
        and it.holds(it.suit) > 3
    ),
    "contract_weak": lambda it: (
        not it.r.is_avoiding and it.edge(it.rival) < 0 and it.reason.number in winners(it)
    ),
    "contract_strong": lambda it: (
        not it.b.is_avoiding
        and it.edge(it.best) > 0
        and it.weighs_most(it.b)
        and it.is_top_of_suit()
    ),
    "contract_safe": lambda it: (
        it.b.is_avoiding and it.edge(it.best) > 0 and it.reason.number == safe_suits(it) > 2
    ),
    "can_duck": lambda it: it.b.is_avoiding and it.tricks_above_even(it.b) < 0,
    "cannot_duck": lambda it: (
        it.r.is_avoiding and it.tricks_above_even(it.r) > 0 and it.weighs_most(it.r)
    ),
    "strong_for_up": lambda it: (
        it.r.is_avoiding and it.tricks_above_even(it.b) > 0 and it.weighs_most(it.b)
    ),
    "longer_trumps": lambda it: (
        it.suit == it.b.trump
        and it.holds(it.suit) > it.holds(it.r.trump)
        and it.oftener(lambda p: p.wins)
    ),
    "stronger_trumps": lambda it: (
        it.suit == it.b.trump and suit_tricks(it.b, it.suit) > suit_tricks(it.r, it.r.trump) - 0.1
    ),
    "side_winners": lambda it: (
        it.suit == it.r.trump and suit_tricks(it.b, it.suit) > suit_tricks(it.r, it.b.trump) - 0.1
    ),
    "no_trumps": lambda it: (
        it.b.trump is None and suit_tricks(it.b, it.suit) > suit_tricks(it.r, it.suit)
    ),
    "need_trumps": lambda it: (
        it.r.trump is None and suit_tricks(it.b, it.suit) > suit_tricks(it.r, it.suit)
    ),
    "trumps_take": lambda it: (
        it.r.is_avoiding
        and it.suit == it.r.trump
        and it.rarer(lambda p: p.wins & p.plays_suit(it.suit))
    ),
    "others_ruff": lambda it: (
        it.b.is_avoiding
        and it.suit == it.b.trump
        and it.rarer(lambda p: p.wins & ~p.plays_suit(it.suit))
    ),
    "worth_buying": lambda it: (
        it.more("buys") > 0
        and it.play_gain > -it.more("paid")
        and (it.card == "nulos") == it.b_line.usual.down
    ),
    "not_worth_buying": lambda it: it.more("buys") < 0 and it.more("paid") > -it.play_gain,
    "bid_too_high": lambda it: price_of(it.best) < price_of(it.rival) and it.more("paid") > 0,
    "bid_too_low": lambda it: price_of(it.best) > price_of(it.rival) and it.more("buys") > 0,
    "sell": lambda it: it.more("sells") > 0 and it.more("paid") > -it.play_gain,
    "keep": lambda it: it.more("sells") < 0 and it.play_gain > -it.more("paid"),
    "sold_tricks": lambda it: it.r_line.down[it.r_line.sells].mean() > 0.4 and it.more("paid") > 0,
    "split": lambda it: it.best == "split" and it.more("tricks") > 0,
    "play_it_out": lambda it: it.rival == "split" and it.more("tricks") > 0,
}
