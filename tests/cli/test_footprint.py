import os
import subprocess
import sys

import pytest

from cardsuite.cli import footprint

WITH_A_FEATURE = """
from PySide6.QtWidgets import QWidget
from __feature__ import snake_case, true_property

def name(widget):
    widget.window_title = "theirs"
"""
AFTER_A_START = """
from argparse import Namespace
from cardsuite.cli import display, footprint, window

window.prepare(Namespace(safe_mode=False))
application = display.start_qt()
with footprint.plain_imports():
    from cardsuite.widgets import label
import with_a_feature

with_a_feature.name(label("first"))
assert label("second").text() == "second"

import miniaudio, sys
assert "http.client" not in sys.modules
from urllib.request import Request
assert Request("http://localhost/a").selector == "/a"
"""


def test_what_a_start_leaves_out_still_serves_a_plugin(tmp_path):
    (tmp_path / "with_a_feature.py").write_text(WITH_A_FEATURE)
    variables = os.environ | {"CARDSUITE_HOME": str(tmp_path), "QT_QPA_PLATFORM": "offscreen"}
    subprocess.run([sys.executable, "-c", AFTER_A_START], cwd=tmp_path, env=variables, check=True)


def test_a_deferred_module_runs_once_when_it_is_first_used(tmp_path, monkeypatch, capsys):
    (tmp_path / "sleepy").mkdir()
    (tmp_path / "sleepy" / "part.py").write_text("print('ran'); VALUE = 1")
    monkeypatch.syspath_prepend(tmp_path)
    footprint.defer("sleepy.part")
    import sleepy.part

    assert not capsys.readouterr().out
    assert sleepy.part.VALUE == 1
    with pytest.raises(AttributeError):
        _ = sleepy.part.ABSENT
    assert capsys.readouterr().out == "ran\n"
