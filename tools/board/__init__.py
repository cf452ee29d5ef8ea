"""The program that generates a board: its colours, its deck and its descriptions."""
