"""Qt parts for a game's dialogs, themed like the table. Only the names exported here are public."""

from cardsuite.widgets import theme
from cardsuite.widgets.asking import NumberSheet, TextSheet
from cardsuite.widgets.chart import LineChart
from cardsuite.widgets.grid import Cell, Grid
from cardsuite.widgets.host import Host
from cardsuite.widgets.sheet import ChoiceSheet, Sheet
from cardsuite.widgets.text import Prose, announce, button, label, literal, tooltip

__all__ = [
    "Cell",
    "ChoiceSheet",
    "Grid",
    "Host",
    "LineChart",
    "NumberSheet",
    "Prose",
    "Sheet",
    "TextSheet",
    "announce",
    "button",
    "label",
    "literal",
    "theme",
    "tooltip",
]
