import pytest

from kingclub.refusal import Refusal
from kingclub.storage.backup import back_up
from kingclub.storage.connect import open_database
from kingclub.storage.sqlite_files import FILE_NAME
from tests.support.nodes import king
from tests.support.server import Visitor, running_club


def test_a_live_club_is_copied_and_can_be_restored(tmp_path):
    restored = tmp_path / "restored"
    restored.mkdir()
    with running_club(tmp_path / "live") as club, Visitor(club.url) as player:
        table_id = player.new_table()
        with player.at_table(table_id) as line:
            view = line.play_until(lambda view: view["sheet"] and view["legal"])
            result = king("backup", restored / FILE_NAME, "--data", tmp_path / "live")
            line.take_turn()
    assert result.returncode == 0, result.stderr
    assert [file.name for file in restored.iterdir()] == [FILE_NAME]
    with (
        running_club(restored) as club,
        Visitor(club.url, cookies=player.cookies) as player,
        player.at_table(table_id) as line,
    ):
        assert line.view == view


@pytest.mark.parametrize(
    ("folder", "target", "reason"),
    [
        ("nowhere", "copy", "storage.no_club"),
        ("club", "taken", "storage.backup_exists"),
        ("club", "nowhere/copy", "storage.backup_failed"),
        ("damaged", "copy", "storage.backup_failed"),
    ],
)
def test_a_backup_that_cannot_be_made_leaves_nothing_behind(tmp_path, folder, target, reason):
    open_database(tmp_path / "club").close()
    (tmp_path / "damaged").mkdir()
    (tmp_path / "damaged" / FILE_NAME).write_text("not a database" * 100)
    (tmp_path / "taken").write_text("precious")
    with pytest.raises(Refusal) as caught:
        back_up(tmp_path / folder, tmp_path / target)
    assert caught.value.reason.key == reason
    assert {file.name for file in tmp_path.iterdir()} == {"club", "damaged", "taken"}
    assert (tmp_path / "taken").read_text() == "precious"


def test_a_postgres_club_is_sent_to_pg_dump(tmp_path):
    result = king("backup", tmp_path / "copy", KING_DATABASE="postgresql:///club")
    assert result.returncode == 1
    assert "pg_dump" in result.stderr
