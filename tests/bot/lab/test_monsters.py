import json

from tests.support import FIXTURES


def test_the_table_of_win_rates(grue):
    fair = FIXTURES / "fair.toml"
    heading, goose, ghost = grue("monsters", fair, "--fights", 20).out.splitlines()
    assert "Fight it out  Random  Tells  Tells and habit" in heading
    assert (goose.split()[:3], ghost.split()[4]) == (["goose", "0%", "0%"], "100%")
    rows = json.loads(grue("monsters", fair, "--fights", 20, "--json").out)["monsters"]
    assert [row["monster"] for row in rows] == ["goose", "ghost"]
    refused = grue("monsters", "--fights", 0)
    assert (refused.status, "must be from 1 to" in refused.err) == (1, True)
