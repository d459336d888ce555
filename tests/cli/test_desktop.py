import re
import shutil
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform in ("win32", "darwin"), reason="there is no such menu")


@pytest.fixture
def share(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    monkeypatch.setattr(sys, "executable", '/opt/my $games/100% "fun"/python')
    return tmp_path / "share"


def files(share):
    return {path.suffix: path for path in share.rglob("*") if path.is_file()}


def test_the_entry_starts_this_install_and_can_be_removed(command, share, user_home):
    assert command("install-desktop").status == 0
    assert set(files(share)) == {".desktop", ".svg", ".xml"}
    entry = files(share)[".desktop"].read_text(encoding="utf-8")
    assert r'"/opt/my \\$games/100%% \\"fun\\"/python" -P -m cardsuite' + "\n" in entry
    assert f"CARDSUITE_HOME={user_home}" in entry

    assert command("install-desktop", "--remove").out.count("Removed") == 3
    assert files(share) == {}
    assert command("install-desktop", "--remove") == (0, "There was nothing to remove.\n", "")


def validate(*words):
    if not shutil.which(words[0]):
        pytest.skip(f"{words[0]} is not installed")
    return subprocess.run(words, capture_output=True, text=True)


def test_the_entry_passes_the_desktops_validator(command, share):
    command("install-desktop")
    checked = validate("desktop-file-validate", files(share)[".desktop"])
    assert (checked.returncode, checked.stdout) == (0, "")


def test_the_appstream_data_passes_its_validator(command, share):
    command("install-desktop")
    checked = validate("appstreamcli", "validate", "--no-net", files(share)[".xml"])
    faults = re.findall(r"^[EW]: \S+ (\S+)", checked.stdout, re.MULTILINE)
    # Newer versions want a home page, and the project has none.
    assert checked.returncode == 0 or faults == ["url-homepage-missing"]
