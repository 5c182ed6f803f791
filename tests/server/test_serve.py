import logging
import signal
import socket
import sys
from types import SimpleNamespace

import psutil
import pytest
import segno

from kingclub.refusal import Refusal
from kingclub.storage.sqlite_files import FILE_NAME
from kingclub.web import addresses
from kingclub.web.logs import RepeatFilter
from kingclub.web.server import listen
from tests.support.nodes import KING, king, node
from tests.support.server import PATIENCE, Visitor


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot signal one process")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_bare_king_obeys_the_environment_and_closes_cleanly(tmp_path, stop):
    with node(command=KING, KING_DATA=str(tmp_path)) as server, Visitor(server.url) as player:
        assert player.get("/", headers={"host": "rebound.example"}).status_code == 400
        with player.at_table(player.new_table()) as line:
            line.take_turn()
            server.send_signal(stop)
            assert server.wait(PATIENCE) == 0
        assert server.stdout.read() == "The King Club is closed.\n"
    assert [file.name for file in tmp_path.iterdir()] == [FILE_NAME]


def test_the_public_address_is_printed_with_its_qr_code_and_used_in_invitations(tmp_path):
    url = "https://king.example"
    with node("serve", "--data", tmp_path, "--public-url", "HTTPS://King.example:443/") as server:
        assert server.stdout.readline() == f"Others can join at {url}\n"
        rows = [[bool(dark) for dark in row] for row in segno.make_qr(url).matrix_iter(border=2)]
        for upper in rows[::2]:
            assert [char not in "█▀" for char in server.stdout.readline()[:-1]] == upper
        with Visitor(server.url) as host:
            table_id = host.new_table(company="friends", name="Host")
            assert f"{url}/table/{table_id}" in host.get(f"/table/{table_id}").text


def test_a_busy_port_gets_a_plain_message_and_makes_no_club(tmp_path):
    with listen("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        result = king("serve", "--port", port, "--data", tmp_path / "club")
    assert result.returncode == 1
    assert result.stderr.startswith(f"king: port {port} is already in use")
    assert not (tmp_path / "club").exists()


def test_a_host_that_cannot_be_one_gets_a_plain_message():
    with pytest.raises(Refusal, match="cannot listen on"):
        listen("я" * 100, 0)


def test_the_club_can_be_served_over_ipv6(tmp_path):
    try:
        listen("::1", 0).close()
    except Refusal:
        pytest.skip("NOT TESTED: this machine has no IPv6 loopback")
    with (
        node("serve", "--host", "::1", "--data", tmp_path) as server,
        Visitor(server.url) as player,
    ):
        assert server.url.startswith("http://[::1]:")
        with player.at_table(player.new_table(), origin=server.url) as line:
            line.take_turn()


def test_phones_are_sent_to_the_likeliest_interface(monkeypatch):
    interfaces = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "vboxnet0": "192.168.56.1",
        "eth0": "10.0.0.5",
        "eth1": "169.254.3.4",
        "unplugged": "192.168.0.9",
        "wlan0": "192.168.1.23",
    }
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in interfaces}
    entries = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in interfaces.items()
    }
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    ranked = ["192.168.1.23", "10.0.0.5", "192.168.56.1", "172.17.0.1"]
    for everywhere in ("0.0.0.0", "::"):
        assert addresses.nearby_urls(everywhere, 1993) == [f"http://{it}:1993" for it in ranked]
        assert addresses.own_url(everywhere, 1993) == "http://127.0.0.1:1993"
        assert addresses.allowed_hosts(everywhere, None) is None
    assert addresses.nearby_urls("fd00::5", 80) == ["http://[fd00::5]:80"]
    assert addresses.nearby_urls("127.0.0.1", 1993) == []


@pytest.mark.parametrize(
    "typed", ["king.example", "ftp://a.example", "https://a.example/king", "http://a:b", "http://"]
)
def test_a_public_url_must_be_an_origin(typed):
    with pytest.raises(Refusal, match="cannot be the club's address"):
        addresses.checked_public_url(typed)


def test_a_public_url_is_written_as_a_browser_would_write_it():
    assert addresses.checked_public_url("http://кинг.example:81") == "http://xn--c1ajfn.example:81"


def test_a_mistyped_proxy_is_refused():
    assert addresses.checked_proxies(["10.0.0.0/8"]) == ("10.0.0.0/8", "::ffff:10.0.0.0/104")
    with pytest.raises(Refusal, match="not an IP address"):
        addresses.checked_proxies(["nginx"])


def test_the_log_does_not_repeat_itself_within_ten_seconds():
    repeats = RepeatFilter()
    said = [("lost", 100), ("lost", 101), ("other", 101), ("lost", 111)]
    records = [logging.makeLogRecord({"msg": text, "created": at}) for text, at in said]
    assert [repeats.filter(record) for record in records] == [True, False, True, True]
