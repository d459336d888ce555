"""How a trick is played and won."""

from cardsuite.api import Lesson, Say, Scene, Task, _
from cardsuite.plugins.spades.lessons.notation import bids, hands, plays

_FOLLOWING_SUIT = Scene(
    [hands("94 K73 AJ62 QT85", "K72 AQT65 973 K7", "AQ85 98 Q84 J962", "JT63 J42 KT5 A43")],
    ["deal me", *bids(3, 3, 2, 2)],
    [
        Say(
            _(
                "Spades is a game for four. You sit at the bottom, and the 13 cards in front of you are "
                "your hand. Nobody else can see them. Never mind the bids and scores for now: press Next."
            )
        ),
        Say(
            _(
                "Each card belongs to one of four suits, shown by its symbol: spades ♠, hearts ♥, "
                "diamonds ♦ and clubs ♣. The three marked cards are your hearts."
            ),
            show=["3H", "7H", "KH"],
        ),
        Say(
            _(
                "Within a suit, 2 is the lowest card. They go up to 10, and then come J (jack), Q (queen), "
                "K (king) and A (ace). The ace is the highest."
            ),
            show=["JD", "QC", "KH", "AD"],
        ),
        Say(
            _(
                "Going round the table, each player lays one card in the middle. Those four cards are a "
                "trick, and one of them wins it. To play the first card is to lead. {1} leads now."
            )
        ),
        *plays("5H 9H JH"),
        Task(
            _(
                "{1} led a heart, so you must play a heart too. That is following suit, and your other "
                "cards are dimmed. The star marks the card that is winning so far. "
                "Click a heart in your hand that beats it."
            ),
            plays("KH"),
            _("That heart is lower than the jack. Your king, marked K, is higher."),
        ),
        Say(_("The highest card of the suit that was led wins, so your king takes the trick."), freeze=True),
        Task(
            _(
                "Your trick is counted next to your name. The winner leads to the next one, "
                "though not yet with a spade. Lead a diamond ♦ that no other diamond can beat."
            ),
            plays("AD"),
            _("The ace is the highest card of its suit. Click the A with a ♦."),
        ),
        *plays("3D 4D 5D"),
        Say(_("Everyone had to follow with a diamond, and your ace wins. That makes two."), freeze=True),
        Task(
            _("Nobody wins them all. Lead your lowest club ♣, and see who takes it."),
            plays("5C"),
            _("Your lowest club is the 5."),
        ),
        *plays("KC 2C 3C"),
        Say(_("The king is the highest club here, so {1} wins this trick and leads next."), freeze=True),
        *plays("AH 8H 4H"),
        Task(
            _(
                "You must follow with a heart, and neither of yours beats the ace. "
                "When you want tricks but cannot win this one, play low and keep the better card."
            ),
            plays("3H"),
            _("The 7 would lose too, and it may yet win a later trick. Play the 3."),
        ),
        *plays("6H QD 2H"),
        Task(
            _(
                "{2} has no hearts left. A player who cannot follow suit may play any card, "
                "and {2} chose the queen of diamonds. You still have a heart, so play it."
            ),
            plays("7H"),
        ),
        Say(
            _(
                "Your 7 wins. The queen is higher, but it is not of the suit that was led. "
                "Only one suit can win without being led, and that is the next lesson."
            ),
            freeze=True,
        ),
    ],
)

FOLLOWING_SUIT = Lesson(
    "tricks",
    _("Tricks and following suit"),
    _("The cards, and how a trick is played and won."),
    [_FOLLOWING_SUIT],
)

_TRUMPS = Scene(
    [hands("A73 9 K8542 A964", "Q96 AKQ42 97 J82", "JT4 J8753 AQ3 75", "K852 T6 JT6 KQT3")],
    ["deal me", *bids(3, 2, 2, 3)],
    [
        Say(
            _(
                "Spades ♠ are trumps: any spade beats every card of the other three suits. "
                "But you must still follow suit when you can."
            ),
            show=["3S", "7S", "AS"],
        ),
        *plays("2C 5C QC"),
        Task(
            _("Clubs were led and you have clubs, so you may not play a spade. Win the trick with a club."),
            plays("AC"),
            _("That club is lower than the queen. Your ace beats it."),
        ),
        Task(
            _(
                "You won, so you lead. Nobody may lead a spade until one has been played, which is why "
                "yours are dimmed. Lead your only heart, so that you have none left."
            ),
            plays("9H"),
            _("Lead the 9 of hearts. With no hearts left, you may play a spade when hearts are led."),
            mistakes=dict.fromkeys(
                plays("3S 7S AS"), _("No spade has been played yet, so none may be led. Lead your heart.")
            ),
        ),
        *plays("QH 3H 6H"),
        Say(_("{1} wins that one. But now you are out of hearts, and that is about to pay."), freeze=True),
        *plays("AH 5H TH"),
        Task(
            _(
                "You cannot follow suit, so you may play any card. Playing a spade now is called trumping. "
                "Win this trick with the lowest card that will do it."
            ),
            plays("3S"),
            _("A club or a diamond cannot win when hearts are led. Only a spade can."),
            mistakes=dict.fromkeys(
                plays("7S AS"), _("That would win, but so does the 3. Keep your higher spades for later.")
            ),
        ),
        Say(
            _(
                "Your 3 of spades beats the ace of hearts. And now that a spade has been played, "
                "spades are broken: from here on, anyone may lead them."
            ),
            freeze=True,
        ),
        Task(
            _("Lead the one card that nothing in the whole game can beat."),
            plays("AS"),
            _("Look for the highest card of the trump suit: the ace of spades."),
        ),
        *plays("6S 4S 2S"),
        Say(_("When a spade is led, the others must follow with spades, as in any suit."), freeze=True),
        Task(_("Now lead your lowest diamond."), plays("2D"), _("Your lowest diamond is the 2.")),
        *plays("7D AD 6D"),
        *plays("JH 5S"),
        Task(
            _(
                "{2} won that and led a heart. {3} is out of hearts too, and has trumped it. "
                "When a trick holds several spades, the highest wins. Take this trick."
            ),
            plays("7S"),
            _("Only a higher spade beats a spade. Play your 7 of spades."),
        ),
        *plays("2H"),
        Say(
            _(
                "That is the whole rule of play: follow suit if you can. The highest spade wins the trick, "
                "and if there is none, the highest card of the suit that was led."
            ),
            freeze=True,
        ),
    ],
)

TRUMPS = Lesson(
    "trumps", _("Trumps and breaking spades"), _("Why a small spade beats an ace, and when."), [_TRUMPS]
)
