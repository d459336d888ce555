"""The moments of a game: a nil made or broken, a set, a bag penalty, and its end."""

from collections.abc import Iterator, Sequence

from cardsuite.api import Label, Moment, Tone, Values, _
from cardsuite.kit import SEATS, TrickTable
from cardsuite.plugins.spades import scoring, wording
from cardsuite.plugins.spades.scoreboard import contract_of, is_set
from cardsuite.plugins.spades.state import NIL, View, sides_for


def banners(rules: Values, before: View, after: View, layout: TrickTable) -> Iterator[Label]:
    """What one step has settled, each as soon as it is certain."""
    me, names, sides = layout.context.seat, layout.context.names, sides_for(rules)
    if len(after.tricks.done) <= len(before.tricks.done):
        return

    def banner(moment: Moment, seats: Sequence[int], mine: str, theirs: str, points: int) -> Label:
        ours = seats[0] in sides[me % len(sides)]
        text = (mine if me in seats else theirs).format(name=wording.side_name(seats, names))
        detail = _("{points:+} points").format(points=points).replace("-", "\N{MINUS SIGN}")
        tone: Tone = "accent" if not ours else "good" if points > 0 else "bad"
        return layout.banner(text, tone, moment=moment, detail=detail)

    for seat in (seat for seat in SEATS if after.bids[seat] == NIL and not before.tricks.won[seat]):
        stake = scoring.nil_stake(rules, seat == after.blind)
        if after.tricks.won[seat]:
            yield banner("broken", [seat], _("Your nil is broken"), _("{name}'s nil is broken"), -stake)
        elif after.phase == "over":
            yield banner("made", [seat], _("You make your nil!"), _("{name} makes nil"), stake)
    for side in sides:
        # A side that bid more than there are tricks was set from the start, and is told at the first.
        if is_set(rules, after, side) and not (before.tricks.done and is_set(rules, before, side)):
            theirs = _("{name} are set") if side[1:] else _("{name} is set")
            yield banner(
                "set",
                side,
                _("You are set"),
                theirs,
                -scoring.contract_value(rules, contract_of(after, side)),
            )
    if after.phase != "over":
        return
    for side, score in zip(sides, after.history[-1].sides, strict=True):
        if score.bag_penalty:
            yield banner("penalty", side, _("Too many bags"), _("Bag penalty for {name}"), score.bag_penalty)
    if after.winners:
        won, headline = me in after.winners, wording.headline(after, layout.context)
        yield layout.banner(headline, "accent" if won else "plain", moment="won" if won else "lost")
