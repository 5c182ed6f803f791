"""King at a table: seats, bots and stand-ins, undo, the clock, and what goes into the books."""
