"""The portraits, and who wears which at a table."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from cardsuite.api import Game, Seat, Table, Values, _
from cardsuite.api.frozen import Frozen
from cardsuite.paths import RESOURCES
from cardsuite.storage.rule_sets import differences, nearest_preset

CAST = ("robin", "walt", "nora", "eli", "ida", "omar", "june", "theo", "mei", "hugo", "asha", "lena")
"""Each one's name is its id with a capital."""


def portrait_file(portrait: str) -> Path:
    """A square SVG picture, to be cropped to a circle."""
    return RESOURCES / "portraits" / f"{portrait}.svg"


def portraits_for(game: Game, names: Sequence[str], chosen: Mapping[int, str]) -> list[str]:
    """By seat: the portrait chosen for it, or its namesake in the cast, or one that nobody else wears."""
    worn = {seat: portrait for seat, portrait in chosen.items() if portrait in CAST}
    for seat in (seat for seat, portrait in chosen.items() if portrait == "auto"):  # The same in every game.
        own = names[seat].casefold() if names[seat].casefold() in CAST else CAST[0]
        worn |= {} if own in worn.values() else {seat: own}
    for wishes in (names, ["", *game.opponents]):
        for seat, name in enumerate(wishes[: len(names)]):
            if name.casefold() in CAST and name.casefold() not in worn.values():
                worn.setdefault(seat, name.casefold())
    spare = [portrait for portrait in CAST if portrait not in worn.values()] or list(CAST)
    unseated = [seat for seat in range(len(names)) if seat not in worn]
    worn |= {seat: spare[at % len(spare)] for at, seat in enumerate(unseated)}
    return [worn[seat] for seat in range(len(names))]


def caption_for(
    game: Game, rules: Values, names: Sequence[str], levels: Mapping[int, str], variant: str = ""
) -> str:
    """The game, its variant, and the levels of the seats that bots hold."""
    titles = {level.id: level.title for level in game.levels}
    players: dict[str, list[str]] = {}
    for seat, level in sorted(levels.items()):
        if len(titles) > 1 and level in titles:
            players.setdefault(titles[level], []).append(names[seat])
    named = [
        _("{names}: {level}").format(names=", ".join(who), level=level) for level, who in players.items()
    ]
    return "  ·  ".join(
        filter(None, [game.title, variant or _variant(game, rules), *(named if named[1:] else players)])
    )


def _variant(game: Game, rules: Values) -> str:
    """The nearest preset. Rules that may change in mid-game, such as the target, make no variant."""
    nearest = nearest_preset(game, rules)
    if nearest is None:
        return ""
    changed = differences(game, nearest.id, rules)
    return _("{variant} with house rules").format(variant=nearest.title) if changed else nearest.title


class Cast(Frozen):
    """What the suite knows of a table and a presenter does not."""

    names: Sequence[str] = ()
    portraits: Sequence[str] = ()
    caption: str = ""

    def seated_at(self, table: Table) -> Table:
        """`table` with the caption, and with each plate's number and portrait, where the game gave none."""
        unnumbered = dict(enumerate(self.names))

        def seated(plate: Seat) -> Seat:
            number = plate.number
            if number is None:
                number = next((seat for seat, name in unnumbered.items() if name == plate.name), None)
            if number is None or not 0 <= number < len(self.portraits):
                return plate
            unnumbered.pop(number, None)
            return replace(plate, number=number, portrait=plate.portrait or self.portraits[number])

        return replace(table, seats=list(map(seated, table.seats)), caption=table.caption or self.caption)
