"""The desktop's own message box, for when Qt may be the very thing that fails."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress

_TITLE = "cardsuite"


def show(text: str) -> None:
    if sys.platform == "win32":
        import ctypes

        error_icon, in_front = 0x10, 0x10000
        ctypes.WinDLL("user32").MessageBoxW(None, text, _TITLE, error_icon | in_front)
    elif command := next((words for words in _commands(text) if shutil.which(words[0])), None):
        # A bundle's own libraries are not for other programs.
        variables = {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"}
        nowhere = subprocess.DEVNULL
        with suppress(OSError):  # It is not waited for, so that no script that calls the suite hangs.
            subprocess.Popen(command, env=variables, stdin=nowhere, stdout=nowhere, stderr=nowhere)


def _commands(text: str) -> list[list[str]]:
    alert = f'on run argv\ndisplay alert "{_TITLE}" message (item 1 of argv) as critical\nend run'
    return [
        ["osascript", "-e", alert, text],
        ["zenity", "--error", "--no-markup", f"--title={_TITLE}", f"--text={text}"],
        ["kdialog", "--title", _TITLE, "--error", text],
        ["xmessage", "-center", "-title", _TITLE, text],
    ]
