from contextlib import contextmanager

import pytest

from kingclub.refusal import Refusal
from kingclub.words import LANGUAGES


@pytest.fixture
def refused():
    """Expects a refusal with this key, which can be given in every language."""

    @contextmanager
    def expecting(key):
        with pytest.raises(Refusal) as caught:
            yield
        assert caught.value.reason.key.rpartition(".")[2] == key
        assert all(caught.value.reason.spoken(language) for language in LANGUAGES)

    return expecting
