import json

import pytest

from tests.support.process import HubProcess, until


@pytest.fixture
def empty_hub(shared_hub):
    """The shared hub, once it has seen the other tests' screens go."""
    until(lambda: json.load(shared_hub.get("/api/nearby")) == [])
    return shared_hub


@pytest.fixture(scope="session")
def public_hub(tmp_path_factory):
    """A shared hub that is told that it is behind a proxy."""
    process = HubProcess(tmp_path_factory.mktemp("hub"), "--public-url", "https://party.example")
    yield process
    process.kill()
    assert "Traceback" not in process.log, process.log
