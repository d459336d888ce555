"""How to arrive at a bid, and how to keep to it."""

from cardsuite.api import Lesson, Say, Scene, Task, _
from cardsuite.plugins.spades.lessons.notation import bids, ending, hands, plays

_HIGH_CARDS = Scene(
    [hands("852 A94 AK6 K743")],
    ["deal me"],
    [
        Say(
            _(
                "Playing out all 13 tricks is called a deal. Before it starts, each player looks at their "
                "hand and makes a bid: the number of tricks that they expect to win."
            )
        ),
        Say(
            _(
                "Win at least that many, and you score 10 points for each trick that you bid. Fall short, "
                "and you lose as much: you are set. So a bid of 4 wins 40 or loses 40."
            )
        ),
        Say(
            _(
                "To find your bid, count likely winners. Each ace is one. Each king is one too, "
                "if you hold another card of its suit to play when the ace comes out."
            ),
            show=["AH", "AD", "KD", "KC"],
        ),
        *bids(3, 2, 3),
        Task(
            _("The others have bid. Count your aces and kings, and click that number."),
            bids(4),
            _("You hold two aces, and two kings that each have other cards of their suit. That makes 4."),
        ),
        Say(_("Right: two aces and two kings. Press Next for another hand."), show=["AH", "AD", "KD", "KC"]),
    ],
)

_LONG_SPADES = Scene(
    [hands("A9742 K Q853 J94")],
    ["deal me"],
    [
        Say(
            _(
                "Many spades win tricks too, even small ones, because the others run out of spades before "
                "you do. Count your spades, the ace included, and take away 3. Those left are long spades, "
                "and each adds one trick to your count."
            ),
            show=["2S", "4S", "7S", "9S", "AS"],
        ),
        *bids(4, 3, 2),
        Task(
            _("Add up your aces, your kings that are not alone, and your long spades. Bid that."),
            bids(3),
            _("The ace of spades is 1. Five spades are 2 more. Your king is alone in hearts, so it is 0."),
            mistakes={"bid 4": _("Your king is your only heart. If the ace is led, it must fall: count 0.")},
        ),
        Say(
            _(
                "Right: the ace, and two for having five spades. The lone king may fall to the ace, "
                "and queens and jacks win too seldom to count on. One more hand."
            )
        ),
    ],
)

_ON_YOUR_OWN = Scene(
    [hands("K863 AK5 9742 A8")],
    ["deal me"],
    [
        *bids(2, 3, 2),
        Task(
            _("Now on your own: aces, kings that are not alone, and long spades (all your spades, less 3)."),
            bids(5),
            _("Two aces and two kings are 4, and your fourth spade is 1 more."),
        ),
        Say(
            _(
                "Right: 5. The count is only a guide, but a good one to start with. Points add up from deal "
                "to deal, and the game is usually won at 500."
            )
        ),
    ],
)

COUNTING = Lesson(
    "bidding",
    _("Counting a bid"),
    _("Say how many tricks you will win, and score for it."),
    [_HIGH_CARDS, _LONG_SPADES, _ON_YOUR_OWN],
)

_NINE_TRICKS = (
    "7C 8C QC 6C  2H AH KH 8H  3D AD QD 5D  TC 2C JC 6S  3S 8S JS TS  5S 9S 7S 4S  3C KS KC 4C  2S AS 6D AC"
    "  QS TH 9H 4D"
)

_EXACTLY = Scene(
    [ending(1, _NINE_TRICKS, "KD 2D JH 4H", "7D 8D 3H 5H", "9D JD QH 7H", "TD 5C 6H 9C")],
    ["deal me", *bids(3, 4, 2, 4), *plays(_NINE_TRICKS)],
    [
        Say(
            _(
                "A trick beyond your bid scores only 1 point. But in Classic, the game that you start with "
                "here, winning exactly your bid scores 20 more. So get your tricks, and then stop."
            )
        ),
        Say(_("This deal is nearly over, and all the spades are gone. You bid 4 and have won 3 tricks.")),
        *plays("7D 9D TD"),
        Task(
            _("You need one more trick, and you play last. Make sure of it."),
            plays("KD"),
            _("The 2 loses, and you may not get another chance. Win with the king."),
        ),
        Task(
            _("That is 4. From now on you want to lose every trick. Lead the card least likely to win."),
            plays("2D"),
            _("A heart might win. Your 2 of diamonds is lower than any diamond that the others hold."),
        ),
        *plays("8D JD 5C QH 6H"),
        Task(
            _(
                "{2} took that one, and leads the queen of hearts. Both your hearts lose to it. "
                "Which would you rather be rid of? Play that one."
            ),
            plays("JH"),
            _("That leaves you the jack, which could win the last trick. Play it now, while it loses."),
        ),
        *plays("3H"),
        Say(
            _("Right. Losing on purpose is called ducking. Duck with the highest card that still loses."),
            freeze=True,
        ),
        *plays("7H 9C"),
        Task(_("Play your last card."), plays("4H")),
        *plays("5H"),
        Say(_("Your 4 loses, where the jack would have won. You have exactly your bid."), freeze=True),
        Say(
            _(
                "You score 60: 40 for your bid, and 20 for making it exactly. "
                "With a fifth trick it would have been only 41."
            ),
            dialog="scores",
        ),
    ],
)

EXACTLY = Lesson(
    "exact", _("Making it exactly"), _("Win the tricks that you bid, then lose on purpose."), [_EXACTLY]
)
