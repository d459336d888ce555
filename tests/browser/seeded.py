"""`cardsuite`, with the same deals and bots in every run. A shared table has no seed of its own to set."""

import os
import sys
from random import Random
from unittest.mock import patch

from cardsuite.cli import main

if __name__ == "__main__":
    luck = Random(os.environ.get("SEED", "1"))
    with (
        patch("cardsuite.play.table.SystemRandom", lambda: luck),
        patch("cardsuite.runner.record.os", urandom=luck.randbytes),
    ):
        sys.exit(main())
