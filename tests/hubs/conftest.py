import pytest

from tests.support.cluster import PASSWORD, Hubs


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
