"""The game of the day: the same deals, seat and opponents for every member."""
