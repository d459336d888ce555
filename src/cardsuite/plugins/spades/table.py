"""What the player sees of a game of Spades."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from zlib import crc32

from cardsuite.api import (
    Beat,
    Button,
    Context,
    Entry,
    Label,
    Move,
    Panel,
    Presenter,
    ScoreSheet,
    Seat,
    Table,
    Tone,
    _,
    allows,
)
from cardsuite.kit import SEATS, SeenHands, TrickTable, replaced
from cardsuite.plugins.spades import legal, scoring, wording
from cardsuite.plugins.spades.mystery import EFFECTS
from cardsuite.plugins.spades.narrator import Narrator
from cardsuite.plugins.spades.rules_text import rules_text
from cardsuite.plugins.spades.score_sheet import score_sheet
from cardsuite.plugins.spades.scoreboard import is_set, scoreboard
from cardsuite.plugins.spades.state import NIL, TRICKS, View, partner_of, ranking_for


class SpadesTable(Presenter[View]):
    _last_sheet: tuple[object, ScoreSheet] | None = None

    def table(self, view: View, context: Context) -> Table:
        layout = self._layout(view, context)
        questions = self._questions(view, layout) if context.legal else []
        labels: list[Label] = []
        if view.phase in ("blind", "bid") and not questions:
            labels += wording.spoken_bids(self.rules, view, layout)
        if effect := EFFECTS.get(_effect(view)):
            labels.append(layout.aside(effect.title, wording.EFFECT_TONES[effect.kind]))
        shaken = _effect(view) == "earthquake"
        return layout.table(
            _shaken(view.hands, context.seat) if shaken else view.hands,
            view.tricks,
            [self._plate(view, layout, seat) for seat in SEATS],
            self._status(view, layout),
            labels=labels,
            panels=questions + _extras(layout),
            pick="pass" if view.phase == "exchange" and view.turn == context.seat else "",
            sort=not shaken,
            sheet="scores" if view.phase == "over" else "",
            scores=self._score_sheet(view, context),
            scoreboard=scoreboard(self.rules, view, layout),
            received=[card for gift in view.gifts if gift.taker == context.seat for card in gift.cards],
        )

    def beats(self, before: View, after: View, context: Context) -> Iterable[Beat]:
        waiting = replace(context, legal=())
        narrator = Narrator(self.rules, self._layout(after, waiting), lambda view: self.table(view, waiting))
        return narrator.beats(before, after)

    def rules_text(self) -> str:
        return rules_text(self.rules)

    def describe(self, move: Move) -> str:
        if move.startswith("bid "):
            return _("Bid nil") if move == "bid 0" else _("Bid {bid}").format(bid=move.split()[1])
        return wording.MOVES.get(move) or super().describe(move)

    def _score_sheet(self, view: View, context: Context) -> ScoreSheet:
        """It changes once a deal, and would otherwise be a third of the work of every table."""
        shown = view.history, view.scores, view.winners, view.play_to, view.phase == "over"
        key = shown, context.seat, [*context.names]
        if not self._last_sheet or self._last_sheet[0] != key:
            self._last_sheet = key, score_sheet(self.rules, view, context)
        return self._last_sheet[1]

    def _layout(self, view: View, context: Context) -> TrickTable:
        if _effect(view) == "royalty":
            context = replace(context, names=wording.titled(context.names))
        return TrickTable(ranking_for(self.rules), context)

    def _plate(self, view: View, layout: TrickTable, seat: int) -> Seat:
        facts = [
            (_("Bid"), wording.bid_text(view.bids[seat])),
            (_("Tricks"), str(view.tricks.won[seat])),
        ]
        tag, tone = self._standing(view, seat, layout.context.seat)
        return layout.plate(
            seat,
            facts,
            active=view.turn == seat and view.phase not in ("shuffle", "over"),
            dealer=view.dealer == seat and view.phase != "first-deal",
            team=seat % 2 if self.rules["partners"] else seat,
            tag=tag,
            tone=tone,
        )

    def _standing(self, view: View, seat: int, me: int) -> tuple[str, Tone]:
        bid, won = view.bids[seat], view.tricks.won[seat]
        if bid == NIL:
            blind = seat == view.blind
            if won:
                return _("Blind nil broken") if blind else _("Nil broken"), "bad"
            if view.phase == "over":
                return _("Blind nil made") if blind else _("Nil made"), "good"
            return _("Blind nil alive") if blind else _("Nil alive"), "good"
        if self.rules["partners"]:
            return _("Partner") if seat == partner_of(me) else "", "plain"
        if bid is None or won < bid:
            return (_("Set"), "bad") if is_set(self.rules, view, (seat,)) else ("", "plain")
        if won > bid:
            return _("{count} over").format(count=won - bid), "accent"
        return _("Exact") if self.rules["scoring"] == "classic" else _("Made"), "good"

    def _status(self, view: View, layout: TrickTable) -> str:
        me, names = layout.context.seat, layout.context.names
        mine = view.turn == me
        match view.phase:
            case "first-deal" if not mine:
                return _("{name} is choosing who deals").format(name=names[view.turn])
            case "play":
                return layout.status(view.tricks)
            case "blind" if mine:
                return _("You are {points} behind").format(points=max(view.scores) - view.scores[me])
            case "bid" if mine and len(layout.context.legal) > 2 and _may_type(layout.context):
                return _("Click or type your bid")
            case "blind" | "bid":
                return _("Your bid") if mine else _("{name} is bidding").format(name=names[view.turn])
            case "exchange":
                passing = _("Choose {cards}") if mine else _("{name} is passing {cards}")
                return passing.format(name=names[view.turn], cards=wording.passed(self.rules, view))
            case "over":
                return wording.headline(view, layout.context)
        return ""

    def _questions(self, view: View, layout: TrickTable) -> list[Panel]:
        match view.phase:
            case "first-deal":
                answers = (
                    Button(_("Yes"), "deal me", key="y", primary=True, detail=_("and bid last")),
                    Button(_("No"), "deal left", key="n"),
                )
                return [layout.question(_("Do you want the first deal?"), answers)]
            case "blind":
                title = _("Bid nil unseen, for {stake}?").format(
                    stake=scoring.nil_stake(self.rules, blind=True)
                )
                look = Button(_("See my cards"), "look", key="s", primary=True)
                sure = _("Promise to take no trick, without seeing your cards?")
                blind = Button(_("Blind nil"), "blind-nil", key="b", confirm=sure)
                return [layout.question(title, [look], [blind])]
            case "exchange":
                partner = layout.context.names[partner_of(layout.context.seat)]
                title = _("Pass {cards} to {name}").format(
                    cards=wording.passed(self.rules, view), name=partner
                )
                return [layout.question(title, [Button(_("Pass"), "pass", key="p", primary=True)])]
            case "bid":
                return [self._bid_panel(view, layout)]
        return []

    def _bid_panel(self, view: View, layout: TrickTable) -> Panel:
        bids, outcome = legal.legal_bids(self.rules, view), partial(self._bid_outcome, view)
        if self.rules["bidding"] in ("whiz", "mirror") or list(bids) == [NIL]:
            titles = {"whiz": _("Bid your spades, or nil"), "mirror": _("You must bid your spades")}
            title = titles.get(self.rules["bidding"], _("Your partner's bid leaves you nil"))
            moves = [f"bid {bid}" for bid in bids]
            return layout.question(
                title,
                [
                    Button(self.describe(move), move, primary=not moves[1:], detail=outcome(bid))
                    for bid, move in zip(bids, moves, strict=True)
                ],
            )
        buttons = [
            Button(wording.bid_text(bid), f"bid {bid}", detail=outcome(bid)) for bid in range(TRICKS + 1)
        ]
        typed = Entry(_("Type your bid"), "bid", span=4), Button(_("Bid"), "bid", span=3)
        rows = [buttons[:7], buttons[7:], *([typed] if _may_type(layout.context) else [])]
        title, partner = _("How many tricks will you take?"), partner_of(view.turn)
        if self.rules["partners"] and (bid := view.bids[partner]) is not None:
            told = _("{name} bid nil. And you?") if bid == NIL else _("{name} bid {bid}. And you?")
            title = told.format(name=layout.context.names[partner], bid=bid)
        return layout.question(title, *rows)

    def _bid_outcome(self, view: View, bid: int) -> str:
        """The contract that a bid would make with the partner's, or else what it is worth."""
        theirs = view.bids[partner_of(view.turn)] if self.rules["partners"] else None
        if theirs is not None:
            return _("Us {contract}").format(contract=bid + theirs) if bid + theirs <= TRICKS else ""
        if bid == NIL:
            return f"\N{PLUS-MINUS SIGN}{scoring.nil_stake(self.rules, blind=False)}"
        return f"\N{PLUS-MINUS SIGN}{scoring.contract_value(self.rules, bid)}"


def _may_type(context: Context) -> bool:
    return context.aspect >= 1 and not context.small


def _extras(layout: TrickTable) -> list[Panel]:
    offers = Button(_("Claim the rest"), "claim", key="r"), Button(_("Mystery?"), "mystery", key="m")
    buttons = [button for button in offers if allows(layout.context.optional, button.move)]
    return [layout.side_panel(*buttons)] if buttons else []


def _effect(view: View) -> str:
    return view.mystery.effect if view.mystery else ""


def _shaken(hands: SeenHands, seat: int) -> SeenHands:
    """The person's cards in an order that makes no sense, but that stays put as they are played."""
    return replaced(hands, seat, tuple(sorted(hands[seat], key=lambda card: crc32(str(card).encode()))))
