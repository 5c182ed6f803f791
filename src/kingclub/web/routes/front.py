"""The front page."""

from fastapi import APIRouter, Request, Response

from kingclub.web.pages import page

router = APIRouter()


@router.get("/")
async def front_page(request: Request) -> Response:
    return page(request, "front.html")
