"""`python -m cardsuite.kit.batches MODULE:PLAYER --minutes N` trains a player, and writes its weights."""

import argparse
import time

import numpy as np

from cardsuite.api import load
from cardsuite.kit.batches.player import Player
from cardsuite.kit.batches.training import TABLES, Trainer


def main() -> None:
    parser = argparse.ArgumentParser(description="Train a Player by self-play, and write its weights.")
    parser.add_argument("player", help="where the Player is, as package.module:NAME")
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--tables", type=int, default=TABLES, help="deals played at once")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    player: Player = load(arguments.player)
    trainer = Trainer(player, np.random.default_rng(arguments.seed), arguments.tables)
    end = time.monotonic() + 60 * arguments.minutes
    while (left := (end - time.monotonic()) / 60) > 0:
        deals = trainer.practise(left / arguments.minutes)
        np.savez_compressed(player.weights, allow_pickle=False, **trainer.weights())
        print(f"\r{deals:,} deals, {left:.0f} min left ", end="", flush=True)
    print()


if __name__ == "__main__":
    main()
