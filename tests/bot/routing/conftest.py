import pytest

from tests.fakes.outfitter import KEYWORDS, needs_the_model


@pytest.fixture(params=["", KEYWORDS], ids=["embeddings", "keywords"])
def mode(request):
    if not request.param:
        needs_the_model()
    return request.param
