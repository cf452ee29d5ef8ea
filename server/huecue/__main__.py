"""`python -m huecue`, for when the command is not on the PATH."""

from huecue.cli import main

main()
