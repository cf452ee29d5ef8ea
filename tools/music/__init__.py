"""Composes the music and the effects, and renders them for the TV. See docs/reference/sound.md."""
