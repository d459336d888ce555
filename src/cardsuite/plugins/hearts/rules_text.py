"""The rules in force, as the player reads them."""

from cardsuite.api import Values, _


def rules_text(rules: Values) -> str:
    players = rules["players"]
    left_out = {3: _("The 2 of diamonds is left out."), 5: _("The 2s of diamonds and clubs are left out.")}
    passing = {
        "rotate": _(
            "Before play, pass three cards: to the left, then right, then across, and then not at all."
        )
        if players == 4
        else _("Before play, pass three cards: to the left, then right, and every third deal not at all."),
        "left": _("Before play, pass three cards to the left."),
        "none": _("No cards are passed."),
    }
    moon = {
        "add": _("you get none, and everyone else gets 26."),
        "subtract": _("you lose 26 from your score instead."),
        "choose": _("you choose whether everyone else gets 26, or you lose 26."),
    }
    breaker = _("a heart or the queen") if rules["queen_breaks_hearts"] else _("one")
    lines = [
        left_out.get(players),
        passing[rules["passing"]],
        _(
            "The {rank} of clubs leads. Each plays one card to the trick, of the suit led if they can. The "
            "highest of that suit takes the trick, and leads next. Aces are high."
        ).format(rank=3 if players == 5 else 2),
        not rules["points_on_first_trick"]
        and _("No points may be played on the first trick, unless you hold nothing else."),
        _("Hearts may not be led until {} has been played, unless you hold nothing else.").format(breaker),
        _("Take all 26 points to **shoot the moon**: {}").format(moon[rules["moon"]]),
        rules["jack_of_diamonds"]
        and _("The jack of diamonds scores **-10**. A moon does not need it, and it counts beside one."),
        rules["end_early"] and _("A deal ends as soon as every point has been taken."),
        _("Once anyone has **{play_to}**, the lowest score wins. A tie for lowest plays on.").format(**rules),
    ]
    aim = _("Take as few points as you can. Each heart costs **1**, and the queen of spades **13**.")
    return "\n- ".join([aim + "\n", *(line for line in lines if line)])
