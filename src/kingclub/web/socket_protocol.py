"""Uvicorn's WebSocket, made lighter for thousands of sockets that are mostly written to."""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import OPEN

from kingclub.web.limits import MAX_UNSENT_BYTES

SEND_AT_ONCE = "kingclub.send_at_once"
"""Where an accepted socket's state holds a plain function that sends a text."""


class SocketProtocol(WebSocketsSansIOProtocol):
    def start_keepalive(self) -> None:
        """Called when the handshake is over."""
        super().start_keepalive()
        self.scope["state"][SEND_AT_ONCE] = self._send_at_once
        # The parsed headers would be a fifth of the socket's memory.
        self.request.headers.clear()
        self.response.headers.clear()

    def _send_at_once(self, text: bytes) -> None:
        """ASGI's own `send` may wait, and so would need a task and a queue for every socket."""
        conn, transport = self.conn, self.transport
        if conn.state is not OPEN or transport.is_closing():
            return
        if transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
            transport.abort()  # nothing is lost: reconnecting gives the whole view
            return
        conn.send_text(text)
        transport.write(b"".join(conn.data_to_send()))
