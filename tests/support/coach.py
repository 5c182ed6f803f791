"""Using the coach without a browser."""

import json
import re

from kingclub.records.record import DEFAULT_PLAYERS, Record


def make_review(visitor, game_id, **query):
    """Returns the events that the server sent."""
    response = visitor.post(f"/games/{game_id}/review", params=query)
    assert response.status_code == 200, response.text
    return [json.loads(data) for data in re.findall("^data: (.*)", response.text, re.MULTILINE)]


def upload(visitor, content):
    return visitor.post("/replay", files={"record": ("game.json", content)})


def uploaded(visitor, game, names=DEFAULT_PLAYERS):
    return game_id_in(upload(visitor, Record(game, names).as_text()))


def game_id_in(response):
    assert response.status_code == 200, response.text
    return response.url.path.split("/")[2]


def replay_in(response):
    assert response.status_code == 200, response.text
    return json.loads(re.search('id="replay-data">(.*?)</script>', response.text)[1])
