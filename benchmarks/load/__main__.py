"""Run from the checkout's root, after `npm ci --prefix benchmarks/load`."""

import argparse
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.support.postgres import find_programs, running_postgres

from . import scenarios
from .programs import boardgame_command, king_command
from .scenarios import Server

_SERVERS = {
    "sqlite": "King Club on SQLite",
    "postgres": "King Club on PostgreSQL",
    "boardgame": "boardgame.io in memory",
    "boardgame-files": "boardgame.io on files",
}


@contextmanager
def _prepared(key: str) -> Iterator[Server]:
    name = _SERVERS[key]
    with tempfile.TemporaryDirectory(prefix="king-load-") as folder:
        if key == "sqlite":
            yield Server(name, "king", king_command(Path(folder), None))
        elif key == "postgres":
            if not (programs := find_programs()):
                raise SystemExit("PostgreSQL is not installed; leave it out with --servers")
            with running_postgres(programs, durable=True) as postgres:
                yield Server(name, "king", king_command(Path(folder), postgres.empty_database()))
        else:
            files = Path(folder) if key == "boardgame-files" else None
            yield Server(name, "boardgame", boardgame_command(files))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    commands = parser.add_subparsers(required=True)
    every, ours = list(_SERVERS), ["sqlite", "postgres"]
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
    with ExitStack() as stack:
        servers = [stack.enter_context(_prepared(key)) for key in options.pop("servers")]
        if scenario is scenarios.saturate:
            scenario(servers, **options)
        else:
            for server in servers:
                scenario(server, **options)


main()
