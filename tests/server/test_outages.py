from contextlib import ExitStack
from itertools import cycle, islice

from sqlalchemy import event

from kingclub.storage.sqlite_files import FILE_NAME
from kingclub.tables import log
from tests.support.nodes import friends_at, node, play_together
from tests.support.server import Visitor, has_the_turn, wait_until


def serving(tmp_path, database_url):
    return node("serve", "--data", tmp_path, KING_DATABASE=database_url or "")


def test_a_full_disk_refuses_the_move_and_says_so(club_with):
    club = club_with()

    def forbid_growth(connection, *_):
        connection.execute("PRAGMA max_page_count=1")  # which SQLite raises to the present size

    with friends_at(club.url) as (table_id, (host,)), host.at_table(table_id) as line:
        event.listen(club.database.engine, "checkout", forbid_growth)
        for seat in islice(cycle([1, 0]), 1000):
            if (answer := line.send({"type": "sit", "seat": seat}))["type"] == "refused":
                break
        assert answer["reason"] == "storage.full"
        assert line.receive()["view"]["you"] != seat
        assert club.database.read_now(log.latest_seqs, [table_id]) == {table_id: line.seq}
        event.remove(club.database.engine, "checkout", forbid_growth)
        club.database.engine.dispose()
        assert line.do("sit", seat=seat)["you"] == seat


def test_a_lost_database_refuses_the_move_and_play_resumes_when_it_is_back(club_with, postgres):
    club = club_with(postgres.empty_database())
    with Visitor(club.url) as player, player.at_table(player.new_table()) as line:
        view = line.play_until(has_the_turn)
        assert player.get("/health").json() == {"status": "ok", "tables": 1, "sockets": 1}
        postgres.crash()
        try:
            answer = line.send({"type": "move", "move": view["legal"][0]})
            assert answer["reason"] == "storage.unavailable"
            assert line.receive()["view"] == view
            assert player.get("/health").status_code == 503
            assert player.get("/lobby").status_code == 503
        finally:
            postgres.start()
        wait_until(lambda: player.get("/health").is_success)
        line.play_until(lambda view: view["sheet"])


def test_a_killed_server_resumes_the_very_same_position(tmp_path, database_url):
    with serving(tmp_path, database_url) as server, Visitor(server.url) as player:
        table_id = player.new_table()
        with player.at_table(table_id) as line:
            view = line.play_until(lambda view: view["sheet"] and view["legal"])
            server.kill()
    assert database_url or (tmp_path / f"{FILE_NAME}-wal").stat().st_size
    with (
        serving(tmp_path, database_url) as server,
        Visitor(server.url, cookies=player.cookies) as player,
        player.at_table(table_id) as resumed,
    ):
        assert (resumed.seq, resumed.view) == (line.seq, view)
        resumed.take_turn()


def test_a_game_on_two_nodes_goes_on_when_one_is_killed(tmp_path, postgres):
    url = postgres.empty_database()
    with ExitStack() as stack:
        doomed, lasting = [stack.enter_context(serving(tmp_path, url)) for _ in range(2)]
        table_id, (host, guest) = stack.enter_context(friends_at(doomed.url, lasting.url))
        lines = [stack.enter_context(person.at_table(table_id)) for person in (host, guest)]
        lines[0].do("start")
        play_together(lines, lambda view: len(view["sheet"]) == 2 and view["legal"])
        lines[0].socket.send('{"react": "bravo"}')
        while lines[1].receive().get("reaction") != "bravo":
            pass

        doomed.kill()
        lines[1].until(lambda view: view["seats"][0]["absent"])
        host.base_url = lasting.url
        back = stack.enter_context(host.at_table(table_id))
        assert (back.seq, back.view["hand"]) == (lines[0].seq, lines[0].view["hand"])
        play_together([back, lines[1]], lambda view: view["stage"] == "finished")
        assert len(back.view["sheet"]) == 14
        assert back.view["totals"] == lines[1].view["totals"]
