"""An ASGI app used with no server, as the pocket app's worker uses it."""

import asyncio
import json
import secrets
from contextlib import asynccontextmanager

import httpx

from kingclub.king.rulebook import load_rules


@asynccontextmanager
async def _called(app, scope, first, last):
    """The app's queues, for as long as it runs."""
    to_app, from_app = asyncio.Queue(), asyncio.Queue()
    task = asyncio.create_task(app(scope, to_app.get, from_app.put))
    to_app.put_nowait(first)
    assert (await from_app.get())["type"] in ("lifespan.startup.complete", "websocket.accept")
    try:
        yield to_app, from_app
    finally:
        to_app.put_nowait(last)
        await task


@asynccontextmanager
async def running_app(app):
    """A client for its pages."""
    ends = {"type": "lifespan.startup"}, {"type": "lifespan.shutdown"}
    transport = httpx.ASGITransport(app)
    async with (
        _called(app, {"type": "lifespan"}, *ends),
        httpx.AsyncClient(
            transport=transport, base_url="http://pocket", follow_redirects=True, trust_env=False
        ) as client,
    ):
        yield client


async def new_table(client, opponents):
    ticked = [name for name, value in load_rules("dos").options.items() if value is True]
    form = {"rules": "dos", "options.dos": ticked, "opponents": opponents}
    response = await client.post("/new", data=form)
    assert response.status_code == 200, response.text
    return response.url.path.rpartition("/")[2]


@asynccontextmanager
async def at_table(app, table_id):
    scope = {"type": "websocket", "path": f"/socket/{table_id}", "headers": [], "query_string": b""}
    ends = {"type": "websocket.connect"}, {"type": "websocket.disconnect", "code": 1000}
    async with _called(app, scope, *ends) as queues:
        socket = QueueSocket(*queues)
        await socket.receive()
        yield socket


class QueueSocket:
    def __init__(self, to_app, from_app):
        self._to_app, self._from_app = to_app, from_app
        self.view = self.seq = None

    async def receive(self):
        message = json.loads((await self._from_app.get())["text"])
        if message["type"] == "view":
            self.view, self.seq = message["view"], message["seq"]
        return message

    async def send(self, command):
        """Returns the view that acknowledges the command, or its refusal."""
        command_id = secrets.token_hex(8)
        text = json.dumps({"id": command_id, "seq": self.seq, "command": command})
        self._to_app.put_nowait({"type": "websocket.receive", "text": text})
        while True:
            message = await self.receive()
            if command_id in (message.get("ack"), message.get("id")):
                return message

    async def play_until(self, condition):
        """Plays the first legal move at a King table, against bots."""
        while not condition(view := self.view):
            if view["legal"]:
                answer = await self.send({"type": "move", "move": view["legal"][0]})
            elif view["stage"] in ("draw", "summary") and not view["seats"][view["you"]]["ready"]:
                answer = await self.send({"type": "ready", "deals_done": len(view["sheet"])})
            else:
                answer = await self.receive()
            assert answer["type"] == "view", answer
        return view
