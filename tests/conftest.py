import pytest
from hypothesis import settings

from tests.support.local import LocalHub
from tests.support.process import HubProcess

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name == "browser" or "redis_server" in item.fixturenames:
            item.add_marker(pytest.mark.outside)


@pytest.fixture
def hub(tmp_path):
    local = LocalHub(tmp_path / "local")
    yield local
    local.store.close()


@pytest.fixture
def start_hub(tmp_path_factory):
    """Starts real hubs. None of them may log a traceback."""
    started = []

    def start(*flags, **how):
        started.append(HubProcess(tmp_path_factory.mktemp("hub"), *flags, **how))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        assert "Traceback" not in process.log, process.log


@pytest.fixture
def real_hub(start_hub):
    return start_hub()


@pytest.fixture(scope="session")
def _long_lived_hub(tmp_path_factory):
    process = HubProcess(tmp_path_factory.mktemp("hub"))
    yield process
    process.kill()


@pytest.fixture
def shared_hub(_long_lived_hub):
    """A real hub that other tests use too, for a test that needs only rooms of its own."""
    logged = len(_long_lived_hub.log)
    _long_lived_hub.seed(1)
    yield _long_lived_hub
    _long_lived_hub.close_sockets()
    log = _long_lived_hub.log[logged:]
    assert "Traceback" not in log, log


@pytest.fixture
def redis_server(tmp_path_factory):
    from tests.support.cluster import RedisServer  # `make test-voice` has no Redis client

    server = RedisServer(tmp_path_factory.mktemp("redis"))
    yield server
    server.kill()
