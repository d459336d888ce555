"""The lessons, for someone who has never played cards. Seat 2 is across, and seat 3 on the right."""

from cardsuite.plugins.spades.lessons import bidding, nil, partners, tricks

LESSONS = (
    tricks.FOLLOWING_SUIT,
    tricks.TRUMPS,
    bidding.COUNTING,
    bidding.EXACTLY,
    partners.PARTNER,
    partners.BAGS,
    nil.NIL,
    nil.COVERING_AND_ATTACKING,
)
