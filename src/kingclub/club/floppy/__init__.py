"""The table of millionaires as a file that travels from club to club."""
