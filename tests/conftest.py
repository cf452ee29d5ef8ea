import pytest
from hypothesis import settings

from tests.support.local import LocalHub
from tests.support.process import HubProcess

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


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
