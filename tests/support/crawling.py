"""Following every link, and pressing every button of every form, as a patient visitor would."""

import re
from collections import defaultdict, deque
from fnmatch import fnmatch
from html.parser import HTMLParser
from itertools import count
from typing import NamedTuple
from urllib.parse import urlencode, urljoin, urlsplit

_NAMES = (f"Visitor {number}" for number in count())
_IDS = re.compile(r"\b(?=[a-z]*\d)[\w-]+\b|\b[a-z]{12}\b")


class Step(NamedTuple):
    method: str
    address: str
    fields: tuple = ()


class _Page(HTMLParser):
    def __init__(self, address, text):
        super().__init__()
        self.steps, self.texts = [], []
        self._address, self._form, self._select, self._tag = address, None, None, None
        self._fields, self._buttons = [], []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        has, self._tag = dict(attributes), tag
        for target in filter(None, (has.get("href"), has.get("src"))):
            self.steps.append(Step("GET", urljoin(self._address, target).partition("#")[0]))
        if tag == "form" and "action" in has:
            self._form, self._fields, self._buttons = has, [], []
        elif tag == "button" and has.get("type") != "button":
            self._buttons.append(has)
        elif tag == "select":
            self._select = has.get("name")
        elif tag == "option" and self._select and "selected" in has:
            self._fields.append((self._select, has["value"]))
        elif tag == "input" and "name" in has:
            self._note_input(has)

    def _note_input(self, has):
        if has.get("type") in ("radio", "checkbox"):
            if "checked" in has:
                self._fields.append((has["name"], has.get("value", "on")))
        elif has.get("type") == "file":
            self._form = None  # only its own test has a file to give
        else:
            typed = "" if has.get("type") in ("hidden", "number") else next(_NAMES)
            self._fields.append((has["name"], has.get("value") or typed))

    def handle_endtag(self, tag):
        self._tag = None
        if tag != "form" or not self._form:
            return
        for button in self._buttons:
            pressed = [(button["name"], button["value"])] if "name" in button else []
            method = button.get("formmethod", self._form.get("method", "get")).upper()
            action = urljoin(self._address, button.get("formaction", self._form["action"]))
            if method == "GET":
                self.steps.append(Step(method, f"{action}?{urlencode(self._fields + pressed)}"))
            else:
                self.steps.append(Step(method, action, (*self._fields, *pressed)))
        self._form = None

    def handle_data(self, data):
        if self._tag != "script":
            self.texts.append(data)


def _shape(step):
    """Steps that differ only in ids and typed values lead to the same kind of page."""
    address = urlsplit(step.address)
    if address.path.startswith("/static/"):
        return address.path
    names = frozenset(name for name, _ in step.fields)
    room = dict(step.fields).get("room")
    return (
        step.method,
        _IDS.sub("*", address.path),
        re.sub("=[^&]*", "", address.query),
        names,
        room,
    )


async def crawl(client, *starts, never_posted=(), per_shape=2):
    """Yields each step, its response, and the words that the page shows."""
    waiting, taken = deque(Step("GET", start) for start in starts), defaultdict(set)
    while waiting:
        step = waiting.popleft()
        alike = taken[_shape(step)]
        path = urlsplit(step.address).path
        is_barred = step.method == "POST" and any(fnmatch(path, each) for each in never_posted)
        if is_barred or step in alike or len(alike) >= per_shape:
            continue
        alike.add(step)
        form = {"content-type": "application/x-www-form-urlencoded"} if step.fields else {}
        response = await client.request(
            step.method, step.address, content=urlencode(step.fields), headers=form
        )
        is_page = response.headers.get("content-type", "").startswith("text/html")
        page = _Page(str(response.url), response.text if is_page else "")
        waiting.extend(page.steps)
        yield step, response, " ".join(page.texts)
