"""The server under load, beside the same game on boardgame.io. All of it stays on 127.0.0.1."""
