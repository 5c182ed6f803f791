"""The club: members, the cast, the books, the chronicle and floppies."""
