"""The table's page, shown the views of a game that was played over a socket beforehand."""

import json

# Nothing is heard from the server, and what is said stays up for as long as it is measured.
_STAND_IN_SOCKET = """
    window.WebSocket = class extends EventTarget {
        static OPEN = 1;
        constructor() { super(); window.socket = this; }
        close() {}
    };
    const { setTimeout: later, setInterval: often } = window;
    window.setTimeout = (run, ms) => ms > 2000 ? 0 : later(run, ms);
    window.setInterval = (run, ms) => ms > 2000 ? 0 : often(run, ms);
"""

_SAY_THE_LONGEST_REMARK = """async seat => {
    const { entry } = await import(new URL("lib/words.js", document.scripts[1].src));
    const remarks = Object.values(entry("remarks")).flatMap(Object.values).flat();
    entry("table.reaction").hello = remarks.sort((one, other) => other.length - one.length)[0];
    socket.onmessage({data: JSON.stringify({type: "reaction", seat, reaction: "hello"})});
}"""


def views_heard(line):
    return [message for text in line.heard if (message := json.loads(text))["type"] == "view"]


def disconnect(page):
    """Reloads a table's page so that it sees only what `show` gives it."""
    page.add_init_script(_STAND_IN_SOCKET)
    page.reload()
    page.wait_for_function("() => window.socket?.onmessage")


def show(page, message):
    """Returns once the page has drawn the view, or has stopped to explain its contract."""
    page.evaluate("message => socket.onmessage({data: JSON.stringify(message)})", message)
    page.wait_for_selector("#table:not([data-busy]), #table[data-panel=explanation]")


def say_the_longest_remark(page, seat):
    page.evaluate(_SAY_THE_LONGEST_REMARK, seat)
