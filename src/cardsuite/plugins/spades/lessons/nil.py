"""Nil: one's own, a partner's and an opponent's."""

from cardsuite.api import Lesson, Say, Scene, Task, _
from cardsuite.plugins.spades.lessons.notation import bids, hands, plays

_NIL = Scene(
    [hands("52 J8432 7 Q9642", "K96 T96 Q852 KJ5", "AQ873 AQ AKJ9 87", "JT4 K75 T643 AT3")],
    ["deal me"],
    [
        Say(
            _(
                "A bid of no tricks at all is called nil, or going low. Win no trick, and you score 100 "
                "points (50 in Classic). Win even one, and your nil is broken: you lose as much."
            )
        ),
        Say(
            _(
                "This hand suits a nil. It has only two spades, both low. And your jack and queen each have "
                "plenty of low cards beside them, to play until the danger is past."
            ),
            show=["2S", "5S", "JH", "QC"],
        ),
        *bids(2, 6, 2),
        Task(_("Bid nil."), bids(0), _("This hand has no likely winner. Click Nil.")),
        *plays("TH QH 5H"),
        Task(
            _("You must lose every trick, and high cards are the danger. Play the highest heart that loses."),
            plays("JH"),
            _("That loses, but so does your jack, under the queen. Be rid of it while you can."),
        ),
        *plays("AD 3D"),
        Task(_("The jack is safely gone. Now follow suit with your only diamond."), plays("7D")),
        *plays("2D JD 4D"),
        Task(
            _("Diamonds again, and you have none. Throw away your highest card that is not a spade."),
            plays("QC"),
            _("That is safe now, but your queen of clubs is more likely to win a trick later."),
            mistakes=dict.fromkeys(
                plays("2S 5S"), _("A spade is a trump. It would probably win this trick and break your nil.")
            ),
        ),
        *plays("QD"),
        Say(_("Right. A club cannot win a trick in which diamonds were led."), freeze=True),
        *plays("5C 8C 3C"),
        Task(
            _("Your opponents are playing low to catch you. Play the highest club that still loses."),
            plays("6C"),
            _("That loses, but so does the 6. Keep your very lowest cards for when you need them."),
            mistakes={"play 9C": _("Your 9 would beat the 8, win the trick and break your nil.")},
        ),
        Say(
            _(
                "Well done. Keep that up for all 13 tricks, and the nil is made. "
                "Your partner must still make their own bid, without your help."
            ),
            freeze=True,
        ),
    ],
    preset="partnership",
)

NIL = Lesson("nil", _("Nil"), _("Bid no tricks at all, and win none."), [_NIL])

_COVERING = Scene(
    [hands("AK6 K93 A74 AK82", "QJ8 AT52 KQ8 T73", "42 86 96532 Q965", "T9753 QJ74 JT J4")],
    ["deal left", *bids(0, 3, 6, 3)],
    [
        Say(
            _(
                "Your partner {2} has bid nil, with 100 points at stake for your side. "
                "You help by beating your partner's cards. That is called covering."
            )
        ),
        *plays("6H 4H"),
        Task(
            _("Your partner's 6 is winning, and {1} will gladly leave it so. Cover it, with no waste."),
            plays("9H"),
            _("Your 3 is lower than the 6, so your partner could win the trick."),
            mistakes={"play KH": _("That covers it, but so does the 9. Keep the king to cover with later.")},
        ),
        *plays("2H"),
        Task(
            _("The nil is safe, and you lead. Lead a high club, so that your partner can play under it."),
            plays("AC KC"),
            _("Lead your ace or king of clubs. Any club of your partner's loses to those."),
        ),
        *plays("3C QC 4C"),
        Say(
            _("Under your high card, {2} got rid of a dangerous queen. Now let us turn the tables."),
            freeze=True,
        ),
    ],
    preset="partnership",
)

_ATTACKING = Scene(
    [hands("K85 A73 QT92 A86", "AQJ4 864 AK7 KT7", "T976 KQ52 J4 Q94", "32 JT9 8653 J532")],
    ["deal left", *bids(3, 0, 3, 5), *plays("4C 3C AC 7C")],
    [
        Say(
            _(
                "In this deal your opponent {3} has bid nil. Make {3} win one trick, and their side loses "
                "100 points. So do the opposite of covering: play low."
            )
        ),
        Task(
            _("Lead your lowest card, so that {3} cannot play under it."),
            plays("2D"),
            _("Your 2 of diamonds is the lowest. Every other diamond beats it."),
        ),
        *plays("KD 4D 8D"),
        Say(_("{1} covered it this time, but had to spend a king. Keep trying."), freeze=True),
        *plays("8H 5H 9H"),
        Task(
            _("{3} had no lower heart, and is winning with the 9. You play last. What do you do?"),
            plays("3H 7H"),
            _("Your ace would win the trick and save their nil. Play under the 9."),
        ),
        Say(_("Right. You let the 9 stand, so {3} has to take this trick."), freeze=True),
        Say(
            _(
                "The nil is broken. That costs them 100 points where they would have won 100, "
                "which is worth far more than a trick of yours."
            )
        ),
        Say(
            _(
                "Start against Easy players, with a partner as here. In Classic you have no partner, "
                "and a Mystery button offers a surprise, good or bad. You need never press it."
            )
        ),
        Say(
            _(
                "Now you know Spades. A new game first asks whether you want to deal. Either answer is "
                "fine: the dealer, marked D, bids last, and everyone deals in turn."
            )
        ),
    ],
    preset="partnership",
)

COVERING_AND_ATTACKING = Lesson(
    "covering",
    _("Covering and attacking a nil"),
    _("Protect your partner's nil, and break an opponent's."),
    [_COVERING, _ATTACKING],
)
