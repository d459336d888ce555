import sys

from cardsuite.cli import main

if getattr(sys, "frozen", False):
    from multiprocessing import freeze_support

    freeze_support()  # In a bundle, a command's further processes begin here too.

sys.exit(main())
