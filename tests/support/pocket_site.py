"""The pocket site on a static host, and a phone's browser that keeps it."""

import os
import shutil
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import psutil
from playwright.sync_api import Error

from kingclub.pocket.build.folder import write_site
from kingclub.pocket.build.site import site_files
from tests.support.browser import hold_clicks_until_scripts_run, prefer
from tests.support.programs import chromium_path, missing
from tests.support.server import PATIENCE

SUBPATH = "games/king"
_NEXT_SCREEN = "last => document.body?.dataset.screen !== last && document.body?.dataset.screen"


@cache
def built_site():
    """The first build on a machine downloads Pyodide and the wheels."""
    if not shutil.which("npm"):
        missing("Node")
    return site_files()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128  # past the usual 5, a connection is retried only seconds later


class StaticHost:
    """Python's plainest file server. `refused` holds the ends of paths that it cuts off."""

    def __init__(self, folder, files):
        self.folder, self.refused, self.asked = folder, set(), []
        self._port, self._server = 0, None
        self.publish(files)
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self._port}/{SUBPATH}/"

    def publish(self, files):
        write_site(self.folder / SUBPATH, files)

    def start(self):
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                host.asked.append(self.path)
                del self.headers["If-Modified-Since"]  # two versions may share a second
                if not self.path.endswith(tuple(host.refused)):
                    super().do_GET()

            def log_message(self, *_):
                pass

        handler = partial(Handler, directory=self.folder)
        self._server = _Server(("127.0.0.1", self._port), handler)
        self._port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None


class Tab:
    """The shell's page, standing for the page in its frame wherever a frame can."""

    def __init__(self, shell, site_url):
        self.shell, self._site_url = shell, site_url

    def __getattr__(self, name):
        frame = self.shell.frame("club")
        return getattr(frame if hasattr(frame, name) else self.shell, name)

    def screen(self):
        """The name of the screen that the shell comes to rest on. Each stage is waited for."""
        name = None
        while name in (None, "starting", "downloading"):
            name = self.shell.wait_for_function(_NEXT_SCREEN, arg=name, polling=100).json_value()
        return name

    def goto(self, path):
        address = f"{self._site_url}club{path}" if path.startswith("/") else path
        return self.shell.frame("club").goto(address)

    def on(self, event, listener):
        """A frame has this too, but hears none of a page's events."""
        self.shell.on(event, listener)

    def reload(self):
        self.shell.reload()
        assert self.screen() == "club", self.shell.text_content("#detail")


class Phone:
    """A browser whose profile lasts from one start to the next."""

    def __init__(self, playwright, profile, host, preferences, **options):
        self._playwright, self._profile, self._host = playwright, profile, host
        self._options = {"locale": "en", "reduced_motion": "reduce"} | options
        self._preferences = preferences
        self.context, self.faults = None, []

    def switch_on(self):
        self.context = self._playwright.chromium.launch_persistent_context(
            self._profile, executable_path=chromium_path(), args=["--disable-gpu"], **self._options
        )
        self.context.set_default_timeout(PATIENCE * 1000)
        prefer(self.context, self._preferences)
        hold_clicks_until_scripts_run(self.context)
        self.context.on("weberror", lambda error: self.faults.append(error.error.stack))
        self.context.on("console", self._note_message)
        self.context.on("request", self._note_request)

    def open(self, fragment=""):
        if not self.context:
            self.switch_on()
        shell = self.context.new_page()
        shell.goto(self._host.url + fragment)
        return Tab(shell, self._host.url)

    def open_club(self, fragment=""):
        tab = self.open(fragment)
        assert tab.screen() == "club", self.faults
        return tab

    def processes(self):
        flag = f"--user-data-dir={self._profile}"
        children = psutil.Process().children(recursive=True)
        browser = next(child for child in children if flag in _command_of(child))
        return [browser, *browser.children(recursive=True)]

    def kill(self):
        """As a phone's system does: with no warning, and no time to save anything."""
        processes = self.processes()
        if sys.platform == "win32":
            tree = ["taskkill", "/f", "/t", "/pid", str(processes[0].pid)]
            subprocess.run(tree, capture_output=True, check=False)
        else:
            os.killpg(os.getpgid(processes[0].pid), signal.SIGKILL)
        psutil.wait_procs(processes, timeout=0.5)
        self.switch_off()

    def switch_off(self):
        context, self.context = self.context, None
        if context:
            with suppress(Error):  # it has been killed
                context.close()

    def _note_message(self, message):
        if message.type == "error" or "Traceback" in message.text:
            self.faults.append(f"{message.text} ({message.location['url']})")

    def _note_request(self, request):
        if not request.url.startswith((self._host.url, "blob:")):
            self.faults.append(f"request to {request.url}")


def _command_of(process):
    try:
        return process.cmdline()
    except psutil.Error:
        return []


@contextmanager
def hosted(folder):
    host = StaticHost(folder, built_site())
    try:
        yield host
    finally:
        host.stop()
