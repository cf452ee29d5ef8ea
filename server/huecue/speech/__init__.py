"""Spoken cues and the announcer's voice. Only worker processes import their optional extras."""
