"""A description of the table. The shell draws it, animates changes to it, and makes it operable.

Lengths are in card widths; a card is 1 by `CARD_HEIGHT`. x runs right and y down from the table's
top left corner, and each thing is placed by its centre.
"""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, field
from itertools import accumulate
from typing import ClassVar, Literal, TypeAlias

from cardsuite.api.cards import Card
from cardsuite.api.frozen import Frozen
from cardsuite.api.moves import Move

CARD_HEIGHT = 1.4

Point: TypeAlias = tuple[float, float]
Tone: TypeAlias = Literal["plain", "good", "bad", "accent"]
Moment: TypeAlias = Literal["made", "broken", "set", "penalty", "jackpot", "won", "lost"]


class Gesture(Frozen):
    """Clicking a pile's card makes `move`, and so does dragging it to the pile `onto`.

    List a card's gesture even when its move is illegal: the shell then explains the refusal. Where
    a card has several legal gestures, a click selects it and a click on the target picks one; a double
    or right click makes the first, so list the best first.
    """

    move: Move
    index: int = -1
    """Which card. The default is the top one, or the place itself when the pile is empty."""
    onto: str = ""
    _: KW_ONLY
    aimed: bool = False
    """It is seldom wanted, so a click only selects the card, and the player must show where it goes."""
    repeats: bool = False
    """It is clicked again and again, as a patience's stock is, so both halves of a double click count."""
    best: bool = False
    """A click makes it although the card has other legal moves, which are made by dragging."""


class Mark(Frozen):
    """A badge on a pile's card."""

    index: int
    kind: Literal["star", "new", "good", "bad"]
    name: str
    """What a screen reader says of it, such as "just drawn"."""


class Pile(Frozen):
    """Cards in a stack, row, column or fan. The first is lowest; None is a face-down card.

    The shell follows cards from pile to pile by itself, so a pile only has to keep its `id`.
    """

    id: str
    name: str
    """What a screen reader calls it."""
    x: float
    y: float
    cards: Sequence[Card | None]
    _: KW_ONLY
    step: Point = (0.0, 0.0)
    """From one card to the next."""
    longest: float = 0.0
    """The most distance from the first card to the last: `step` shrinks to keep to it. 0 is no limit."""
    centred: bool = False
    """(x, y) is the middle of the spread, not its first card."""
    arc: float = 0.0
    """Degrees between the first card and the last, to fan a row."""
    angle: float = 0.0
    """Degrees clockwise by which the whole pile, `step` included, is turned about (x, y)."""
    scale: float = 1.0
    """Of the cards; `step` is not scaled."""
    slot: bool = False
    """Mark the pile's place on the felt."""
    hand: bool = False
    """The person's hand: cards that may not be played are dimmed, and the player may rearrange it."""
    runs: bool = False
    """Dragging a card carries those on top of it."""
    gestures: Sequence[Gesture] = ()
    pick: str = ""
    """The verb of a `Pick`. While that is legal a click selects a card, and a `Button` confirms."""
    marked: int | None = None
    """The index of a card to mark with a star, such as the one that holds the trick."""
    marks: Sequence[Mark] = ()
    groups: Sequence[int] = ()
    """The indexes of the cards that begin a new group, such as a meld, after a gap."""
    tuck: float | None = None
    """The share of `step` that follows a face-down card. By default 0.4 in a pile with `runs`, else 1."""
    headroom: float = 0.0
    """With `slot`: its place is a tray with this much room above the first card."""


class Seat(Frozen):
    """A name plate, `HEIGHT` tall."""

    HEIGHT: ClassVar[float] = 0.8

    name: str
    x: float
    y: float
    facts: Sequence[tuple[str, str]] = ()
    """Up to four short (caption, value) pairs, such as ("Bid", "4")."""
    _: KW_ONLY
    width: float = 1.9
    active: bool = False
    dealer: bool = False
    team: int | None = None
    """Plates of one team share a colour."""
    tag: str = ""
    """A word or two in a badge on the plate's lower edge."""
    tone: Tone = "plain"
    number: int | None = None
    """Which seat it is. By default the suite tells that from `name`."""
    portrait: str = ""
    """One of the cast, such as "hugo". By default the suite shows whoever sits there."""


class Label(Frozen):
    """One line of text. "print" is lettering on the felt.

    A "banner" is announced when it appears, and a "status" in a `Beat` or when the person is asked.
    A "line" is a pill that fills its `width`, so that several line up. "speech" comes in a bubble
    from the plate nearest to (x, y).
    """

    text: str
    x: float
    y: float
    style: Literal["print", "pill", "status", "banner", "line", "speech"] = "pill"
    _: KW_ONLY
    size: float = 0.17
    """The height of the type. Below 0.13 it is hard to read in a small window."""
    width: float = 0.0
    """The most room that it may take; longer text shrinks. 0 is as much as the table allows."""
    tone: Tone = "plain"
    curve: float = 0.0
    """For "print": the radius of an arc that smiles, as on a casino table."""
    name: str = ""
    """What a screen reader says before the text, where its place alone tells what it is."""
    moment: Moment | None = None
    """For "banner": the picture and the sound that it comes with."""
    detail: str = ""
    """For "banner": a smaller line underneath."""


class Chips(Frozen):
    """A stack of chips, half a card wide. It slides when its place changes and its `id` does not."""

    id: str
    name: str
    x: float
    y: float
    amount: float
    _: KW_ONLY
    ring: bool = False
    """Draw a betting circle around it, also when it is empty."""
    source: Point | None = None
    """Where it slides in from when it first appears."""


class Button(Frozen):
    """Makes a move, or opens a dialog. One whose move is illegal is off, and says why.

    `move` may be the bare verb of an `Amount` or a `Pick`: the panel's `Entry` or the selected
    cards then complete it.
    """

    text: str
    move: Move = ""
    _: KW_ONLY
    opens: str = ""
    """The id of one of the game's `Dialog`s, or "rules"."""
    key: str = ""
    """A single letter that presses it."""
    primary: bool = False
    """Stands out, and takes the keyboard's focus."""
    off: str = ""
    """Why it is off, for a button that opens a dialog."""
    span: float = 1.0
    """Its share of the row."""
    detail: str = ""
    """A word or two under the text, such as what a bid would make the contract."""
    confirm: str = ""
    """A question to ask first where a finger may have slipped: for a move that is rare and costly."""


class Entry(Frozen):
    """A field for a whole number, for the moves "VERB N". Enter makes the move."""

    name: str
    verb: str
    span: float = 1.0


class Chip(Frozen):
    """A chip that adds its value to the panel's `Entry`. The chip 0 clears it."""

    value: int
    span: float = 1.0


Control: TypeAlias = Button | Entry | Chip


class Panel(Frozen):
    """Rows of controls, under an optional question. Keep it off the cards that it asks about."""

    ROW: ClassVar[float] = 0.54
    TITLE: ClassVar[float] = 0.38
    MARGIN: ClassVar[float] = 0.07

    x: float
    y: float
    width: float
    rows: Sequence[Sequence[Control]]
    title: str = ""

    @property
    def height(self) -> float:
        return len(self.rows) * self.ROW + (self.TITLE if self.title else 0) + 2 * self.MARGIN


class Cell(Frozen):
    text: str
    tone: Tone = "plain"
    bold: bool = False


class ScorePage(Frozen):
    """A grid. The first cell of each row is its heading."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str | Cell]]


class Course(Frozen):
    """One side's score after each round, the first round first."""

    name: str
    scores: Sequence[float]
    team: int = 0

    @classmethod
    def of_each(cls, names: Sequence[str], rounds: Sequence[Sequence[float]]) -> list["Course"]:
        """From each round's points, by seat."""
        return [cls(name, [*accumulate(each[at] for each in rounds)], at) for at, name in enumerate(names)]


class ScoreSheet(Frozen):
    """The scores, for the window and for guests' browsers alike. It opens at its first page."""

    title: str
    pages: Sequence[ScorePage] = ()
    note: str = ""
    """A sentence under the title."""
    _: KW_ONLY
    courses: Sequence[Course] = ()
    """Drawn as a chart beside the first page."""
    target: float | None = None
    """The score that ends the game, as a line across that chart."""


class Standing(Frozen):
    """One side's row of a `Scoreboard`. Its last cell is the score, and is written large."""

    name: str
    cells: Sequence[Cell]
    _: KW_ONLY
    team: int | None = None
    progress: float | None = None
    """From 0 to 1: how far the side is on its way to the target."""


class Area(Frozen):
    x: float
    y: float
    width: float
    height: float


class Scoreboard(Frozen):
    """The state of the game at a glance."""

    area: Area
    title: str
    headings: Sequence[str]
    """One for each cell of a standing."""
    standings: Sequence[Standing]
    note: Cell | None = None
    """A line along the foot, such as a warning."""


class Table(Frozen):
    """The whole table, scaled to fit the window. At 6.2 tall, cards are 90 pixels wide at 800x600."""

    width: float
    height: float
    piles: Sequence[Pile] = ()
    _: KW_ONLY
    seats: Sequence[Seat] = ()
    labels: Sequence[Label] = ()
    chips: Sequence[Chips] = ()
    panels: Sequence[Panel] = ()
    source: Point | None = None
    """Where cards that were on no pile fly in from. The default is the middle."""
    sink: Point | None = None
    """Where cards that have left the table fly to. By default they fade where they lie."""
    sheet: str = ""
    """At a round's end: the `Dialog` to show, such as a score sheet. Play waits until it is closed."""
    summary: str = ""
    """At a round's end with no `sheet`: the text of the suite's own result sheet."""
    scores: ScoreSheet | None = None
    """What `widgets.score_sheet` shows, and what guests see in place of `sheet`."""
    scoreboard: Scoreboard | None = None
    notes: Area | None = None
    """A place kept clear for hints and notes. Without one, they go where they hide least."""
    trumps: Mapping[Card, str] = field(default_factory=dict, hash=False)
    """Cards that are marked as trumps since their faces do not say so, each with the suit of trumps."""
    caption: str = ""
    """Written on the table's rail. By default the suite names the game, its variant and the level."""
