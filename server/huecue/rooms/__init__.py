"""A party around a game: guests, seats, powers, claims, options, and what each screen may see.

Like `game/`, this is frozen data and pure functions. The time and the random source are passed in.
Start with `room.py` for the data and `apply.py` for what an action does.
"""
