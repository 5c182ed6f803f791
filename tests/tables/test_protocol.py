import json

import pytest

from kingclub.tables.protocol import Command, Malformed, ViewEncoder, ViewMessage, parse


@pytest.mark.parametrize(("own", "ack"), [({}, None), ({"hand": ["KH"]}, 'a"b')])
def test_a_view_pieced_together_has_the_keys_of_its_type(own, ack):
    message = json.loads(ViewEncoder(7, 1.5, b'{"stage":{}}').message(own, "abc", ack))
    expected = ViewMessage(type="view", seq=7, now=1.5, view={"stage": {}} | own, member="abc")
    assert message == expected | ({"ack": ack} if ack else {})
    assert set(message) | {"ack"} == set(ViewMessage.__annotations__)


@pytest.mark.parametrize(
    ("text", "parsed"),
    [
        ('{"id": "a", "seq": 1, "command": {}}', Command("a", 1, {})),
        ('{"id": "a", "seq": "1", "command": {}}', Malformed("a")),
        (json.dumps({"id": "a" * 41, "seq": 1, "command": {}}), Malformed(None)),
        ("{", Malformed(None)),
    ],
)
def test_a_malformed_command_keeps_its_id_so_that_it_can_be_answered(text, parsed):
    assert parse(text) == parsed
