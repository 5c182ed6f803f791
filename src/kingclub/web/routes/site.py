"""Small routes that every page leans on: language, fonts and QR codes."""

from importlib.resources import files
from io import BytesIO
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Query, Request, Response

from kingclub.runtime import run_blocking
from kingclub.web.browser_store import remember
from kingclub.web.identity import LANGUAGE_COOKIE
from kingclub.web.other_devices import server_only
from kingclub.web.pages import redirect
from kingclub.web.urls import local_path, shared_url, static_path
from kingclub.words.languages import best_language

router = APIRouter()


@router.post("/language")
async def choose_language(
    request: Request, language: Annotated[str, Form()], back: Annotated[str, Form()] = "/"
) -> Response:
    if chosen := best_language([language]):
        remember(request, LANGUAGE_COOKIE, chosen)
    return redirect(local_path(back))


@router.get("/fonts/{face}.ttf")
async def font(face: Literal["Regular", "Bold"]) -> Response:
    file = files("fontpkg_pt_serif") / "files" / f"PT_Serif-Web-{face}.ttf"
    return Response(
        await run_blocking(file.read_bytes),
        media_type="font/ttf",
        headers={"cache-control": "max-age=2592000"},
    )


@router.get("/qr.svg", dependencies=server_only("sharing"))
async def qr_code(request: Request, path: Annotated[str, Query(max_length=200)]) -> Response:
    """Only ever for an address on this site."""
    import segno  # slow to import, and the pocket app has nobody to show a code to

    picture = BytesIO()
    code = await run_blocking(segno.make_qr, shared_url(request, local_path(path)), error="m")
    code.save(picture, kind="svg", omitsize=True, light="#fff", dark="#22201c", border=3)
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.get("/favicon.ico")
async def favicon() -> Response:
    return redirect(static_path("art/crown.svg"))
