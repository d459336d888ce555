"""The window: home screen, table, menus and sheets. It knows no game by name."""

import sys

# PySide reads the source of every module that is imported after it, and keeps the text, to learn whether
# that module uses PySide. Yes is the safe answer, and giving it saves 25 ms of the start and 6 MiB.
if feature := sys.modules.get("shibokensupport.feature"):
    vars(feature)["_mod_uses_pyside"] = lambda _module: True
