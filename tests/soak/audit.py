"""Reads the database after the soak, and holds it against what the players saw."""

from collections import Counter, defaultdict

from pydantic import TypeAdapter

from bot.fights.story_text import ending
from game.duels.ladder import RATED_DUELS_A_DAY, STARTING_RATING, day_of
from game.duels.model import Duel, Mode, Stage
from game.duels.telling import story_of
from game.exploring.explorer import Explorer
from tests.soak.duellists import ENDED
from tests.soak.stage import said
from tests.support.loopback.payloads import controls
from tests.support.saves import query, walkthrough
from tests.support.worlds import arrive, census


def audit(stage, explorers, witness):
    for pragma, clean in (("integrity_check", [("ok",)]), ("foreign_key_check", [])):
        found = query(stage.database, f"PRAGMA {pragma}")
        stage.require(found == clean, f"{pragma} says {found}")
    _explorers(stage, explorers)
    load = TypeAdapter(Duel).validate_json
    duels = {n: load(state) for n, state in query(stage.database, "SELECT id, state FROM duels")}
    for duel_id, duel in duels.items():
        stage.tally[f"duels {duel.stage}" + f": {duel.mode}" * (duel.stage is Stage.FOUGHT)] += 1
        stage.require(
            duel.stage not in (Stage.CHALLENGED, Stage.PICKING), f"Duel {duel_id} never ended."
        )
    for table in ("duel_attendance", "duel_pings"):
        stage.require(not query(stage.database, f"SELECT * FROM {table}"), f"{table} is not empty.")
    _sightings(stage, duels, witness)
    _ladder(stage, [duel for duel in duels.values() if duel.stage is Stage.FOUGHT])


def _explorers(stage, explorers):
    start, load = walkthrough()[0], TypeAdapter(Explorer).validate_json
    saves = dict(query(stage.database, "SELECT user_id, state FROM explorers"))
    for explorer in explorers:
        saved, who = load(saves[explorer.player]), f"Player {explorer.player}"
        if explorer.scene:
            stage.require(saved == explorer.scene.explorer, f"{who}'s save is not what they saw.")
        scene, expected = arrive(start.world, saved), census(start)
        expected["lint"] += len(scene.backpack) - len(start.backpack)
        stage.require(census(scene) == expected, f"{who} made or lost a treasure.")


def _sightings(stage, duels, witness):
    for duel_id, seen in witness.duels.items():
        duel, name = duels.get(duel_id), f"Duel {duel_id}"
        if not stage.require(duel, f"{name} was shown and then lost."):
            continue
        # Only from a press is the bot sure to have learnt where the message is.
        if seen.accepted and stage.loopback.messages.exists(seen.message):
            stage.require(controls(seen.message, *ENDED), f"{name}'s message was left behind.")
        if not (seen.accepted or seen.results):
            continue
        if duel.stage is Stage.VOID:
            picked = any("You take the" in said(exchange) for _, exchange in seen.weapons)
            stage.require(not (picked or seen.results), f"{name} was played, and yet is void.")
            continue
        if not stage.require(duel.stage is Stage.FOUGHT, f"{name} was accepted and not fought."):
            continue
        story = story_of(duel)
        stage.require(
            len(seen.results) <= 1 and all(ending(story) in text for text in seen.results),
            f"{name} showed a result other than the stored one.",
        )
        for player, exchange in seen.weapons:
            if "You take the" in said(exchange):
                weapon = duel.sides[duel.side_of(player)].picks.weapon
                stage.require(weapon and weapon.name in said(exchange), f"{name} lost a pick.")


def _ladder(stage, fought):
    """The running totals, worked out again from the duels alone."""
    records, pairs = defaultdict(lambda: [STARTING_RATING, 0, 0, 0]), defaultdict(lambda: [0] * 3)
    rated, played = Counter(), Counter()
    for duel in fought:
        pair = tuple(sorted(side.id for side in duel.sides))
        winner = duel.winner and duel.winner.id
        pairs[pair][pair.index(winner) if winner else 2] += 1
        played[pair, day_of(duel.since)] += 1
        rated[pair, day_of(duel.since)] += bool(duel.ratings)
        for side, (before, after) in zip(duel.sides, duel.ratings or [(0, 0)] * 2, strict=True):
            records[side.id][0] += after - before
            records[side.id][3 if not winner else 1 if winner == side.id else 2] += 1
    for table, columns, expected in (
        ("ratings", "user_id, rating, wins, losses, draws", [(p, *r) for p, r in records.items()]),
        (
            "pairs",
            "low_id, high_id, low_wins, high_wins, draws",
            [(*p, *r) for p, r in pairs.items()],
        ),
        (
            "rating_counts WHERE players",
            "rating, players",
            Counter(r[0] for r in records.values()).items(),
        ),
    ):
        stored = query(stage.database, f"SELECT {columns} FROM {table}")
        stage.require(
            sorted(stored) == sorted(expected), f"{table.split()[0]} disagrees with the duels."
        )
    stage.require(
        all(rated[key] == min(count, RATED_DUELS_A_DAY) for key, count in played.items()),
        "A pair had the wrong number of rated duels in a day.",
    )
    stage.require({duel.mode for duel in fought} == set(Mode), "Some mode was never fought.")
