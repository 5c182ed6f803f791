"""The launcher, in a copy of the checkout. Its pip is a stand-in, so nothing is downloaded."""

import importlib.util
import os
import shutil
import subprocess
import sys
import venv

import pytest

from tests.support.games import ROOT
from tests.support.programs import missing


@pytest.fixture
def launcher(tmp_path, monkeypatch):
    """With `installed`, what pip has installed, and `lacking`, what it cannot."""
    root = tmp_path / "Игры"
    (root / "src" / "kingclub").mkdir(parents=True)
    (root / "scripts").mkdir()
    for name in ("scripts/environment.py", "pyproject.toml", "requirements.lock"):
        shutil.copy(ROOT / name, root / name)
    spec = importlib.util.spec_from_file_location("environment", root / "scripts/environment.py")
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    module.installed, module.lacking = [], ()

    def install(*arguments, silent=False):
        needs_everything = "--editable" in arguments and "--no-deps" not in arguments
        if module.lacking and needs_everything:
            return False
        if any(argument.startswith(module.lacking) for argument in arguments):
            return False
        if "--editable" in arguments:
            write_path_as_pip_does(root)
        module.installed += arguments
        return True

    create = venv.create
    monkeypatch.setattr(venv, "create", lambda at, **how: create(at, **how | {"with_pip": False}))
    monkeypatch.delenv("PYTHONPATH", raising=False)
    module._install = install
    return module


def write_path_as_pip_does(root):
    packages = next((root / ".venv").rglob("site-packages"))
    (packages / "_editable_impl_kingclub.pth").write_text(str(root / "src"), encoding="utf-8")


@pytest.fixture
def russian_windows(tmp_path):
    """The variables of a locale in CP1251, which has no letter for one of the bytes of И."""
    command = ["localedef", "-i", "ru_RU", "-f", "CP1251", tmp_path / "ru_RU.CP1251"]
    if not shutil.which("localedef") or subprocess.run(command).returncode:
        missing("localedef, with the sources of locales")
    return {"LOCPATH": str(tmp_path), "LC_ALL": "ru_RU.CP1251", "PYTHONUTF8": "0"}


def test_a_cyrillic_folder_works_and_a_broken_install_is_repaired(launcher, russian_windows):
    def imports_the_club():
        command = [launcher.program("python"), "-c", "import kingclub"]
        return not subprocess.run(command, env=os.environ | russian_windows).returncode

    launcher.prepare("play")
    assert imports_the_club()
    write_path_as_pip_does(launcher.ROOT)
    assert sys.version_info >= (3, 12) or not imports_the_club()
    launcher.prepare("play")
    assert imports_the_club()


def test_it_installs_once_unless_the_environment_stops_working(launcher):
    for _ in range(2):
        launcher.prepare("play")
    assert launcher.installed.count("--editable") == 1
    python = launcher.program("python")
    python.unlink()
    python.write_text("a copy that cannot find its library")
    launcher.prepare("play")
    assert launcher.installed.count("--editable") == 2
    assert python.is_symlink() == (os.name != "nt")


def test_the_club_is_installed_without_what_has_no_wheel(launcher, capsys):
    launcher.lacking = ("numba", "uvloop")
    launcher.prepare("play")
    installed = {line.partition(">")[0] for line in launcher.installed}
    assert installed >= {"fastapi", "psutil", "httptools", "--editable"}
    assert "Going on without numba" in capsys.readouterr().out


def test_a_failed_install_is_tried_again_next_time(launcher):
    launcher.lacking = ("fastapi",)
    with pytest.raises(SystemExit, match="The installation failed"):
        launcher.prepare("play")
    launcher.lacking = ()
    launcher.prepare("play")
    assert "--editable" in launcher.installed


def test_a_failure_to_make_the_environment_names_its_cause(launcher):
    (launcher.ROOT / ".venv").touch()
    with pytest.raises(SystemExit, match="Could not make a virtual environment"):
        launcher.prepare("play")
