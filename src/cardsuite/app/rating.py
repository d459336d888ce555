"""A rating of play: from what a person's own choices gave up against the coach, and not from results.

Each choice loses from 0 to 1: its cost as a share of the game's `Scale.slip`, and no more than all of it,
since a few large swings would drown the rest. The rating falls by a step each time the mean loss doubles.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from cardsuite.api import Game, Level
from cardsuite.storage.statistics.grades import Grades, Mark, Tally

TOP, STEP = 2400, 400
SMALL_LOSS = 0.02
"""Added to the mean loss, so that faultless play has the rating `TOP` and not an endless one."""
RECENT = 500
"""The rating is that of the last rounds that hold so many choices."""
FEWEST = 20
"""Choices, for a rating to be shown."""
FEWEST_IN_A_THEME = 10
FEWEST_TO_MOVE_UP = 100
MOST_POINTS = 80
ALIKE = 50
"""Landmarks nearer than this are within their own error of each other."""


class Rating(NamedTuple):
    value: float
    error: float
    """One standard error."""
    choices: int

    def as_json(self) -> dict[str, float]:
        return {"rating": round(self.value, 1), "rating_se": round(self.error, 1), "choices": self.choices}

    def __str__(self) -> str:
        return f"{self.value:.0f} ± {self.error:.0f}"


def rate(rounds: Sequence[Tally]) -> Rating | None:
    if not (choices := sum(each.choices for each in rounds)):
        return None
    mean, count = sum(each.loss for each in rounds) / choices, sum(bool(each.choices) for each in rounds)
    # By rounds, since the choices of one hang together. A sample that has no mistake yet is not thereby
    # certain, so the spread is taken as if it held one more.
    spread = sum((each.loss - mean * each.choices) ** 2 for each in rounds) * count / max(1, count - 1) + 1
    slope = STEP / math.log(2) / (SMALL_LOSS + mean + 0.5 / choices)
    return Rating(TOP - STEP * math.log2(1 + mean / SMALL_LOSS), slope * math.sqrt(spread) / choices, choices)


def tally(marks: Sequence[Mark]) -> Tally:
    return Tally(len(marks), sum(each.loss for each in marks))


def recent(rounds: Sequence[Tally], end: int | None = None) -> Sequence[Tally]:
    """Those that make the rating after the first `end` rounds."""
    end = len(rounds) if end is None else end
    totals = accumulate(rounds[at].choices for at in reversed(range(end)))
    count = next((count for count, total in enumerate(totals, 1) if total >= RECENT), end)
    return rounds[end - count : end]


def shown(rounds: Sequence[Tally], fewest: int = FEWEST) -> Rating | None:
    return found if (found := rate(rounds)) and found.choices >= fewest else None


def present_rating(grades: Grades) -> Rating | None:
    return rate(recent(grades.tallies(RECENT)))


@dataclass(frozen=True)
class Standing:
    game: Game
    rating: Rating | None
    """None until there have been `FEWEST` choices."""
    choices: int
    rounds: int
    """That the rating comes from."""
    history: Sequence[tuple[int, Rating]]
    """After so many rated rounds."""
    themes: Sequence[tuple[str, Rating]]
    """The weakest first."""

    @property
    def landmarks(self) -> list[tuple[str, float]]:
        """By title. Levels that the rating cannot tell apart share one."""
        values, marks = self.game.scale.landmarks, list[tuple[str, float]]()
        for title, value in ((each.title, values[each.id]) for each in self.game.levels if each.id in values):
            if marks and abs(value - marks[-1][1]) < ALIKE:
                marks[-1] = f"{marks[-1][0]}, {title}", marks[-1][1]
            else:
                marks.append((title, value))
        return marks


def earned(game: Game, rating: Rating | None, level_id: str) -> Level | None:
    """The next level of opponents, if the person plays better than this one, beyond their rating's error."""
    ids, to_beat = [each.id for each in game.levels], game.scale.landmarks.get(level_id)
    if not rating or to_beat is None or level_id not in ids[:-1] or not game.opponents:
        return None
    is_better = rating.value - rating.error > to_beat and rating.choices >= FEWEST_TO_MOVE_UP
    return game.levels[ids.index(level_id) + 1] if is_better else None


def standing(game: Game, grades: Grades) -> Standing:
    rounds = grades.tallies()
    latest, gap = recent(rounds), math.ceil(len(rounds) / MOST_POINTS) or 1
    points = ((end, shown(recent(rounds, end))) for end in range(len(rounds), 0, -gap)[::-1])
    history = [(end, rating) for end, rating in points if rating]
    choices = sum(each.choices for each in latest)
    return Standing(game, shown(latest), choices, len(latest), history, by_theme(grades.marks(len(latest))))


def by_theme(rounds: Iterable[Sequence[Mark]]) -> list[tuple[str, Rating]]:
    """The weakest first."""
    tallies = defaultdict(list)
    for marks in rounds:
        for theme in {each.theme for each in marks} - {""}:
            tallies[theme].append(tally([each for each in marks if each.theme == theme]))
    rated = ((theme, shown(each, FEWEST_IN_A_THEME)) for theme, each in sorted(tallies.items()))
    return sorted(((theme, rating) for theme, rating in rated if rating), key=lambda each: each[1].value)
