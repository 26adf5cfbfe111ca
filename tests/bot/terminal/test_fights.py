"""What a use costs, and what a tricky monster shows, in the terminal."""

import pytest

from tests.support import FIXTURES

FAIR = FIXTURES / "fair.toml"


def last_reply(grue, *lines, world=FAIR):
    typed = "".join(f"{line}\n" for line in (*lines, "quit"))
    played = grue("play", "--new", "--seed", 0, typed=typed, WORLD_PATH=world).out
    return played.rpartition(f"> {lines[-1]}\n")[2].partition("\n> quit")[0].strip()


@pytest.mark.parametrize("leaving", [["run"], ["go tunnel", "go green"], ["run", "look"]])
@pytest.mark.parametrize("trying", ["use ticket", "use ticket on gus", "give ticket to gus"])
def test_a_wrong_thing_is_free_once_the_fight_has_been_left(grue, leaving, trying):
    reply = last_reply(grue, "take ticket", "face", "r", *leaving, trying)
    assert reply == "Gus takes no interest in a ticket."


@pytest.mark.parametrize("resuming", ["face", "g"])
def test_it_takes_a_turn_once_the_fight_is_on_show_again(grue, resuming):
    reply = last_reply(grue, "take ticket", "face", "run", resuming, "use ticket")
    assert reply.startswith("You brandish a ticket. Gus is unmoved.")


def test_a_vote_is_shown_and_then_written_up(grue, tmp_path):
    world = tmp_path / "votes.toml"
    trick = '[monsters.goose.trick]\nkind = "votes"\nheads = ["Beak", "Wing", "Foot"]\n'
    world.write_text(f"{FAIR.read_text('utf-8')}\n{trick}", "utf-8")
    shown = last_reply(grue, "face", world=world).splitlines()[-3:]
    assert [line.partition(": Gus ")[0] for line in shown] == ["Beak", "Wing", "Foot"]
    assert "Trick: Its three tells are votes" in last_reply(grue, "face", *"pr", world=world)
    assert "and do better" in last_reply(grue, "fight")
    assert "to fight blow by blow." in last_reply(grue, "fight", world=world)
    assert "Trick: not known" in last_reply(grue, "bestiary gus", world=world)
    assert "two outvote one" in last_reply(grue, "face", *"pr", "bestiary gus", world=world)


def test_a_player_with_no_name_fights_as_the_explorer(grue):
    assert "Explorer strikes Gus" in last_reply(grue, "face", "g")
