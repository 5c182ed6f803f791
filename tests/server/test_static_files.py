import pytest


@pytest.mark.parametrize(
    ("path", "media_type"),
    [("js/new.js", "text/javascript"), ("css/base.css", "text/css"), ("art/deck.svg", "image/svg")],
)
def test_a_file_is_compressed_and_not_sent_twice(visit, path, media_type):
    browser = visit()
    first = browser.get(f"/static/{path}")
    assert first.headers["content-type"].startswith(media_type)
    assert first.headers["content-encoding"] == "gzip"
    again = browser.get(f"/static/{path}", headers={"if-none-match": first.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")


@pytest.mark.parametrize(
    "path", ["", "js", "nothing.js", "%2e%2e/app.py", "%00", "a" * 5000], ids=len
)
def test_only_the_files_in_the_folder_are_served(visit, path):
    assert visit().get(f"/static/{path}").status_code == 404
