"""A ramp: how much a counter bets at each true count."""

from __future__ import annotations

import re

from cardsuite.api import OptionError, Text, _

#: The bet in units at true counts of 0 or less, 1, 2 and so on. The last holds from there up.
Ramp = tuple[float, ...]
USUAL_RAMP = "1,2,4,8"
LONGEST_RAMP, LARGEST_STEP = 21, 1000


def read_ramp(text: str) -> Ramp:
    """As in "1,2,4,8", "1 2 4 8" or "1-2-4-8". A comma always parts two bets."""
    words = re.split(r"\s*[,;]\s*|\s+|(?<=\d)[-\N{EN DASH}/](?=\d)", text.strip().rstrip(",;"))
    if len(words) > LONGEST_RAMP:
        raise OptionError(_("A ramp has at most {count} bets.").format(count=LONGEST_RAMP))
    for word in words:
        if not re.fullmatch(r"(0|[1-9]\d{0,3})(\.\d{1,2})?", word) or float(word) > LARGEST_STEP:
            message = _("A ramp lists bets of 0 to {most:,} units, as in 1,2,4,8; {word!r} is not one.")
            raise OptionError(message.format(most=LARGEST_STEP, word=word[:20]))
    if not any(ramp := tuple(map(float, words))):
        raise OptionError(_("A ramp needs at least one bet above 0."))
    return ramp


def ramp_text(ramp: Ramp) -> str:
    return ",".join(f"{units:g}" for units in ramp)


def units_at(ramp: Ramp, true_count: int) -> float:
    return ramp[max(0, min(true_count, len(ramp) - 1))]


class RampOption(Text):
    def parse(self, text: str) -> str:
        return ramp_text(read_ramp(text))
