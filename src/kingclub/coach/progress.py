"""The server-sent events of a review in progress."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ReviewProgress:
    share: float
    """How much is done, from 0 to 1."""


@dataclass(frozen=True)
class ReviewDone:
    done: bool


@dataclass(frozen=True)
class ReviewRefused:
    error: str


ReviewEvent = ReviewProgress | ReviewDone | ReviewRefused
