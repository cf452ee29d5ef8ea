"""What is alive: sockets, presence, the clock, the computers' turns and the other hubs.

Start with `hub.py`, through which every change to a room passes.
"""
