"""Rendering pages, and what every template may use."""

from functools import cache, partial
from pathlib import Path
from typing import Any

from babel.numbers import format_decimal
from fastapi import Request
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from kingclub import words
from kingclub.web.visitor import language_of


def page(request: Request, template: str, /, status: int = 200, **context: Any) -> HTMLResponse:
    member = getattr(request.state, "member", None)
    found = _templates(language_of(request)).get_template(template)
    return HTMLResponse(found.render(request=request, me=member, **context), status)


def redirect(path: str) -> RedirectResponse:
    return RedirectResponse(path, status_code=303)


def local_path(path: str) -> str:
    """A place to return to, as long as it is on this site."""
    is_local = path.startswith("/") and path[1:2] not in ("/", "\\") and path.isprintable()
    return path if is_local else "/"


def shared_url(request: Request, path: str) -> str:
    """The address to give to other people."""
    base = request.app.state.services.settings.public_url or str(request.base_url)
    return f"{base.rstrip('/')}{path}"


def amount(language: str, value: int, unit: str = "points", signed: bool = True) -> str:
    """A score or a sum of money: `−$160`, `+24`. `lib/words.js` has its twin."""
    sign = "−" if value < 0 else "+" if value and signed else ""
    digits = format_decimal(abs(value), locale=language)
    return sign + words.say(language, f"site.amount.{unit}", value=digits)


@cache
def _templates(language: str) -> Environment:
    """One for each language, so that imported macros can speak it too."""
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.globals.update(
        language=language,
        languages={code: words.say(code, "site.language_name") for code in words.LANGUAGES},
        say=partial(words.say, language),
        entry=partial(words.entry, language),
        amount=partial(amount, language),
        script_words=lambda names: {name: words.topic(language, name) for name in names},
        shared_url=shared_url,
    )
    return environment
