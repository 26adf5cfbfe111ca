import json

import pytest

from bot.core.quick_json import from_json, to_json
from game.language.retelling import retelling


@pytest.mark.parametrize("text", ["Tür 🚪", retelling("a hat", "ein Hut"), "half \ud83d a pair"])
def test_any_text_is_written_and_read_as_the_standard_library_would(text):
    payload = {"label": text, "id": 2**63}
    assert json.loads(to_json(payload).encode()) == payload
    assert from_json(json.dumps(payload)) == payload


def test_what_is_not_json_raises_the_error_that_callers_know():
    with pytest.raises(json.JSONDecodeError):
        from_json("<html>")
