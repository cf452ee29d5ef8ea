"""Chooses what the command does. Each branch imports only what it needs."""

import sys
from contextlib import nullcontext, suppress

from huecue.command.download import errors, frozen
from huecue.command.settings import IS_DOWNLOAD, read_settings


def main() -> None:
    arguments = sys.argv[1:]
    if IS_DOWNLOAD:
        frozen.restore_environment()
    if arguments[:1] == ["guess"]:
        from huecue.command.guess import guess

        with suppress(BrokenPipeError, KeyboardInterrupt):
            guess(arguments[1:])
    elif arguments and not arguments[0].startswith("-"):
        _run_command(arguments[0], arguments[1:])
    elif IS_DOWNLOAD and arguments[:1] == ["-m"]:
        frozen.run_module()
    else:
        with errors.window_kept_open() if IS_DOWNLOAD else nullcontext():
            from huecue.command.serve import serve

            serve(arguments)


def _run_command(name: str, arguments: list[str]) -> None:
    from huecue.features import FEATURES

    commands = {name: run for feature in FEATURES for name, run in feature.commands.items()}
    if name in commands:
        commands[name](arguments)
    else:
        read_settings([name, *arguments], FEATURES)  # which says what is wrong with them
