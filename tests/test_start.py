import runpy
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from cardsuite import system

SCRIPT = Path(__file__).parents[1] / "start.py"


@pytest.fixture
def machine(monkeypatch):
    """start.py's set-up on a Debian without libEGL and fonts. Returns the commands that it ran."""

    def set_up(*, root=False, sudo=False, install_works=True):
        ran = []

        def call(command, **_how):
            if command[-1] == "true":
                return int(not sudo)
            ran.append(" ".join(command))
            return int(not install_works)

        monkeypatch.setattr(sys, "path", list(sys.path))
        monkeypatch.setattr(subprocess, "call", call)
        monkeypatch.setattr(system, "missing", lambda displays: [system.LIBRARIES[0], system.FONT])
        monkeypatch.setattr(system, "package_manager", lambda: "apt")
        monkeypatch.setattr(system, "is_root", lambda: root)
        runpy.run_path(str(SCRIPT))["install_system_packages"](window=False)
        return ran

    return set_up


@pytest.mark.parametrize(("rights", "first_word"), [({"root": True}, "env"), ({"sudo": True}, "sudo")])
def test_with_the_right_to_it_installs_what_is_missing(machine, rights, first_word):
    update, install = machine(**rights)
    assert update.endswith("apt-get update")
    assert install.startswith(first_word)
    assert install.endswith("libegl1 fonts-dejavu-core")


@pytest.mark.parametrize("how", [{}, {"sudo": True, "install_works": False}])
def test_otherwise_it_stops_with_the_line_to_run(machine, how):
    with pytest.raises(SystemExit, match=r"sudo apt-get install .* libegl1 fonts-dejavu-core"):
        machine(**how)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems' wheels carry their libraries")
def test_a_library_that_does_not_load_is_missing(monkeypatch):
    absent = system.FONT._replace(name="libnot-there.so.1")
    monkeypatch.setattr(system, "PLATFORMS", {"xcb": (absent,), "wayland": ()})
    assert absent in system.missing(["xcb"])
    assert absent not in system.missing()
    assert absent not in system.missing(["wayland", "xcb"])  # One kind of display is enough.


def test_it_sets_up_once_and_the_source_is_found_whatever_the_folder_is_called(tmp_path, monkeypatch):
    root = tmp_path.resolve() / "José Ávila"
    venv.create(root / ".venv")
    for name in ("start.py", "pyproject.toml"):
        shutil.copy(SCRIPT.with_name(name), root)
    (root / "src").mkdir()
    (root / "src" / "found.py").touch()
    installs = []

    def call(command, **_how):
        if "--editable" in command:
            installs.append(command)
            packages = next((root / ".venv").rglob("site-packages"))
            (packages / "_editable_impl_cardsuite.pth").write_text(str(root / "src"), encoding="utf-8")
        return 0

    monkeypatch.delenv("CARDSUITE_VENV", raising=False)
    monkeypatch.setattr(subprocess, "call", call)
    start = runpy.run_path(str(root / "start.py"))
    start["install_suite"]("")
    start["install_suite"]("")
    assert len(installs) == 1
    assert next(root.rglob("*.pth")).read_bytes().isascii()
    assert subprocess.run([start["PYTHON"], "-c", "import found"], capture_output=True).stderr == b""
