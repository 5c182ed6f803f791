"""What the commands share in talking to a terminal."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, TypeVar

import typer
from rich.console import Console

from kingclub.records.reading import read_record_file
from kingclub.records.record import Record
from kingclub.refusal import Refusal

# Markup is off, so that a player called "[red]" stays text.
console = Console(markup=False, emoji=False, highlight=False)
errors = Console(markup=False, emoji=False, highlight=False, stderr=True, soft_wrap=True)

_Answer = TypeVar("_Answer")

JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
RecordFiles = Annotated[
    list[Path], typer.Argument(metavar="FILE...", help="Game records.", readable=False)
]


def print_json(value: object) -> None:
    print(json.dumps(value), flush=True)


@contextmanager
def plain_refusals() -> Iterator[None]:
    """Turns a refusal into its message and exit status 1."""
    try:
        yield
    except Refusal as refusal:
        errors.print(f"king: {refusal}")
        raise typer.Exit(1) from refusal


def for_each_record(
    files: Sequence[Path],
    as_json: bool,
    answer: Callable[[Record], _Answer],
    show: Callable[[Path, Record, _Answer], None],
) -> None:
    """Answers for every file in turn. One that fails is reported and does not stop the rest."""
    failed = False
    for file in files:
        try:
            record = read_record_file(file)
            result = answer(record)
        except Refusal as refusal:
            failed = True
            if as_json:
                print_json({"error": str(refusal)})
            else:
                errors.print(f"{file}: {refusal}")
            continue
        if as_json:
            print_json(result)
        else:
            show(file, record, result)
    if failed:
        raise typer.Exit(1)
