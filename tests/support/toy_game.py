"""A game that uses every kind of gesture, and that can be told to fail in each way."""

import os
import time
from pathlib import Path
from typing import NamedTuple

from cardsuite.api import (
    Advice,
    Button,
    Choice,
    Dialog,
    Engine,
    Game,
    Gesture,
    Level,
    Panel,
    Pick,
    Pile,
    Presenter,
    RoundEnd,
    Seat,
    Shuffle,
    Table,
)

HAND = ("2C", "3C", "4H", "5H", "KS")
FAULTS = (
    "none",
    "engine",
    "presenter",
    "drawing",
    "dialog",
    "exit",
    "bot-raises",
    "bot-hangs",
    "bot-cheats",
    "bot-dies",
)


class State(NamedTuple):
    hand: tuple = ()
    stock: int = 3
    left: tuple = ()
    right: tuple = ()
    phase: str = "shuffle"


class Toy(Engine):
    """Pass two cards, then put the rest left or right. The other seat knocks after each."""

    def start(self, carry):
        return State()

    def turn(self, state):
        if state.phase == "shuffle":
            return Shuffle(HAND)
        if not state.hand:
            return RoundEnd({"left": len(state.left)}, "win", game_over=True)
        return int(state.phase == "knock")

    def deal(self, state, cards):
        return state._replace(hand=HAND, phase="pass")

    def view(self, state, seat):
        return state

    def legal(self, view):
        if view.phase == "pass":
            return [Pick("pass", view.hand, 2)]
        if view.phase == "knock":
            return ["knock", "knock twice"]
        sides = [f"put {card} {side}" for card in view.hand for side in ("left", "right")]
        return [move for move in sides if move != "put KS right"] + ["draw"]

    def why_not(self, view, move):
        return "Kings go left."

    def apply(self, state, move):
        verb, *words = move.split()
        hand = tuple(card for card in state.hand if card not in words)
        if verb == "put" and self.rules["fault"] == "engine":
            raise ZeroDivisionError("the engine is broken")
        if verb == "put" and self.rules["fault"] == "exit":
            raise SystemExit("the engine is broken")
        if verb == "put":
            return state._replace(
                hand=hand, phase="knock", **{words[1]: (*getattr(state, words[1]), words[0])}
            )
        return state._replace(hand=hand, phase="put", stock=(state.stock - (verb == "draw")) % 4)

    def cards(self, state):
        return HAND

    def redeal(self, state, seat, rng):
        return state


class ToyTable(Presenter):
    def rules_text(self):
        return "Put the cards <b>down</b>."

    def table(self, view, context):
        if view.left and self.rules["fault"] == "presenter":
            raise KeyError("the presenter is broken")
        gestures = [
            Gesture(f"put {card} {side}", at, side)
            for at, card in enumerate(view.hand)
            for side in ("left", "right")
        ]
        x = None if view.left and self.rules["fault"] == "drawing" else 3
        piles = [
            Pile("stock", "Stock", 1, 2, [None] * view.stock, slot=True, gestures=[Gesture("draw")]),
            Pile("left", "Left", x, 2, view.left, slot=True),
            Pile("right", "Right", 5, 2, view.right, slot=True),
            Pile(
                "hand",
                "Hand",
                4,
                5,
                view.hand,
                step=(0.6, 0),
                centred=True,
                hand=True,
                gestures=gestures,
                pick="pass",
            ),
        ]
        buttons = [Button("Pass", "pass", key="p"), Button("Notes", opens="notes")]
        seats = [Seat(context.names[1], 7, 1, [("Cards", str(len(view.right)))])]
        return Table(8, 6, piles, seats=seats, panels=[Panel(4, 3.5, 3, [buttons])], summary="All put away.")


def bot(decision):
    fault = decision.rules["fault"]
    print("A plugin's chatter must not reach the pipe.", flush=True)
    if fault == "bot-raises":
        raise ValueError("the bot is broken")
    if fault == "bot-hangs":
        Path(os.environ["CARDSUITE_HOME"], "hanging").write_text(str(os.getpid()), encoding="utf-8")
        time.sleep(600)
    if fault == "bot-dies":
        os._exit(3)
    if fault == "bot-cheats":
        return Advice("win at once")
    first = decision.legal[0]
    move = first if isinstance(first, str) else first.sample(decision.rng)
    return Advice(
        move,
        "It comes first.",
        {each: -at for at, each in enumerate(decision.legal) if isinstance(each, str)},
    )


def notes(host):
    from cardsuite.widgets import Sheet

    if host.rules["fault"] == "dialog":
        raise RuntimeError("the dialog is broken")
    host.remember("opened", (host.recall("opened") or 0) + 1)
    return Sheet(f"Opened {host.recall('opened')} times")


TOY = Game(
    "toy",
    "Toy",
    "For tests.",
    Toy,
    ToyTable,
    opponents=["Other"],
    rules=[Choice("fault", "Fault", "none", {fault: fault for fault in FAULTS})],
    levels=[Level("only", "Only", bot)],
    dialogs=[Dialog("notes", "Notes", notes)],
)
