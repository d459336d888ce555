"""Trains the Spades networks on one core for a set time. A run that was stopped carries on when repeated."""

import argparse
import os
import time
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"

import numpy as np
import torch

from cardsuite.plugins.spades.ai.deals import Deals
from cardsuite.plugins.spades.ai.network import WEIGHTS, point_margins, result_unit

from .learner import Learner, Schedule
from .selfplay import credit, play_out
from .tables import Tables

SECONDS_PER_CHECKPOINT = 60


def learn_from_one_deal(learner: Learner, tables: Tables, schedule: Schedule) -> dict[str, float]:
    deals, network, share = tables.deal(), learner.network, schedule.game_share
    turns = play_out(network, deals, tables.rng)
    results = share * network.worth(deals, network.outlook(deals))
    results += (1 - share) * point_margins(deals, *deals.settle())
    credit(turns, deals, results / result_unit(deals.rules)[:, None])
    learner.learn_odds(deals, schedule)
    tables.score(deals)
    return {
        **learner.learn_policy(turns, True, schedule),
        **learner.learn_policy(turns, False, schedule),
        **learner.learn_critic(turns, schedule),
        **habits(deals),
    }


def habits(deals: Deals) -> dict[str, float]:
    nil, figures = deals.bids == 0, {}
    by_seat = {"bid": deals.bids, "nil": nil, "nil_made": nil & (deals.won == 0), "set": deals.needs() > 0}
    for kind in ("partners", "classic"):
        rows = deals.rules[kind] & (deals.rules["bidding"] == 0)
        figures |= {
            f"{kind}_{name}": values[rows].sum() / max(1, 4 * rows.sum()) for name, values in by_seat.items()
        }
    return figures


def save(learner: Learner, run: dict[str, float], checkpoint: Path, weights: Path) -> None:
    optimisers = {name: optimiser.state_dict() for name, optimiser in learner.optimisers.items()}
    partial = checkpoint.with_suffix(".partial")
    torch.save({"nets": learner.nets.state_dict(), "optimisers": optimisers, "run": run}, partial)
    partial.replace(checkpoint)
    partial = weights.with_suffix(".partial.npz")
    np.savez(partial, **{name: weight.astype(np.float16) for name, weight in learner.weights.items()})
    partial.replace(weights)


def resume(learner: Learner, checkpoint: Path) -> dict[str, float]:
    if not checkpoint.exists():
        return {"progress": 0.0, "deals": 0, "cpu_seconds": 0.0}
    saved = torch.load(checkpoint, weights_only=True)
    learner.nets.load_state_dict(saved["nets"])
    for name, optimiser in learner.optimisers.items():
        optimiser.load_state_dict(saved["optimisers"][name])
    return saved["run"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train_spades", description=__doc__)
    parser.add_argument("--minutes", type=float, default=90, help="time from now until the run ends")
    parser.add_argument("--checkpoint", type=Path, default=Path("build/train_spades.pt"))
    parser.add_argument("--weights", type=Path, default=WEIGHTS, help="default: the plugin's own file")
    parser.add_argument("--tables", type=int, default=1024, help="deals played at once")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    args.checkpoint.parent.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(args.seed)
    torch.set_flush_denormal(True)
    rng = np.random.default_rng(args.seed)
    learner = Learner(Tables(rng, 4).deal(), rng)
    run = resume(learner, args.checkpoint)
    tables = Tables(np.random.default_rng([args.seed, int(run["deals"])]), args.tables)
    began, saved, resumed_at, reports = time.monotonic(), time.monotonic(), run["progress"], []
    while run["progress"] < 1:
        cpu = time.process_time()
        reports.append(learn_from_one_deal(learner, tables, Schedule(run["progress"])))
        run["deals"] += args.tables
        run["cpu_seconds"] += time.process_time() - cpu
        run["progress"] = resumed_at + (1 - resumed_at) * (time.monotonic() - began) / (60 * args.minutes)
        if time.monotonic() - saved > SECONDS_PER_CHECKPOINT or run["progress"] >= 1:
            save(learner, run, args.checkpoint, args.weights)
            means = {name: np.mean([report[name] for report in reports]) for name in reports[0]}
            print(*(f"{name}={value:.4g}" for name, value in (run | means).items()), flush=True)
            saved, reports = time.monotonic(), []


if __name__ == "__main__":
    main()
