"""`python -m huecue`, for when the command is not on the PATH."""

from huecue.command.cli import main

main()
