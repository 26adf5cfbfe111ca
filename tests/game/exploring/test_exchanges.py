"""Fights that are taken blow by blow, ways past, the bestiary, and what lurks in the dark."""

from dataclasses import replace

import pytest
from msgspec import structs

from bot.store.explorers import EXPLORERS
from game.checking.proof import prove
from game.dice import SeededDice
from game.errors import Refusal
from game.exploring import actions, bestiary, describing, events, exchanges, fighting, telling
from game.exploring.bestiary import BLANK, habit_in_words, tells_of
from game.exploring.exchanges import IT, YOU, Edge, Fray, Intent, Matchup
from game.exploring.explorer import Fate
from game.exploring.reading import reading
from game.exploring.views import room_view
from game.fights.combat import Attack, Creature, fight
from game.fights.tactics import STANCES, Stance
from game.lab.reading import win_rates
from game.pictures.rooms import draw_room
from game.world.loading import load_world
from game.world.manners import Knack
from tests.support.worlds import arrive, census, crypt, edited, fair, names, take, walk

FAIR, BUNDLED = fair(), load_world()
RECKLESS, GUARDED, PRECISE = STANCES


class Always:
    def __init__(self, pick):
        self.roll = pick


HIGH, LOW = Always(max), Always(min)


def exchange(yours, theirs, dice=HIGH, streak=0, **knack):
    match = Matchup((Creature(), Creature()), ["guarded"], [Knack(**knack)] if knack else [])
    return exchanges.strike(match, Fray(Intent(theirs, 0), streak=streak), yours, dice).fray


def face(scene, monster="goose", seed=0):
    return fighting.face(scene, monster, SeededDice(seed)).scene


def strike(scene, monster="goose", *, well=True, seed=0):
    coming = scene.explorer.frays[monster].intent.stance
    stance = coming.loses_to if well else coming.beats
    return fighting.strike(scene, monster, stance, "Ada", SeededDice(seed)).scene


def use(scene, name):
    return fighting.use(scene, "goose", scene.backpack_menu.choose(name), "Ada", SeededDice(0))


def to_the_end(scene, monster, *, well):
    scene = face(scene, monster)
    while monster in scene.explorer.frays:
        scene = strike(scene, monster, well=well, seed=scene.explorer.turn)
    return scene


def test_the_edge_decides_who_strikes_and_how_hard():
    assert exchange(GUARDED, RECKLESS).beats[0].blows == (Attack(YOU, 10), Attack(IT, 9))
    assert exchange(GUARDED, RECKLESS, LOW).beats[0].blows == (Attack(YOU, 1), Attack(IT, None))
    assert exchange(PRECISE, RECKLESS, LOW).beats[0].blows == (Attack(IT, 18),)
    assert exchange(PRECISE, PRECISE).beats[0].blows == (Attack(IT, 16), Attack(YOU, 16))


def test_each_carried_knack_changes_the_exchange():
    assert exchange(GUARDED, GUARDED, wins_ties="guarded").beats[0].edge is Edge.YOURS
    assert exchange(PRECISE, PRECISE, wins_ties="guarded").beats[0].edge is Edge.EVEN
    assert exchange(GUARDED, RECKLESS, ripostes=6).wounds[IT] == 16
    assert (
        exchange(PRECISE, GUARDED, ripostes=6).wounds[IT] == exchange(PRECISE, GUARDED).wounds[IT]
    )
    assert exchange(GUARDED, RECKLESS, streak=2, builds=3).wounds[IT] == 16
    match = Matchup((Creature(), Creature()), ["reckless"], [Knack(forgives=True, reveals=True)])
    fray = exchanges.begin(match, LOW)
    for _ in range(2):
        fray = exchanges.strike(match, fray, PRECISE, LOW).fray
    assert [beat.edge for beat in fray.beats] == [Edge.EVEN, Edge.THEIRS]
    assert not match.met(Intent(RECKLESS, 0, is_blank=True)).is_blank


def test_each_used_knack_takes_the_place_of_a_blow():
    match, knack = Matchup((Creature(), Creature()), ["guarded"]), Knack(heals=20, hurts=7)
    fray = Fray(Intent(GUARDED, 0), wounds=(12, 0))
    assert exchanges.use(match, fray, "x", knack, LOW).fray.wounds == (0, 7)
    fray, seen = exchanges.use(match, fray, "x", Knack(provokes="reckless"), LOW).fray, []
    for _ in range(3):
        seen.append(fray.intent.stance)
        fray = exchanges.strike(match, fray, GUARDED, LOW).fray
    assert seen == [RECKLESS, RECKLESS, GUARDED]


@pytest.mark.parametrize("habit", [["reckless", "guarded"], ["copy"], ["counter", "precise"]])
def test_a_habit_is_shown_first_and_a_blank_tell_never_breaks_it(habit):
    dummy, dice = Creature(hit_points=10**6), SeededDice(1)
    match, blanks, strays = Matchup((dummy, dummy), habit), 0, 0
    fray = exchanges.begin(match, dice)
    for count in range(1, 200):
        yours = STANCES[dice.roll(0, 2)]
        fray = exchanges.strike(match, fray, yours, dice).fray
        step = habit[count % len(habit)]
        is_true = fray.intent.stance == {"copy": yours, "counter": yours.loses_to}.get(step, step)
        assert is_true or not (fray.intent.is_blank or count < 3)
        assert count >= 3 or not fray.intent.is_blank
        blanks, strays = blanks + fray.intent.is_blank, strays + (not is_true)
    assert blanks > 70
    assert strays > 10
    assert len(fray.beats) == exchanges.MOST_BEATS_KEPT


def test_running_saving_and_beginning_again_all_find_the_fight_as_it_stood():
    scene = strike(face(walk(arrive(FAIR), "tunnel", "green")), well=False)
    before = fighting.facing(scene, "goose", "")
    fled = fighting.run(scene, "goose").scene
    assert (fled.room_id, fighting.facing(fled, "goose", "")) == ("tunnel", None)
    state, checksum = EXPLORERS.encode(walk(fled, "green").explorer)
    loaded = arrive(FAIR, EXPLORERS.decode(1, state.encode(), checksum))
    assert fighting.facing(face(loaded, seed=99), "goose", "") == before
    assert before.hit_points == (35, 300)


def test_fighting_it_out_keeps_its_dice_and_starts_from_any_wounds():
    scene = walk(arrive(FAIR), "tunnel")
    ghost, you = FAIR.monsters["ghost"], replace(Creature("Ada"), pronoun="their")
    (fought,) = actions.fight(scene, 1, "Ada", SeededDice(5)).events
    assert fought.combat == fight((you, ghost.creature), SeededDice(5), opener=1)
    hurt = strike(face(scene, "ghost"), "ghost", well=False)
    outcome = actions.fight(hurt, 1, "Ada", SeededDice(5))
    assert outcome.events[0].combat.creatures[YOU].hit_points < 50
    assert outcome.scene.explorer.frays == {}


def test_a_fight_outlives_an_edit_to_its_monster_and_the_monsters_removal():
    scene = strike(strike(face(arrive(FAIR))))

    def weaken(data):
        data["monsters"]["goose"].update(hit_points=2, tells=None, habit={"order": ["copy"]})

    def remove(data):
        data["rooms"]["green"].update(monsters=[], exits=data["rooms"]["green"]["exits"][1:])
        del data["monsters"]["goose"]

    weak = arrive(edited(FAIR, weaken), scene.explorer)
    now = fighting.facing(weak, "goose", "")
    assert (now.hit_points[IT], now.fray.intent.stance) == (1, PRECISE)
    assert "goose" in strike(weak).explorer.beaten
    without = arrive(edited(FAIR, remove), scene.explorer)
    assert (fighting.facing(without, "goose", ""), bestiary.entries(without)) == (None, [])
    assert fighting.facing(arrive(FAIR, without.explorer), "goose", "").fray.count == 2


def test_things_are_used_once_a_fight_and_never_lost():
    start = take(take(take(arrive(FAIR), "bell"), "toffee"), "ticket")
    scene = use(face(start), "bell").scene
    assert fighting.facing(scene, "goose", "").hit_points == (50, 200)
    assert bestiary.entry(scene, "goose").weakness == "a bell"
    with pytest.raises(Refusal, match="already tried a bell"):
        use(scene, "bell")
    useless = use(scene, "ticket")
    assert "Gus is unmoved" in telling.tell(useless.scene, useless.events[0])[0].headline
    assert names(useless.scene.backpack) == names(start.backpack)


@pytest.mark.parametrize("has_begun", [False, True])
def test_a_way_past_clears_the_way_leaves_the_loot_and_uses_nothing_up(has_begun):
    scene = take(take(arrive(FAIR), "bun"), "bell")
    with pytest.raises(Refusal, match="flinches"):
        fighting.try_on(scene, "goose", 2)
    past = (use(face(scene), "bun") if has_begun else fighting.try_on(scene, "goose", 1)).scene
    assert (census(past), past.explorer.frays) == (census(scene), {})
    assert "a feather" in names(past.ground)
    assert bestiary.entry(past, "goose").standing == "outwitted"
    assert walk(past, "shy").room_id == "shy"


def test_a_hit_that_does_nothing_is_told_without_a_figure():
    outcome = fighting.strike(face(arrive(FAIR)), "goose", GUARDED, "Ada", LOW)
    grazed = replace(outcome.events[0].beat, blows=(Attack(IT, 0), Attack(IT, 1)))
    told = telling.tell(outcome.scene, structs.replace(outcome.events[0], beat=grazed))
    assert [each.headline for each in told[1:]] == [
        "Gus strikes you, harmlessly.",
        "Gus strikes you for 1.",
    ]


def test_the_checker_takes_a_way_past_and_says_when_there_is_none_to_take():
    assert "use [1] a bun on [1] Gus the goose" in [move.typed for move in prove(FAIR).moves]
    hungry = edited(FAIR, lambda data: data["rooms"]["green"]["treasures"].remove("bun"))
    assert "the way past needs bun" in prove(hungry).problems[0][1]


def test_the_bestiary_keeps_what_was_learned_and_practice_changes_nothing_else():
    scene = walk(arrive(FAIR), "tunnel")
    with pytest.raises(Refusal, match="not yet beaten"):
        face(scene, "goose")
    won = walk(to_the_end(scene, "ghost", well=True), "green")
    entry = bestiary.entry(won, "ghost")
    assert (entry.fate, entry.can_practise) == (Fate.FIRST_TRY, True)
    assert all(tell in tells_of(entry.monster, stance) for stance, tell in entry.tells)
    practised = to_the_end(won, "ghost", well=False)
    unlearned = replace(practised.explorer, turn=won.explorer.turn, bestiary=won.explorer.bestiary)
    assert unlearned == won.explorer
    again = bestiary.entry(actions.restart(practised).scene, "ghost")
    assert (again.habit, again.can_practise) == (habit_in_words("ghost", entry.monster), False)


@pytest.mark.parametrize("how", ["losing", "restarting"])
def test_a_second_try_is_not_a_first(how):
    scene = walk(arrive(FAIR), "tunnel")
    if how == "losing":
        scene = to_the_end(scene, "ghost", well=False)
    else:
        scene = actions.restart(face(scene, "ghost")).scene
    assert scene.room_id == "green"
    won = actions.fight(walk(scene, "tunnel"), 1, "Ada", SeededDice(1)).scene
    assert bestiary.entry(won, "ghost").fate is Fate.BEATEN


def test_a_win_after_a_restart_keeps_the_medal_and_is_not_told_as_a_first_try():
    scene, told = arrive(FAIR), []
    for _ in range(2):
        scene = face(walk(scene, "tunnel"), "ghost")
        while fray := scene.explorer.frays.get("ghost"):
            outcome = fighting.strike(scene, "ghost", fray.intent.stance.loses_to, "Ada", HIGH)
            scene = outcome.scene
        told.append(telling.tell(scene, outcome.events[-1])[0].detail)
        scene = actions.restart(scene).scene
    assert told == ["At the first try, too.", ""]
    assert bestiary.entry(scene, "ghost").fate is Fate.FIRST_TRY


def test_a_monster_from_before_tells_has_some_and_its_old_victor_can_practise():
    world = crypt()
    scene = arrive(world, replace(arrive(world).explorer, beaten=("rat",)))
    begun = face(scene, "rat")
    assert reading(begun, fighting.facing(begun, "rat", "")).tells[0].startswith("Nib ")
    assert bestiary.entry(scene, "rat").fate is Fate.BEATEN


def test_lingering_unlit_brings_warnings_and_then_costs_only_the_walk():
    first = walk(take(arrive(FAIR), "bun"), "tunnel")
    second = actions.linger(first).scene
    assert [describing.warning(first), describing.warning(second)] == ["A rustle.", "A breath."]
    assert "a great many teeth" in draw_room(room_view(second)).alt
    assert describing.warning(walk(second, "green", "tunnel")) == "A rustle."
    taken = actions.linger(second)
    assert isinstance(taken.events[0], events.Taken)
    assert (taken.scene.room_id, names(taken.scene.backpack)[0]) == ("green", "a bun")
    lit = edited(FAIR, lambda data: data["treasures"]["bun"].update(light=True))
    for safe in arrive(lit, second.explorer), to_the_end(first, "ghost", well=True):
        assert (actions.linger(safe).scene, describing.warning(safe)) == (safe, "")


def test_the_dark_carries_nobody_through_a_gate_and_stops_nobody_who_keeps_moving():
    def gate_the_tunnel(data):
        gate = {"needs": "bun", "each_time": True}
        rooms, cave = data["rooms"], {"description": ".", "dark": ".", "region": "ride"}
        rooms["green"]["exits"][2] |= gate
        rooms["tunnel"]["exits"] = [{"to": "green", **gate}, {"to": "cave"}]
        rooms["cave"] = {**cave, "name": "Cave", "exits": [{"to": "tunnel"}]}

    scene = walk(take(arrive(edited(FAIR, gate_the_tunnel)), "bun"), "tunnel")
    scene = arrive(scene.world, replace(scene.explorer, rooms_lit=frozenset({"tunnel"})))
    scene = walk(take(scene, "lint", dropping="bun"), *["cave", "tunnel"] * 3, "cave")
    assert scene.room_id == "cave"
    assert actions.linger(scene).scene.room_id == "tunnel"


def test_every_bundled_monster_has_a_character_of_its_own():
    monsters = BUNDLED.monsters.values()
    tells = [tell for m in monsters for kind in (*Stance, BLANK) for tell in getattr(m.tells, kind)]
    assert len(set(tells)) == len(tells) >= 7 * len(monsters)
    assert all(m.habit.text and m.weakness.hint for m in monsters)
    assert sum(bool(m.ways_past) for m in monsters) >= 4
    assert BUNDLED.regions["dark"].lurker


@pytest.mark.full
def test_reading_pays_from_the_second_region_on():
    table = list(win_rates(BUNDLED, fights=150))
    assert {row.monster for row in table} == BUNDLED.monsters.keys()
    for row in (row for row in table if row.region != "visitor_centre"):
        assert row.by_tells_and_habit >= max(0.9, row.at_random + 0.25), row
