"""King at a table: seats, stand-ins, undo, the clock, and what goes into the books."""
