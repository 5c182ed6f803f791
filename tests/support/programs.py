"""Programs that some tests need. Without one they skip loudly; in CI they fail."""

import os
import shutil

import pytest


def missing(what):
    if os.environ.get("KING_REQUIRE_ALL"):
        pytest.fail(f"{what} is missing, and KING_REQUIRE_ALL is set")
    pytest.skip(f"NOT TESTED: {what} is missing")


def chromium_path():
    # The headless shell comes first, since it draws no window and so is far lighter.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
    found = os.environ.get("KING_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    return found or missing("Chromium (put it on PATH, or set KING_CHROMIUM)")
