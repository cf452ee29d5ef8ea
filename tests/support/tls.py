"""A TLS socket that one thread can read while another writes."""

import select
import ssl
import threading
from functools import cached_property


class SharedTlsSocket(ssl.SSLSocket):
    """OpenSSL allows one call at a time on a connection, and Python does not enforce that.

    When a write overlaps a read, Python can take the read's "nothing yet" for the end of the
    connection. So calls take turns, and a read waits for data before it takes its turn.
    """

    @cached_property
    def _turn(self):
        return threading.Lock()

    def recv(self, size):
        with self._turn:
            buffered = self.pending()
        if not buffered and not select.select([self], [], [], self.gettimeout())[0]:
            raise TimeoutError("timed out")
        with self._turn:
            return super().recv(size)

    def send(self, data):
        with self._turn:
            return super().send(data)
