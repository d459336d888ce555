"""Holds games that the player has left while saving fails, until they can be written."""

from cardsuite.api import Game
from cardsuite.paths import Folders
from cardsuite.runner.match import Match
from cardsuite.storage.saves import SaveSlot


class Shelf:
    def __init__(self, folders: Folders) -> None:
        self._folders = folders
        self._unsaved: dict[tuple[str, bool], tuple[SaveSlot, Match]] = {}

    @property
    def trouble(self) -> str:
        return next((slot.trouble for slot, _match in self._unsaved.values()), "")

    def take(self, game: Game, demo: bool) -> tuple[SaveSlot, Match | None]:
        """A game's slot and, if it is newer than its save, the game."""
        return self._unsaved.pop((game.id, demo), (SaveSlot(self._folders, game, demo), None))

    def put(self, slot: SaveSlot, match: Match | None) -> None:
        if match and slot.trouble:
            slot.save(match)
        if match and slot.trouble:
            self._unsaved[slot.game.id, slot.demo] = slot, match
        else:
            slot.release()

    def save_again(self) -> None:
        waiting, self._unsaved = self._unsaved, {}
        for slot, match in waiting.values():
            self.put(slot, match)

    def close(self) -> None:
        self.save_again()
        while self._unsaved:
            self._unsaved.popitem()[1][0].release()
