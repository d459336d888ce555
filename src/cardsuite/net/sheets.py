"""The sheets that are open on one person's page, and what they do there."""

from collections.abc import Callable
from itertools import count

from cardsuite.api import OptionError, Text, Value, _
from cardsuite.app import content as parts
from cardsuite.app.content import Action, AskText, Content, Model
from cardsuite.net.sheet_writer import Deed, Writer
from cardsuite.net.wire import Message, Received, RefusedError

MOST_SHEETS = 8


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
