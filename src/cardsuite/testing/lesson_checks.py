"""Plays each lesson through, by every way that its tasks allow."""

from collections.abc import Sequence

from cardsuite.api import PERSON, Game, Lesson, Move, Say, Scene, Table, Task, load
from cardsuite.app.lesson import Script, split_at_pause
from cardsuite.play.frames import Frame, Viewer, usual_context
from cardsuite.registry import describe
from cardsuite.testing.failures import BreachError

LONGEST_TEXT = 240
"""Characters that are still easy to read under the table of a small window."""
MOST_WAYS = 64


def check_lessons(game: Game) -> None:
    try:
        lessons = list(load(game.lessons))
    except Exception as error:
        raise BreachError(f"game {game.id}: its lessons cannot be loaded: {describe(error)}") from error
    if not all(isinstance(each, Lesson) and each.scenes for each in lessons):
        raise BreachError(f"game {game.id}: lessons must be a list of Lesson, each with a Scene")
    ids = [each.id for each in lessons]
    if any(len(each.split()) != 1 or ids.count(each) > 1 for each in ids):
        raise BreachError(f"game {game.id}: each lesson's id must be one word, and its own")
    for lesson in lessons:
        for number, scene in enumerate(lesson.scenes, 1):
            ways: list[Sequence[Move]] = [()]
            for tried, choices in enumerate(ways):
                run = _Run(game, scene, choices)
                try:
                    others = run.play()
                except Exception as error:
                    cause = str(error) if isinstance(error, BreachError) else describe(error)
                    place = f"lesson {lesson.id}, scene {number}, {run.place}"
                    raise BreachError(f"game {game.id}, {place}: {cause}") from error
                ways += others if tried + len(others) < MOST_WAYS else ()


class _Run:
    """Answers the first tasks with `choices`, and the others with their first right move."""

    def __init__(self, game: Game, scene: Scene, choices: Sequence[Move]) -> None:
        self._game, self._scene, self._choices = game, scene, choices
        self.place = "its setup"

    def play(self) -> list[Sequence[Move]]:
        """Returns the ways that branch off from this one."""
        game, lines = self._game, self._scene.script
        if not lines or not isinstance(lines[-1], Say):
            raise BreachError("the script must end with a Say")
        table = (script := Script(game, self._scene)).table
        context = usual_context(game, table.match.record.rules, "Ada")
        frames: list[Frame] = []
        Viewer(table, PERSON, lambda: context, frames.extend)
        made: list[Move] = []
        others: list[Sequence[Move]] = []
        try:
            table.start()
            while True:
                line = script.line
                if isinstance(line, str):
                    raise BreachError("it is the person's turn, so a Task is due")
                self._check_words(line, context.names, _shown(line, frames))
                if script.at_last_line:
                    return others
                if isinstance(line, Say):
                    script.read_on()
                    continue
                if not (right := [move for move in line.right if not table.refusal(PERSON, move)]):
                    raise BreachError(
                        f"no right move can be made: {table.refusal(PERSON, ''.join(line.right[:1]))}"
                    )
                if len(made) >= len(self._choices):
                    others += [(*made, move) for move in right[1:]]
                made.append(self._choices[len(made)] if len(made) < len(self._choices) else right[0])
                table.submit(PERSON, made[-1])
        finally:
            self.place = f"line {script.at + 1} ({str(script.line)[:50]})"

    def _check_words(self, line: Say | Task, names: Sequence[str], table: Table) -> None:
        texts = [line.text, *([line.why_not, *line.mistakes.values()] if isinstance(line, Task) else [])]
        if any(len(text.format(*names)) > LONGEST_TEXT for text in texts):
            raise BreachError(f"a text has more than {LONGEST_TEXT} characters")
        if hidden := [card for card in line.show if all(card not in pile.cards for pile in table.piles)]:
            raise BreachError(f"{' '.join(hidden)} cannot be shown, as it does not lie face up")
        if line.dialog and all(dialog.id != line.dialog for dialog in self._game.dialogs):
            raise BreachError(f"the game has no dialog {line.dialog!r}")


def _shown(line: Say | Task, frames: Sequence[Frame]) -> Table:
    moves = [frame for frame in frames if frame.beats]
    frozen = isinstance(line, Say) and line.freeze and moves
    return split_at_pause(moves[-1])[0].table if frozen else frames[-1].table
