"""Run from the checkout's root, after `npm ci --prefix benchmarks/load`."""

import argparse

from . import scenarios
from .servers import SERVERS


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    commands = parser.add_subparsers(required=True)
    every, ours = list(SERVERS), ["sqlite", "postgres"]
    for scenario, possible, usual, sizes in (
        (scenarios.saturate, every, every, {"tables": 200, "rounds": 12}),
        (
            scenarios.soak,
            every,
            ["sqlite", "boardgame"],
            {"tables": 500, "seconds": 600, "scatter": 450},
        ),
        (scenarios.kills, ours, ours, {"tables": 20, "count": 20}),
        (
            scenarios.bots,
            ours,
            ["sqlite"],
            {"table_counts": [10, 50, 100, 200, 400], "seconds": 10},
        ),
    ):
        command = commands.add_parser(scenario.__name__, help=scenario.__doc__)
        command.set_defaults(scenario=scenario)
        command.add_argument("--servers", nargs="+", choices=possible, default=usual)
        for size, default in sizes.items():
            command.add_argument(
                f"--{size.replace('_', '-')}",
                type=int,
                nargs="+" if isinstance(default, list) else None,
                default=default,
                help="default: %(default)s",
            )
    return parser


def main() -> None:
    options = vars(_parser().parse_args())
    scenario = options.pop("scenario")
    scenario([SERVERS[key] for key in options.pop("servers")], **options)


main()
