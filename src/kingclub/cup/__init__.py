"""King's Cup, the party game: a ring of cards, a can, and an action for every rank."""
