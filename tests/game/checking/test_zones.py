"""What a proof keeps up to date, or works out from a part of the world, against all of it."""

import random
from collections import Counter

import pytest

from game.checking import ways_back
from game.checking.player import Player
from game.checking.proof import prove
from game.checking.solver import _Solver
from game.checking.ways_back import Block, blocks_of
from game.exploring.belongings import treasure_ids
from game.exploring.routes import open_rooms, waking_room
from game.exploring.zones import BACKPACK
from game.world.validation import validate_world
from tests.support.gated import small_world
from tests.support.large import divided, sprawl
from tests.support.tangled import tangled
from tests.support.worlds import replay


def worlds():
    yield from (tangled(seed) for seed in range(0, 90, 3))
    yield from (small_world(seed, rooms=6, monsters=True, chutes=seed % 2) for seed in range(60))
    yield from (validate_world(divided(sprawl(25, seed=n), 2, max_load=20)) for n in range(3))


@pytest.fixture
def after_each_move(monkeypatch):
    def play(check):
        did = Player._did

        def checking(player, *arguments):
            did(player, *arguments)
            check(player, player.scene)

        monkeypatch.setattr(Player, "_did", checking)
        assert sum(len(prove(world).moves) for world in worlds()) > 400

    return play


def test_a_zone_is_the_rooms_that_reach_each_other_with_no_gate_between(after_each_move):
    def check(player, scene):
        world, explorer, zone_of = scene.world, scene.explorer, player.zones.of_room
        assert zone_of.keys() == set(open_rooms(world, explorer, world.start))
        ahead = set(open_rooms(world, explorer, scene.room_id, lambda link: not link.exit.gating))
        assert ahead == {room for room in zone_of if zone_of[room] == zone_of[scene.room_id]}
        assert set(filter(player.can_walk_to, world.rooms)) == ahead
        assert player._waking.room(scene.room_id, player._walkable_zones()) == waking_room(scene)

    after_each_move(check)


def test_each_treasure_is_indexed_where_it_really_is():
    def check(player):
        scene, contents = player.scene, player.contents
        real = Counter((BACKPACK, name) for name in treasure_ids(scene.backpack_places))
        for room in scene.explorer.visited:
            if scene.explorer.can_see_ground(room, scene.world):
                ground = enumerate(treasure_ids(scene.belongings.ground(room)), 1)
                real.update((contents.spot_of(room, number), name) for number, name in ground)
        names = ("lint", *scene.world.treasures)
        assert real == {(at, n): count for n in names for at, count in contents.copies(n).items()}
        assert +contents.space == Counter(spot for spot, _ in real.elements())
        for spot in contents.spots:
            there = ((scene.world.treasure(name).weight, name) for at, name in real if at == spot)
            assert contents.lightest(spot, ()) == min(there)[1]

    for world in worlds():
        if not any(ways_back.one_way_trips(world)):
            player = Player(world)
            check(player)
            check(_Solver(player).solve())


def test_a_loser_wakes_by_another_gate_once_a_short_cut_has_opened():
    exits = {
        "start": [{"to": "lane"}, {"to": "yard"}, {"to": "west", "needs": "key"}],
        "lane": [{"to": "start"}, {"to": "track"}],
        "track": [{"to": "lane"}, {"to": "west"}],
        "yard": [{"to": "start"}, {"to": "east"}],
        "west": [{"to": "track"}, {"to": "start", "needs": "key"}, {"to": "porch", "max_load": 1}],
        "east": [{"to": "yard"}, {"to": "lair", "max_load": 1}],
        "porch": [{"to": "west", "max_load": 1}, {"to": "lair"}],
        "lair": [{"to": "east", "max_load": 1}, {"to": "porch"}],
    }
    rooms = {name: {"name": name, "description": ".", "exits": exits[name]} for name in exits}
    rooms["start"]["treasures"], rooms["lair"]["treasures"] = ["key"], ["anvil"]
    rooms["lair"]["monsters"] = ["ogre"]
    weights = {"key": 1, "anvil": 9}
    treasures = {n: {"name": n, "description": ".", "weight": weights[n]} for n in weights}
    ogre = {"name": "Ogre", "description": ".", "hit_points": 500}
    content = {"title": "T", "start": "start", "rooms": rooms, "treasures": treasures}
    player = Player(world := validate_world(content | {"monsters": {"ogre": ogre}}))

    def walk(*route):
        for room in route:
            player.go(next(k for k in world.links[player.here.room_id] if k.exit.to == room))

    def lose_with_the_anvil():
        player.pack(["anvil"])
        player.fight("ogre")
        return player.here.room_id

    player.pack(["key"])
    walk("yard", "east", "lair", "porch", "lair")
    assert lose_with_the_anvil() == "lair"
    player.swap(2, 1)
    walk("porch", "west", "start", "yard", "east", "lair")
    assert lose_with_the_anvil() == "porch"
    assert list(replay(world, player.moves))[-1].explorer == player.scene.explorer


def loopy(seed):
    """A tree with a few more exits, and many that are locked on one side, or gated."""
    pick, ids = random.Random(seed), [f"r{n}" for n in range(10)]
    rooms = {name: {"name": name, "description": ".", "exits": []} for name in ids}
    pairs = [(pick.choice(ids[max(0, n - 3) : n]), ids[n]) for n in range(1, 10 - seed % 2)]
    for near, far in pairs + [pick.choices(ids, k=2) for _ in range(pick.randrange(4))]:
        gate = {"max_load": pick.randrange(3)} if pick.random() < 0.2 else {}
        lock = {"needs": "key"} if pick.random() < 0.3 else {}
        rooms[near]["exits"].append({"to": far, **gate, **lock})
        if gate or pick.random() < 0.9:
            rooms[far]["exits"].append({"to": near, **gate})
    key = {"name": "a key", "description": ".", "weight": 1}
    return validate_world({"title": "T", "start": "r0", "rooms": rooms, "treasures": {"key": key}})


def test_ways_back_are_the_same_by_blocks_as_in_the_whole_world():
    verdicts = Counter()
    for seed in range(300):
        ways = ways_back._GatedWays(world := loopy(seed))
        for link in (link for links in world.links.values() for link in links):
            whole = bool(link.other_side) or ways._is_undone_in(ways._whole, link)
            assert ways._can_be_undone(link) == whole, (seed, link.key)
            verdicts[whole] += 1
    assert min(verdicts[True], verdicts[False]) > 100


def test_a_loop_is_one_block_and_each_door_on_no_loop_is_another():
    exits = {"a": "b", "b": "ac", "c": "d", "d": "be", "e": "d"}
    rooms = {
        name: {"name": name, "description": ".", "exits": [{"to": to} for to in exits[name]]}
        for name in exits
    }
    world = validate_world({"title": "T", "start": "a", "rooms": rooms})
    expected = [Block("d", {*"de"}), Block("b", {*"bcd"}), Block("a", {*"ab"})]
    assert list(blocks_of(world)) == expected
