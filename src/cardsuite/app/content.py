"""A sheet as data: its parts, and what each of them does.

Acts are left out of comparisons, so that a part that looks the same need not be drawn anew.
"""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, field
from pathlib import Path
from typing import Any, Literal, TypeAlias

from cardsuite.api import Cell, Option, Plot, ScorePage, Value, _
from cardsuite.api.frozen import Frozen

Act: TypeAlias = Callable[..., object]
"""It may return a `Content`, a `Model`, an `AskText` or an `AskFile`, which is laid over the sheet."""
Role: TypeAlias = Literal["", "title", "heading", "figure", "muted", "accent", "good", "bad", "warning"]
EARLIER, LATER = "\N{LEFTWARDS ARROW}", "\N{RIGHTWARDS ARROW}"
"""The texts of buttons that step."""


class Action(Frozen):
    text: str
    act: Act | None = field(default=None, compare=False)
    _: KW_ONLY
    primary: bool = False
    left: bool = False
    closes: bool = True
    off: bool = False
    name: str = ""
    """For screen readers, where the text is not enough."""
    done: bool = False
    """In a `ButtonGrid` it is marked as a success."""


class Words(Frozen):
    """With no text it takes no room. Good, bad and accented words are announced."""

    text: str
    role: Role = ""


NO_WORDS = Words("")


class Markdown(Frozen):
    text: str
    plain: bool = False


class Picture(Frozen):
    path: Path


class Meter(Frozen):
    """While one has a `share`, the sheet asks for its content ten times a second. With none it is hidden."""

    text: str
    share: float | None


class Figure(Frozen):
    title: str
    text: str
    help: str = ""


class Figures(Frozen):
    figures: Sequence[Figure]
    caption: str = ""


class Row(Frozen):
    title: str
    detail: str = ""
    act: Act | None = field(default=None, compare=False)
    _: KW_ONLY
    badge: str = ""
    icon: str = ""
    """A `Game.icon`, in the badge's place."""
    portrait: str = ""
    """There too, on the page alone."""
    note: str = ""
    done: bool = False


class Rows(Frozen):
    """Choosing a row closes the sheet, and does what the row does. So does a primary action with no act."""

    name: str
    rows: Sequence[Row]
    current: int = 0


class Listing(Frozen):
    """A table of any length, chosen from like `Rows`. Its rows are fetched as they come into sight."""

    name: str
    headings: Sequence[str]
    count: int
    cells: Callable[[int], Sequence[Cell]] = field(compare=False)
    act: Act | None = field(default=None, compare=False)
    wide: int = 0
    """The column that takes the spare room."""


class Picker(Frozen):
    """`act` gets the chosen value. With no `choices` it is a switch."""

    name: str
    choices: Sequence[tuple[Any, str]]
    value: Any
    act: Act | None = field(default=None, compare=False)
    _: KW_ONLY
    help: str = ""
    own: Sequence[Any] = ()
    """Values that the player has made, which a side list sets in italics."""


class Pickers(Frozen):
    pickers: Sequence[Picker]
    look: Literal["row", "tabs", "side"] = "row"


class Field(Frozen):
    """`act` gets the option's new value."""

    option: Option
    value: Value
    act: Act | None = field(default=None, compare=False)
    _: KW_ONLY
    heading: str = ""
    """Of the group that it begins."""
    changed: bool = False
    look: Literal["", "portraits", "felts", "slider"] = ""
    portrait: str = ""
    note: Words = NO_WORDS
    action: Action | None = None


class Form(Frozen):
    """A list shows each option's help. A grid or row shows the `note`, or the help of the one pointed at."""

    fields: Sequence[Field]
    look: Literal["list", "grid", "row"] = "list"
    note: Words = NO_WORDS


class DeckChoice(Frozen):
    """`act` gets the ids of a deck and a back."""

    deck: str
    back: str
    felt: str
    act: Act | None = field(default=None, compare=False)


class ButtonGrid(Frozen):
    """Small buttons, as of a calendar. The `primary` one is the chosen one."""

    headings: Sequence[str]
    rows: Sequence[Sequence[Action | None]]


class Invitation(Frozen):
    """A link to copy and, if it may be `scanned`, its QR code."""

    link: str
    note: str = ""
    scanned: bool = True


class Tile(Frozen):
    """Its `actions` lie under a button called `menu`. With no such name, there is one action at most."""

    title: str
    detail: str = ""
    portrait: str = ""
    dim: bool = False
    picker: Picker | None = None
    menu: str = ""
    actions: Sequence[Action] = ()


class People(Frozen):
    tiles: Sequence[Tile]


class Columns(Frozen):
    columns: "Sequence[Sequence[Part]]"


Part: TypeAlias = (
    Words
    | Markdown
    | Picture
    | Meter
    | Figures
    | ScorePage
    | Plot
    | Rows
    | Listing
    | Pickers
    | Form
    | DeckChoice
    | Action
    | ButtonGrid
    | Invitation
    | People
    | Columns
)


class Content(Frozen):
    """With no action on the right it has Close. Sizes are in lines of text; by default the height fits."""

    title: str
    parts: Sequence[Part] = ()
    actions: Sequence[Action] = ()
    _: KW_ONLY
    width: float = 26
    height: float = 0
    busy: bool = False
    """It cannot be closed just now."""
    careful: bool = False
    """The keyboard starts on the first action, so that a stray Enter is no yes."""
    dropped: Act | None = field(default=None, compare=False)
    """Gets the path of a file that is dropped on the sheet."""


class AskText(Frozen):
    """`accept` returns the reason for refusing the text, or None."""

    title: str
    question: str
    text: str
    accept: Callable[[str], str | None]


class AskFile(Frozen):
    """A file to open or, with a `new_name`, to save. `act` gets its path."""

    title: str
    kinds: str
    act: Act
    new_name: str = ""


class Model:
    """Content that changes. It is asked for anew after each act, and whenever `changed` is called."""

    changed: Callable[[], object] = staticmethod(lambda: None)

    def content(self) -> Content | None:
        """None closes the sheet."""
        raise NotImplementedError

    def close(self) -> None:
        """The sheet has closed."""


def to_choose(text: str) -> list[Action]:
    """For a sheet with a list: Close, and a button that takes the current row."""
    return [Action(_("Close")), Action(text, primary=True)]


def question(title: str, text: str, *answers: Action) -> Content:
    return Content(title, [Words(text)], answers, width=23)
