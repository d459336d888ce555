"""`cardsuite statistics`."""

import json
import sys
import time
from argparse import Namespace
from contextlib import closing

from cardsuite.api import Game, UsageError
from cardsuite.app.asking import answered
from cardsuite.app.figures import figures
from cardsuite.app.grader import grading
from cardsuite.app.grades import is_rated
from cardsuite.app.rating import RECENT, present_rating
from cardsuite.cli.arguments import find_game, plugins
from cardsuite.cli.output import CommandError, complain
from cardsuite.paths import Folders
from cardsuite.registry import describe
from cardsuite.storage.games import Kind
from cardsuite.storage.settings import Settings
from cardsuite.storage.statistics import ALL_LEVELS, AUTO_PLAY, Selection, Statistics
from cardsuite.storage.statistics.grades import Grades, Source
from cardsuite.storage.statistics.summary import is_derived
from cardsuite.storage.store import Store

GRADING_SECONDS = 15


def show(arguments: Namespace) -> int:
    game = find_game(plugins(arguments), arguments.game)
    levels = {level.id: level.id for level in game.levels} | {"mixed": "mixed", "none": "", "auto": AUTO_PLAY}
    if arguments.level and arguments.level not in levels:
        raise UsageError(f"{game.id} has no level {arguments.level!r} (it has: {', '.join(levels)})")
    kind = Kind.SHARED if arguments.friends else Kind.REAL
    store = Store(Folders.of_user())
    with closing(Statistics(store, game, kind)) as statistics:
        statistics.catch_up(lambda done: _show_progress(f"Counting the archive: {done:.0%}"))
        grades, rating = Grades(statistics), None
        if is_rated(game):
            _grade_the_latest(store, game, grades)
            rating = present_rating(grades)
        _show_progress("")
        summary = statistics.summary(Selection(level=levels.get(arguments.level, ALL_LEVELS)))
        for notice in [*statistics.take_notices(), *store.take_notices()]:
            complain(notice)
        if statistics.trouble:
            raise CommandError(statistics.trouble)
    if arguments.json:
        counts = {name: getattr(summary, name) for name in ("rounds", "wins", "losses", "draws", "graded")}
        sums = {key: value for key, value in summary.sums.items() if not is_derived(key)}
        print(json.dumps(counts | {"measures": sums, "rating": rating and rating.as_json()}))
        return 0
    rows = {game.round_names[1].capitalize(): f"{summary.rounds:,}"}
    rows |= {figure.title: figure.text for figure in figures(game, summary)}
    if rating:
        rows["Rating"] = f"{rating}, against the coach, from your last {rating.choices:,} choices"
    for title, text in rows.items():
        print(title.ljust(max(map(len, rows))), text, sep="  ")
    return 0


def _grade_the_latest(store: Store, game: Game, grades: Grades) -> None:
    """Those of the rating's rounds that the window has not graded, for as long as is bearable."""
    deadline, tried = time.monotonic() + GRADING_SECONDS, set[Source]()

    def graded() -> None:
        _show_progress("Grading your latest rounds")
        if time.monotonic() > deadline:
            raise TimeoutError

    grades.take_stock()
    try:
        while grades.is_behind(RECENT) and (due := grades.due(tried)):
            tried.add(due[0])
            answered(grading(grades, game, *due, Settings(store).preferences(game), graded))
    except TimeoutError:
        complain("the rating leaves out some recent rounds; run this again, or open the game, to grade them")
    except Exception as error:
        complain(f"the coach of {game.id} has failed: {describe(error)}")


def _show_progress(text: str) -> None:
    if sys.stderr and sys.stderr.isatty():
        print(f"\r{text:30}\r", end="", file=sys.stderr, flush=True)
