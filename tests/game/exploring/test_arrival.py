"""A host edits or switches the world while games are saved in it."""

from dataclasses import replace

import pytest

from game.checking.proof import check_world, prove
from game.checking.solver import play_through
from game.exploring import actions, arrival
from game.exploring.events import WorldShifted
from game.exploring.progress import progress
from game.world.loading import load_world
from tests.support.charts import playthrough
from tests.support.worlds import arrive, census, crypt, edited, names, replay, take, walk, yard

YARD, CRYPT = yard(), crypt()


def rename(data, table, old, new):
    def renamed(value):
        if isinstance(value, dict):
            return {
                renamed(k): v if k in ("name", "type") else renamed(v) for k, v in value.items()
            }
        if isinstance(value, list):
            return [renamed(item) for item in value]
        return new if value == old else value

    assert old in data[table]
    data.update(renamed(data))


def add_room(data):
    data["treasures"]["coin"] = {"name": "a coin", "description": "New.", "weight": 0.1}
    data["rooms"]["porch"]["treasures"].insert(0, "coin")
    data["rooms"]["porch"]["exits"].insert(0, {"to": "vestry", "needs": "coin"})
    data["rooms"]["vestry"] = {"name": "V", "description": ".", "exits": [{"to": "porch"}]}


def remove_room(data):
    del data["rooms"]["nave"]
    data["rooms"]["porch"]["exits"][1] = {"to": "stair", "needs": "slab"}
    data["rooms"]["stair"]["exits"][0] = {"to": "porch"}


def move_treasure(data):
    data["rooms"]["porch"]["treasures"].remove("slab")
    data["rooms"]["den"]["treasures"].append("slab")


def remove_treasure(data):
    del data["treasures"]["cudgel"]
    data["rooms"]["porch"]["treasures"].remove("cudgel")


def move_room_behind_a_lock(data):
    data["rooms"]["porch"]["exits"][0] = {"to": "gate", "needs": "cudgel"}
    exits = [{"to": "porch"}, {"to": "cellar"}]
    data["rooms"]["gate"] = {"name": "Gate", "description": ".", "exits": exits}


EDITS = {
    "room and treasure added": add_room,
    "room renamed": lambda data: rename(data, "rooms", "cellar", "vault"),
    "start renamed": lambda data: rename(data, "rooms", "porch", "lobby"),
    "room removed": remove_room,
    "room moved behind a lock": move_room_behind_a_lock,
    "room made dark": lambda data: data["rooms"]["nave"].update(dark="Black."),
    "treasure renamed": lambda data: rename(data, "treasures", "rope", "cord"),
    "monster renamed": lambda data: rename(data, "monsters", "rat", "vole"),
    "treasure moved": move_treasure,
    "treasure removed": remove_treasure,
    "fewer slots": lambda data: data.update(backpack_slots=1),
    "173 slots": lambda data: data.update(backpack_slots=173),
    "lower weight limit": lambda data: data.update(weight_limit=25),
    "title changed": lambda data: data.update(title="The Vaults"),
}


def treasures_in(scene):
    return {name: count for name, count in census(scene).items() if name != "lint"}


@pytest.mark.full
@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_a_save_from_any_point_loads_whole_and_can_finish(edit):
    changed = edited(CRYPT, edit)
    assert prove(changed).problems == []
    for saved in replay(CRYPT, prove(CRYPT).moves):
        loaded = arrive(changed, saved.explorer)
        assert treasures_in(loaded) == treasures_in(arrive(changed))
        assert changed.title in play_through(changed, loaded.explorer).scene.explorer.finished
        assert treasures_in(arrive(CRYPT, loaded.explorer)) == treasures_in(saved)


def test_playing_another_world_and_switching_back_changes_nothing():
    before = take(walk(take(arrive(YARD), "broom"), "shed"), "nail", dropping="broom")
    abroad = play_through(load_world(), before.explorer).scene
    after = arrive(YARD, abroad.explorer)
    assert after.room_id == "shed"
    assert (names(after.backpack), names(after.ground)) == (
        names(before.backpack),
        names(before.ground),
    )


def progress_of(explorer):
    return replace(explorer, turn=0, elsewhere=())


def test_nothing_done_in_another_world_touches_the_first_though_they_share_ids():
    proof = check_world()
    bundled, first = proof.world, proof.end.explorer
    assert {"shed", "brass_key"} <= {*first.visited, *first.seen} & {*YARD.rooms, *YARD.treasures}
    scene = arrival.arrive(YARD, first).scene
    assert (scene.room_id, list(scene.explorer.visited)) == ("yard", ["yard"])
    second = walk(actions.restart(walk(scene, "shed")).scene, "shed").explorer
    back = arrival.arrive(bundled, second).scene
    assert progress_of(back.explorer) == progress_of(first)
    again = arrival.arrive(YARD, actions.restart(back).scene.explorer).scene.explorer
    assert progress_of(again) == progress_of(second)
    assert len(again.elsewhere) == 1


def test_a_restart_undoes_all_of_this_world_and_nothing_else_that_the_save_holds():
    """A save of format 2 holds every world that was played, in one."""
    proof = check_world()
    first = proof.end.explorer
    fresh = arrive(proof.world).explorer
    restarted = actions.restart(proof.end).scene.explorer
    assert replace(restarted, turn=0, visited=fresh.visited, bestiary={}) == fresh
    mixed = replace(first, visited={**first.visited, CRYPT.start: first.turn})
    left = actions.restart(arrival.arrive(CRYPT, mixed).scene).scene.explorer
    back = arrival.arrive(proof.world, left).scene
    assert (progress(back), back.backpack) == (progress(proof.end), proof.end.backpack)


def test_new_wording_leaves_a_save_as_it_was():
    before = walk(take(arrive(YARD), "broom"), "shed")
    reworded = edited(YARD, lambda data: data["treasures"]["broom"].update(name="a besom"))
    after = arrival.arrive(reworded, before.explorer)
    assert (after.scene.room_id, names(after.scene.backpack)[0], after.events) == (
        "shed",
        "a besom",
        (),
    )


def test_a_treasure_whose_slot_is_gone_takes_a_free_one_or_goes_home_for_good():
    before = take(take(arrive(YARD), "broom", dropping="3"), "bucket", dropping="2")
    cramped = arrival.arrive(
        edited(YARD, lambda data: data.update(backpack_slots=1)), before.explorer
    )
    assert cramped.events == (WorldShifted(),)
    assert (names(cramped.scene.backpack), names(cramped.scene.ground)[1]) == (
        ["a broom"],
        "a bucket",
    )
    emptied = take(walk(take(cramped.scene, "lint", dropping="broom"), "shed"), "nail")
    assert names(emptied.backpack) == ["a nail"]


def test_a_treasure_that_leaves_the_world_is_missed_and_pushes_nothing_out_on_its_return():
    def remove_broom(data):
        del data["treasures"]["broom"]
        data["rooms"]["yard"]["treasures"].remove("broom")

    without = arrival.arrive(edited(YARD, remove_broom), take(arrive(YARD), "broom").explorer)
    assert without.events == (WorldShifted(),)
    after = arrive(YARD, take(without.scene, "bucket", dropping="1").explorer)
    assert names(after.backpack) == ["a bucket", "a broom", "lint"]


def test_a_key_left_in_a_room_that_is_then_locked_with_it_goes_home():
    in_loft = edited(YARD, lambda data: data["rooms"]["loft"].update(treasures=["lint"]))
    before = take(
        walk(take(walk(arrive(in_loft), "shed"), "iron"), "ladder"), "lint", dropping="iron"
    )

    def lock_the_loft(data):
        data["rooms"]["shed"]["exits"].pop()
        data["rooms"]["yard"]["exits"].append({"to": "loft", "needs": "iron_key"})

    after = arrival.arrive(edited(in_loft, lock_the_loft), before.explorer)
    assert after.events == (WorldShifted(),)
    assert after.scene.room_id == "yard"
    assert "an iron key" in after.scene.lying_in("shed")


def test_a_new_edition_of_the_same_world_moves_nobody_and_tells_nothing():
    """A release may count editions another way."""
    for scene in playthrough():
        again = arrival.arrive(scene.world, replace(scene.explorer, edition=0))
        assert (again.scene.explorer, list(again.events)) == (scene.explorer, [])
