"""HueCue: a colour-guessing party game for one TV and everybody's phones."""
