"""Random worlds with everything that a save records, and no care that they can be finished."""

import random

from game.world.validation import validate_world
from tests.support.gated import small_content
from tests.support.large import sprawl


def tangled(seed):
    """One in three has gates. Whatever waits for something mostly waits for it far away."""
    pick = random.Random(seed)
    if seed % 3:
        content = sprawl(14, seed=seed)
    else:
        content = small_content(seed, rooms=7, treasures=5, monsters=True) | {"people": {}}
    rooms, treasures = content["rooms"], content["treasures"]
    ids, names, puzzles = list(rooms), list(treasures), [f"p{n}" for n in range(5)]

    def milestone():
        kinds = {"visited": ids, "grabbed": names, "seen": names, "solved": puzzles}
        kinds |= {"beaten": list(content["monsters"]), "finished": [True]}
        kinds["lit"] = [name for name in ids if "dark" in rooms[name]]
        kinds["pressed"] = [name for name in ids if "plate" in rooms[name]]
        chosen = pick.sample([kind for kind in kinds if kinds[kind]], pick.choice([1, 2, 3]))
        every = {kind: pick.choice(kinds[kind]) for kind in chosen}
        return every if pick.random() < 0.3 else [{kind: every[kind]} for kind in every]

    def sometimes(key, make=milestone):
        return {key: make()} if pick.random() < 0.35 else {}

    for name in puzzles:
        room, gift = rooms[pick.choice(ids)], f"gift-{name}"
        treasures[gift] = {"name": gift, "description": ".", "weight": pick.choice([1, 2, 30])}
        treasures[gift] |= sometimes("adds_slots", lambda: 1) | sometimes("armour", lambda: 1)
        puzzle = {"id": name, "gives": gift, **sometimes("after")}
        match pick.randrange(3):
            case 0:
                puzzle |= {"name": name, "question": "?", "answers": "yes"}
                room.setdefault("riddles", []).append(puzzle)
            case 1:
                puzzle |= {"name": name, "description": "."}
                puzzle |= sometimes("needs", lambda: pick.choice(names))
                room.setdefault("scenery", []).append(puzzle)
            case 2:
                trade = puzzle | {"wants": pick.choice(names), "offer": "."}
                _add_person(content, room, name, trades=[trade], **sometimes("after"))
        _add_person(content, room, f"passer-{name}", **sometimes("after"), **sometimes("until"))
        names.append(gift)
    for monster in content["monsters"].values():
        monster |= sometimes("loot", lambda: [pick.choice(names)])
        monster |= sometimes("hit_points", lambda: pick.choice([55, 200]))
        monster |= sometimes("ways_past", lambda: [{"needs": pick.choice(names), "text": "."}])
    for name in pick.sample(ids[1:], 2):
        first, way_back = rooms[name]["exits"][0], {}
        door = next(door for door in rooms[first["to"]]["exits"] if door["to"] == name)
        door["awaits"] = milestone()
        if pick.random() < 0.5 and door.get("needs") == first.get("needs"):
            way_back["awaits"] = door["awaits"]
        first |= way_back
    if seed % 3 and pick.random() < 0.5:
        rooms[pick.choice(ids)]["exits"].append({"to": pick.choice(ids)})
    lurker = {"warnings": ["One.", "Two.", "Three."], "strikes": ".", **sometimes("until")}
    content["regions"] = {"all": {"name": "All", "lurker": lurker}}
    for room in rooms.values():
        room["region"] = "all"
    for key, extra in (("goal", {}), ("sequel", {"title": "Again"}))[: pick.randrange(3)]:
        content[key] = {"description": ".", "ending": ".", "room": pick.choice(ids), **extra}
        content[key] |= sometimes("after") | sometimes("needs", lambda: pick.choice(names))
    return validate_world(content)


def _add_person(content, room, name, **more):
    content["people"][name] = {"name": name, "description": ".", "phrases": ["Hello."], **more}
    room.setdefault("people", []).append(name)
