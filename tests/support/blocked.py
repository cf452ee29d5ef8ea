"""A real hub whose output nobody reads."""

import os
import select
from contextlib import suppress

from tests.support.process import HubProcess, free_port, until

# Run in the hub. With each action it writes far more than a pipe holds, in each way that it can.
NOISE = """
    import itertools, logging, sys, traceback, warnings
    from huecue import runtime
    from huecue.command import laptop, terminal
    from huecue.command.activity import ActivityLog

    def be_noisy(_log, event, *_, numbers=itertools.count()):
        for _ in range(100 if event == "act" else 0):
            logging.error("noise %d %s", next(numbers), "-" * 100)
            print("noise", next(numbers), "é" * 100, flush=True)
            sys.stderr.write(f"noise {next(numbers)}\\n")
            warnings.warn_explicit(f"noise {next(numbers)}", UserWarning, "nowhere", 0)
            traceback.print_exception(ValueError(f"noise {next(numbers)}"))

    ActivityLog.answered = be_noisy
    laptop.CHECK_SECONDS = 3600  # or it may log a line of its own
    terminal.EXIT_SECONDS = 0.1
"""
LINES_AN_ACTION = 500


class BlockedHub(HubProcess):
    """`ends` are the reading and the writing end of a pipe or a terminal."""

    def __init__(self, folder, ends, *flags, **how):
        self._reading, self.writing = ends
        self._read = b""
        super().__init__(folder, *flags, port=free_port(), **how)

    def start(self):
        self.process = self.launch(self.writing)
        try:
            until(self._is_serving, self._patience)
        except AssertionError:
            self.kill()
            raise

    def _is_serving(self):
        assert self.process.poll() is None, self.read()
        with suppress(OSError):
            return self.get("/healthz")

    def read(self):
        """Unblock the output, and return all that has come so far."""
        while select.select([self._reading], [], [], 0)[0]:
            self._read += os.read(self._reading, 1 << 20)
        return self._read.decode(errors="replace")

    def stop_reading(self):
        os.close(self._reading)
        self._reading = None

    def kill(self):
        super().kill()
        for end in filter(None, (self._reading, self.writing)):
            os.close(end)
