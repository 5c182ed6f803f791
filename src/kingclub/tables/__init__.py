"""Tables: the one write path, presence and deadlines. Nothing here knows a particular game."""
