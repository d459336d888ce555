"""Checks of the presenter: the table is sound, tells no secret, and offers every move."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle
from random import Random
from typing import Any

from cardsuite.api import (
    PERSON,
    Amount,
    Beat,
    Button,
    Context,
    Control,
    Entry,
    HandOrder,
    Legal,
    Option,
    OptionError,
    Pick,
    Pile,
    Table,
    allows,
    load,
)
from cardsuite.play.frames import usual_context
from cardsuite.runner.match import Match
from cardsuite.testing.engine_checks import CARDS, difference, examples
from cardsuite.testing.failures import BreachError

_LOOKS: tuple[tuple[float, HandOrder], ...] = ((1.6, "ascending"), (1.2, "descending"), (2.0, "rank"))


class TableChecks:
    """Follows one match, step by step."""

    def __init__(self, match: Match, rng: Random) -> None:
        self._match, self._game, self._rng = match, match.game, rng
        self._presenter = load(match.game.presenter)(match.record.rules)
        self._looks = cycle(_LOOKS)
        self.context = usual_context(match.game, match.record.rules, "Ada")
        _check_text(self._presenter.rules_text(), "rules_text()")

    def check_table(self, redealt: Any) -> Table:
        """`redealt` is a state that the person cannot tell from the real one."""
        match, (aspect, order) = self._match, next(self._looks)
        legal = match.legal() if match.turn == PERSON else ()
        context = replace(
            self.context, legal=legal, optional=match.optional(), aspect=aspect, hand_order=order
        )
        table = self._table(match.state, PERSON, context)
        if table != (other := self._table(redealt, PERSON, context)):
            where = difference(table, other, "table")
            raise BreachError(f"hidden cards leak into the table, or it varies by chance: {where} changes")
        self._table(match.state, None, self.context)  # The review's.
        self.check_reach(table, context)
        for move in examples(match.legal(), self._rng):
            _check_text(self._presenter.describe(move), f"describe({move!r})")
        return table

    def check_beats(self, before: Any) -> None:
        """`before` is the person's view before the last step."""
        for beat in self._presenter.beats(before, self._match.view(PERSON), self.context):
            if not isinstance(beat, Beat):
                raise BreachError(f"beats() must give Beat objects, not {beat!r}")
            if beat.table:
                self.check_shape(beat.table)

    def _table(self, state: Any, seat: int | None, context: Context) -> Table:
        table = self._presenter.table(self._match.engine.view(state, seat), context)
        self.check_shape(table)
        return table

    def check_shape(self, table: Table) -> None:
        if not isinstance(table, Table) or min(table.width, table.height) <= 0:
            raise BreachError(f"table() must give a Table with a width and a height, not {table!r:.80}")
        for name, count in Counter(pile.id for pile in table.piles).items():
            if count > 1:
                raise BreachError(f"two piles have the id {name!r}")
        for pile in table.piles:
            _check_pile(pile)
        for text in _texts(table):
            if not isinstance(text, str):
                raise BreachError(f"the table has {text!r} where a text belongs: use str() or format()")
        dialogs = {"", "rules", *(dialog.id for dialog in self._game.dialogs)}
        for name in (table.sheet, *(each.opens for each in _controls(table) if isinstance(each, Button))):
            if name not in dialogs:
                raise BreachError(f"the table opens the dialog {name!r}, which is not in Game.dialogs")

    def check_reach(self, table: Table, context: Context, *, in_browser: bool = False) -> None:
        """A guest's browser has no menus, and none of the game's dialogs."""
        piles = [pile for pile in table.piles if _within(table, pile.x, pile.y)]
        targets = {"", *(pile.id for pile in piles)}
        for gesture in (gesture for pile in piles for gesture in pile.gestures):
            if gesture.onto not in targets and allows(context.legal, gesture.move):
                raise BreachError(f"the table has no pile {gesture.onto!r} for {gesture!r}")
        controls = _controls(table)
        buttons = [each for each in controls if isinstance(each, Button)]
        _check_keys(buttons, [*context.legal, *context.optional])
        moves = {gesture.move for pile in piles for gesture in pile.gestures}
        moves |= {button.move for button in buttons}
        moves |= {entry.move for entry in self._game.menu_moves if not in_browser}
        typed = {each.verb for each in controls if isinstance(each, Entry)}
        for option in (each for each in self._game.rules if each.move and not in_browser):
            moves |= _moves_of(option, [*context.legal, *context.optional])
            typed.add(option.move)
        # What a dialog does cannot be seen from here, so one that the table offers is trusted.
        asking = [button for button in buttons if button.opens not in ("", "rules") and not button.off]
        legal = () if any(button.primary for button in asking) and not in_browser else context.legal
        for each in (*legal, *(() if asking else context.optional)):
            if not _is_offered(each, moves, typed, piles):
                raise BreachError(
                    f"the legal move {each!r} cannot be reached: nothing within the table makes it"
                )


def _moves_of(option: Option, legal: Sequence[Legal]) -> set[str]:
    """Those with which the window would change a rule in mid-game. It spells each value one way only."""
    moves = set()
    for move in legal:
        if isinstance(move, str) and move.startswith(f"{option.move} "):
            try:
                spelt = f"{option.move} {option.format(option.parse(move.partition(' ')[2]))}"
            except OptionError as error:
                raise BreachError(f"the move {move!r} cannot change its rule: {error}") from None
            if spelt not in legal:
                raise BreachError(f"the window changes the rule {option.key} with {spelt!r}, not {move!r}")
            moves.add(move)
    return moves


def _is_offered(legal: Legal, moves: set[str], typed: set[str], piles: Sequence[Pile]) -> bool:
    if isinstance(legal, Amount):
        each_amount = (f"{legal.verb} {amount}" for amount in range(legal.low, legal.high + 1))
        return legal.verb in typed or all(move in moves for move in each_amount)
    if isinstance(legal, Pick):
        selectable = {card for pile in piles if pile.pick == legal.verb for card in pile.cards}
        return legal.verb in moves and selectable.issuperset(legal.cards)
    verb, _space, number = legal.partition(" ")
    return legal in moves or (verb in typed and number.isdecimal())


def _check_pile(pile: Pile) -> None:
    _check_text(pile.name, f"the name of pile {pile.id!r}, which screen readers say,")
    for card in pile.cards:
        if card is not None and card not in CARDS:
            raise BreachError(f"pile {pile.id!r} holds {card!r}, which is neither a card nor None")
    for index in (*pile.groups, *(mark.index for mark in pile.marks)):
        if not -len(pile.cards) <= index < len(pile.cards):
            raise BreachError(f"pile {pile.id!r} has a group or a mark at {index}, where it has no card")
    for mark in pile.marks:
        if mark.kind not in ("star", "new", "good", "bad"):
            raise BreachError(f"pile {pile.id!r} has a mark of the unknown kind {mark.kind!r}")
    for gesture in pile.gestures:
        if gesture.index != -1 and not -len(pile.cards) <= gesture.index < len(pile.cards):
            raise BreachError(f"pile {pile.id!r} has no card at the index of {gesture!r}")
        card = pile.cards[gesture.index] if pile.cards else None
        named = CARDS.intersection(gesture.move.split())
        # A move may also name its target, so only a mix-up within the pile is surely a mistake.
        if card and card not in named and named.intersection(pile.cards):
            raise BreachError(f"in pile {pile.id!r}, {gesture!r} is on another card, {card}")


def _check_keys(buttons: Sequence[Button], legal: Sequence[Legal]) -> None:
    verbs = {each.verb for each in legal if not isinstance(each, str)}
    on = [
        button
        for button in buttons
        if (not button.off if button.opens else button.move in verbs or allows(legal, button.move))
    ]
    for key, count in Counter(button.key.upper() for button in on if button.key).items():
        if count > 1:
            raise BreachError(f"two buttons that are both on have the key {key!r}")


def _texts(table: Table) -> Iterator[object]:
    yield table.summary
    for seat in table.seats:
        yield from (seat.name, seat.tag, *(text for fact in seat.facts for text in fact))
    yield from (text for label in table.labels for text in (label.text, label.name))
    yield from (chips.name for chips in table.chips)
    yield from (panel.title for panel in table.panels)
    for control in _controls(table):
        if isinstance(control, Button):
            yield from (control.text, control.move, control.key, control.off)
        elif isinstance(control, Entry):
            yield control.name


def _controls(table: Table) -> list[Control]:
    panels = [panel for panel in table.panels if _within(table, panel.x, panel.y)]
    return [control for panel in panels for row in panel.rows for control in row]


def _within(table: Table, x: float, y: float) -> bool:
    return 0 <= x <= table.width and 0 <= y <= table.height


def _check_text(text: object, what: str) -> None:
    if not isinstance(text, str) or not text.strip():
        raise BreachError(f"{what} must be some text, not {text!r}")
