"""Plays seeded games, and holds every step of them to the checks."""

import pickle
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import product
from pathlib import Path
from random import Random
from typing import Any

from cardsuite.api import (
    PERSON,
    Advice,
    Bot,
    Game,
    Lazy,
    Move,
    RoundEnd,
    Shuffle,
    allows,
    load,
    random_move,
)
from cardsuite.api.options import defaults
from cardsuite.play.bots import Answer
from cardsuite.play.seats import Person
from cardsuite.play.table import CardTable, Listener
from cardsuite.registry import describe
from cardsuite.registry.descriptions import check_games
from cardsuite.registry.faults import PluginError
from cardsuite.runner import record_file
from cardsuite.runner.match import Match
from cardsuite.runner.record import Record, RecordError, Step
from cardsuite.testing.dialog_checks import DialogChecks
from cardsuite.testing.engine_checks import EngineChecks
from cardsuite.testing.failures import BreachError, ConformanceError, Watchdog
from cardsuite.testing.lesson_checks import check_lessons
from cardsuite.testing.part_checks import check_parts
from cardsuite.testing.sharing_checks import SharingChecks
from cardsuite.testing.table_checks import TableChecks

GAMES = 8
STEPS = 120
"""A game is left at the first round's end after this many steps."""
BOT_STEPS = 1_500
"""The same where a bot plays, which it does to reach endings that random play does not."""
LONGEST_ROUND = 5_000
STEP_SECONDS = 30.0
"""How long the checks of one step may take."""


@dataclass
class Report:
    """How much was played."""

    games: int = 0
    rounds: int = 0
    moves: int = 0
    wins: int = field(default=0, kw_only=True)
    """Rounds that the person won."""


def check_game(
    game: Game,
    *,
    games: int = GAMES,
    seed: int = 0,
    preset: str = "",
    changes: Mapping[str, str] | None = None,
    progress: Callable[[Report], object] | None = None,
    record: Path | None = None,
    dialogs: bool = False,
) -> Report:
    """Play `games` games of every preset, or of one, with seeds from `seed` up.

    `changes` are rules as `--set` takes them, made to `preset` or else to the default one. Each step of
    a `record` is checked too. To open the `dialogs`, there must be a `QApplication`.
    Raises ConformanceError at the first failure.
    """
    try:
        check_games([game], ())
        check_parts(game)
        check_lessons(game)
    except (PluginError, BreachError) as error:
        raise ConformanceError(str(error)) from None
    report, measured = Report(), {"mistakes"} if game.graded else set[str]()
    opener = DialogChecks() if dialogs else None

    def play(name: str, played: Record, script: Sequence[Step] | None = None) -> None:
        _play(game, name, played, opener, script)
        report.games += 1
        report.rounds += len(played.rounds)
        report.moves += len(played.steps)
        report.wins += sum(finished.outcome == "win" for finished in played.rounds)
        measured.update(key for finished in played.rounds for key in finished.measures)
        if progress:
            progress(report)

    if record:
        try:
            given = Match.resume(game, record_file.read(Path(record))).record
        except RecordError as error:
            raise ConformanceError(f"{record}: {error}") from None
        play("", replace(given, steps=[], rounds=[], undone=[]), given.steps)
    for name in presets_to_check(game, preset, changes):
        rules = game.choose_rules(name, changes)
        for each in range(seed, seed + games):
            # Every other game has the rules that a shared table would give the preset.
            shared = game.sharing.suited(rules) if game.sharing and each % 2 and not changes else rules
            play(name, Record(game.id, dict(shared), each))
    for chart in game.charts if not preset and not changes else ():  # One preset may lack a measure.
        if chart.key not in measured:
            message = f"{game.id}: a Chart shows {chart.key!r}, which is in no round's measures"
            raise ConformanceError(message, seed=seed)
    return report


def presets_to_check(game: Game, preset: str, changes: Mapping[str, str] | None) -> list[str]:
    return [preset] if preset or changes or not game.presets else [each.id for each in game.presets]


def _play(
    game: Game, preset: str, record: Record, dialogs: DialogChecks | None, script: Sequence[Step] | None
) -> None:
    run = None
    try:
        with Watchdog(STEP_SECONDS) as watchdog:
            run = _Run(game, record, watchdog, dialogs)
            if script is None:
                run.play()
            else:
                run.follow(script)
    except (Exception, SystemExit) as error:
        if not isinstance(error, BreachError):
            cause = describe(error)
        else:
            raised = error.__cause__ if isinstance(error.__cause__, Exception | SystemExit) else None
            cause = f"{error}: {describe(raised)}" if raised else str(error)
        rules = f", preset {preset}" if preset else ""
        place = run.place if run else "at the start"
        source = f"seed {record.seed}" if script is None else "the given record"
        message = f"{game.id}{rules}, {source}, {place}: {cause}"
        raise ConformanceError(message, preset, record.seed) from error


class _Run(Listener):
    """One seeded game. The seed alone decides how it is played, so that a failure can be repeated."""

    def __init__(self, game: Game, record: Record, watchdog: Watchdog, dialogs: DialogChecks | None) -> None:
        self.place, self._watchdog, self._dialogs = "at the start", watchdog, dialogs
        self._scripted = False
        self._game, self._record, self._rng = game, record, Random(record.seed)
        self._by_bot = bool(game.levels) and record.seed % 4 == 3
        self._match = Match(game, record)
        self._rules = EngineChecks(self._match, self._rng)
        self._table = TableChecks(self._match, self._rng)
        shareable = game.sharing and not game.sharing.refusal(record.rules)
        self._sharing = SharingChecks(self._match, self._rules, self._table, self._rng) if shareable else None
        self._bots = {f"the bot of level {level.id}": level.bot for level in game.levels}
        if game.coach and game.coach not in self._bots.values():
            self._bots["the coach"] = game.coach
        # A strong bot may think for seconds, so each is asked at only a few decisions of every other game.
        self._bots_due = [] if record.seed % 2 else [0, self._rng.randrange(STEPS)]
        self._preferences = defaults(game.preferences)
        self._secrets: Counter[int] = Counter()
        self._mixed: set[int] = set()
        self._decisions = self._round_began = 0

    def play(self) -> None:
        match = self._match
        table = CardTable(match, [Person()] * self._game.seats_under(self._record.rules))
        table.listeners.append(self)
        self._enter_position()
        table.start()
        while isinstance(match.turn, int):
            seat, move = self._choose(match.turn)
            self.place = f"at move {len(self._record.steps) + 1} ({move!r} by seat {seat})"
            if reason := table.submit(seat, move):
                raise BreachError(f"a legal move is refused: {reason}")
        self._check_redeal_was_real()
        self._check_replay()
        self._check_statistics()

    def follow(self, script: Sequence[Step]) -> None:
        self._scripted = True
        self._enter_position()
        for number, (actor, move) in enumerate(script, 1):
            self.place = f"at move {number} ({move[:24]!r} by {actor})"
            self._match.play(actor, move)
            self.stepped(None)
        self._check_statistics()

    def stepped(self, answer: Answer | None) -> None:
        turn, state, view, thorough = self._before
        if isinstance(turn, Shuffle):
            self._rules.check_deal(turn, state)
        self.place = self.place.replace("at", "after", 1)
        if thorough:
            self._table.check_beats(view)
        self._enter_position()
        if thorough and self._sharing:
            self._sharing.check_step(state)

    def holds_round(self) -> bool:
        enough = STEPS if self._match.over or not self._by_bot else BOT_STEPS
        return len(self._record.steps) >= enough and self._match.rounds_done > 1

    def _enter_position(self) -> None:
        match, turn, steps = self._match, self._match.turn, len(self._record.steps)
        self._watchdog.feed()
        self._rules.check_turn()
        # A long game gets the costly checks at one step in ten.
        early = self._scripted or (not self._by_bot and steps < 3 * STEPS)
        thorough = early or match.over or self._rng.random() < 0.1
        if thorough:
            self._check_position()
        if isinstance(turn, RoundEnd):
            self._round_began = steps
        elif steps - self._round_began >= LONGEST_ROUND:
            raise BreachError(f"the round has not ended after {LONGEST_ROUND:,} moves")
        self._before = turn, match.state, match.view(PERSON), thorough
        if not isinstance(turn, int) and not (isinstance(turn, RoundEnd) and self.holds_round()):
            names = {Shuffle: "a shuffle", RoundEnd: "going on after a round"}
            self.place = f"at move {steps + 1} ({names.get(type(turn), 'a draw')})"

    def _choose(self, seat: int) -> tuple[int, Move]:
        if self._by_bot:
            name, bot = next(iter(self._bots.items()))
            return seat, self._ask(name, bot, seat, self._rng).move
        if (optional := self._match.optional()) and self._rng.random() < 0.02:
            return PERSON, random_move(optional, self._rng)
        return seat, random_move(self._match.legal(), self._rng)

    def _check_position(self) -> None:
        match, turn = self._match, self._match.turn
        redealt = self._rules.redealt(PERSON)
        table = self._table.check_table(redealt)
        if self._dialogs:
            self._dialogs.check(match, table)
        if not isinstance(turn, int):
            return
        self._rules.check_moves()
        self._rules.check_view_travels(turn)
        if (redealt if turn == PERSON else self._rules.redealt(turn)) != match.state:
            self._mixed.add(turn)
        face_down = sum(card is None for pile in table.piles for card in pile.cards)
        # Later in a round, face-down cards may be ones that everybody has seen.
        if (face_down > 1 and not self._decisions) or match.view(PERSON) != match.view(None):
            self._secrets[turn] += 1
        self._decisions += 1
        has_choice = len(match.legal()) > 1 or not isinstance(match.legal()[0], str)
        if self._bots_due and len(self._record.steps) >= self._bots_due[0] and has_choice:
            del self._bots_due[0]
            for name, bot in self._bots.items():
                self._check_bot(name, bot, turn)

    def _check_bot(self, name: str, bot: Lazy[Bot], seat: int) -> None:
        try:
            pickle.dumps(bot)
        except Exception:
            raise BreachError(f"{name} must be a module-level function, for the worker to import") from None
        first, second = Random(0), Random(0)
        moves = {self._ask(name, bot, seat, rng).move for rng in (first, second)}
        # One that thinks against the clock gets further in one try than in the other.
        if len(moves) > 1 and first.getstate() == second.getstate():
            raise BreachError(f"{name} answers one decision in two ways: take chance from decision.rng")

    def _ask(self, name: str, bot: Lazy[Bot], seat: int, rng: Random) -> Advice:
        match = self._match
        try:
            advice = load(bot)(replace(match.decision(seat, self._preferences), rng=rng))
        except Exception as error:
            raise BreachError(f"{name} fails") from error
        if not isinstance(advice, Advice) or not isinstance(advice.move, str):
            raise BreachError(f"{name} must return an Advice that holds a move, not {advice!r:.80}")
        if not allows(match.legal(), advice.move):
            raise BreachError(f"{name} chose {advice.move!r}, which is not legal")
        return advice

    def _check_redeal_was_real(self) -> None:
        """A `redeal` that mixes nothing would let any leak pass."""
        if self._decisions >= 10 and (blind := sorted(set(self._secrets) - self._mixed)):
            raise BreachError(
                f"some cards are hidden, but redeal() never mixes any for seat {blind[0]}, "
                "so a leak could not be found"
            )

    def _check_replay(self) -> None:
        try:
            saved = record_file.loads(record_file.dumps(self._record).encode())
            replayed = Match.resume(self._game, saved)
        except RecordError as error:
            raise BreachError(f"the record does not replay: {error}") from None
        if replayed.state != self._match.state:
            raise BreachError("the record replays to another state: take chance from a Shuffle or a Draw")

    def _check_statistics(self) -> None:
        sums: defaultdict[str, Any] = defaultdict(float, rounds=float(len(self._record.rounds)))
        for finished in self._record.rounds:
            for key, figure in finished.measures.items():
                sums[key] += figure
        try:
            self._game.cost.format(1.5)
            # Statistics are also shown before the first round, when every sum is 0.
            for measure, each in product(self._game.measures, (sums, defaultdict[str, Any](float))):
                with suppress(ZeroDivisionError):
                    measure.format.format(measure.value(each))
        except Exception as error:
            raise BreachError("Game.cost or a Measure cannot be worked out") from error
