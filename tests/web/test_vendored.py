"""The vendored lit-html is the npm package that package-lock.json pins, unchanged."""

from tests.support.games import ROOT
from tests.support.programs import missing

VENDORED = ROOT / "src" / "kingclub" / "web" / "static" / "js" / "vendor" / "lit-html"
PACKAGE = ROOT / "node_modules" / "lit-html"


def test_its_files_are_the_packages_own():
    if not PACKAGE.exists():
        missing("Node")
    files = [file for file in VENDORED.rglob("*") if file.is_file()]
    assert VENDORED / "LICENSE" in files
    for file in files:
        assert file.read_bytes() == (PACKAGE / file.relative_to(VENDORED)).read_bytes()
