"""The rules of King. Pure: no clock, database, network or global random generator."""
