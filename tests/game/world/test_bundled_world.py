"""What the bundled adventure promises."""

import pytest

from game.checking.player import Player
from game.checking.porters import GatedPorter
from game.checking.solver import play_through
from game.exploring import actions, describing
from game.exploring.gear import armed
from game.exploring.progress import progress
from game.exploring.views import room_view
from game.fights.odds import combat_odds
from game.world.loading import load_world
from game.world.model import World
from tests.support.charts import bundled_proof
from tests.support.worlds import arrive, spelt_out, take


@pytest.fixture(scope="module")
def proof():
    return bundled_proof()


def test_it_is_as_big_as_promised(proof):
    world = proof.world
    totals = {tally.name: tally.total for tally in progress(proof.end).tallies}
    assert totals["Rooms found"] >= 40
    assert totals["Treasures seen"] == len(world.treasures) >= 60
    assert totals["Monsters beaten"] == len(world.monsters) >= 10
    assert totals["Puzzles solved"] >= 12
    assert len({room.region for room in world.rooms.values()}) >= 5
    assert len({person for room in world.rooms.values() for person in room.people}) >= 8
    assert sum(len(door.needs) > 1 for room in world.rooms.values() for door in room.exits) >= 3


def test_every_point_can_be_won(proof):
    player = Player(proof.world, proof.end.explorer)
    porter = GatedPorter(player)
    # The proof takes only the gates that it needs, and each is worth points.
    for link in proof.world.gated_links:
        if link.key not in player.scene.explorer.exits_taken:
            while not porter.bring([[]], link.room, link):
                assert porter.try_harder(must=True), link.key
            player.go(link)
    made = progress(player.scene)
    assert made.score == made.best_score


def test_no_room_is_filler_and_all_of_it_fits_a_phone(proof):
    for room in proof.world.rooms.values():
        assert set(room.treasures) - {"lint"}, room.name
        assert len(room.description) <= 160, room.name
        assert all(len(door.description or "") <= 24 for door in room.exits), room.name


def test_the_first_room_has_a_silly_weapon_and_a_fight_that_it_wins(proof):
    scene = take(arrive(proof.world), "baguette")
    (monster,) = scene.monsters.values()
    assert scene.backpack[0].weapon
    assert actions.chance_against(scene, monster) > 0.99


def test_the_later_guards_take_better_gear_than_the_first_region_has(proof):
    world = proof.world
    early = armed("", [world.treasures["umbrella"], world.treasures["tea_cosy"]])
    for guard in ("bookworm", "tiger", "troll", "yeti", "grue"):
        assert combat_odds((world.monsters[guard].creature, early)).second < 0.35


def test_neither_ending_needs_any_of_the_secrets(proof):
    data = spelt_out(proof.world)
    for room in data["rooms"].values():
        room["exits"] = [door for door in room["exits"] if not data["rooms"][door["to"]]["secret"]]
    assert len(play_through(World.read(data)).scene.explorer.finished) == 2


def test_every_dark_room_starts_dark(proof):
    world = proof.world
    assert all(world.starts_dark(name) for name, room in world.rooms.items() if room.dark)


def test_each_grab_button_is_short_and_says_what_it_grabs(proof):
    treasures = proof.world.treasures
    buttons = {name: describing.button_names([treasure])[0] for name, treasure in treasures.items()}
    assert len({button.casefold() for button in buttons.values()}) == len(buttons)
    assert max(map(len, buttons.values())) <= 16
    awkward = ("dictionary", "butter", "fools_gold", "stove_door")
    assert [buttons[n] for n in awkward] == ["dictionary", "butter", "fool's gold", "stove door"]


def test_the_lanes_door_is_drawn_once_it_has_a_button():
    first = arrive(load_world())
    again = actions.go(actions.go(first, 2).scene, 1).scene
    assert [[door.number for door in room_view(each).doors] for each in (first, again)] == [
        [1, 2, 3],
        [1, 2, 3, 4],
    ]
