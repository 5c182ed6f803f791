"""The bots that play by rules of thumb. Plain Python, so they are ready at once."""
