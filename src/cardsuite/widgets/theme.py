"""The suite's typeface, colours and scales, the same under any desktop palette."""

import re

import font_lato
from PySide6.QtGui import QColor, QFontDatabase, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from cardsuite.api import Tone
from cardsuite.paths import RESOURCES

BACKGROUND = "#11161c"
SURFACE = "#1b232c"
RAISED = "#2a3541"
LINE = "#3d4a58"
TEXT = "#f3f0e8"
MUTED = "#aab4bf"
ACCENT = "#f0c566"
ON_ACCENT = "#241a04"
GOOD = "#7fdca0"
BAD = "#ff9488"
FOCUS = "#8fd3ff"
ADVICE = "#5cf08f"
PAPER = "#fffaea"
TEAMS = ("#62b0ff", "#ff9a62", "#c39bff", "#6fd6a0", "#ff8fc0", "#d8d36a")

TYPEFACE = "Lato"
CAPTION, SMALL, BODY, LARGE, TITLE, DISPLAY = 0.75, 0.875, 1.0, 1.2, 1.5, 2.1
"""The sizes of type, in ems."""
TIGHT, SNUG, ROOMY, WIDE = 0.25, 0.5, 0.75, 1.25
"""Gaps, margins and the radii of corners, in ems."""

TONES: dict[Tone, str] = {"plain": TEXT, "good": GOOD, "bad": BAD, "accent": ACCENT}
FELTS = {
    "green": ("#238a55", "#0b3d27"),
    "blue": ("#2470ad", "#0b2748"),
    "red": ("#a3303a", "#430f18"),
    "purple": ("#6a47a3", "#251547"),
    "teal": ("#178a8c", "#07383f"),
    "slate": ("#55626f", "#1b2129"),
}
"""Under the lamp, and in the corners."""


def team_colour(team: int) -> str:
    return TEAMS[team % len(TEAMS)]


def faded(colour: str, alpha: int) -> QColor:
    shade = QColor(colour)
    shade.setAlpha(alpha)
    return shade


def apply() -> None:
    """Give the application the typeface and the palette. Scripts that Lato lacks use the system's fonts."""
    if QGuiApplication.font().family() != TYPEFACE:
        for weight in ("Lato", "LatoBold", "LatoBlack"):
            QFontDatabase.addApplicationFont(font_lato.font_files[weight])
        font = QGuiApplication.font()
        font.setFamilies([TYPEFACE, font.family()])
        QApplication.setFont(font)  # This one also drops the fonts that Windows gives menus and lists.
    QGuiApplication.setPalette(palette())


def palette() -> QPalette:
    colours = QPalette(QColor(RAISED), QColor(SURFACE))
    role = QPalette.ColorRole
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), TEXT),
        ((role.Base, role.ToolTipBase), BACKGROUND),
        ((role.AlternateBase,), SURFACE),
        ((role.Highlight, role.Link, role.Accent), ACCENT),
        ((role.HighlightedText,), ON_ACCENT),
        ((role.PlaceholderText,), MUTED),
    ):
        for each in roles:
            colours.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        colours.setColor(QPalette.ColorGroup.Disabled, each, QColor("#727e8a"))
    return colours


def style_sheet(name: str, em: int) -> str:
    """One of resources/styles, for type that is `em` pixels tall."""
    values = {key: value for key, value in globals().items() if key.isupper() and isinstance(value, str)}
    values |= {
        key: f"{value}em" for key, value in globals().items() if key.isupper() and isinstance(value, float)
    }
    values["ICONS"] = (RESOURCES / "styles").as_posix()
    text = (RESOURCES / "styles" / f"{name}.qss").read_text(encoding="utf-8")
    text = re.sub(r"@([A-Z_]+)", lambda name: values[name[1]], text)
    return re.sub(r"(?<=[ -])([\d.]+)em\b", lambda size: f"{round(float(size[1]) * em)}px", text)
