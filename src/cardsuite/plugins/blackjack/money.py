"""Money is a whole number of cents, which holds every 3:2 and 6:5 win on a whole bet exactly."""

from typing import cast

from cardsuite.api import _

CENTS = 100
LARGEST_CLASSIC_BUY_IN = 9999
LARGEST_BUY_IN = 1_000_000
USUAL_BUY_IN = 1000
USUAL_BET = 10


def as_number(cents: int) -> int | float:
    """For JSON and charts. Nothing is ever computed from it."""
    return cents / CENTS if cents % CENTS else cents // CENTS


def as_text(cents: int) -> str:
    whole, part = divmod(abs(cents), CENTS)
    return _("${amount}").format(amount=f"{whole:,}.{part:02}" if part else f"{whole:,}")


def as_change(cents: int) -> str:
    return ("\N{MINUS SIGN}" if cents < 0 else "+" if cents else "") + as_text(cents)


class Dollars(str):
    """Goes where the suite takes a format string, so that its sheets write money as the table does."""

    def format(self, *dollars: object, **_named: object) -> str:
        cents = round(cast(float, dollars[0]) * CENTS)
        return as_change(cents) if "+" in self or cents < 0 else as_text(cents)


AMOUNT, CHANGE = Dollars("${:,.2f}"), Dollars("${:+,.2f}")
