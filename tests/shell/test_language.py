import ast
import struct
from pathlib import Path

import pytest

import cardsuite
from cardsuite.api import i18n
from cardsuite.paths import Folders
from cardsuite.shell.language import install_language


def catalogue(messages):
    """The bytes of a gettext .mo file."""
    pairs = sorted({"": "Content-Type: text/plain; charset=UTF-8\n", **messages}.items())
    texts = [pair[side].encode() for side in (0, 1) for pair in pairs]
    table, offset = b"", 28 + 8 * len(texts)
    for text in texts:
        table += struct.pack("<2I", len(text), offset)
        offset += len(text) + 1
    header = struct.pack("<7I", 0x950412DE, 0, len(pairs), 28, 28 + 8 * len(pairs), 0, 0)
    return header + table + b"\0".join(texts) + b"\0"


@pytest.fixture
def german(home, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de_AT")
    (home / "locale/de").mkdir(parents=True)
    yield home / "locale/de"
    i18n.install([], [])


def test_a_language_is_added_by_a_file_alone(german, home, play):
    (german / "cardsuite.mo").write_bytes(catalogue({"&Undo": "&Zurück", "Yes": "Ja"}))
    (german / "broken.mo").write_bytes(b"not a catalogue")
    install_language(Folders.under(home))
    player = play("spades")
    player.wait()
    assert player.button("Zurück").isVisible()
    assert player.button("Ja").isVisible()


def test_every_translated_text_is_a_literal_that_xgettext_can_find():
    for path in Path(cardsuite.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "ngettext"):
                assert isinstance(node.args[0], ast.Constant), f"{path}:{node.lineno}"
