"""The lessons. Seat 1 is on the left, and seat 3 on the right."""

from itertools import permutations

from cardsuite.api import Lesson, Say, Scene, Task, _
from cardsuite.kit import plays, stacked

NO_PASS = {"passing": "none"}

_DUCKING = Scene(
    [
        stacked(
            "KC 3D 9D 2H 7H JH KH 3S 4S 5S 7S 8S 9S",
            "2C 5C 9C 4D TD QD 3H 8H QH 2S 6S TS QS",
            "3C 7C TC AC 5D 7D JD KD 4H 9H AH JS KS",
            "4C 6C 8C JC QC 2D 6D 8D AD 5H 6H TH AS",
        )
    ],
    [],
    changes=NO_PASS,
    script=[
        Say(
            _(
                "Each player in turn plays one card, and those four are a trick. The first card is the lead. "
                "The highest card of its suit takes the trick, and the ace is highest."
            )
        ),
        Say(
            _(
                "The lowest score wins. Each heart in a trick that you take costs 1 point, and the queen of "
                "spades costs 13. Each plate shows that player's points in this deal."
            ),
            show=["2H", "7H", "JH", "KH"],
        ),
        *plays("2C AC QC"),
        Task(
            _(
                "The 2 of clubs always leads first, and the star marks the card that is winning. You must "
                "follow suit: play a card of the suit led if you have one. Play your club."
            ),
            plays("KC"),
        ),
        *plays("JD 8D"),
        Task(
            _("To duck is to stay under the winning card. Both your diamonds do: which should go?"),
            plays("9D"),
            _("Duck with the highest card that you can, and keep the 3 for a harder trick."),
        ),
        *plays("TD 3C 4C"),
        Task(
            _("You have no clubs, so you may play any card. Give away your most dangerous heart."),
            plays("KH"),
            _("A high heart is the likeliest to take points later. Throw the king."),
        ),
        *plays("5C"),
        Say(
            _("A card of another suit never wins, so {1} takes your heart. Now hearts may be led."),
            freeze=True,
        ),
        *plays("8H 4H 6H"),
        Task(
            _("This trick will hold 4 points. Duck it: play your highest heart under the 8."),
            plays("7H"),
            _("The jack would take all four hearts."),
            mistakes={"play 2H": _("The 7 is under the 8 too. The 2 can duck any later trick, so keep it.")},
        ),
        Say(_("Four tricks, and no points for you: shed high cards when it is safe, and keep low ones.")),
    ],
)

_PASSING = Scene(
    [
        stacked(
            "3C 5C 8C 9C KD 2H 4H 6H 9H JC 4S QS AS",
            "2C 4C TC 2D 5D 8D JD 3H TH KH 2S 7S TS",
            "6C QC AC 3D 6D 9D QD 5H JH AH 3S 8S JS",
            "7C KC 4D 7D TD AD 7H 8H QH 5S 6S 9S KS",
        )
    ],
    [],
    [
        Say(
            _(
                "Before play you pass three cards. The queen of spades is safe only with three or more low "
                "spades to play in her place. You have one, and your ace could catch her too."
            ),
            show=["4S", "QS", "AS"],
        ),
        Task(
            _("Choose the queen and ace of spades, and the card that is alone in its suit. Then press Pass."),
            [" ".join(["pass", *cards]) for cards in permutations(["QS", "AS", "KD"])],
            _("Choose the queen and ace of spades, and your only diamond. Low spades are worth keeping."),
        ),
        *("pass KH TH JD", "pass AH AC QC", "pass KC QH 8H"),
        Say(_("With no diamonds, you can throw a dangerous card whenever they are led.")),
    ],
)

_THE_QUEEN = Scene(
    [
        stacked(
            "2C 9C AC 4D 8D KD 3H 6H TH 3S 7S TS JS",
            "3C 7C JC 2D 6D TD AD 2H 7H JH KH 4S QS",
            "4C 8C QC 3D 7D JD 4H 8H QH 2S 5S 8S KS",
            "5C 6C TC KC 5D 9D QD 5H 9H AH 6S 9S AS",
        )
    ],
    plays("2C 3C 4C 6C 5C AC JC QC"),
    changes=NO_PASS,
    script=[
        Task(
            _(
                "Somebody else has the queen, and all your spades are lower, so none can catch her. "
                "Lead your highest spade, to force her out."
            ),
            plays("JS TS"),
            _("Lead the jack of spades: whoever holds the queen must follow suit."),
        ),
        *plays("4S 8S 9S"),
        Task(
            _("She is still out, but her holder has one guard fewer. Again!"),
            plays("TS JS 7S 3S"),
            _("Lead a spade."),
        ),
        *plays("QS 5S 6S"),
        Say(_("{1} had no other spade left, and takes the queen's 13 points."), freeze=True),
    ],
)

_MOON_HANDS = (
    "AC KC QC AD KD QD AS KS JS AH KH JH {}",
    "5C 6C 7C JC 5D 6D 7D JD 5S QS 3H 4H 9H",
    "8C 9C TC 8D 9D TD 6S 7S 8S 9S TS 2H 5H",
    "2C 3C 4C 2D 3D 4D 2S 3S 4S 6H 7H 8H {}",
)
_TEN_TRICKS = plays(
    "2C AC 5C 8C KC 6C 9C 3C QC 7C TC 4C AD 5D 8D 2D KD 6D 9D 3D QD 7D TD 4D "
    "AS 5S 6S 2S KS QS 7S 3S JS 9H 8S 4S AH 4H 5H 8H"
)

_SHOOTING = Scene(
    [stacked(_MOON_HANDS[0].format("QH"), *_MOON_HANDS[1:3], _MOON_HANDS[3].format("TH"))],
    [*_TEN_TRICKS, *plays("KH 3H 2H 6H QH JC 9S 7H")],
    changes=NO_PASS,
    script=[
        Task(
            _(
                "Take all 26 points and you shoot the moon: you score none, and everyone else scores 26. "
                "You have 24, and only the 10 of hearts is still out. Lead your jack."
            ),
            plays("JH"),
        ),
        *plays("JD TS TH"),
        Say(_("A moon! Try it only with high cards in every suit that you hold, and above all in hearts.")),
    ],
)

_STOPPING = Scene(
    [stacked(_MOON_HANDS[3].format("QH"), _MOON_HANDS[0].format("TH"), *_MOON_HANDS[1:3])],
    _TEN_TRICKS,
    changes=NO_PASS,
    script=[
        Say(_("Now {1} has all 18 points so far. Whenever one player has them all, expect a moon.")),
        *plays("TH 3H 2H"),
        Task(
            _("If {1} takes the rest, you score 26. You are last to play. What is that worth to stop?"),
            plays("QH"),
            _("Ducking leaves {1} with every point, and your queen may never win again."),
        ),
        Say(_("You take 4 points instead of 26, and {1} must keep the 18."), freeze=True),
    ],
)

LESSONS = (
    Lesson("ducking", _("Keeping out of trouble"), _("Duck, and throw dangerous cards."), [_DUCKING]),
    Lesson("queen", _("The queen of spades"), _("Pass her, or force her out."), [_PASSING, _THE_QUEEN]),
    Lesson("moon", _("The moon"), _("Take every point, or stop one who tries."), [_SHOOTING, _STOPPING]),
)
