"""The pads of a release that kept no list of them."""

from kingclub.words.amounts import amount
from tests.release.test_every_phase import TABLES, labels, reopened


def test_every_pad_is_listed_for_its_keeper_with_its_totals(tmp_path):
    with reopened(tmp_path) as club:
        first, second = (club.people["Анна"].get("/pad").text for _ in range(2))
    assert first == second
    unfinished, earlier = first.split('id="earlier"')
    for label in labels("pad"):
        table = TABLES[label]
        part = earlier if label.endswith("finished") else unfinished + earlier
        link = part.partition(f'data-pad="{table["id"]}"')[2].partition("</a>")[0]
        unit = "dollars" if "dos" in label else "points"
        assert amount("en", table["positions"]["Анна"]["totals"][0], unit) in link
