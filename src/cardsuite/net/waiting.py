"""For whom a table waits, and for how long."""

from collections.abc import Callable

from cardsuite.api import RoundEnd
from cardsuite.net.seating import Guest, Seating, Unplayed
from cardsuite.net.timing import Countdown
from cardsuite.play.table import CardTable
from cardsuite.storage.store import Later

SCORE_SHEET_SECONDS = 30
"""How long the next round waits for the others, once somebody is ready."""
REVIEW_SECONDS = 180
"""How long it waits for one who is reviewing the round."""
RETURN_SECONDS = 10
"""How long it waits for those who have lost their connection while they read."""


class Waiting:
    def __init__(
        self,
        table: CardTable,
        seating: Seating,
        later: Later,
        is_here: Callable[[Guest], bool],
        is_reviewing: Callable[[Guest], bool],
        stand_in: Callable[..., object],
    ) -> None:
        self._table, self._seating, self._is_here, self._stand_in = table, seating, is_here, stand_in
        self._is_reviewing = is_reviewing
        self.countdown = Countdown(later)
        self._returns = 0
        self._readers = set() if seating.sleep else set(seating.guests)
        """Those who have been here at this round's end. After a kill, that may be anyone."""

    @property
    def at_round_end(self) -> bool:
        return isinstance(self._table.match.turn, RoundEnd)

    @property
    def awaited(self) -> dict[int, Guest]:
        """By seat."""
        table = self._table
        playing = {seat: guest for seat, guest in self._seating.seated.items() if not guest.stood_in}
        if table.paused:
            return {}
        if not self.at_round_end:
            return {seat: guest for seat, guest in playing.items() if table.waits_for(seat)}
        return {
            seat: guest
            for seat, guest in playing.items()
            if seat not in table.ready_seats and (table.match.over or self._is_reading(guest))
        }

    def holds_round(self, has_sheet: Callable[[], bool]) -> bool:
        """Until all have read the result, if there is one to read. An empty room does not play on."""
        if self._table.ready_seats:
            return bool(self.awaited)
        return not self._attentive() or has_sheet()

    def note_return(self, guest: Guest) -> None:
        """One who comes back to their turn has the whole of their time again."""
        self._returns += guest in self.awaited.values()

    def note_unplayed(self) -> bool:
        """Put into the seating what a restart must not ask again. Returns whether it has changed."""
        table, before = self._table, self._seating.unplayed
        ready = sorted(table.ready_seats) if self.at_round_end else []
        now = Unplayed(table.match.rounds_done, ready, dict(table.early_moves))
        self._seating.unplayed = now if now.ready or now.early else Unplayed()
        return self._seating.unplayed != before

    def restore_unplayed(self) -> None:
        table, unplayed = self._table, self._seating.unplayed
        if unplayed.round == table.match.rounds_done:
            table.restore(unplayed.ready, unplayed.early)

    def watch(self) -> None:
        """The time runs only while somebody is kept waiting."""
        table, wait = self._table, self._seating.wait
        self._readers = set(filter(self._is_reading, self._seating.guests)) if self.at_round_end else set()
        hurried = {seat: guest for seat, guest in self.awaited.items() if self._may_be_hurried(guest)}
        if hurried and self.at_round_end and table.ready_seats and self._attentive():
            reading = table.match.over or any(map(self._is_here, hurried.values()))
            seconds = SCORE_SHEET_SECONDS if reading else RETURN_SECONDS
            seconds = REVIEW_SECONDS if any(map(self._is_reviewing, hurried.values())) else seconds
            self.countdown.watch((table.seq, seconds), seconds, self._end_the_reading)
        elif hurried and not self.at_round_end and wait and self._attentive() - self.awaited.keys():
            self.countdown.watch((table.seq, wait, self._returns), wait, self._end_the_thinking)
        else:
            self.countdown.stop()

    def _is_reading(self, guest: Guest) -> bool:
        return self._is_here(guest) or guest in self._readers

    def _attentive(self) -> set[int]:
        """The seats of those who are here and play for themselves."""
        seated = self._seating.seated
        return {seat for seat, guest in seated.items() if self._is_here(guest) and not guest.stood_in}

    def _may_be_hurried(self, guest: Guest) -> bool:
        """No bot plays for the window's host, and whether to play again is theirs to say."""
        is_host = guest.at_window and self._is_here(guest)
        if not self.at_round_end:
            return not is_host
        return not (self._table.match.over and (is_host or self._seating.may_take_days(guest)))

    def _end_the_reading(self) -> None:
        self._table.ready(*(seat for seat, guest in self.awaited.items() if self._may_be_hurried(guest)))

    def _end_the_thinking(self) -> None:
        self._stand_in(*filter(self._may_be_hurried, self.awaited.values()))
