"""Lists finished rounds, to pick one for review."""

import time
from collections.abc import Callable, Sequence
from functools import lru_cache

from cardsuite.api import Cell, Game, Outcome, Tone, _
from cardsuite.app.content import Action, Content, Listing, Model, Part, Words
from cardsuite.app.figures import level_title
from cardsuite.app.sheets.statistics import counting
from cardsuite.storage.statistics import FinishedRound, Statistics

_PAGE = 100


class History(Model):
    def __init__(
        self,
        title: str,
        game: Game,
        source: Statistics | Sequence[FinishedRound],
        review: Callable[[FinishedRound], object],
        more: Sequence[Action] = (),
    ) -> None:
        self._title, self._game, self._source, self._review, self._more = title, game, source, review, more
        self._charts = [chart for at, chart in enumerate(game.charts) if not at or chart.running][:2]
        self._levels = len(game.levels) > 1
        self._page = lru_cache(8)(self._fetch)

    def content(self) -> Content:
        source, (one, many) = self._source, self._game.round_names
        self._page.cache_clear()
        if isinstance(source, Statistics):
            done, count = source.progress(), source.round_count()
            trouble = " ".join([*source.take_notices(), source.trouble]).strip()
        else:
            done, count, trouble = None, len(source), ""
        headings = [_("Played"), one.capitalize(), _("Rules"), *[_("Level")] * self._levels]
        headings += [*(chart.title for chart in self._charts), _("Result")]
        listed = _("{count:,} {rounds}") if count else _("No {round} has been finished yet.")
        listed = listed.format(count=count, round=one, rounds=one if count == 1 else many)
        parts: list[Part] = [
            counting(done),
            Listing(many.capitalize(), headings, count, self._cells, self._choose, wide=2),
            Words(trouble or (listed if done is None else ""), "muted"),
        ]
        actions = [*self._more, Action(_("Close")), Action(_("Review"), primary=True, off=not count)]
        return Content(self._title, parts, actions, width=47, height=28)

    def _fetch(self, first: int) -> Sequence[FinishedRound]:
        source = self._source
        return (
            source.rounds(_PAGE, first) if isinstance(source, Statistics) else source[first : first + _PAGE]
        )

    def _round_at(self, row: int) -> FinishedRound | None:
        return next(iter(self._page(row - row % _PAGE)[row % _PAGE :]), None)

    def _choose(self, row: int) -> None:
        if chosen := self._round_at(row):
            self._review(chosen)

    def _cells(self, row: int) -> list[Cell]:
        if not (each := self._round_at(row)):
            return []
        results: dict[Outcome | None, tuple[str, Tone]] = {
            "win": (_("Won"), "good"),
            "loss": (_("Lost"), "bad"),
            "draw": (_("Drawn"), "plain"),
        }
        word, tone = results.get(each.outcome, ("", "plain"))
        result = ", ".join(filter(None, [word, _("assisted") if each.assisted else ""])).capitalize()
        texts = [_when(each.ended), str(each.round_index + 1), each.rules_title]
        texts += [level_title(self._game, each.level) if each.level else "\u2013"] * self._levels
        for chart in self._charts:
            figure = (chart.format or "{:,.2f}").format(each.measures.get(chart.key, 0))
            texts.append(figure.removesuffix(".00"))
        return [*map(Cell, texts), Cell(result, tone)]


def _when(seconds: int) -> str:
    try:
        return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))
    except (OSError, OverflowError, ValueError):  # A record from elsewhere may hold any number.
        return "\u2013"
