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


@pytest.mark.parametrize(
    ("validator", "suffix"),
    [("desktop-file-validate", ".desktop"), ("appstreamcli validate --no-net", ".xml")],
)
def test_the_files_pass_the_desktops_own_validators(command, share, validator, suffix):
    if not shutil.which(validator.split()[0]):
        pytest.skip(f"{validator} is not installed")
    command("install-desktop")
    checked = subprocess.run([*validator.split(), files(share)[suffix]], capture_output=True, text=True)
    # Newer AppStream wants a home page, and the project has none.
    complaints = [
        line for line in checked.stdout.splitlines() if line[:2] in ("E:", "W:") and "url-" not in line
    ]
    assert complaints == [] if suffix == ".xml" else (checked.returncode, checked.stdout) == (0, "")
