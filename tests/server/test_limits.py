import json
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from kingclub.web import limits
from kingclub.web.limits import Limits, Rate, TooFast, address_of
from tests.support.server import Visitor


@pytest.fixture
def clock(monkeypatch):
    """The limits' clock, which stands still."""
    stopped = SimpleNamespace(now=0.0, monotonic=lambda: stopped.now)
    monkeypatch.setattr(limits, "time", stopped)
    return stopped


@pytest.fixture
def club(club_with, clock):
    return club_with(rate_limits=True)


def step_of(rate):
    """Bytes are spent by the thousand."""
    return max(1, rate.burst // 1000)


def allowance(own, rate, who):
    for spent in range(10_000):
        try:
            own.spend(rate, who, step_of(rate))
        except TooFast:
            return spent * step_of(rate)
    return None


def test_a_rate_allows_its_whole_burst_and_then_its_pace(clock):
    own = Limits(enabled=True)
    for rate in (value for value in vars(limits).values() if isinstance(value, Rate)):
        assert allowance(own, rate, "one") == allowance(own, rate, "another") == rate.burst
        clock.now += 3 * step_of(rate) / rate.per_second
        assert allowance(own, rate, "one") == 3 * step_of(rate)


def test_an_ipv6_network_counts_as_one_address():
    def of(host):
        return address_of(SimpleNamespace(client=SimpleNamespace(host=host)))

    assert of("2001:db8::1") == of("2001:db8::2") != of("2001:db8:0:1::1")
    assert of("::ffff:192.0.2.1") == of("192.0.2.1") != of("::ffff:192.0.2.2")


def test_a_party_of_twenty_behind_one_address_meets_no_limit(visit):
    party = [visit() for _ in range(20)]
    tables = [guest.new_table(company="friends", name=f"G{n}") for n, guest in enumerate(party)]
    with ExitStack() as stack:
        for guest, own_table in zip(party, tables, strict=True):
            for table_id in (tables[0], tables[0], own_table):
                line = stack.enter_context(guest.at_table(table_id))
                assert line.view
            assert line.do("start")["stage"] == "draw"


def test_a_flood_of_messages_is_refused_and_leaves_others_alone(visit):
    flooder, other = visit(), visit()
    table_id = flooder.new_table()
    other.get(f"/table/{table_id}")
    with other.at_table(table_id) as quiet, flooder.at_table(table_id) as line:
        for _ in range(limits.MESSAGES.burst + 1):
            line.socket.send('{"ping": 1}')
        answers = [line.receive() for _ in range(limits.MESSAGES.burst + 1)]
        assert [answer["type"] for answer in answers[-2:]] == ["pong", "refused"]
        assert answers[-1]["reason"] == "site.too_fast"
        assert quiet.send({"type": "leave"})["reason"] == "play.not_seated"


def test_reactions_have_a_slower_limit_of_their_own(visit):
    player = visit()
    with player.at_table(player.new_table()) as line:
        for _ in range(limits.REACTIONS.burst + 1):
            line.socket.send('{"react": "hello"}')
        kinds = [line.receive()["type"] for _ in range(limits.REACTIONS.burst + 1)]
        assert kinds == ["reaction"] * limits.REACTIONS.burst + ["refused"]
        line.take_turn()


@pytest.mark.parametrize("limit", ["MAX_SOCKETS_PER_ADDRESS", "MAX_SOCKETS"])
def test_one_socket_too_many_is_told_to_try_later(visit, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1)
    player = visit()
    table_id = player.new_table()
    with player.at_table(table_id), player.at_table(table_id) as second:
        closed = json.loads(second.heard[0])
    assert (closed["reason"], closed["final"]) == ("site.too_many_sockets", False)


@pytest.mark.parametrize("rate", [limits.POSTS, limits.NEW_GUESTS, limits.NEW_TABLES], ids=str)
def test_each_address_behind_a_proxy_has_its_own_allowance(club, rate):
    allowance(club.services.limits, rate, "192.0.2.1")
    for address, status in (("192.0.2.1", 429), ("192.0.2.2", 303)):
        with Visitor(club.url, headers={"x-forwarded-for": address}) as browser:
            assert browser.post("/play", follow_redirects=False).status_code == status
