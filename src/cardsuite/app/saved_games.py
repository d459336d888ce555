"""The save that the person has open, and the game that its table is to play."""

from collections.abc import Callable
from contextlib import suppress

from cardsuite.api import Game, Values, _, load
from cardsuite.app.closing import close_round
from cardsuite.app.deal_numbers import give_number
from cardsuite.app.opening import CannotOpenError
from cardsuite.play.table import CardTable
from cardsuite.runner.match import Match
from cardsuite.runner.record import Record, RecordError
from cardsuite.storage.games import Kind
from cardsuite.storage.saves import SaveSlot, open_slot
from cardsuite.storage.store import Store


class SavedGames:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.slot: SaveSlot | None = None
        self.table: CardTable | None = None
        """The one that plays the open slot's game, also while a review or practice is shown."""

    def slot_of(self, game: Game, demo: bool = False) -> SaveSlot:
        if self.slot and self.slot.game is game and self.slot.demo == demo:
            return self.slot
        return open_slot(self._store, game, Kind.DEMO if demo else Kind.REAL)

    def open(self, game: Game, demo: bool) -> SaveSlot:
        """Let go of any other. `saved_match` takes hold of this one."""
        if (slot := self.slot_of(game, demo)) is not self.slot:
            self.leave()
            self.slot = slot
        return slot

    def peek(self, game: Game) -> Match | None:
        """Any game's real match, to read only."""
        slot = self.slot_of(game)
        if slot is self.slot and self.table:
            return self.table.match
        with suppress(RecordError):
            return Match.resume(game, slot.peek())
        return None

    def leave(self) -> None:
        slot, self.slot, self.table = self.slot, None, None
        if slot:
            slot.release()


def saved_match(slot: SaveSlot) -> Match | None:
    """Take hold of a save, and read it. Raises CannotOpenError."""
    title = slot.game.title
    if not slot.acquire():
        text = _("{game} is open in another window. Close it there first, so that no move is lost.")
        raise CannotOpenError(_("Already open"), text.format(game=title))
    load(slot.game.engine)  # If this fails, the plugin is at fault and the save must stay where it is.
    match = slot.load()
    if slot.unreadable:
        raise CannotOpenError(_("{game} cannot be opened").format(game=title), slot.unreadable)
    return match


def take_up(
    slot: SaveSlot,
    rules: Values | None = None,
    seed: int | None = None,
    *,
    usual_rules: Values | None = None,
    again: bool = False,
    winnable: bool = False,
    in_play: Match | None = None,
    tell: Callable[[str], object] = lambda text: None,
) -> Match:
    """The saved game, or a new one if `rules` or a `seed` ask for it. Raises CannotOpenError.

    A new game that is given no rules has the `usual_rules`. `tell` hears how the old one was closed.
    A deal that is played `again` is not given up, and counts as assisted, since its cards are known.
    A patience that is given no seed gets a deal that is `winnable`, or any.
    `in_play` is the slot's game, if it has been read already.
    """
    game, old = slot.game, in_play or saved_match(slot)
    if old and not old.over and rules is None and seed is None:
        return old
    if old and not again and not slot.demo and (closed := close_round(old)) is not None:
        slot.save(old)
        if closed:
            tell(closed)
    chosen = next((each for each in (rules, usual_rules) if each is not None), None)
    record = Record(game.id, dict(game.choose_rules() if chosen is None else chosen))
    if seed is not None:
        record.seed = seed
    elif game.patience:
        give_number(game, record, winnable=winnable)
    record.carry = old.carry if old else None
    if old and again:
        record.shuffles = max(old.record.shuffles_made, old.record.shuffles, key=len)
        record.assisted, record.winnable = True, old.record.winnable
    match = Match(game, record)
    slot.replace(old, match)
    return match
