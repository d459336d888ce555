import sys

from cardsuite.cli import main

sys.exit(main())
