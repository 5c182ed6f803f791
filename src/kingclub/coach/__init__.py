"""Hints, reviews and replays, on top of the bots' search."""
