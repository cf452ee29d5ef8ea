"""Spoken cues: a clip of sound in, text out. Only the worker process imports the optional extra."""
