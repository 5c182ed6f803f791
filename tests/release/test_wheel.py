"""A wheel built here, installed into a clean environment outside the checkout, serves a game."""

import os
import re
import subprocess
import sys
import venv
import zipfile

from tests.support.games import ROOT
from tests.support.nodes import node
from tests.support.pocket_site import built_site
from tests.support.server import Visitor


def test_the_wheel_holds_everything_and_plays(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", ROOT], check=True)
    [wheel] = tmp_path.glob("*.whl")
    source = ROOT / "src"
    files = (file for file in (source / "kingclub").rglob("*.*") if "__pycache__" not in file.parts)
    assert {file.relative_to(source).as_posix() for file in files} <= set(
        zipfile.ZipFile(wheel).namelist()
    )

    venv.create(tmp_path / "clean", with_pip=True)
    programs = tmp_path / "clean" / ("Scripts" if os.name == "nt" else "bin")
    install = ["install", "--no-compile", "--constraint", ROOT / "requirements.lock"]
    subprocess.run([programs / "python", *pip[1:], *install, f"{wheel}[pocket]"], check=True)
    with (
        node("serve", "--data", tmp_path / "club", command=[programs / "king"]) as server,
        Visitor(server.url, headers={"accept-language": "ru"}) as player,
    ):
        table = player.post("/play")
        assert "Кинг-1993" in table.text
        assets = re.findall(r'"(/static/[^"#]+)', table.text + player.get("/").text)
        for path in {*assets, "/fonts/Regular.ttf", "/static/art/deck.svg"}:
            assert player.get(path).status_code == 200, path
        with player.at_table(table.url.path.rpartition("/")[2]) as line:
            assert sum(line.play_until(lambda view: view["sheet"])["totals"]) == -160

    from_the_clone = built_site()
    subprocess.run([programs / "king", "pocket", "site"], check=True)
    assert (tmp_path / "site" / "sw.js").read_bytes() == from_the_clone["sw.js"]
