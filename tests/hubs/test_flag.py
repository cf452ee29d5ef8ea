"""`--redis` goes wrong in one line, which never holds the password."""

import pytest

from huecue.stores.redis.connection import RedisConnection
from huecue.stores.store import StoreUnusable
from tests.support.cluster import PASSWORD
from tests.support.process import free_port
from tests.web.test_command import failure

CAUSES = {
    "redis://:hush@127.0.0.1:{closed}": "cannot use Redis",
    "redis://:hush@127.0.0.1:{port}": "invalid username-password pair",
    "redis://127.0.0.1:{port}?password=hush": "invalid username-password pair",
    "redis://:{password}@127.0.0.1:{port}/99": "out of range",
    "redis://:hush@127.0.0.1:{port}/rooms": "takes an address like",
    "redis://:hush@127.0.0.1:{port}?colour=red": "takes an address like",
    "redis://:hush/hush@127.0.0.1:{port}": "percent-encoded",
    "redis://127.0.0.1:hush": "takes an address like",
    ":hush@127.0.0.1:{port}": "takes an address like",
}


def test_a_bad_address_is_explained_without_being_repeated(redis_server, caplog):
    for url, cause in CAUSES.items():
        with pytest.raises(StoreUnusable, match=cause) as raised:
            RedisConnection(
                url.format(port=redis_server.port, closed=free_port(), password=PASSWORD)
            )
        [line] = str(raised.value).splitlines()
        assert ("hush" in line, PASSWORD in line, caplog.text) == (False, False, ""), line


def test_the_command_prints_that_line_and_nothing_else(redis_server):
    line = failure("--port", "0", "--redis", f"redis://:hush@127.0.0.1:{redis_server.port}")
    assert ("invalid username-password pair" in line, "hush" in line) == (True, False)
