"""One started pocket app that serves test after test, in place of the server."""

from pathlib import Path

from tests.support.pocket_site import Phone, Tab

_EMPTYING = Path(__file__).with_name("empty_pocket.py").read_text(encoding="utf-8")
_EMPTY_THE_CLUB = """async ([source, language]) => {
    if (!pyodide.globals.has("empty_the_club")) pyodide.runPython(source);
    await pyodide.globals.get("empty_the_club")(await bridge, language);
}"""
_PREFER = """preferences => {
    sessionStorage.clear();
    for (const key of Object.keys(localStorage)) {
        if (!key.startsWith("king-pocket ")) localStorage.removeItem(key);
    }
    for (const [name, value] of Object.entries(preferences)) {
        localStorage[`king.${name}`] = JSON.stringify(value);
    }
}"""


class _LentTab(Tab):
    def reload(self):
        """Only the page, since a restart would lose a club that is kept in memory."""
        with self.expect_navigation():
            self.evaluate("setTimeout(() => location.reload())")


class SharedPocket:
    """Only a browser of another kind, such as one with a touch screen, takes another start."""

    def __init__(self, playwright, host, folder):
        self._playwright, self._host, self._folder = playwright, host, folder
        self._phones, self._started = [], {}

    def lend(self, language, size, preferences, reduced_motion="reduce", **options):
        """A tab with an empty club and no page yet, and the list that its faults will go to."""
        kind = repr(sorted(options.items()))
        if kind not in self._started:
            self._started[kind] = self._start(options)
        phone, shell = self._started[kind]
        shell.set_viewport_size(size)
        shell.emulate_media(reduced_motion=reduced_motion)
        shell.evaluate(_PREFER, preferences)
        [worker] = shell.workers
        worker.evaluate(_EMPTY_THE_CLUB, [_EMPTYING, language])
        return _LentTab(shell, self._host.url), phone.faults

    def close(self):
        for phone in self._phones:
            phone.switch_off()

    def _start(self, options):
        profile = self._folder / f"profile-{len(self._phones)}"
        phone = Phone(self._playwright, profile, self._host, {}, **options)
        self._phones.append(phone)
        tab = phone.open_club()
        tab.shell.click("#dismiss")
        return phone, tab.shell
