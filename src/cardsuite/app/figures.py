"""A summary in words, as the Statistics sheet and the command line show it."""

import math

from cardsuite.api import Game, Measure, _, ngettext
from cardsuite.app.content import Figure
from cardsuite.app.patience.clock import clock_text
from cardsuite.storage.statistics.summary import AUTO_PLAY, Summary

_DASH = "\u2013"


def figures(game: Game, summary: Summary) -> list[Figure]:
    decided = summary.wins + summary.losses + summary.draws
    run = abs(summary.streak)
    streak = _("{count:,} won") if summary.streak > 0 else _("{count:,} lost")
    ties = ngettext(
        "Besides these, {count:,} was drawn.", "Besides these, {count:,} were drawn.", summary.draws
    )
    drawn = ties.format(count=summary.draws) if summary.draws else ""
    return [
        Figure(_("Won"), f"{summary.wins:,}", drawn),
        Figure(_("Lost"), f"{summary.losses:,}", drawn),
        Figure(_("Win rate"), f"{summary.wins / decided:.0%}" if decided else _DASH, drawn),
        Figure(_("Streak"), streak.format(count=run) if run else _DASH, _("A draw does not end a streak.")),
        Figure(_("Best streak"), f"{summary.best_streak:,}", _("Your most wins in a row.")),
        *(_bests(summary) if game.patience else ()),
        *(Figure(each.title, _measured(each, summary), each.help) for each in game.measures),
    ]


def _bests(summary: Summary) -> list[Figure]:
    seconds, moves = (summary.sums.get(f"least {key}", math.nan) for key in ("seconds", "moves"))
    of_wins = _("Of the deals that you won yourself.")
    return [
        Figure(_("Best time"), clock_text(round(seconds)) if math.isfinite(seconds) else _DASH, of_wins),
        Figure(_("Fewest moves"), f"{moves:,.0f}" if math.isfinite(moves) else _DASH, of_wins),
    ]


def _measured(measure: Measure, summary: Summary) -> str:
    try:
        value = measure.value(summary.sums)
    except ZeroDivisionError:
        return _DASH
    return measure.format.format(value) if math.isfinite(value) else _DASH


def level_title(game: Game, level: str) -> str:
    titles = {"": _("No level recorded"), "mixed": _("Mixed levels"), AUTO_PLAY: _("With Auto Play")}
    return (titles | {each.id: each.title for each in game.levels}).get(level, level)
