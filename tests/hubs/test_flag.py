"""`--redis` goes wrong in one line, which never holds the password."""

import pytest

from tests.support.cluster import PASSWORD
from tests.support.process import free_port
from tests.web.test_command import failure


@pytest.mark.parametrize(
    ("flag", "url", "cause"),
    [
        ("--redis", "redis://:hush@127.0.0.1:{closed}", "cannot use Redis"),
        ("--redis", "redis://:hush@127.0.0.1:{port}", "invalid username-password pair"),
        ("--redis", "redis://127.0.0.1:{port}?password=hush", "invalid username-password pair"),
        ("--redis", "redis://:{password}@127.0.0.1:{port}/99", "out of range"),
        ("--redis", "redis://:hush@127.0.0.1:{port}/rooms", "takes an address like"),
        ("--redis", "redis://:hush@127.0.0.1:{port}?colour=red", "takes an address like"),
        ("--redis", "redis://:hush/hush@127.0.0.1:{port}", "percent-encoded"),
        ("--redis", "redis://127.0.0.1:hush", "takes an address like"),
        ("--redis", ":hush@127.0.0.1:{port}", "takes an address like"),
        ("--reddis", "redis://:hush@127.0.0.1:{port}", "unrecognized arguments"),
        ("--public-url", "redis://:hush@127.0.0.1:{port}", "is not an address like"),
    ],
)
def test_a_bad_address_is_explained_without_being_repeated(redis_server, flag, url, cause):
    url = url.format(port=redis_server.port, closed=free_port(), password=PASSWORD)
    line = failure("--port", "0", flag, url)
    assert (cause in line, "hush" in line, PASSWORD in line) == (True, False, False), line
