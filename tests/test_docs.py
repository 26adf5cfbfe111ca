"""The manual's examples run, its links lead somewhere, and it leaves no key or command out."""

import re

import pytest

from game.checking.proof import check_world
from game.world import model, rooms, things
from game.world.tables import WorldTable
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join(page.read_text("utf-8") for page in PAGES)
WORLDS = (ROOT / "docs" / "worlds.md").read_text("utf-8")


def test_the_example_world_can_be_finished_alone_and_with_each_further_example(tmp_path):
    sizes = []
    for number, example in enumerate(re.findall(r"```toml\n(.*?)```", WORLDS, re.DOTALL)):
        (tmp_path / f"{number}.toml").write_text(example, "utf-8")
        end = check_world(tmp_path).end
        assert end.explorer.finished
        sizes.append((len(end.explorer.visited), len(end.explorer.seen)))
    assert sizes == [(4, 5), (6, 5), (7, 5), (7, 5), (8, 6)]


def test_every_key_of_a_world_file_is_in_the_reference():
    found = (value for module in (model, rooms, things) for value in vars(module).values())
    tables = [value for value in found if isinstance(value, type) and issubclass(value, WorldTable)]
    keys = {key for table in tables for key in table.__struct_fields__}
    assert "weight_limit" in keys
    assert [key for key in keys if not re.search(f"`{key}[` ]", WORLDS)] == []


async def test_every_slash_command_and_option_is_in_the_manual(table):
    missing = []
    for command in table.bot.tree.walk_commands():
        shown = re.findall(rf"`/{command.name}\b[^`]*`", MANUAL)
        wanted = [command.name, *(option.display_name for option in command.parameters)]
        missing += [(command.name, word) for word in wanted if word not in "".join(shown)]
    assert missing == []


def test_the_manual_and_the_command_line_name_the_same_commands(grue):
    offered = set(re.findall(r"(?m)^  ([a-z][a-z-]+)  +\S", grue("--help").out))
    assert set(re.findall(r"(?m)(?:^|`|\| )grue ([a-z][a-z-]+)", MANUAL)) == offered
    helps = "".join(grue(command, "--help").out for command in offered)
    flags = set(re.findall(r"--[a-z-]+", helps)) - {"--help"}
    assert [flag for flag in flags if flag not in MANUAL] == []


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    broken = []
    prose = re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append((path, anchor))
    assert broken == []
