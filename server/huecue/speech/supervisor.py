"""The hub's side of a worker process: starts it, hands it jobs, and replaces it if it dies.

They talk over a loopback socket, because on Windows a pipe cannot be read without stalling every
room.
"""

import logging
import os
import secrets
import socket
import subprocess
import sys
import time
from contextlib import suppress
from threading import Thread
from typing import BinaryIO

from huecue.speech import messages
from huecue.speech.jobs import Job, Jobs

WORKER = (sys.executable, "-P", "-m", "huecue.speech.worker")
ANSWER_SECONDS = 20
RESTART_SECONDS = 1.0
MOST_FAILED_STARTS = 3

_log = logging.getLogger(__name__)


class Supervisor:
    """A subclass names the kind of worker, and words what the terminal is told."""

    kind: str  # one of `worker.LOADERS`
    stderr: int | None = None  # where the worker's own messages go; None is the hub's terminal
    longest_wait = float("inf")  # a job that has waited more seconds than this is dropped

    def __init__(self, model: str) -> None:
        self.model = model
        self.ready = False
        self.percent: int | None = None  # of the model's download, until the model is ready
        self.jobs = Jobs()

    def start(self) -> None:
        Thread(target=self._supervise, daemon=True).start()

    def report_progress(self, percent: int) -> None:
        self.percent = percent

    def report_ready(self) -> None:
        raise NotImplementedError

    def report_failure(self, problem: str) -> None:
        raise NotImplementedError

    def _supervise(self) -> None:
        """Keep a worker running, unless the model cannot be loaded."""
        failed_starts, problem = 0, None
        while problem is None:
            with suppress(OSError):
                problem = self._run_worker()
            failed_starts = 0 if self.ready else failed_starts + 1
            self.ready, self.percent = False, None
            while job := self.jobs.take(0):
                job.done(None)
            if failed_starts == MOST_FAILED_STARTS:
                problem = problem or "the worker keeps stopping"
            if problem is None:
                _log.warning("The %s worker stopped; starting another.", self.kind)
                time.sleep(RESTART_SECONDS)
        self.report_failure(problem)

    def _run_worker(self) -> str | None:
        """Run one worker until it ends. If it could not load the model, return the reason."""
        secret = secrets.token_hex()
        with socket.create_server(("127.0.0.1", 0)) as listener:
            address = {messages.PORT: str(listener.getsockname()[1]), messages.SECRET: secret}
            process = subprocess.Popen(
                [*WORKER, self.kind, self.model],
                stdin=subprocess.DEVNULL,
                stdout=sys.stderr,  # the terminal itself can block; see command/terminal.py
                stderr=self.stderr or sys.stderr,
                env=os.environ | address,
            )
            try:
                with _accept_worker(listener, secret, process) as worker:
                    listener.close()
                    return self._use(worker, process)
            finally:
                process.kill()
                process.wait()

    def _use(self, worker: socket.socket, process: "subprocess.Popen[bytes]") -> str | None:
        worker.settimeout(None)  # the model may have to be downloaded first
        with worker.makefile("rb") as replies:
            while (news := messages.read_reply(replies)).percent is not None:
                self.report_progress(news.percent)
            if news.problem:
                return news.problem
            worker.settimeout(ANSWER_SECONDS)
            self.ready, self.percent = True, None
            self.report_ready()
            while process.poll() is None:
                if job := self.jobs.take(0.25):
                    self._run_job(job, worker, replies)
                    del job  # do not keep a clip's sound in memory until the next one
        return None

    def _run_job(self, job: Job, worker: socket.socket, replies: BinaryIO) -> None:
        reply = None
        try:
            if time.monotonic() - job.made <= self.longest_wait:
                worker.sendall(messages.encode(job.request))
                reply = messages.read_reply(replies)
        finally:
            job.done(reply)


def _accept_worker(
    listener: socket.socket, secret: str, process: "subprocess.Popen[bytes]"
) -> socket.socket:
    """Wait for a connection that sends the secret, since any local program could connect."""
    listener.settimeout(0.25)
    while process.poll() is None:
        with suppress(TimeoutError):
            caller, _ = listener.accept()
            caller.settimeout(5)
            with suppress(OSError):
                if secrets.compare_digest(caller.recv(len(secret)), secret.encode()):
                    return caller
            caller.close()
    raise ConnectionError("the worker never connected")
