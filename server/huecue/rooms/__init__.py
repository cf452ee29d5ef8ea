"""Rooms: codes, seats, tokens, presence, timers and storage around a game."""
