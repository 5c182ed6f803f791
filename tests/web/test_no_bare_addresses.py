"""An address that skips the URL builder works on a server, and breaks under a path prefix."""

import re

from tests.support.games import ROOT

WEB = ROOT / "src" / "kingclub" / "web"
BARE = re.compile(
    r"""\b(?:href|src|action|formaction)(?:=|: |=\$\{)["'`]/"""
    r"""|(?:fetch|assign|replace|open)\(["'`]/\w"""
    r"""|["'`]/static/"""
)


def test_the_pattern_finds_each_kind():
    bare = ['href="/me"', "href=${`/pad/${id}`}", 'fetch("/me")', 'x = "/static/art/a.svg"']
    assert all(map(BARE.search, bare))


def test_no_template_script_or_style_has_an_address_from_the_root():
    files = [*WEB.rglob("*.html"), *WEB.rglob("*.js")]
    found = [file.name for file in files if BARE.search(file.read_text(encoding="utf-8"))]
    for file in WEB.rglob("*.css"):
        found += re.findall(r"""url\(["']?/.*""", file.read_text(encoding="utf-8"))
    assert found == []
