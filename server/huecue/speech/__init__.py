"""Turning a spoken cue into text. Only the worker process imports the optional `speech` extra."""
