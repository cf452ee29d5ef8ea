"""Starting a program that cannot outlive the hub, even when the hub is killed outright.

A killed process runs no clean-up of its own, so the system has to do it.
"""

import subprocess
import sys
from collections.abc import Mapping, Sequence
from typing import IO

if sys.platform == "win32":
    from huecue.tunnel.windows_job import Job

# The shell leaves a watcher behind and then becomes the program. The watcher waits on a pipe that
# only the hub holds open, and kills the whole process group when that closes.
_WATCHER = 'exec 3<&0; (read -r _ <&3; kill -s KILL 0) & exec "$@" </dev/null 3<&-'


class ChildProcess:
    def __init__(
        self, command: Sequence[str], environment: Mapping[str, str], output: IO[bytes]
    ) -> None:
        if sys.platform == "win32":
            self._job = Job()
            self._process = subprocess.Popen(
                command,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                creationflags=subprocess.CREATE_NO_WINDOW,
            )
            try:
                self._job.add(self._process.pid)
            except OSError:
                self.kill()
                raise
        else:
            self._process = subprocess.Popen(
                ["/bin/sh", "-c", _WATCHER, "sh", *command],
                env=environment,
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
                start_new_session=True,  # so that the group which is killed is not the hub's
            )

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    def wait(self) -> None:
        self._process.wait()

    def kill(self) -> None:
        """Also kills anything that it has started. This may be called more than once."""
        self._process.kill()
        if sys.platform == "win32":
            self._job.close()
        elif self._process.stdin:
            self._process.stdin.close()
