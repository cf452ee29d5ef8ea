import pytest

from tests.support.cluster import checked_hubs, quick_heartbeat


@pytest.fixture
def hubs(redis_server, start_hub):
    """Two hubs, each of which takes the other for dead after 1.5 s of silence."""
    flags, command = ("--redis", redis_server.url, "--metrics", "0"), quick_heartbeat(1500)
    with checked_hubs(*(start_hub(*flags, command=command) for _ in range(2))) as both:
        yield both
