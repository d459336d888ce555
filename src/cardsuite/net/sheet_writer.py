"""`app.content` as JSON. Each act stays here, and the page is given an id to call it by."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace
from itertools import count
from typing import Any

from cardsuite.api import Choice, Option, Plot, ScorePage
from cardsuite.app import content as parts
from cardsuite.app.content import Act, Action, Content
from cardsuite.net import wire
from cardsuite.net.wire import Message

MOST_ROWS = 100


@dataclass(frozen=True)
class Deed:
    act: Act | None
    closes: bool
    read: Callable[[object], object] | None = None
    """Makes the act's argument of the value that was sent, or raises OptionError."""


class Writer:
    """Writes parts as JSON, and keeps their acts. An id lasts as long as its part's name does."""

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix
        self.deeds: dict[str, Deed] = {}

    def content(self, content: Content) -> Message:
        is_list = any(map(_is_list, content.parts))
        # In the window, a primary button with no act opens the row that is selected.
        actions = [each for each in content.actions if each.act or not (is_list and each.primary)]
        return {"title": content.title, "parts": self._parts(content.parts), "actions": self.actions(actions)}

    def _parts(self, given: Sequence[parts.Part]) -> list[Message]:
        return [{"kind": type(part).__name__} | data for part in given if (data := self._part(part))]

    def actions(self, given: Sequence[Action]) -> list[Message]:
        return list(map(self._action, given))

    def _part(self, part: parts.Part) -> Message | None:
        match part:
            case parts.Words() | parts.Figures() | parts.Meter() | ScorePage():
                return dict(wire.plain(part))
            case Plot():
                return _plot(part)
            case Action():
                return self._action(part)
            case parts.Markdown(text):
                return {"html": wire.html(text)}
            case parts.Columns(columns):
                return {"columns": list(map(self._parts, columns))}
            case parts.ButtonGrid(headings, rows):
                cells = [[each and self._action(each) for each in row] for row in rows]
                return {"headings": list(headings), "rows": cells}
            case parts.Rows(name, rows):
                return {
                    "name": name,
                    "rows": [self._acting(row, row.title, Deed(row.act, True)) for row in rows],
                }
            case parts.Listing(name, headings, length, cells_of):
                page = ScorePage(name, headings, list(map(cells_of, range(min(length, MOST_ROWS)))))
                return dict(wire.plain(page), kind="ScorePage")
            case parts.Pickers(pickers, look):
                return {"pickers": list(map(self._picker, pickers)), "look": look}
            case parts.Form(given, look, note):
                return {"fields": list(map(self._field, given)), "look": look, "note": note.text}
        return None

    def _action(self, action: Action) -> Message:
        deed = Deed(None, False) if action.off else Deed(action.act, action.closes)
        return self._acting(action, action.name or action.text, deed)

    def _picker(self, picker: parts.Picker) -> Message:
        """Its values may be anything, so the page is given their places."""
        values = [value for value, _text in picker.choices]
        places = Choice(picker.name, "", 0, dict.fromkeys(range(len(values)), ""))

        def read(sent: object) -> object:
            return values[int(places.parse(str(sent)))] if values else sent is True

        place = values.index(picker.value) if picker.value in values else 0
        choices = [[at, text] for at, (_value, text) in enumerate(picker.choices)]
        shown = replace(picker, choices=(), value=None, own=())
        data = self._acting(shown, picker.name, Deed(picker.act, False, read))
        return data | {"choices": choices, "value": place if values else bool(picker.value)}

    def _field(self, field: parts.Field) -> Message:
        deed = Deed(
            field.act, False, lambda sent: replace(field.option, key=field.option.title).parse(str(sent))
        )
        data = self._acting(replace(field, action=None), field.option.key, deed)
        action = {"action": self._action(field.action)} if field.action else {}
        return data | action | {"option": _option(field.option), "note": field.note.text}

    def _acting(self, part: Any, name: str, deed: Deed) -> Message:
        ids = (f"{self._prefix}/{name}{number or ''}" for number in count())
        self.deeds[act := next(each for each in ids if each not in self.deeds)] = deed
        shown = {
            each.name: getattr(part, each.name) for each in fields(part) if each.name not in ("act", "option")
        }
        return {name: wire.plain(value) for name, value in shown.items()} | {"act": act}


def _is_list(part: parts.Part) -> bool:
    if isinstance(part, parts.Columns):
        return any(_is_list(each) for column in part.columns for each in column)
    return isinstance(part, parts.Rows | parts.Listing)


def _option(option: Option) -> Message:
    data = {each.name: getattr(option, each.name) for each in fields(option) if each.name != "labels"}
    choices = [*option.labels.items()] if isinstance(option, Choice) else []
    kind = next(each.__name__ for each in type(option).__mro__ if each.__module__ == Option.__module__)
    return dict(wire.plain(data | {"kind": kind, "choices": choices}))


def _plot(plot: Plot) -> Message:
    """With its figures in words, since the page cannot run Python's formats."""
    places = sorted({x for series in plot.series for x, _value in series.points})
    shown = places[:: len(places) // MOST_ROWS + 1]
    return dict(
        wire.plain(plot),
        words=plot.in_words(),
        readings=[[x, plot.reading(x)] for x in shown],
        ends=[plot.place(x) for x in (*places[:1], *places[-1:])],
    )
