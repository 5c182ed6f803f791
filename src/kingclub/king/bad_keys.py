"""Checks the keys of a file of rules with pydantic. Every complaint names the key at fault."""

import json
from typing import TypeVar

from pydantic import ValidationError

from kingclub.checked import Shape
from kingclub.refusal import Refusal, quoted

MAX_TITLE_LENGTH = 40
MAX_PRICE = 10_000
MAX_DEALS = 60

_File = TypeVar("_File", bound=Shape)

# From pydantic's kinds of error to our words for them.
_CAUSES = {
    "missing": "missing",
    "extra_forbidden": "unknown",
    "int_type": "whole_number",
    "bool_type": "yes_or_no",
    "string_type": "text",
    "list_type": "list",
    "dict_type": "table",
    "model_type": "table",
    "greater_than_equal": "too_small",
    "less_than_equal": "too_large",
    "too_short": "empty",
    "string_too_short": "empty",
    "too_long": "too_many",
    "string_too_long": "too_long",
    "enum": "one_of",
    "literal_error": "one_of",
}


def validated(shape: type[_File], data: object) -> _File:
    try:
        # By way of JSON, where strict pydantic still takes a word for an enumeration's member.
        return shape.model_validate_json(json.dumps(data, default=str))
    except ValidationError as error:
        # A misspelt key is both unknown and missing, and the former is the better clue.
        first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        key = ".".join(str(step) for step in first["loc"] if step != "[key]")
        limits = {**first.get("ctx", {})}
        limits["expected"] = limits.get("expected", "").replace("'", "").replace(" or ", ", ")
        raise invalid(key, _CAUSES.get(first["type"], "other"), **limits) from error


def invalid(key: str, cause: str, /, **params: object) -> Refusal:
    return Refusal(f"rules.invalid.{cause}", key=quoted(key), **params)
