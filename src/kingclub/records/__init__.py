"""The game record: writing it, and reading it as people really type and save it. Pure."""
