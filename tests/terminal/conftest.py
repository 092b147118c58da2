import pytest

from arcade.catalog import GAMES


@pytest.fixture(params=[entry.name for entry in GAMES])
def name(request):
    """Each game in the catalog."""
    return request.param
