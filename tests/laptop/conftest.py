import pytest

from tests.laptop.cloud import Cloud
from tests.support.process import HubProcess, until


@pytest.fixture(scope="session")
def _cloud_and_hub(tmp_path_factory):
    cloud = Cloud(tmp_path_factory.mktemp("cloud"))
    hub = HubProcess(tmp_path_factory.mktemp("hub"), **cloud.hub_options(idle_seconds=1))
    yield cloud, hub
    hub.kill()


@pytest.fixture
def cloud(_cloud_and_hub):
    cloud = _cloud_and_hub[0].install()
    cloud.plan("works")
    (cloud.folder / "runs").unlink(missing_ok=True)
    return cloud


@pytest.fixture
def tunnel_hub(_cloud_and_hub, cloud):
    """A shared hub that finds `cloud`. It closes a tunnel a second after its room has emptied."""
    hub = _cloud_and_hub[1]
    logged = len(hub.log)
    yield hub
    hub.close_sockets()
    until(lambda: hub.skip(2) or not (cloud.runs and cloud.is_running))
    assert "Traceback" not in hub.log[logged:], hub.log


@pytest.fixture
def own_cloud(tmp_path):
    return Cloud(tmp_path).install()
