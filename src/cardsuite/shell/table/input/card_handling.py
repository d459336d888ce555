"""The player's handling of the cards: pointing, clicking, dragging, selecting and picking."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from cardsuite.api import Card, Move, Pile, Point, _
from cardsuite.play.arrangement import Arrangement, Held, can_be_arranged
from cardsuite.play.offer import Drop, Offer, Touch, gestures_at, spots_of
from cardsuite.play.placement import place_of, poses_of
from cardsuite.play.tracking import Spot
from cardsuite.shell.table.paint.motion import Pace
from cardsuite.shell.table.paint.scene import Emphasis, TableScene
from cardsuite.shell.table.paint.sprites import CardSprite

HOVER_LIFT, CHOSEN_LIFT = 0.1, 0.26
DRAG_FROM = 0.06
STILL_A_CLICK = 0.3
"""A drag shorter than this was meant as a click."""
OUT_OF_HAND = 0.6


@dataclass
class _Press:
    start: Point
    sprite: CardSprite | None
    spot: Spot
    orders: dict[str, list[Held]]
    """How the hand was arranged, to go back to unless the card is let go within it."""
    last: Point


class CardHandling(QObject):
    """Holds cards by their sprites, since the table may change between a press and its release."""

    chosen = Signal(str)
    refused = Signal(str)
    hurried = Signal()
    """The player has acted, so animations that only keep them waiting should end."""
    changed = Signal()
    rearranged = Signal()
    """The table must be shown again, with `arrangement` applied to it."""

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self.offer = Offer()
        self.pace: Pace | None = None
        self.hint: Move = ""
        self.arrangement = Arrangement()
        self._hovered: Spot | None = None
        self._press: _Press | None = None
        self._picked: list[CardSprite] = []
        self._selected: CardSprite | None = None
        self._early: CardSprite | None = None

    @property
    def picked(self) -> list[Card]:
        return [sprite.card for sprite in self._picked if sprite.card]

    def set_offer(self, offer: Offer) -> None:
        if offer.legal != self.offer.legal or not offer.asking:
            self._picked, self._selected, self.hint = [], None, ""
        if not offer.turn_is_coming and not offer.legal:
            self._early = None
        self.offer = offer

    def play_early_card(self) -> None:
        """Now that it is the person's turn, play the card that was clicked before it."""
        if self.offer.asking and self._early:
            spot, self._early = self._spot_of(self._early), None
            if spot and gestures_at(self.pile(spot), spot.position):
                self.activate(spot)
            self.changed.emit()

    def pile(self, spot: Spot) -> Pile:
        return next(pile for pile in self._scene.table.piles if pile.id == spot.pile)

    def spot_at(self, point: Point) -> Spot | None:
        """By where the cards are going, so that what is under the pointer never flickers as they lift."""
        for pile in reversed(self._scene.table.piles):
            if not pile.cards and (pile.slot or pile.gestures) and place_of(pile).holds(point):
                return Spot(pile.id, -1)
            for at in reversed(range(len(pile.cards))):
                sprite = self._scene.cards[Spot(pile.id, at)]
                if sprite.target.holds(point):
                    return Spot(pile.id, at)
        raised = (
            spot
            for spot, card in self._scene.cards.items()
            if card.lift and card.target.lifted(card.lift).holds(point)
        )
        return max(raised, default=None)

    def usable(self) -> set[Spot]:
        piles = self._scene.table.piles
        return self._targets() or {Spot(pile.id, at) for pile in piles for at in self.offer.playable(pile)}

    def hover(self, point: Point | None) -> bool:
        """Says whether a click there would do something."""
        spot = self.spot_at(point) if point else None
        if spot != self._hovered:
            self._hovered = spot
            self.changed.emit()
        return spot in self.usable()

    def press(self, point: Point) -> None:
        self.release_hold()
        spot = self.spot_at(point)
        if spot is None:
            self.cancel()
            self.hurried.emit()
            return
        self._press = _Press(point, self._scene.cards.get(spot), spot, self.arrangement.orders, point)

    def drag(self, point: Point) -> None:
        if not self._press or not self._press.sprite:
            return
        start, scene = self._press.start, self._scene
        if (
            not scene.held
            and math.dist(point, start) > DRAG_FROM
            and (spot := self._spot_of(self._press.sprite))
        ):
            pile = self.pile(spot)
            if pile.hand or gestures_at(pile, spot.position):
                self._hovered = None
                end = len(pile.cards) if pile.runs else spot.position + 1
                scene.hold([scene.cards[Spot(pile.id, at)] for at in range(spot.position, end)])
                self.changed.emit()
        if scene.held:
            dx, dy = point[0] - self._press.last[0], point[1] - self._press.last[1]
            self._press.last = point
            for sprite in scene.held:
                sprite.put(sprite.pose._replace(x=sprite.pose.x + dx, y=sprite.pose.y + dy, angle=0))
            self._slide(self._press, scene.held[0])

    def release(self, point: Point) -> None:
        press, dragged = self._press, bool(self._scene.held)
        if not press:
            return
        carried = press.sprite.pose[:2] if press.sprite else point
        self.release_hold()
        spot = self._spot_of(press.sprite) if press.sprite else press.spot
        if spot is None:
            return
        if math.dist(point, press.start) < STILL_A_CLICK or (not dragged and self.spot_at(point) == spot):
            self.activate(spot)
        elif dragged:
            self._drop(spot, press.start, point, carried)
        self.changed.emit()

    def release_hold(self) -> None:
        self._press = None
        self._scene.let_go(self.pace)

    def cancel(self) -> None:
        self.release_hold()
        self._selected = self._early = None
        self._picked = []
        self.changed.emit()

    def activate(self, clicked: Spot, aim: bool = False) -> None:
        """A click on a card or place, or its key. To `aim` is to choose the place, and not take the best."""
        sprite = self._scene.cards.get(clicked)
        self.hurried.emit()
        spot = self._spot_of(sprite) if sprite else clicked
        if spot is None or all(pile.id != spot.pile for pile in self._scene.table.piles):
            return
        pile, selected, self._selected = self.pile(spot), self._selected, None
        aimed = [drop for drop in self._drops_of(selected) if drop.onto == pile.id]
        touch = self._touch(spot)
        if aimed:
            self.chosen.emit(aimed[0].move)
        elif sprite and touch.tap == "pick":
            self._toggle(sprite, pile)
        elif touch.tap == "select" or (aim and len({each.move for each in self._drops_of(sprite)}) > 1):
            self._selected = None if sprite is selected else sprite
        elif not touch.playable and pile.hand and self.offer.turn_is_coming:
            self._early = None if sprite is self._early else sprite
        elif touch.move:  # Also one that is refused, since a lesson counts the tries.
            self.chosen.emit(touch.move)
        elif touch.why:
            self.refused.emit(touch.why)
        self.changed.emit()

    def double_click(self, point: Point) -> None:
        """Where the first half has made a move, the second must not play whatever that uncovered."""
        if spot := self.spot_at(point):
            if self._selected and self._scene.cards.get(spot) is self._selected:
                self._send_to_best_place(spot)
            elif self._touch(spot).repeats:
                self.activate(spot)

    def right_click(self, point: Point) -> None:
        """In a hand, or in mid-drag, it only puts the cards back."""
        spot = self.spot_at(point)
        if spot and not self._press and not self.pile(spot).hand:
            self._send_to_best_place(spot)
        else:
            self.cancel()

    def shift(self, spot: Spot, places: int) -> None:
        """Move a card along the hand."""
        pile = self.pile(spot)
        if can_be_arranged(pile) and 0 <= spot.position + places < len(pile.cards):
            self.arrangement.move(pile, spot.position, spot.position + places)
            self.rearranged.emit()

    def sort_hand(self) -> None:
        self._arrange({})

    def is_hinted(self, spot: Spot) -> bool:
        return not self._selected and spot in spots_of(self._scene.table, self.hint)

    def hint_route(self) -> tuple[Point, Point] | None:
        """From the card that the hint moves to where it goes, unless that is plain or it is on its way."""
        piles = {pile.id: pile for pile in self._scene.table.piles}
        for pile in piles.values() if self.hint and not self._scene.held else ():
            for gesture in pile.gestures:
                if gesture.move == self.hint and gesture.onto in piles and pile.cards and not pile.hand:
                    target, poses = piles[gesture.onto], poses_of(pile)
                    start = poses[gesture.index]
                    start = start if start is poses[-1] or not pile.step[1] else start.lifted(0.52)
                    return start[:2], (poses_of(target) or [place_of(target)])[-1][:2]
        return None

    def emphasis(self, focused: Spot | None) -> Emphasis:
        emphasis, hinted = Emphasis(), spots_of(self._scene.table, self.hint)
        targets = self._targets()
        for pile in self._scene.table.piles:
            positions = range(len(pile.cards)) if pile.cards else [-1]
            playable = self.offer.playable(pile)
            for at in positions:
                spot, sprite = Spot(pile.id, at), self._scene.cards.get(Spot(pile.id, at))
                looks = emphasis.looks[spot] = set()
                advised = at in playable and spot in hinted
                if pile.hand and self.offer.asking and playable and at not in playable:
                    looks.add("dim")
                if advised or spot in targets or (sprite and sprite is self._selected):
                    looks.add("glow")
                if spot == focused:
                    looks.add("focus")
                if sprite in self._scene.held:
                    continue
                if sprite and (sprite in self._picked or sprite in (self._early, self._selected)):
                    emphasis.lifts[spot] = CHOSEN_LIFT
                elif at in playable and (advised or spot == self._hovered):
                    emphasis.lifts[spot] = HOVER_LIFT if pile.hand else HOVER_LIFT / 3
        return emphasis

    def states(self) -> dict[Spot, str]:
        """The emphasis in words."""
        looks = self.emphasis(None).looks if any(pile.hand for pile in self._scene.table.piles) else {}
        words = {spot: _("not playable") for spot in looks if "dim" in looks[spot]}
        chosen = (self._spot_of(sprite) for sprite in (*self._picked, self._selected, self._early) if sprite)
        return (
            words
            | dict.fromkeys(self._targets(), _("target"))
            | dict.fromkeys(filter(None, chosen), _("selected"))
        )

    def _send_to_best_place(self, spot: Spot) -> None:
        self.cancel()
        if best := self._touch(spot).best:
            self.hurried.emit()
            self.chosen.emit(best)

    def _slide(self, press: _Press, sprite: CardSprite) -> None:
        """While a card is dragged along the hand, the others make room for it."""
        spot = self._spot_of(sprite)
        if not spot or not can_be_arranged(pile := self.pile(spot)):
            return
        if (
            abs(press.last[1] - press.start[1]) > OUT_OF_HAND
            or math.dist(press.last, press.start) < STILL_A_CLICK
        ):
            self._arrange(press.orders)
        else:
            distances = [math.dist(pose[:2], sprite.pose[:2]) for pose in poses_of(pile)]
            if places := distances.index(min(distances)) - spot.position:
                self.shift(spot, places)

    def _arrange(self, orders: dict[str, list[Held]]) -> None:
        if orders != self.arrangement.orders:
            self.arrangement.orders = orders
            self.rearranged.emit()

    def _drop(self, spot: Spot, start: Point, pointer: Point, carried: Point) -> None:
        touch = self._touch(spot)
        for point in (pointer, carried):
            for drop in touch.drops:
                if self._covers(drop.onto, point) and not self.offer.turn_is_coming:
                    self.hurried.emit()
                    self.chosen.emit(drop.move)
                    return
        away = abs(pointer[1] - start[1]) if self.pile(spot).hand else math.dist(pointer, start)
        if touch.loose and away > OUT_OF_HAND:
            self.activate(spot)

    def _covers(self, pile_id: str, point: Point) -> bool:
        piles = (pile for pile in self._scene.table.piles if pile.id == pile_id)
        return any(pose.holds(point, 0.12) for pile in piles for pose in poses_of(pile) or [place_of(pile)])

    def _toggle(self, sprite: CardSprite, pile: Pile) -> None:
        pick = self.offer.pick(pile.pick)
        if sprite in self._picked:
            self._picked.remove(sprite)
        elif pick:  # One too many lets go of the oldest.
            self._picked = [*self._picked, sprite][-pick.count :]

    def _touch(self, spot: Spot) -> Touch:
        return self.offer.touch(self.pile(spot), spot.position)

    def _drops_of(self, sprite: CardSprite | None) -> list[Drop]:
        """The legal ones."""
        spot = self._spot_of(sprite) if sprite else None
        return [drop for drop in self._touch(spot).drops if not drop.why] if spot else []

    def _targets(self) -> set[Spot]:
        """The tops of the piles that the selected or dragged card may go to."""
        sprite = self._scene.held[0] if self._scene.held else self._selected
        wanted = {drop.onto for drop in self._drops_of(sprite)}
        return {Spot(pile.id, len(pile.cards) - 1) for pile in self._scene.table.piles if pile.id in wanted}

    def _spot_of(self, sprite: CardSprite) -> Spot | None:
        return next((spot for spot, each in self._scene.cards.items() if each is sprite), None)
