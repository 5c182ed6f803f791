"""PostgreSQL's LISTEN and NOTIFY. Whoever is not listening at that moment never hears a notice."""

import asyncio
import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from sqlalchemy import Engine, text

from kingclub.storage.failures import as_refusals, cause_of

NAME = "kingclub"
MAX_PAYLOAD_BYTES = 7999
_RETRY_SECONDS = 0.5
_STOP_CHECK_SECONDS = 0.2
_NOTIFY = text("SELECT pg_notify(:name, payload) FROM unnest(CAST(:payloads AS text[])) payload")

log = logging.getLogger(__name__)


class PostgresChannel:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    async def send(self, lines: Sequence[str]) -> None:
        await asyncio.to_thread(self._notify, list(_packed(lines)))

    @contextmanager
    def listening(self, hear: Callable[[str], None], joined: Callable[[], None]) -> Iterator[None]:
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def hear_all(payload: str) -> None:
            for line in payload.splitlines():
                hear(line)

        def deliver(payload: str | None) -> None:
            if stop.is_set():
                return
            if payload is None:
                loop.call_soon_threadsafe(joined)
            else:
                loop.call_soon_threadsafe(hear_all, payload)

        # A thread, because psycopg's asyncio mode cannot run on Windows's default event loop.
        threading.Thread(target=self._listen, args=(deliver, stop), daemon=True).start()
        try:
            yield
        finally:
            stop.set()

    def _notify(self, payloads: list[str]) -> None:
        with as_refusals(), self._engine.begin() as connection:
            connection.execute(_NOTIFY, {"name": NAME, "payloads": payloads})

    def _listen(self, deliver: Callable[[str | None], None], stop: threading.Event) -> None:
        import psycopg  # an extra

        _, options = self._engine.dialect.create_connect_args(self._engine.url)
        was_lost = False
        while not stop.is_set():
            try:
                with psycopg.connect(autocommit=True, **options) as connection:
                    connection.execute(f"LISTEN {NAME}")
                    if was_lost:
                        log.info("The database is back")
                    was_lost = False
                    deliver(None)
                    while not stop.is_set():
                        for notice in connection.notifies(timeout=_STOP_CHECK_SECONDS):
                            deliver(notice.payload)
            except psycopg.Error as error:
                if not was_lost and not stop.is_set():
                    log.warning("Lost the database, and will keep trying: %s", cause_of(error))
                was_lost = True
                stop.wait(_RETRY_SECONDS)


def _packed(lines: Sequence[str]) -> Iterator[str]:
    payload = ""
    for line in lines:
        if len(payload) + len(line) >= MAX_PAYLOAD_BYTES:
            yield payload
            payload = ""
        payload += line + "\n"
    yield payload
