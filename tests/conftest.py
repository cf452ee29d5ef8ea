import gc

import pytest
from hypothesis import settings
from hypothesis.internal.conjecture import providers

from tests.support.local import LocalHub
from tests.support.process import HubProcess

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# Hypothesis also draws the constants of whichever modules happen to be loaded, so its examples
# would depend on the tests that a worker ran before. It has no setting for that.
providers.is_local_module_file = lambda path: False
# The collector would keep walking all the views that the tests' screens hold.
gc.set_threshold(200_000, 50, 100)


def pytest_configure(config):
    config.addinivalue_line("markers", "long: a browser test that is started before the others")


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        if _in_browser(item) or "redis_server" in item.fixturenames:
            item.add_marker(pytest.mark.outside)
    yield
    if hasattr(config, "workerinput"):
        items[:] = _slowest_first(items, config.workerinput["workercount"])


def _in_browser(item):
    return item.path.parent.name == "browser"


def _slowest_first(items, workers):
    """xdist gives each worker an equal run of the list. Each run gets its quickest tests last.

    Those are what an idle worker takes from a busy one, so all of them end together.
    """
    long = [item for item in items if item.get_closest_marker("long")]
    browser = [item for item in items if _in_browser(item) and item not in long]
    quick = [item for item in items if not _in_browser(item)]
    ordered = []
    for worker in range(workers):
        end = len(ordered) + (len(items) - len(ordered)) // (workers - worker)
        first, last = (len(browser) * n // workers for n in (worker, worker + 1))
        ordered += long[worker::workers] + browser[first:last]
        while quick and len(ordered) < end:
            ordered.append(quick.pop(0))
    return ordered


@pytest.fixture
def hub(tmp_path):
    local = LocalHub(tmp_path / "local")
    yield local
    local.store.close()


def _hub_starter(tmp_path_factory):
    """Starts real hubs. None of them may log a traceback."""
    started = []

    def start(*flags, **how):
        started.append(HubProcess(tmp_path_factory.mktemp("hub"), *flags, **how))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        assert "Traceback" not in process.log, process.log


start_hub = pytest.fixture(_hub_starter, name="start_hub")
start_module_hub = pytest.fixture(_hub_starter, name="start_module_hub", scope="module")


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
