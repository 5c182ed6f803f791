"""What needs other people's devices. The pocket app can reach none, and says so."""

from typing import Any, Literal

from fastapi import Depends, Request

from kingclub.refusal import Missing
from kingclub.web.pages import in_pocket

Feature = Literal["friends", "links", "rooms", "sharing", "signing_out"]


def refuse_in_pocket(request: Request, feature: Feature) -> None:
    if in_pocket(request):
        raise Missing(f"device.lacks.{feature}")


def server_only(feature: Feature) -> list[Any]:
    """As a route's `dependencies`."""

    async def check(request: Request) -> None:
        refuse_in_pocket(request, feature)

    return [Depends(check)]
