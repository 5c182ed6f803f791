"""`king replay`: check records and print their scores."""

from pathlib import Path
from typing import Any

from rich import box
from rich.table import Table

from kingclub.cli.output import JsonFlag, RecordFiles, console, for_each_record
from kingclub.king.board import Board
from kingclub.records.record import Record


def replay(files: RecordFiles, as_json: JsonFlag = False) -> None:
    """Check game records against the rules, and print their score sheets."""
    for_each_record(files, as_json, _standing, _show_sheet)


def _standing(record: Record) -> dict[str, Any]:
    game = record.game
    return {
        "scores": game.scores,
        "totals": game.totals,
        "finished": game.finished,
        "turn": game.turn,
        "legal": sorted(game.legal_moves()),
    }


def _show_sheet(file: Path, record: Record, standing: dict[str, Any]) -> None:
    game = record.game
    sheet = Table("Deal", "Contract", box=box.SIMPLE_HEAD)
    for player in record.players:
        sheet.add_column(player, justify="right", overflow="fold")
    for number, (deal, scores) in enumerate(zip(game.deals, game.scores, strict=False), 1):
        sheet.add_row(str(number), _contract_title(deal.board), *map(str, scores))
    sheet.add_section()
    sheet.add_row("", "Total", *map(str, game.totals), style="bold")
    if game.finished:
        sheet.add_row("", "Place", *map(str, game.places))
    progress = f"{len(game.scores) - game.void_deals} of {game.rules.deal_count} deals played"
    console.print(f"{file}: {game.rules.name}, {progress}", soft_wrap=True)
    console.print(sheet)
    if game.turn is not None:
        console.print(f"{record.players[game.turn]} to move: {' '.join(standing['legal'])}\n")


def _contract_title(board: Board) -> str:
    assert board.contract is not None
    if not board.contract.trumps:
        return board.contract.name
    sale = f", sold for {board.sale.price}" if board.sale else ""
    return f"trump:{board.trump or 'none'}{sale}{', down' if board.down else ''}"
