import pytest

from tests.hubs.servers import PASSWORD, Hubs, RedisServer


@pytest.fixture
def redis_server(tmp_path_factory):
    server = RedisServer(tmp_path_factory.mktemp("redis"))
    yield server
    server.kill()


@pytest.fixture
def hubs(redis_server, start_hub):
    """Two hubs. No screen's version may ever fall, and no log may hold the password."""
    both = Hubs(*(start_hub("--redis", redis_server.url, "--metrics", "0") for _ in range(2)))
    yield both
    both.close()
    for screen in both.sockets:
        versions = [view["version"] for view in screen.views]
        assert versions == sorted(versions)
    assert not any(PASSWORD in process.log for process in both.processes)
