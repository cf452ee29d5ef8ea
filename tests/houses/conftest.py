import pytest

from tests.support.local import LocalHubOnRedis
from tests.web.conftest import public_hub  # noqa: F401


@pytest.fixture
def redis_hub(redis_server, tmp_path):
    local = LocalHubOnRedis(tmp_path, redis_server.url)
    yield local
    local.store.close()


@pytest.fixture(params=["hub", pytest.param("redis_hub", marks=pytest.mark.outside)])
def any_hub(request):
    """A hub in this process, once on each store."""
    return request.getfixturevalue(request.param)
