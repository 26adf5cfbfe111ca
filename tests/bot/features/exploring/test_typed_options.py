"""Slash commands' options, in the bundled world."""

import pytest

from game.world.loading import load_world


@pytest.fixture
def world():
    return load_world()


async def test_small_words_before_a_name_are_understood(alice):
    await alice.types("go", exit="to lost property")
    assert "💬" in (await alice.types("talk", target="to the attendant")).text
    assert "school reports" in (await alice.types("examine", target="at the drawer")).text
    await alice.types("go", exit="into the ticket hall")
    await alice.types("go", exit="through gift shop")
    await alice.types("go", exit="to lost property")
    assert (await alice.scene()).room_id == "lost_property"


async def test_it_all_and_lists_need_no_question(alice):
    await alice.types("examine", target="baguette")
    await alice.types("swap", grab="it")
    assert (await alice.scene()).carried == {"baguette", "lint"}
    assert "no reply from a stale baguette" in (await alice.types("talk", target="it")).text
    await alice.types("go", exit="lost property")
    assert 'no "love"' in (await alice.types("swap", grab="love")).text
    assert "so you leave some false teeth" in (await alice.types("swap", grab="all")).text
    await alice.types("swap", drop="glove and umbrella")
    assert (await alice.scene()).carried == {"baguette", "lint"}
    await alice.types("swap", drop="[2] lint", grab="them")
    assert (await alice.scene()).carried == {"baguette", "left_glove", "umbrella"}
    assert "cannot be carried off" in (await alice.types("swap", grab="drawer")).text


async def test_lint_is_suggested_once_unless_by_number(alice):
    assert len(await alice.suggestions("swap", "drop")) == 1
    assert len(await alice.suggestions("swap", "drop", "3")) == 1
