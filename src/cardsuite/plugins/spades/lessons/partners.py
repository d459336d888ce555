"""The partnership game."""

from cardsuite.api import RANKS, Lesson, Move, Say, Scene, Task, _
from cardsuite.plugins.spades.lessons.notation import bids, ending, hands, plays

_PARTNER = Scene(
    [hands("K73 7 A953 A9642", "Q95 J932 Q84 KT3", "A84 AK86 K72 Q75", "JT62 QT54 JT6 J8")],
    ["deal me"],
    [
        Say(
            _(
                "In Partnership, the most usual game, you and {2} across the table are one side, against "
                "{1} and {3}. Partners share one score, but never see each other's cards."
            )
        ),
        *bids(2, 4, 2),
        Task(
            _("{2} has bid 4. Bid your own hand as before: aces, kings that are not alone, and long spades."),
            bids(3),
            _("Count your own cards only: two aces and the king of spades make 3."),
        ),
        Say(
            _(
                "Partners' bids are added: 4 and 3 make a contract of 7. Your side needs 7 tricks, "
                "and it does not matter which of you wins them. There is no bonus for being exact."
            )
        ),
        *plays("4D KD 6D"),
        Task(
            _("Your partner's king is winning, and you play last. Which diamond is best for your side?"),
            plays("3D"),
            _("Your side has this trick already, so spend your lowest diamond on it."),
            mistakes={"play AD": _("That takes a trick from your own partner. Keep the ace to win another.")},
        ),
        Say(_("Right. The trick is your side's, and your ace can still win another."), freeze=True),
        *plays("5C JC"),
        Task(
            _("This time an opponent's jack is winning, and your partner has played. It is up to you."),
            plays("AC"),
            _("That leaves the trick to your opponents. Win it with your ace."),
        ),
        *plays("3C"),
        Task(
            _("That is 2 of your 7. Now lead your only heart, so that you can trump hearts later."),
            plays("7H"),
            _("Lead the 7 of hearts."),
        ),
        *plays("2H KH 4H AH 5H"),
        Task(
            _(
                "{2} won that, and now leads the ace of hearts. You have no hearts, so you may play "
                "any card. Look at who is winning, and choose."
            ),
            plays("2C 4C 6C 9C 5D 9D"),
            _("Your partner's ace will probably win. Save your spades, and play a low club or diamond."),
            mistakes={"play AD": _("That ace can win a trick of its own. Throw away a low card instead.")},
        ),
        *plays("3H"),
        Say(
            _(
                "Right: you kept your spades for tricks that your opponents would win. "
                "Before you play, always look whether your partner is winning already."
            ),
            freeze=True,
        ),
    ],
    preset="partnership",
)

PARTNER = Lesson(
    "partner", _("Playing with a partner"), _("Two bids, one contract, and no wasted winners."), [_PARTNER]
)


def _nine_bags() -> list[Move]:
    """A deal in which each seat holds one suit, so that seat 0 takes 13 tricks for a contract of 4."""
    later = (f"{rank}S {rank}H {rank}D {rank}C" for rank in RANKS[1:])
    return ["deal me", *bids(1, 1, 1, 3), *plays(" ".join(["2H 2D 2C 2S", *later]))]


_ONE_SUIT_EACH = [rank + suit for rank in RANKS for suit in "SHDC"]
_TEN_TRICKS = (
    "AC 5C JC 9C  QC 2C 8C TC  4H KH 3H QH  AH 6H 5H JH  7H KS TS 9H  5D 2D KD 6D  TD JD QD 8D  AS QS 7S TH"
    "  6S JS 3S 7C  8S 4S 3C 2S"
)

_AVOIDING_BAGS = Scene(
    [_ONE_SUIT_EACH, ending(2, _TEN_TRICKS, "AD 3D 5S", "KC 9S 7D", "4C 2H 4D", "6C 8H 9D")],
    [*_nine_bags(), *bids(3, 2, 3, 2), *plays(_TEN_TRICKS)],
    [
        Say(
            _(
                "Each trick beyond your side's contract is called a bag. It scores 1 point, but bags are "
                "kept from deal to deal, and every tenth one costs 100 points."
            )
        ),
        Say(
            _(
                "Your side has 9 bags already, as the scores at the top left show. Both sides have made "
                "their contracts, and three tricks are left. Win just one, and you lose 100."
            )
        ),
        *plays("KC 4C 6C"),
        Task(
            _(
                "You have no clubs, so you may play any card. Lose this trick, "
                "and get rid of a card that could win a later one."
            ),
            plays("AD"),
            _("That loses this trick, but you would keep the ace, which wins if diamonds are led."),
            mistakes={"play 5S": _("A spade would trump this trick and win it: your tenth bag.")},
        ),
        Say(
            _("Right. A diamond cannot win when clubs are led, so that was a safe moment for your ace."),
            freeze=True,
        ),
        *plays("9S 2H 8H"),
        Task(_("Follow suit. Luckily, your spade is lower than the 9."), plays("5S")),
        *plays("7D 4D 9D"),
        Task(_("Play your last card."), plays("3D")),
        Say(_("Your ace would have won this trick, and cost 100 points. You stay at 9 bags."), freeze=True),
    ],
    preset="partnership",
)

_ELEVEN_TRICKS = (
    "TH 7H 6H JH  8C 4C KC QC  2C 5C TC QH  7C 9D JC 3C  AC 9C 9S QS  TD 2D AD QD  3D 2S JD 5D  6S 5S AS TS"
    "  7D 4D 2H KS  8S 8H JS 4S  6D 3S 7S KD"
)

_WORTH_A_BAG = Scene(
    [ending(1, _ELEVEN_TRICKS, "AH 4H", "KH 9H", "3H 6C", "5H 8D")],
    ["deal me", *bids(4, 3, 3, 3), *plays(_ELEVEN_TRICKS)],
    [
        Say(
            _(
                "Here is another game, in which you have no bags yet. Your side has its 6 tricks. "
                "Your opponents have 5 of the 7 that they bid, and two tricks are left."
            )
        ),
        *plays("KH 3H 5H"),
        Task(
            _("They need both tricks. You can win this one and get a bag, or let it go. Which is better?"),
            plays("AH"),
            _("That hands them a trick that they need. Your ace makes sure that they fall short."),
        ),
        Say(
            _(
                "Right. They are set, and lose 70 points where they would have won 70. That is well worth "
                "a bag. So avoid extra tricks, unless they can set your opponents."
            ),
            freeze=True,
        ),
    ],
    preset="partnership",
)

BAGS = Lesson(
    "bags", _("Bags"), _("What extra tricks cost, and when to take one."), [_AVOIDING_BAGS, _WORTH_A_BAG]
)
