"""The desktop's own dialog for choosing a file. It never blocks."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QFileDialog, QWidget


def ask_for_file(
    window: QWidget, title: str, kinds: str, chosen: Callable[[Path], object], new_name: str = ""
) -> QFileDialog:
    """With a `new_name` it asks where to save, and otherwise what to open."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    start = window.property("last_folder") or (documents if Path(documents).is_dir() else str(Path.home()))
    dialog = QFileDialog(window, title, start, kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setPalette(QPalette(QColor("#efefef")))  # Where Qt draws the dialog itself, its arrows are black.
    if new_name:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(new_name).suffix)
        dialog.selectFile(new_name)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)

    def selected(name: str) -> None:
        path, suffix = Path(name), Path(new_name).suffix
        window.setProperty("last_folder", str(path.parent))
        if not name.casefold().endswith(suffix):  # Qt takes the end of "game 25.12" for a suffix.
            path = path.with_name(path.name + suffix)
            if path.exists():  # Nobody has been asked whether to replace that one.
                ask_for_file(window, title, kinds, chosen, path.name)
                return
        chosen(path)

    dialog.fileSelected.connect(selected)
    dialog.open()
    return dialog
