"""The samples in docs/hosting.md, run as they are written."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import closing, contextmanager, suppress

import httpx
import pytest

from kingclub.refusal import Refusal
from kingclub.storage.connect import open_database
from tests.support.games import ROOT
from tests.support.nodes import node
from tests.support.programs import missing
from tests.support.server import Visitor, wait_until

SAMPLES = re.findall(r"```\w*\n(.*?)```", (ROOT / "docs/hosting.md").read_text("utf-8"), re.S)


def sample_with(text):
    [sample] = [sample for sample in SAMPLES if text in sample]
    return sample


@contextmanager
def caddy(folder, *upstreams):
    """On loopback and without a certificate. Gives its address."""
    for upstream in upstreams:  # one that is still starting would fail the first health check
        with Visitor(upstream) as monitor:
            monitor.get("/health")
    program = shutil.which("caddy") or missing("Caddy")
    with socket.create_server(("127.0.0.1", 0)) as free:
        url = f"http://127.0.0.1:{free.getsockname()[1]}"
    site = sample_with("health_uri").replace("king.example.org {", f"{url} {{\nbind 127.0.0.1")
    site = site.replace("127.0.0.1:8001 127.0.0.1:8002", " ".join(upstreams))
    (folder / "Caddyfile").write_text("{\nadmin off\nauto_https off\n}\n" + site)
    homes = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder))
    with subprocess.Popen([program, "run"], cwd=folder, env=os.environ | homes) as proxy:
        try:
            yield url
        finally:
            proxy.kill()


def test_caddy_answers_every_request_after_one_server_dies(tmp_path):
    def is_up():
        with suppress(httpx.ConnectError):
            return browser.get("/health").is_success

    with (
        node("serve", "--data", tmp_path / "a") as dying,
        node("serve", "--data", tmp_path / "b") as surviving,
        caddy(tmp_path, dying.url, surviving.url) as url,
        Visitor(url) as browser,
    ):
        wait_until(is_up)
        assert {browser.get("/health").status_code for _ in range(30)} == {200}
        dying.kill()
        dying.wait()
        # Pages first, since Caddy 2.6 can send those again, and cannot send a post again.
        answers = [browser.get("/health") for _ in range(30)]
        answers += [browser.post("/language", data={"language": "ru"}) for _ in range(30)]
    assert {answer.status_code for answer in answers} == {200}


def test_the_role_must_own_its_postgres_database(postgres):
    def url(name):
        return f"postgresql://sample:password@127.0.0.1:{postgres.port}/{name}"

    for statement in sample_with("CREATE ROLE").replace("king", "sample").splitlines():
        postgres.execute(statement)
    with closing(open_database(None, url("sample"))):
        pass
    postgres.execute("CREATE DATABASE granted")
    postgres.execute("GRANT ALL ON DATABASE granted TO sample")
    with pytest.raises(Refusal, match="The role must own it"):
        open_database(None, url("granted"))
