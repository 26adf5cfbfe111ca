"""Facing a monster blow by blow, or getting past it without a blow.

A fight holds nobody in place. It waits, as it stands, for whoever walks away from it. Against a
monster that is already beaten it is practice, which can be had anywhere and changes only the
bestiary.
"""

from dataclasses import replace

from msgspec import Struct, structs

from game.dice import Dice
from game.errors import Refusal
from game.exploring import bestiary, events, exchanges
from game.exploring.actions import go
from game.exploring.consequences import after_fight, conclude, next_turn, with_lore
from game.exploring.events import Event, Outcome
from game.exploring.exchanges import YOU, Fray, FrayResult, Intent, Matchup
from game.exploring.explorer import Explorer, Fate
from game.exploring.gear import fighter
from game.exploring.scene import Scene
from game.fights.tactics import Stance
from game.language.speech import say, to_say
from game.world.manners import WayPast
from game.world.model import World
from game.world.things import LINT, Monster, Treasure

_ONLY_THE_BEATEN = to_say(
    "That monster is not here, or not yet beaten. Only a beaten one will practise."
)


class Facing(Struct, frozen=True):
    """A fight as the explorer finds it before an exchange."""

    id: str
    monster: Monster
    matchup: Matchup
    fray: Fray
    is_practice: bool

    @property
    def intent(self) -> Intent:
        return self.matchup.met(self.fray.intent)

    @property
    def hit_points(self) -> tuple[int, int]:
        return self.matchup.hit_points(self.fray, 0), self.matchup.hit_points(self.fray, 1)

    def last_exchange(self, world: World) -> events.Exchanged | None:
        if not self.fray.beats:
            return None
        beat = self.fray.beats[-1]
        used = world.treasures.get(beat.used, LINT) if beat.used else None
        return events.Exchanged(self.monster, self.matchup.creatures, beat, used)


def facing(scene: Scene, monster_id: str, player_name: str) -> Facing | None:
    """None unless a fight with that monster has begun, and can go on from here."""
    explorer, fray = scene.explorer, scene.explorer.frays.get(monster_id)
    if fray is None or not _can_face(scene, monster_id):
        return None
    monster, matchup = scene.world.monsters[monster_id], _matchup(scene, monster_id, player_name)
    return Facing(monster_id, monster, matchup, fray, monster_id in explorer.beaten)


def face(scene: Scene, monster_id: str, dice: Dice) -> Outcome:
    """Begins a fight. One that has begun is left exactly as it is."""
    if not _can_face(scene, monster_id):
        raise Refusal(say(_ONLY_THE_BEATEN))
    if monster_id in scene.explorer.frays:
        return Outcome(scene)
    explorer, fray = next_turn(scene), exchanges.begin(_matchup(scene, monster_id, ""), dice)
    if monster_id not in explorer.beaten:
        explorer = with_lore(explorer, monster_id, tries=explorer.lore_of(monster_id).tries + 1)
    return conclude(scene.world, replace(explorer, frays={**explorer.frays, monster_id: fray}))


def practise(scene: Scene, monster_id: str, dice: Dice) -> Outcome:
    if monster_id not in scene.explorer.beaten:
        raise Refusal(say(_ONLY_THE_BEATEN))
    return face(scene, monster_id, dice)


def strike(scene: Scene, monster_id: str, stance: Stance, player_name: str, dice: Dice) -> Outcome:
    now = _required(scene, monster_id, player_name)
    return _exchanged(scene, now, exchanges.strike(now.matchup, now.fray, stance, dice))


def use(scene: Scene, monster_id: str, slot: int, player_name: str, dice: Dice) -> Outcome:
    """Nothing leaves the backpack."""
    now, treasure = _required(scene, monster_id, player_name), _in_slot(scene, slot)
    name, weakness = scene.world.id_of(treasure), now.monster.weakness
    ways = [] if now.is_practice else _ways_with(now.monster, name)
    if any(scene.carried.issuperset(way.needs) for way in ways):
        return try_on(scene, monster_id, slot)
    if weakness and name in weakness.to and not now.fray.is_weakened:
        return _exchanged(scene, now, exchanges.exploit(now.matchup, now.fray, name, dice))
    if name in now.fray.used:
        raise Refusal(say("You have already tried {thing} in this fight.", thing=treasure.name))
    return _exchanged(scene, now, exchanges.use(now.matchup, now.fray, name, treasure.knack, dice))


def try_on(scene: Scene, monster_id: str, slot: int) -> Outcome:
    """Gets past a monster that is here, if that treasure is the way. A wrong one costs nothing."""
    if not (monster := scene.monsters.get(monster_id)):
        raise Refusal(say("That monster is not here."))
    treasure = _in_slot(scene, slot)
    name = scene.world.id_of(treasure)
    ways = _ways_with(monster, name)
    if way := next((way for way in ways if scene.carried.issuperset(way.needs)), None):
        explorer = after_fight(scene, monster_id, YOU, Fate.OUTWITTED)
        return conclude(scene.world, explorer, events.Outwitted(monster, way))
    if ways:
        snub = to_say("{monster!c} is tempted, but {thing} is not enough by itself.")
    elif monster.weakness and name in monster.weakness.to:
        snub = to_say("{monster!c} flinches from {thing}. That could tell in a fight.")
    else:
        snub = to_say("{monster!c} takes no interest in {thing}.")
    raise Refusal(say(snub, monster=monster.name, thing=treasure.name))


def run(scene: Scene, monster_id: str) -> Outcome:
    """Back the way that the explorer came, if that is open. It ends a practice."""
    now = _required(scene, monster_id, "")
    fled = events.Fled(now.monster, now.is_practice)
    if now.is_practice:
        return conclude(scene.world, _without_fray(next_turn(scene), now), fled)
    before = scene.explorer.room_before(scene.world)
    for number, way in enumerate(scene.ways, 1):
        if way.link.exit.to == before and not way.obstacle:
            outcome = go(scene, number)
            return Outcome(outcome.scene, (fled, *outcome.events))
    return conclude(scene.world, next_turn(scene), fled)


def _exchanged(scene: Scene, now: Facing, result: FrayResult) -> Outcome:
    fray, winner = result
    was = scene.explorer
    lore = bestiary.learned(was.lore_of(now.id), now.monster, now.intent, fray.beats[-1])
    now = structs.replace(now, fray=fray)
    explorer = replace(
        was, frays={**was.frays, now.id: fray}, bestiary={**was.bestiary, now.id: lore}
    )
    scene = Scene(scene.world, explorer)
    if now.is_practice and winner is not None:
        explorer = _without_fray(next_turn(scene), now)
    else:
        explorer = after_fight(scene, now.id, winner)
    happened: list[Event] = [*filter(None, [now.last_exchange(scene.world)])]
    if winner is not None:
        happened.append(events.FrayEnded(now.monster, fray, winner, now.is_practice))
    return conclude(scene.world, explorer, *happened)


def _without_fray(explorer: Explorer, now: Facing) -> Explorer:
    frays = {name: fray for name, fray in explorer.frays.items() if name != now.id}
    watched = explorer.lore_of(now.id).watched + now.fray.count
    return with_lore(replace(explorer, frays=frays), now.id, watched=watched)


def _required(scene: Scene, monster_id: str, player_name: str) -> Facing:
    if now := facing(scene, monster_id, player_name):
        return now
    raise Refusal(say("That fight is not going on here."))


def _can_face(scene: Scene, monster_id: str) -> bool:
    is_beaten = monster_id in scene.explorer.beaten and monster_id in scene.world.monsters
    return is_beaten or monster_id in scene.monsters


def _matchup(scene: Scene, monster_id: str, player_name: str) -> Matchup:
    monster = scene.world.monsters[monster_id]
    return bestiary.matchup(monster_id, monster, fighter(scene, player_name), scene.backpack)


def _in_slot(scene: Scene, slot: int) -> Treasure:
    return scene.backpack[scene.backpack_menu.index(slot)]


def _ways_with(monster: Monster, treasure: str) -> list[WayPast]:
    return [way for way in monster.ways_past if treasure in way.needs]
