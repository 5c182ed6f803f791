"""Former names of `identity.py`."""

from kingclub.web.browser_store import remember as set_cookie
from kingclub.web.identity import LANGUAGE_COOKIE, MEMBER_COOKIE, Member, known_member, language_of
from kingclub.web.identity import OptionalMember as Visitor

__all__ = [
    "LANGUAGE_COOKIE",
    "MEMBER_COOKIE",
    "Member",
    "Visitor",
    "known_member",
    "language_of",
    "set_cookie",
]
