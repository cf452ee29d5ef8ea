"""What one group's games leave behind. See docs/reference/houses.md.

This folder is the whole feature, and `huecue/features.py` plugs it in. Start with `feature.py`,
which wires its parts, `kept.py`, which is a game as it is stored, and `house.py`, the summary.
"""
