"""Trains the Spades networks on one core for a set time. A run that was stopped carries on when repeated."""

import argparse
import os
import time
from dataclasses import dataclass, replace
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"

import numpy as np
import torch

from cardsuite.plugins.spades.ai.deals import Array, Deals
from cardsuite.plugins.spades.ai.network import WEIGHTS, point_margins, result_unit

from .learner import WIDTHS, Learner, Schedule
from .nets import BFLOAT16
from .selfplay import SelfPlay
from .tables import CLASSIC_SCORING, EVERY_KIND, STANDARD_SCORING, WITH_PASSING, Mix, Tables

SECONDS_PER_CHECKPOINT = 60
AGAIN_FROM = 0.55  # where on the schedule finished weights start again


@dataclass
class Course:
    """How one set of weights is made."""

    mix: Mix
    minutes: float
    follows: str | None = None  # the weights that it starts from
    joins_at: float = 0  # where on the schedule it starts


COURSES = {
    "base": Course(EVERY_KIND, 135),
    "standard": Course(STANDARD_SCORING, 180, follows="base", joins_at=0.45),
    "passing": Course(WITH_PASSING, 70, follows="standard", joins_at=0.62),
    "classic": Course(CLASSIC_SCORING, 180, follows="base", joins_at=0.5),
}


def learn_from_one_deal(learner: Learner, tables: Tables, schedule: Schedule) -> dict[str, float]:
    deals, network, share = tables.deal(), learner.network, schedule.game_share
    chances, slopes = network.outlook(deals)

    def results(finished: Deals, rows: Array) -> Array:
        points = share * network.worth(finished, (chances[rows], slopes[rows]))
        points += (1 - share) * point_margins(finished, *finished.settle())
        return points / result_unit(finished.rules)[:, None]

    played = SelfPlay(network, deals, results, tables.rng)
    learner.learn_odds(deals, schedule)
    tables.score(deals)
    report = habits(deals)
    for phase in WIDTHS:
        for _pass in range(schedule.passes(phase)):
            report |= learner.learn_policy(played.turns, phase, schedule)
    return report | learner.learn_critic(played.forecasts, schedule)


def habits(deals: Deals) -> dict[str, float]:
    nil, figures = deals.bids == 0, {}
    made, passing = nil & (deals.won == 0), deals.rules["nil_pass"] > 0
    by_seat = {"bid": deals.bids, "nil": nil, "nil_made": made, "set": deals.needs() > 0}
    kinds = {
        "partners": (deals.rules["partners"] & ~passing & ~deals.rules["blind_nil"], by_seat),
        "classic": (deals.rules["classic"], by_seat),
        "passing": (passing, by_seat),
        "blind": (deals.rules["blind_nil"], {"nil": deals.blind, "nil_made": deals.blind & made}),
    }
    for kind, (rows, counted) in kinds.items():
        if (rows := rows & (deals.rules["bidding"] == 0)).any():
            figures |= {f"{kind}_{name}": values[rows].mean() for name, values in counted.items()}
    return figures


def save(learner: Learner, run: dict[str, float], checkpoint: Path, weights: Path) -> None:
    optimisers = {name: optimiser.state_dict() for name, optimiser in learner.optimisers.items()}
    partial = checkpoint.with_suffix(".partial")
    torch.save({"nets": learner.nets.state_dict(), "optimisers": optimisers, "run": run}, partial)
    partial.replace(checkpoint)
    partial = weights.with_suffix(".partial.npz")
    np.savez(partial, **{name: weight.astype(np.float16) for name, weight in learner.network.weights.items()})
    partial.replace(weights)


def resume(learner: Learner, checkpoint: Path) -> dict[str, float]:
    saved = torch.load(checkpoint, weights_only=True)
    learner.nets.load_state_dict(saved["nets"])
    for name, optimiser in learner.optimisers.items():
        optimiser.load_state_dict(saved["optimisers"][name])
    return saved["run"]


def weights_of(name: str, args: argparse.Namespace) -> Path:
    """The base is only a start for the others, so it is not shipped."""
    return (args.weights if COURSES[name].follows else args.checkpoints) / f"{name}.npz"


def train(name: str, args: argparse.Namespace) -> None:
    course, checkpoint = COURSES[name], args.checkpoints / f"{name}.pt"
    weights = weights_of(name, args)
    if args.again:
        course = replace(course, follows=name, joins_at=AGAIN_FROM)
        checkpoint = checkpoint.with_stem(f"{name}-again")
    rng = np.random.default_rng(args.seed)
    learner = Learner(rng)
    run = {"progress": course.joins_at, "deals": 0, "cpu_seconds": 0.0}
    if checkpoint.exists():
        run = resume(learner, checkpoint)
    elif course.follows:
        learner.start_from(weights_of(course.follows, args))
    tables = Tables(np.random.default_rng([args.seed, int(run["deals"])]), args.tables, course.mix)
    seconds, saved, reports = 60 * (args.minutes or course.minutes), time.monotonic(), []
    while run["progress"] < 1:
        began = time.process_time()
        of_course = 1 if args.again else (run["progress"] - course.joins_at) / (1 - course.joins_at)
        schedule = Schedule(run["progress"], of_course)
        reports.append(learn_from_one_deal(learner, tables, schedule))
        spent = time.process_time() - began
        run["deals"] += args.tables
        run["cpu_seconds"] += spent
        run["progress"] += (1 - course.joins_at) * spent / seconds
        if time.monotonic() - saved > SECONDS_PER_CHECKPOINT or run["progress"] >= 1:
            save(learner, run, checkpoint, weights)
            means = {
                figure: np.mean([report[figure] for report in reports if figure in report])
                for figure in reports[-1]
            }
            print(name, *(f"{figure}={value:.4g}" for figure, value in (run | means).items()), flush=True)
            saved, reports = time.monotonic(), []


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train_spades", description=__doc__)
    parser.add_argument("--only", choices=COURSES, help="default: each set of weights in turn")
    parser.add_argument("--again", action="store_true", help="train finished weights further")
    parser.add_argument("--minutes", type=float, help="processor time for each set")
    parser.add_argument("--checkpoints", type=Path, default=Path("build/train_spades"))
    parser.add_argument("--weights", type=Path, default=WEIGHTS, help="default: the plugin's own folder")
    parser.add_argument("--tables", type=int, default=2048, help="deals played at once")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for folder in (args.checkpoints, args.weights):
        folder.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(args.seed)
    torch.set_flush_denormal(True)
    torch.set_float32_matmul_precision("medium" if BFLOAT16 else "highest")  # for the optimiser's rotations
    for name in [args.only] if args.only else COURSES:
        train(name, args)


if __name__ == "__main__":
    main()
