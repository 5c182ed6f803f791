"""`king serve` in a process of its own, for a benchmark to measure from outside."""

import http.client
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import NamedTuple

import psutil


class Server(NamedTuple):
    url: str
    process: psutil.Process
    seconds: float
    """From the command until the front page had arrived."""
    cpu: float


def cpu_seconds(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2])


@contextmanager
def serving(*arguments: str, **variables: str) -> Iterator[Server]:
    command = [sys.executable, "-m", "kingclub", "serve", "--no-browser", "--port=0", *arguments]
    inherited = {name: value for name, value in os.environ.items() if "KING_" not in name}
    began = time.perf_counter()
    with subprocess.Popen(
        command, env=inherited | variables, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            assert server.stdout is not None
            address = server.stdout.readline().partition("http://")[2].split()[0]
            with closing(http.client.HTTPConnection(address, timeout=120)) as browser:
                browser.request("GET", "/")
                page = browser.getresponse()
                assert page.status == 200 and page.read()
            seconds, process = time.perf_counter() - began, psutil.Process(server.pid)
            yield Server(f"http://{address}", process, seconds, cpu_seconds(process))
        finally:
            server.terminate()
