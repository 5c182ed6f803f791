"""The score pad for real cards. Pure: it shares the engine's schedule and scoring."""
