"""Frames as JSON. Where each card lies, and which card went where, is worked out here and not in the page."""

from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from functools import cache
from itertools import count
from typing import Any, TypeAlias

from cardsuite.api import Beat, Panel, Table
from cardsuite.play.frames import Frame
from cardsuite.play.narration import changes_text
from cardsuite.play.placement import poses_of
from cardsuite.play.tracking import Spot, faces_of, track

Message: TypeAlias = dict[str, Any]


def refusal(why: str, **more: object) -> Message:
    return {"op": "refused", "why": why, **more}


def plain(value: Any) -> Any:
    """Any part of a table's description as JSON values. Fields that are off or empty are left out."""
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, float):
        return round(value, 3)
    if (defaults := _defaults(value.__class__)) is not None:
        data = {
            name: plain(each)
            for name, default in defaults
            if (each := getattr(value, name)) != default or default
        }
        return data | {"height": plain(value.height)} if isinstance(value, Panel) else data
    if isinstance(value, Mapping):
        return {key: plain(each) for key, each in value.items()}
    return [plain(each) for each in value]


@cache
def _defaults(kind: type) -> list[tuple[str, object]] | None:
    return [(field.name, field.default) for field in fields(kind)] if is_dataclass(kind) else None


class FrameWriter:
    """Writes one connection's frames, in order.

    A card keeps its number for as long as it stays on the table. The numbers follow only what the seat
    sees, so they tell nothing of a face-down card.
    """

    def __init__(self) -> None:
        self._last = Table(1, 1)
        self._numbers: dict[Spot, int] = {}
        self._piles: list[Message] = []
        self._unused = count(1)

    def message(self, frame: Frame) -> Message:
        beats = [self._beat(beat, frame.beats) for beat in frame.beats]
        table = self._table(frame.table)
        bare = {key: value for key, value in table.items() if key != "scores"}
        return {
            "op": "frame",
            "seq": frame.seq,
            "seat": frame.seat,
            "legal": plain(frame.legal),
            "refusals": dict(frame.refusals),
            "round_over": frame.round_over,
            "game_over": frame.game_over,
            "outcome": frame.outcome,
            "mover": frame.mover,
            "remark": frame.remark,
            "table": table,
            "beats": [beat | {"table": None} if beat["table"] == bare else beat for beat in beats],
        }

    def _beat(self, beat: Beat, beats: Sequence[Beat]) -> Message:
        assert beat.table, "a frame's beats have their tables"
        said = beat.say if any(each.say for each in beats) else changes_text(self._last, beat.table)
        described: Message = plain(replace(beat, table=None, say=said))
        return described | {"table": self._table(replace(beat.table, scores=None))}

    def _table(self, table: Table) -> Message:
        if table.piles != self._last.piles:
            self._piles = self._write_piles(table)
        self._last = table
        shown = {card for pile in table.piles for card in pile.cards}
        trumps = {card: suit for card, suit in table.trumps.items() if card in shown}
        data: Message = plain(replace(table, piles=(), trumps=trumps))
        return data | {"piles": self._piles}

    def _write_piles(self, table: Table) -> list[Message]:
        """Most are as they were a step ago, and are not written again."""
        origins = track(self._last, table)
        self._numbers = {
            spot: self._numbers[origins[spot]] if spot in origins else next(self._unused)
            for spot in faces_of(table)
        }
        earlier = {pile.id: (pile, data) for pile, data in zip(self._last.piles, self._piles, strict=True)}
        written = []
        for pile in table.piles:
            numbers = [self._numbers[Spot(pile.id, at)] for at in range(len(pile.cards))]
            old, data = earlier.get(pile.id, (None, {}))
            if pile != old or numbers != [pose[0] for pose in data["poses"]]:
                placed = zip(numbers, poses_of(pile), strict=True)
                poses = [
                    [number, round(at.x, 3), round(at.y, 3), round(at.angle, 1)] for number, at in placed
                ]
                data = plain(pile) | {"poses": poses}
            written.append(data)
        return written
