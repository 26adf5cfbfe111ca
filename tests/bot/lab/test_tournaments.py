import json


def test_the_simulations_print_as_a_table_or_as_json(grue):
    figures = json.loads(grue("tournaments", "--runs", "2", "--seed", "3", "--json").out)
    assert [sum(each["titles"]) for each in figures["by_order_of_joining"].values()] == [1, 1]
    lines = grue("tournaments", "--runs", "2", "--seed", "3").out.splitlines()
    for line, (name, won) in zip(lines[-9:], figures["best_rider"].items(), strict=True):
        assert line.split() == [*name.split(), f"{won['titles']:.1%}", f"{won['bouts']:.1%}"]
    assert "--runs must be at least 1, not 0" in grue("tournaments", "--runs", "0").err
