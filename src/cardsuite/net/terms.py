"""The terms on which a table is asked for, as they are typed."""

from collections.abc import Mapping

from cardsuite.api import Game, OptionError, UsageError, Values, _
from cardsuite.storage import rule_sets
from cardsuite.storage.store import Store


def shared_rules(game: Game, preset: str, changes: Mapping[str, str], store: Store) -> Values:
    """Raises UsageError. A preset is changed to suit a shared table, but a rule asked for is refused."""
    try:
        variant = rule_sets.variant_called(store, game, preset)
        usual = variant.rules if variant else game.choose_rules(preset)
        usual = game.sharing.suited(usual) if game.sharing else usual
        rules = game.choose_rules("", rule_sets.as_typed(game, usual) | {**changes})
    except OptionError as error:
        raise UsageError(str(error)) from error
    if game.sharing and (why := game.sharing.refusal(rules)):
        raise UsageError(why)
    return rules


def check_level(game: Game, level: str) -> None:
    if level not in ("", *(known := [each.id for each in game.levels])):
        text = _("{game} has no level {level!r} (it has: {known})")
        raise UsageError(text.format(game=game.id, level=level[:40], known=", ".join(known) or _("none")))


def check_people(people: int, seats: int) -> None:
    if not 0 <= people <= seats:
        raise UsageError(
            _("{people} people cannot play: this game has {seats} seats").format(people=people, seats=seats)
        )
