"""Frames as JSON. Where each card lies, and which card went where, is worked out here and not in the page."""

from dataclasses import MISSING, fields, replace
from itertools import count

from cardsuite.api import Beat, Button, Control, Entry, Game, Panel, Pile, Table
from cardsuite.app.prompts import Tip
from cardsuite.app.review import ReviewPage
from cardsuite.net.wire import Message, Written, joined, plain, text_of, to_json
from cardsuite.play.frames import Frame
from cardsuite.play.narration import changes_text
from cardsuite.play.offer import Offer, Touch, spots_of
from cardsuite.play.placement import poses_of
from cardsuite.play.tracking import Spot, track

_NO_TOUCH = Touch()
_TABLE_PARTS = {field.name: field.default is MISSING for field in fields(Table) if field.name != "piles"}
"""Whether each is written even when it is empty."""


def tip_on(table: Table, tip: Tip) -> Message:
    """Its cards are looked for anew, since the person may hold them in an order of their own."""
    data: Message = plain(replace(tip, spots=spots_of(table, tip.move) if tip.move else tip.spots))
    return data


def review_message(page: ReviewPage) -> Message:
    data: Message = plain(replace(page, table=Table(1, 1)))
    return data | {"op": "review", "table": FrameWriter().table(page.table, scores=None)}


def meanings(frame: Frame, game: Game) -> Message:
    """What a seat may do, and what each of its cards and controls would."""
    offer, table = frame.offer, frame.table
    touches = {pile.id: _touches(offer, pile) for pile in table.piles if frame.legal or frame.optional}
    return {
        "optional": plain(frame.optional),
        "waiting": frame.waiting,
        "rights": plain(frame.rights),
        "menu": [
            {"title": each.title, "move": each.move} for each in game.menu_moves if offer.allows(each.move)
        ],
        "touches": {pile: each for pile, each in touches.items() if each},
        "controls": [
            [[_meaning(offer, control, panel) for control in row] for row in panel.rows]
            for panel in table.panels
        ],
    }


def _touches(offer: Offer, pile: Pile) -> Message:
    positions = (range(len(pile.cards)) or [-1]) if pile.gestures or pile.pick or pile.hand else ()
    return {str(at): plain(touch) for at in positions if (touch := offer.touch(pile, at)) != _NO_TOUCH}


def _meaning(offer: Offer, control: Control, panel: Panel) -> Message:
    verb = control.move if isinstance(control, Button) else control.verb if isinstance(control, Entry) else ""
    meaning = {"off": offer.why_off(control, panel), "amount": offer.amount(verb), "pick": offer.pick(verb)}
    return {key: plain(value) for key, value in meaning.items() if value}


class FrameWriter:
    """Writes one connection's frames, in order.

    A card keeps its number for as long as it stays on the table. The numbers follow only what the seat
    sees, so they tell nothing of a face-down card.
    """

    def __init__(self) -> None:
        self._last = Table(1, 1)
        self._piles: dict[str, Written] = {}
        self._parts: dict[str, tuple[object, object, str]] = {}
        """Each field's last value, and that as JSON values and as text."""
        self._unused = count(1)

    def message(self, frame: Frame, **extras: object) -> Message:
        beats = [self._beat(beat, frame) for beat in frame.beats]
        table = self.table(frame.table)
        data = {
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
            "beats": beats,
        }
        return joined(data | extras, table=table.text, beats=f"[{','.join(map(text_of, beats))}]")

    def table(self, table: Table, **changes: object) -> Written:
        self._write_piles(table)
        self._last = table
        shown = {card for pile in table.piles for card in pile.cards}
        trumps = {card: suit for card, suit in table.trumps.items() if card in shown}
        parts = {name: getattr(table, name) for name in _TABLE_PARTS} | {"trumps": trumps, **changes}
        data: Message = {"piles": list(self._piles.values())}
        pieces = {"piles": f"[{','.join(map(text_of, data['piles']))}]"}
        for name, part in parts.items():
            if part or _TABLE_PARTS[name]:
                if name not in self._parts or self._parts[name][0] != part:
                    self._parts[name] = part, (written := plain(part)), to_json(written)
                _part, data[name], pieces[name] = self._parts[name]
        return joined(data, **pieces)

    def _beat(self, beat: Beat, frame: Frame) -> Message:
        """One whose table is the frame's own has none."""
        assert beat.table, "a frame's beats have their tables"
        said = beat.say if any(each.say for each in frame.beats) else changes_text(self._last, beat.table)
        described: Message = plain(replace(beat, table=None, say=said))
        if beat is frame.beats[-1] and beat.table == frame.table:
            return described | {"table": None}
        table = self.table(beat.table, scores=None)
        return joined(described | {"table": table}, table=table.text)

    def _write_piles(self, table: Table) -> None:
        """Most are as they were a step ago, and are neither tracked nor written again."""
        before, written = {pile.id: pile for pile in self._last.piles}, self._piles
        still = {pile.id for pile in table.piles if pile.id in before and pile.cards == before[pile.id].cards}
        old, new = ([pile for pile in each.piles if pile.id not in still] for each in (self._last, table))
        origins = track(Table(1, 1, old), Table(1, 1, new)) if new else {}

        def number(spot: Spot) -> int:
            origin = spot if spot.pile in still else origins.get(spot)
            return int(written[origin.pile]["poses"][origin.position][0]) if origin else next(self._unused)

        def write(pile: Pile) -> Written:
            poses = [
                [number(Spot(pile.id, at)), round(pose.x, 3), round(pose.y, 3), round(pose.angle, 1)]
                for at, pose in enumerate(poses_of(pile))
            ]
            return joined(plain(pile) | {"poses": poses})

        self._piles = {
            pile.id: written[pile.id] if pile == before.get(pile.id) else write(pile) for pile in table.piles
        }
