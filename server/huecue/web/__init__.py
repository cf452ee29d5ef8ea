"""Transport: parse a request or an event, call the hub, and answer.

Start with `service.py`, which wires the hub and its features, and `events.py`.
"""
