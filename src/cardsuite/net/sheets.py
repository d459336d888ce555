"""Sheets of `app.content` for the page. Each act stays here, and the page is given an id to call it by."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace
from itertools import count
from typing import Any

from cardsuite.api import Choice, Option, OptionError, Plot, ScorePage, Text, Value, _
from cardsuite.app import content as parts
from cardsuite.app.content import Act, Action, AskText, Content, Model
from cardsuite.net import wire
from cardsuite.net.wire import Message, Received, RefusedError

MOST_SHEETS, MOST_ROWS = 8, 100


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


class _Asking(Model):
    def __init__(self, ask: AskText) -> None:
        self._ask, self._text, self._problem = ask, ask.text, ""
        self._done = False

    def content(self) -> Content | None:
        field = parts.Field(Text("text", self._ask.question, "", 200), self._text, self._type)
        actions = [Action(_("Cancel")), Action(_("OK"), self._accept, primary=True, closes=False)]
        shown = Content(self._ask.title, [parts.Form([field]), parts.Words(self._problem, "bad")], actions)
        return None if self._done else shown

    def _type(self, text: Value) -> None:
        self._text = str(text)

    def _accept(self) -> None:
        self._problem = self._ask.accept(self._text) or ""
        self._done = not self._problem


class Sheets:
    """One person's open sheets. The page is shown the top one."""

    def __init__(self, send: Callable[[Message], object]) -> None:
        self.send = send
        self.stack: list[tuple[int, Content | Model]] = []
        self._numbers = count(1)
        self._deeds: dict[str, Deed] = {}
        self._sent: Message | None = None
        self._acting = False

    def open(self, sheet: object) -> None:
        """Whatever an act has returned. All that is no sheet is passed over."""
        sheet = _Asking(sheet) if isinstance(sheet, AskText) else sheet
        if isinstance(sheet, Content | Model) and len(self.stack) < MOST_SHEETS:
            if isinstance(sheet, Model):
                sheet.changed = self.show
            self.stack.append((next(self._numbers), sheet))
        self.show()

    def show(self, *, anew: bool = False) -> None:
        if self._acting:
            return
        content = None
        while self.stack and not content:
            number, top = self.stack[-1]
            if not (shown := top if isinstance(top, Content) else top.content()):
                self._close_top()
                continue
            content = (writer := Writer(str(number))).content(shown)
            self._deeds = writer.deeds
        if anew or content != self._sent:
            self._sent = content
            self.send({"op": "sheet", "content": content})

    def act(self, message: Received) -> None:
        """Raises RefusedError."""
        if not self.stack or not (deed := self._deeds.get(str(message.get("id")))):
            raise RefusedError(_("That is no longer on offer."), "stale")
        try:
            arguments = [deed.read(message.get("value"))] if deed.read else []
        except OptionError as error:
            self.show(anew=True)
            raise RefusedError(f"{error}.") from error
        self._acting = True
        try:
            if deed.closes:
                self._close_top()
            self.open(deed.act and deed.act(*arguments))
        finally:
            self._acting = False
            self.show()

    def dismiss(self) -> None:
        if self.stack:
            self._close_top()
        self.show()

    def close_all(self, wanted: Callable[[Content | Model], bool] = lambda sheet: True) -> None:
        """With all that lie over them."""
        while any(wanted(sheet) for _number, sheet in self.stack):
            self._close_top()
        self.show()

    def _close_top(self) -> None:
        _number, sheet = self.stack.pop()
        if isinstance(sheet, Model):
            sheet.close()
