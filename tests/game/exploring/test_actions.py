import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.dice import SeededDice
from game.errors import Refusal
from game.exploring import actions, describing
from game.exploring.events import LikeForLike, Swapped
from game.exploring.gear import DUEL_BONUS_CAP, armed
from game.exploring.progress import progress
from game.exploring.scene import Scene
from game.fights.combat import Creature, Weapon
from game.language.speech import speaking
from game.world.loading import load_world
from game.world.things import LINT
from tests.support.languages import only_languages
from tests.support.wandering import MOVES, wander
from tests.support.worlds import (
    arrive,
    census,
    crowded,
    crypt,
    edited,
    fair,
    names,
    take,
    walk,
    yard,
)

YARD = yard()


def test_a_new_backpack_is_full_of_weightless_lint():
    assert arrive(YARD).backpack_menu.lines() == [f"[{n}] lint (0.0 lbs)" for n in (1, 2, 3)]


def test_a_swap_trades_two_places_and_keeps_their_numbers():
    outcome = actions.swap(arrive(YARD), 3, 2)
    assert names(outcome.scene.backpack) == ["lint", "lint", "a bucket"]
    assert names(outcome.scene.ground) == ["a broom", "lint", "a boulder"]
    assert outcome.events == (Swapped(LINT, YARD.treasures["bucket"], is_first=True),)


def test_a_dropped_treasure_stays_where_it_was_left():
    scene = take(walk(take(arrive(YARD), "broom"), "shed"), "iron", dropping="broom")
    assert names(walk(scene, "yard", "shed").ground)[:2] == ["a brass key", "a broom"]


@pytest.mark.parametrize(("slot", "place"), [(0, 1), (4, 1), (1, 0), (1, 4), (-1, -1)])
def test_a_number_off_the_list_is_refused(slot, place):
    with pytest.raises(Refusal, match="There is no number"):
        actions.swap(arrive(YARD), slot, place)


def test_the_weight_limit_is_refused_with_the_numbers():
    with pytest.raises(Refusal, match=r"weighs 90.0 lbs.*to 92.0 lbs.*carry 20.0 lbs"):
        take(take(arrive(YARD), "broom"), "boulder")


def test_a_load_exactly_at_the_limit_is_allowed_despite_rounding():
    def edit(data):
        data["weight_limit"] = 0.3
        data["treasures"]["broom"]["weight"] = 0.1
        data["treasures"]["bucket"]["weight"] = 0.2

    scene = take(take(arrive(edited(YARD, edit)), "broom"), "bucket")
    assert names(scene.backpack) == ["a broom", "a bucket", "lint"]


def test_an_exit_is_known_by_its_description_until_taken():
    shed = walk(arrive(YARD), "shed")
    assert shed.exit_menu.lines() == ["[1] Yard", "[2] a ladder"]
    assert walk(shed, "ladder", "shed").exit_menu.lines() == ["[1] Yard", "[2] Loft"]


def test_a_lock_needs_its_key_once_and_then_stays_open():
    with pytest.raises(Refusal, match="carrying a brass key"):
        walk(arrive(YARD), "hatch")
    vault = walk(take(walk(arrive(YARD), "shed"), "brass"), "yard", "hatch")
    keyless = take(vault, "axe", dropping="key")
    assert walk(keyless, "yard", "vault").room_id == "vault"


def test_every_slot_of_173_can_be_filled():
    scene = arrive(crowded(treasures=173, slots=173))
    for number in range(1, 174):
        scene = actions.swap(scene, 174 - number, number).scene
    assert names(scene.backpack) == [f"thing {n}" for n in range(173, 0, -1)]
    assert names(scene.ground) == ["lint"] * 173


def test_the_stamp_changes_with_any_action_and_with_the_world():
    scene = arrive(YARD)
    there_and_back = walk(scene, "shed", "yard")
    reordered = edited(YARD, lambda data: data["rooms"]["yard"]["treasures"].reverse())
    stamps = {scene.stamp, there_and_back.stamp, Scene(reordered, scene.explorer).stamp}
    assert len(stamps) == 3
    assert arrive(YARD).stamp == scene.stamp


def test_empty_hands_are_the_default_creature():
    assert armed("Ada", [LINT]) == Creature("Ada")


def test_the_best_weapon_and_armour_count_and_armor_class_stops_at_20():
    gear = [YARD.treasures[name] for name in ("broom", "axe", "bucket", "mail")]
    assert armed("Ada", gear) == Creature(
        "Ada", armor_class=20, weapon=Weapon("great axe", 6, "chops")
    )


def test_against_a_player_each_bonus_counts_for_at_most_two():
    creature = armed("Ada", [YARD.treasures["axe"], YARD.treasures["mail"]], DUEL_BONUS_CAP)
    assert (creature.weapon.damage_modifier, creature.armor_class) == (2, 7)


@given(
    st.sampled_from([YARD, crypt(), load_world(), crowded(treasures=4, slots=1, exits=2)]), MOVES
)
def test_no_sequence_of_actions_makes_or_loses_a_treasure(world, moves):
    start = arrive(world)
    end = wander(start, moves)
    expected = census(start)
    expected["lint"] += len(end.backpack) - len(start.backpack)
    assert census(end) == expected


@pytest.mark.parametrize(("modifier", "weapon"), [(-1, "bare hands"), (0, "broom")])
def test_bare_hands_are_used_when_they_are_better(modifier, weapon):
    world = edited(
        YARD, lambda d: d["treasures"]["broom"]["weapon"].update(damage_modifier=modifier)
    )
    broom = world.treasures["broom"]
    assert armed("Ada", [broom]).weapon.name == weapon
    assert ("worse than bare hands" in describing.uses(broom)[0]) == (weapon == "bare hands")


@pytest.mark.parametrize(("slot", "place", "name"), [(2, 3, "lint"), (1, 4, "nail")])
def test_swapping_like_for_like_is_no_move(slot, place, name):
    scene = take(walk(arrive(YARD), "shed"), "3")
    outcome = actions.swap(scene, slot, place)
    assert outcome.scene.explorer is scene.explorer
    assert outcome.events == (LikeForLike(YARD.treasure(name)),)


def test_a_dark_room_with_a_light_lying_in_it_is_no_puzzle():
    world = edited(crypt(), lambda data: data["rooms"]["cellar"]["treasures"].append("candle"))
    outcome = actions.go(arrive(world), 1)
    assert (names(outcome.scene.ground), outcome.events) == (["a rope", "a candle"], ())
    puzzles = next(t for t in progress(outcome.scene).tallies if t.name == "Puzzles solved")
    assert (puzzles.done, puzzles.total) == (0, 2)


def travel(scene, typed):
    return actions.travel(scene, scene.travel_menu.choose(typed)).scene


def test_back_is_the_room_before_even_beside_a_back_door():
    world = edited(YARD, lambda d: d["rooms"]["shed"]["exits"][1].update(description="back door"))
    shed = walk(arrive(world), "shed")
    assert walk(shed, "back").room_id == "yard"
    assert walk(shed, "back door").room_id == "loft"
    assert walk(shed, "back door", "back", "back").room_id == "loft"


def test_at_first_there_is_no_going_back():
    restarted = actions.restart(walk(arrive(YARD), "shed")).scene
    for menu in (arrive(YARD).exit_menu, restarted.exit_menu, restarted.travel_menu):
        with pytest.raises(Refusal, match="nowhere to go back to"):
            menu.choose("back")


def test_after_travelling_or_losing_the_way_back_is_by_travel():
    den = walk(take(arrive(crypt()), "candle"), "steps", "crack")
    for porch in (travel(den, "start"), actions.fight(den, 2, "Ada", SeededDice(0)).scene):
        assert porch.room_id == "porch"
        with pytest.raises(Refusal, match=r"You came from Den.*/travel back"):
            walk(porch, "back")
        assert travel(porch, "back").room_id == "den"


def test_a_short_name_labels_the_button_and_can_be_typed():
    world = edited(YARD, lambda data: data["treasures"]["broom"].update(short_name="besom"))
    scene = arrive(world)
    assert describing.button_names(scene.ground) == ["besom", "bucket", "boulder"]
    assert names(take(scene, "besom").backpack)[0] == "a broom"
    assert travel(walk(scene, "shed"), "besom").room_id == "yard"


def test_rooms_named_by_what_lies_in_them_say_so():
    scene = take(walk(take(walk(arrive(YARD), "shed"), "iron"), "yard"), "broom", dropping="iron")
    with pytest.raises(Refusal) as refusal:
        travel(scene, "key")
    assert str(refusal.value) == (
        '"key" could be [1] Yard (where you saw an iron key) '
        "or [2] Shed (where you saw a brass key). Which one?"
    )


def test_a_pronoun_can_be_typed_in_the_readers_language(tmp_path):
    with only_languages(tmp_path, {"de": {("pronoun", "her"): "ihr"}}), speaking("de"):
        for typed in "Ihr", "her":
            became = actions.become(arrive(fair()), "Maud", "", "", typed)
            assert became.scene.explorer.character.pronoun == "her"
        with pytest.raises(Refusal, match="his, ihr, their oder its"):
            actions.become(arrive(fair()), "Maud", "", "", "euer")
