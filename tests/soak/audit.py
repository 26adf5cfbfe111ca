"""Reads the database after the soak, and holds it against what the players saw."""

from collections import Counter

from bot.arena.story_text import ending
from bot.features.duels.store.duels import DUELS
from game.duels.model import Stage
from game.duels.modes import CHOOSABLE
from game.duels.telling import story_of
from tests.soak.ladders import audit_knights, audit_ladder
from tests.soak.languages import audit_languages, in_each_language, says
from tests.soak.players.puzzlers import audit_tallies
from tests.soak.players.riders import audit_champions
from tests.soak.setting import SERVERS
from tests.soak.stage import said
from tests.soak.witness import ENDED
from tests.support.loopback.payloads import EPHEMERAL, controls

COMMON_DEEDS = (
    *("steps", "swaps", "blows", "hints", "daily moves", "hunt steps", "tournament entries"),
    *("drafts", "submissions", "settings", "deletions", "notes", "reminder settings"),
)
RARE_DEEDS = (
    *("riddles", "trades", "searches", "monster fights", "outwittings", "verdicts", "restrictions"),
    *(
        "tournament plans",
        "predictions",
        "season endings",
        "note removals",
        "thanks",
        "asks",
        "answers",
        "languages",
    ),
)
RARE_EVENTS = (
    *("posts: editions", "posts: hunts", "posts: tournaments", "daily results ranked"),
    *("tournaments won: league", "tournaments won: knockout", "practices fought"),
    *("posts: reminders", "posts: welcomes", "cards read in de", "cards read in pt-BR"),
)
KILLS_THAT_MEET_EVERYTHING = 100


def unexercised(stage):
    """What even the shortest soak must try, and this one has not."""
    modes = "SELECT DISTINCT json_extract(state, '$.mode') FROM duels WHERE stage = 'fought'"
    fought = {mode for (mode,) in stage.query(modes)}
    undone = [deed for deed in COMMON_DEEDS if not stage.tally[f"{deed} acknowledged"]]
    return undone + [mode.value for mode in CHOOSABLE if mode not in fought]


def audit(stage, players, witness):
    for pragma, clean in (("integrity_check", [("ok",)]), ("foreign_key_check", [])):
        found = stage.query(f"PRAGMA {pragma}")
        stage.require(found == clean, f"{pragma} says {found}")
    for player in players:
        with stage.carrying_on():
            player.audit()
    with stage.carrying_on():
        audit_languages(stage)
        audit_tallies(stage)
        audit_champions(stage)
        _duels(stage, witness)
    stage.tally.update(Counter(f"posts: {kind}" for kind, *_ in witness.posts))
    missed = unexercised(stage)
    if stage.tally["faults: SIGKILLs"] >= KILLS_THAT_MEET_EVERYTHING:
        rare = (*(f"{deed} acknowledged" for deed in RARE_DEEDS), *RARE_EVENTS)
        missed += [each for each in rare if not stage.tally[each]]
    stage.require(not missed, f"The soak never tried these: {', '.join(missed)}.")


def _duels(stage, witness):
    rows = stage.query("SELECT id, guild_id, state FROM duels")
    duels = {number: (guild_id, DUELS.parse(state)) for number, guild_id, state in rows}
    for duel_id, seen in witness.duels.items():
        if not any(str(leaver) in seen.first_words for leaver in stage.leavers):
            _sighting(stage, f"Duel {duel_id}", duels.get(duel_id, (None, None))[1], seen)
    fought = [(guild_id, duel) for guild_id, duel in duels.values() if duel.stage is Stage.FOUGHT]
    stage.tally.update("practices fought" if d.is_practice else "duels fought" for _, d in fought)
    audit_knights(stage, [duel for _, duel in fought if duel.is_practice])
    for server in SERVERS:
        rated = [duel for at, duel in fought if at == server.id and not duel.is_practice]
        audit_ladder(stage, server, rated)


def _sighting(stage, name, duel, seen):
    if not stage.require(duel, f"{name} was shown and then lost."):
        return
    if seen.message and seen.message["flags"] & EPHEMERAL:
        stage.require(duel.is_practice, f"{name} was played in a private message.")
    # Only from a press is the bot sure to have learnt where the message is.
    elif seen.accepted and stage.loopback.messages.exists(seen.message):
        stage.require(controls(seen.message, *ENDED), f"{name}'s message was left behind.")
    if not (seen.accepted or seen.results):
        return
    told = [(player, said(each)) for player, each in seen.weapons]
    picks = [(player, text) for player, text in told if says(text, "You take the {choice}.")]
    if duel.stage is Stage.VOID:
        # In a grand joust, a weapon is only half of a pick.
        halves = [duel.mode == "grand-joust" and not side.picks.build for side in duel.sides]
        is_unplayed = all(halves[duel.side_of(player)] for player, _ in picks) and not seen.results
        stage.require(is_unplayed, f"{name} was played, and yet is void.")
    elif stage.require(duel.stage is Stage.FOUGHT, f"{name} was accepted and not fought."):
        results = set(in_each_language(lambda: _result_of(duel))) - {None}
        shown = [[text for text in seen.results if result in text] for result in results]
        stage.require(
            all(len(texts) <= 1 for texts in shown) and sum(map(len, shown)) == len(seen.results),
            f"{name} showed a result other than the stored one.",
        )
    for player, text in picks:
        weapon = duel.sides[duel.side_of(player)].picks.weapon
        stage.require(weapon and any(n in text for n in _names_of(weapon)), f"{name} lost a pick.")


def _result_of(duel):
    """A walkover has no story, and shows no log."""
    story = story_of(duel)
    return story and ending(story, reader=0 if duel.is_practice else None)


def _names_of(weapon):
    labels = in_each_language(lambda: weapon.label)
    return [
        form
        for label in labels
        for form in (label, *getattr(label, "forms", {}).values())
        if len(form) > 1
    ]
