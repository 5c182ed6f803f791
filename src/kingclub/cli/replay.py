"""`king replay`: check records and print their scores."""

from itertools import count
from pathlib import Path
from typing import Any

from rich import box
from rich.table import Table

from kingclub.cli.output import JsonFlag, RecordFiles, console, for_each_record
from kingclub.king.board import Board
from kingclub.king.moves import NULOS, SPLIT
from kingclub.records.record import Record


def replay(files: RecordFiles, as_json: JsonFlag = False) -> None:
    """Check game records against the rules, and print their score sheets."""
    for_each_record(files, as_json, _standing, _show_sheet)


def _standing(record: Record) -> dict[str, Any]:
    game = record.game
    return {
        "scores": game.scores,
        "totals": game.totals,
        "places": game.places,
        "finished": game.finished,
        "turn": game.turn,
        "legal": sorted(game.legal_moves()),
    }


def _show_sheet(file: Path, record: Record, standing: dict[str, Any]) -> None:
    game = record.game
    sheet = Table("Deal", "Contract", box=box.SIMPLE_HEAD)
    for player in record.players:
        sheet.add_column(player, justify="right", overflow="fold")
    numbers = count(1)
    for deal, scores in zip(game.deals, game.scores, strict=False):
        number = "void" if deal.board.void else str(next(numbers))
        sheet.add_row(number, _contract_title(deal.board), *map(str, scores))
    sheet.add_section()
    sheet.add_row("", "Total", *map(str, game.totals), style="bold")
    if game.finished:
        sheet.add_row("", "Place", *map(str, game.places))
    if game.came_out:
        sheet.add_row("", "Came out", *("yes" if did else "no" for did in game.came_out))
    progress = f"{len(game.scores) - game.void_deals} of {game.rules.deal_count} deals played"
    title = game.rules.own_title
    rules = f"{title} ({game.rules.name})" if title else game.rules.name
    console.print(f"{file}: {rules}, {progress}", soft_wrap=True)
    console.print(sheet)
    if game.outright_winner is not None:
        console.print(f"{record.players[game.outright_winner]} made King.\n")
    if game.turn is not None:
        console.print(f"{record.players[game.turn]} to move: {' '.join(standing['legal'])}\n")


def _contract_title(board: Board) -> str:
    assert board.contract is not None
    if not board.contract.trumps:
        return board.contract.name
    if board.agreed_scores:
        return SPLIT
    sale = f", sold for {board.sale.price}" if board.sale else ""
    if board.down and board.contract.auction and board.contract.auction.down_name == NULOS:
        return NULOS + sale
    return f"trump:{board.trump or 'none'}{sale}{', down' if board.down else ''}"
