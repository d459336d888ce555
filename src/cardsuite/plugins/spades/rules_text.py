"""The rules in force, as Markdown. Every example is worked out by the code that scores the game."""

from collections.abc import Sequence

from cardsuite.api import Values, _, card_name
from cardsuite.plugins.spades import scoring
from cardsuite.plugins.spades.state import NIL, opening_card
from cardsuite.plugins.spades.wording import bid_text


def rules_text(rules: Values) -> str:
    if rules["partners"]:
        aim = _(
            "You and the player opposite are partners. Bid the tricks you expect to take, then take them."
        )
    else:
        aim = _("Everyone plays for themselves. Bid the tricks you expect to take, then take them.")
    parts = [aim, _section(_("Bidding"), _bidding(rules)), _section(_("Play"), _play(rules))]
    parts.append(scoring_text(rules))
    if rules["mystery"]:
        offer = _(
            "Once a deal, but never in a game's first deal, you may choose the Mystery Option. "
            "What follows may help you, hurt you or do nothing much, and it cannot be undone."
        )
        parts.append(f"## {_('Mystery Option')}\n\n{offer}")
    return "\n\n".join(parts)


def scoring_text(rules: Values) -> str:
    return "\n\n".join(
        [_section(_("Points"), _points(rules)), _examples(rules), _section(_("Winning"), _winning(rules))]
    )


def _section(title: str, lines: Sequence[str]) -> str:
    return f"## {title}\n\n" + "\n".join(f"- {line}" for line in lines)


def _bidding(rules: Values) -> list[str]:
    choice = {
        "free": _("Bid from 0 to 13 tricks."),
        "whiz": _("Bid the number of spades you hold, or nil."),
        "mirror": _("Bid the number of spades you hold. With none, that is nil."),
        "suicide": _("Exactly one partner bids nil, and the other at least 4."),
    }
    lines = [
        _("Everyone is dealt 13 cards and bids once, starting at the dealer's left."),
        choice[rules["bidding"]],
        _("A bid of 0 is nil, or going low: a promise to take no trick at all."),
    ]
    if rules["partners"]:
        lines.append(_("Partners' bids add up to their contract, which may be at most 13."))
    if rules["minimum_bid"]:
        minimum = _("The second partner to bid must bring the contract up to {count}.")
        lines.append(minimum.format(count=rules["minimum_bid"]))
    if rules["blind_nil"]:
        lines.append(
            _(
                "One player of a side that is 100 or more behind may bid blind nil, before seeing their "
                "cards. After the bidding they pass two cards to their partner, who passes two back."
            )
        )
    if rules["nil_pass"]:
        passing = {
            1: _("After the bidding, a nil bidder passes one card to their partner, who passes one back."),
            2: _("After the bidding, a nil bidder passes two cards to their partner, who passes two back."),
        }
        lines.append(passing[rules["nil_pass"]] + " " + _("Two nils on one side exchange once."))
    return lines


def _play(rules: Values) -> list[str]:
    lead = _("The player at the dealer's left leads.")
    if card := opening_card(rules):
        lead = _("Whoever holds the {card} leads it to the first trick.").format(card=card_name(card))
    lines = [
        lead + " " + _("Follow suit if you can; otherwise play anything."),
        _("The highest spade wins, or else the highest card of the suit led. The winner leads next."),
        _("Spades may be led at any time.")
        if rules["lead_spades_anytime"]
        else _("Spades may not be led until one has been played, unless you hold nothing else."),
    ]
    if rules["jokers"] and not rules["deuces_high"]:
        lines.append(
            _(
                "Two jokers replace the 2 of clubs and the 2 of hearts. Trumps run big joker, little joker, "
                "ace of spades and down. All 15 count as spades."
            )
        )
    elif rules["jokers"]:
        lines.append(
            _(
                "Two jokers replace the 2 of clubs and the 2 of hearts. Trumps run big joker, little joker, "
                "2 of diamonds, 2 of spades, ace of spades and down. All 16 count as spades."
            )
        )
    return [*lines, _("Once no card of yours can lose a trick, you may claim the rest.")]


def _points(rules: Values) -> list[str]:
    classic, limit = rules["scoring"] == "classic", rules["bag_limit"]
    lines = [
        _("Make your bid: **10** for each trick bid, and **1** for each trick over."),
        _("Fall short: **-10** for each trick bid."),
    ]
    if classic:
        lines.insert(1, _("Take exactly your bid: **20** more."))
    if rules["ten_for_200"]:
        lines.append(_("A contract of 10 or more wins or loses **200** instead."))
    nil = _("Nil: **{stake}** if you take no trick, and **-{stake}** if you take any.")
    lines.append(nil.format(stake=scoring.nil_stake(rules, blind=False)))
    if rules["blind_nil"]:
        blind = _("Blind nil wins or loses **{stake}**.")
        lines.append(blind.format(stake=scoring.nil_stake(rules, blind=True)))
    if rules["nil_tricks_help"]:
        lines.append(_("A nil bidder's tricks count toward the partner's contract."))
    elif rules["partners"]:
        lines.append(_("A nil bidder's tricks never help the partner's contract. They count as tricks over."))
    else:
        lines.append(
            _("A failed nil's tricks score nothing.")
            if classic
            else _("A failed nil's tricks count as tricks over.")
        )
    if limit:
        bags = _("Each trick over is a bag. Every {limit} bags cost **{cost}**, and the rest carry over.")
        return [*lines, bags.format(limit=limit, cost=10 * limit)]
    return [*lines, _("Tricks over, or bags, carry no penalty.")]


def _examples(rules: Values) -> str:
    if not rules["partners"]:
        deals = [((4,), (4,)), ((4,), (6,)), ((4,), (3,)), ((NIL,), (0,)), ((NIL,), (2,))]
        return _example_table(rules, deals)
    nils = [((NIL, 5), (0, 6)), ((NIL, 5), (1, 4))]
    if rules["bidding"] == "suicide":
        return _example_table(rules, [*nils, ((NIL, 5), (0, 4))])
    return _example_table(rules, [((4, 3), (5, 4)), ((4, 3), (2, 4)), *nils])


def _example_table(rules: Values, deals: Sequence[tuple[Sequence[int], Sequence[int]]]) -> str:
    rows = [[_("Bid"), _("Took"), _("Points")], [":-:"] * 3]
    for bids, won in deals:
        points = scoring.score_side(rules, range(len(bids)), bids, won, bags=0).points
        rows.append([" + ".join(map(bid_text, bids)), " + ".join(map(str, won)), str(points)])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _winning(rules: Values) -> list[str]:
    goal = _("The game ends after a deal that leaves one side alone in front with **{score}** or more.")
    lines = [goal.format(score=rules["play_to"])]
    if rules["mercy"]:
        lines.append(_("It also ends when a side is at **-200** or below. The highest score then wins."))
    return [*lines, _("A tie for first place plays on.")]
