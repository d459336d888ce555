"""The Scoring page."""

from cardsuite.api import _
from cardsuite.plugins.spades.rules_text import scoring_text
from cardsuite.widgets import Host, Prose, Sheet


def scoring_page(host: Host) -> Sheet:
    sheet = Sheet(_("Scoring"), width=32)
    sheet.body.addWidget(Prose(scoring_text(host.rules)))
    return sheet
