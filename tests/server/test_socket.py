import json
import logging
import socket
from contextlib import suppress
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed

from kingclub.tables import log
from kingclub.web.limits import MAX_MESSAGE_BYTES
from tests.support.nodes import friends_at, play_together
from tests.support.server import has_the_turn, wait_until

ODDITIES = [None, True, 0, -1, 2**63, 1e300, "", "\0", "KH", "sit", "я" * 500, [], [[]], {}]
COMMANDS = [
    {"type": "move", "move": "QS"},
    {"type": "sit", "seat": 1},
    {"type": "vote", "agree": True},
    {"type": "ready", "deals_done": 0},
]
NOT_MESSAGES = ["", "{", "null", "[]", '"\\ud800"', "[" * 20_000, "1" * 20_000, b"\xff\x00"]


def mangled(chance, value):
    """With one part, at any depth, replaced, dropped or added."""
    if not isinstance(value, dict) or chance.random() < 0.1:
        return chance.choice(ODDITIES)
    key = chance.choice([*value, *(["command"] * 4 * ("command" in value)), "react"])
    if chance.random() < 0.2:
        return {name: part for name, part in value.items() if name != key}
    return value | {key: mangled(chance, value.get(key))}


def test_malformed_messages_get_an_error_and_change_nothing(club, caplog):
    chance = Random(1993)
    with (
        friends_at(club.url, club.url) as (table_id, (host, guest)),
        host.at_table(table_id) as host_line,
        guest.at_table(table_id) as line,
    ):
        host_line.do("start")
        play_together([host_line, line], has_the_turn)
        whole = [{"id": "x", "seq": line.seq, "command": command} for command in COMMANDS]
        texts = [json.dumps(mangled(chance, chance.choice(whole))) for _ in range(600)]
        for text in [*NOT_MESSAGES, *texts]:
            line.socket.send(text)
            while (answer := line.receive())["type"] == "view":
                assert answer["seq"] == host_line.seq
            assert answer["type"] == "refused", text
            assert answer["reason"] != "tables.failed", text
        host_line.take_turn()
    # Only these loggers: the bots load in the background, and may have something to say of it.
    about_sockets = ("kingclub.tables", "kingclub.web", "uvicorn")
    faults = [it for it in caplog.records if it.levelno >= logging.WARNING]
    assert [it.getMessage() for it in faults if it.name.startswith(about_sockets)] == []


def test_a_message_that_is_too_long_ends_only_its_own_socket(visit):
    player = visit()
    table_id = player.new_table()
    with player.at_table(table_id) as other_tab, player.at_table(table_id) as line:
        line.socket.send('{"ping": 1}'.ljust(MAX_MESSAGE_BYTES))
        assert line.receive() == {"type": "pong"}
        with pytest.raises(ConnectionClosed, match="1009"):
            line.socket.send(" " * (MAX_MESSAGE_BYTES + 1))
            line.receive()
        other_tab.take_turn()


@pytest.mark.parametrize("table_id", ["abcdefghjkmn", "%00", "a" * 2000], ids=len)
def test_a_table_that_does_not_exist_is_closed_for_good(visit, table_id):
    (player := visit()).new_table()
    with player.at_table(table_id) as line:
        closed = json.loads(line.heard[0])
    assert (closed["reason"], closed["final"]) == ("tables.no_such_table", True)


def test_two_tabs_see_one_game_and_the_slower_is_refused_with_a_fresh_view(visit):
    player = visit()
    table_id = player.new_table()
    with player.at_table(table_id) as first, player.at_table(table_id) as second:
        legal, seen = first.play_until(has_the_turn)["legal"], first.seq
        first.do("move", move=legal[0])
        first.until(has_the_turn)
        assert (
            second.send({"type": "move", "move": legal[-1]}, seq=seen)["reason"] == "tables.stale"
        )
        assert second.receive()["view"] == first.view


def test_a_move_sent_again_after_reconnecting_is_made_once(visit):
    player = visit()
    table_id = player.new_table()
    with player.at_table(table_id) as line:
        move, seen = {"type": "move", "move": line.play_until(has_the_turn)["legal"][0]}, line.seq
        line.send(move, "once")
        view = line.until(has_the_turn)
    with player.at_table(table_id) as line:
        answer = line.send(move, "once", seen)
    assert (answer["ack"], answer["view"]) == ("once", view)


def test_a_move_whose_sender_hangs_up_at_once_still_reaches_the_others(club):
    with (
        friends_at(club.url, club.url) as (table_id, (host, guest)),
        guest.at_table(table_id) as watching,
    ):
        with host.at_table(table_id) as line:
            line.socket.send(json.dumps({"id": "x", "seq": 0, "command": {"type": "start"}}))
        watching.until(lambda view: view["stage"] == "draw")
        assert club.database.read_now(log.latest_seqs, [table_id]) == {table_id: watching.seq}


def test_a_peer_that_reads_nothing_is_dropped_while_the_game_goes_on(club):
    with (
        friends_at(club.url, club.url) as (table_id, (host, guest)),
        host.at_table(table_id) as line,
        socket.socket() as deaf,
    ):
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        deaf.connect(("127.0.0.1", guest.base_url.port))
        deaf.sendall(
            f"GET /socket/{table_id} HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
            f"Connection: Upgrade\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
            f"Sec-WebSocket-Version: 13\r\nCookie: king_member={guest.cookies['king_member']}\r\n"
            "\r\n".encode()
        )
        line.until(lambda view: not view["seats"][1]["absent"])
        # Each of these is refused with a whole view, which soon fills every buffer on the way.
        text = b'{"id": "x", "seq": 0, "command": {}}'
        frames = (bytes([0x81, 0x80 | len(text), 0, 0, 0, 0]) + text) * 50

        def is_dropped():
            with suppress(OSError):
                deaf.sendall(frames)
            return club.services.limits.open_sockets == 1

        wait_until(is_dropped)
        assert line.do("start")["seats"][1]["absent"]


def test_every_socket_is_closed_when_its_table_turns_out_to_be_gone(club, visit):
    player = visit()
    table_id = player.new_table()
    with player.at_table(table_id) as silent, player.at_table(table_id) as line:
        club.database.write_now(log.remove, table_id)
        assert line.send({"type": "leave"})["type"] == "refused"
        with pytest.raises(ConnectionClosed):
            line.until(lambda view: False)
        with pytest.raises(ConnectionClosed):
            silent.receive()
