"""All that an explorer has to go on before a pick, in plain sentences."""

from typing import NamedTuple

from game.exploring import bestiary
from game.exploring.bestiary import BLANK, tells_of
from game.exploring.explorer import Lore
from game.exploring.fighting import Facing
from game.exploring.scene import Scene
from game.fights import tricks
from game.fights.tricks import Tell, one_of
from game.language.speech import say
from game.world.manners import HEADS


class Reading(NamedTuple):
    background: list[str]
    """What is known of its ways, and what one that lags showed last."""
    tells: list[str]
    notes: list[str]
    """What can be said of this turn."""


def reading(scene: Scene, now: Facing) -> Reading:
    lore = scene.explorer.lore_of(now.id)
    return Reading(_background(scene, now, lore), _tells(now, lore), _notes(now, lore))


def _background(scene: Scene, now: Facing, lore: Lore) -> list[str]:
    entry, intent, trick = bestiary.entry(scene, now.id), now.intent, now.monster.trick
    told = [say("Habit: {habit}", habit=entry.habit)] if entry.habit else []
    if entry.trick and not now.matchup.is_foiled:
        told.append(say("Trick: {trick}", trick=entry.trick))
    elif trick and trick.hint and not now.matchup.is_foiled:
        told.append(trick.hint)
    if earlier := intent.cue.earlier:
        tell = _words(now, lore, earlier, is_blank=intent.is_blank)
        told.append(say("A moment ago: {tell}", tell=tell))
    return told


def _tells(now: Facing, lore: Lore) -> list[str]:
    intent, trick = now.intent, now.monster.trick
    words = [_words(now, lore, tell, is_blank=intent.shows_nothing) for tell in intent.cue.tells]
    if trick and trick.kind == intent.trick:
        return tricks.in_words(intent.cue, words, trick.heads, trick.signs, trick.decoys)
    # An edit may have taken the trick from a monster that is in the middle of it.
    return tricks.in_words(intent.cue, words, HEADS, [tricks.twist(intent.trick, intent.cue)], [])


def _words(now: Facing, lore: Lore, tell: Tell, *, is_blank: bool) -> str:
    words = one_of(tells_of(now.monster, BLANK if is_blank else tell.stance), tell.number)
    is_known = not is_blank and bestiary.key_of(now.monster, tell) in lore.tells
    return f"{words} ({tell.stance.label})" if is_known and now.intent.ruse else words


def _notes(now: Facing, lore: Lore) -> list[str]:
    intent, stance = now.intent, now.intent.stance
    if intent.is_blank:
        if intent.ruse:
            # Translators: "it" is a monster, of any gender.
            return [say("No tell a moment ago, so it keeps to its habit.")]
        # Translators: "it" is a monster, of any gender.
        return [say("No tell, so it keeps to its habit.")]
    if intent.ruse:
        is_known = bestiary.sign_of(now.monster, intent.ruse) in lore.bluffs
        return [say("Last time, that sign meant a bluff.")] if is_known else []
    notes = []
    if now.matchup.is_foiled:
        notes.append(say("A knack of yours foils its trick, so the tell is true."))
    elif now.monster.trick:
        notes.append(say("No trick this turn, so the tell is true."))
    if bestiary.key_of(now.monster, intent.cue.tells[0]) in lore.tells:
        notes.append(
            # Translators: of a tell. Both places are stances.
            say(
                "Last time, that meant {stance}. {other!c} beats it.",
                stance=stance.label,
                other=stance.loses_to.label,
            )
        )
    return notes
