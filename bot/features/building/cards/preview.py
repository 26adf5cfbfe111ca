"""A contribution as players will see it, with every word of it on show."""

from bot.core.naming import UNNAMED
from bot.ui import drawings
from bot.ui.cards import Part, lines
from bot.ui.markup import bold, escape, small
from bot.ui.scenes import close_up, heading
from game.building.assembly import Assembly, check_name, preview
from game.building.blueprints import PRONOUN, Answers, Kind
from game.building.contribution import Contribution, Status, name_in
from game.errors import Refusal
from game.exploring import describing
from game.exploring.actions import pronoun_labels
from game.exploring.bestiary import tells_of
from game.exploring.fight_telling import ICONS as STANCE_ICONS
from game.exploring.gear import armed
from game.exploring.scene import Scene, Thing
from game.fights.naming import attack_sentence, sparring_partner
from game.fights.tactics import STANCES
from game.language.notation import in_quotes
from game.language.speech import (
    any_of,
    say,
    say_count,
    to_say,
)
from game.words import if_visible, sentence
from game.world.objections import Objection
from game.world.things import Monster, Person, Treasure

ICONS = dict(zip(Kind, ("🚪", "💎", "⚔️", "🛡️", "💬", "👹"), strict=True))
ONE_A_LINE = to_say(
    "Players must type all of an answer. If those are several, give each its own line."
)
_STANDINGS = {
    # Translators: labels, under the name of anything that a player has built.
    Status.DRAFT: ("✏️", to_say("A draft that only you can see")),
    Status.PENDING: ("⏳", to_say("Waiting for a keeper")),
    Status.RETURNED: ("↩️", to_say("Returned by a keeper")),
    Status.APPROVED: ("✅", to_say("In the world")),
    Status.WITHDRAWN: ("🚫", to_say("Withdrawn by a keeper")),
}


def standing(contribution: Contribution, assembly: Assembly) -> str:
    is_left_out = contribution.thing_id in assembly.dormant
    if contribution.status is Status.APPROVED and is_left_out:
        return "💤 " + say("Approved, but it no longer fits the world")
    icon, label = _STANDINGS[contribution.status]
    said = f"{icon} {say(label)}"
    if is_left_out:
        return f"{said} · " + say("the approved version no longer fits the world")
    if contribution.live and contribution.status is not Status.APPROVED:
        # Translators: in the world. It follows a label such as "Waiting for a keeper · ".
        return f"{said} · " + say("the approved version stays in")
    if contribution.withdrawn and contribution.status is not Status.WITHDRAWN:
        return f"{said} · " + say("the approved version was withdrawn")
    return said


def left_out(why: Objection) -> str:
    # Translators: of the world. {why} is a whole sentence.
    return say("Left out for now: {why}", why=escape(why.said()))


def and_more(unlisted: int) -> str | None:
    """Ends a list that is cut short."""
    return (
        small(say_count("and {count} more", "and {count} more", unlisted)) if unlisted > 0 else None
    )


def quoted_reason(reason: str) -> str:
    return escape(in_quotes(reason))


def refused(reason: Refusal | str) -> str:
    return f"✋ {escape(str(reason))}"


def unsaved(refusal: Refusal, answers: Answers) -> str:
    """Gives back what was typed into a form that came too late, so that it can be copied."""
    typed = [small(escape(answer)) for answer in answers.values() if if_visible(answer)]
    return lines(refused(refusal), small(say("You typed:")) if typed else None, *typed)


def preview_parts(
    assembly: Assembly, contribution: Contribution, answers: Answers
) -> tuple[list[Part], bool]:
    """The parts, and whether they are free of mistakes."""
    try:
        scene = preview(assembly.world, contribution, answers)
    except Refusal as refusal:
        return [refused(refusal), _as_typed(contribution, answers)], False
    parts = _as_played(scene, contribution)
    thing = scene.world.treasures.get(contribution.thing_id)
    plates = filter(None, (room.plate for room in assembly.world.rooms.values()))
    if thing and any(thing.weight >= plate.weight for plate in plates):
        parts.append(small("⚙️ " + say("However heavy it is, a built treasure presses no plate.")))
    try:
        check_name(assembly, contribution, answers)
    except Refusal as refusal:
        return [refused(refusal), *parts], False
    return parts, True


def _as_typed(contribution: Contribution, answers: Answers) -> str:
    questions = (question for form in contribution.blueprint.forms.values() for question in form)
    if pronoun := pronoun_labels().get(answers.get(PRONOUN, "")):
        answers = {**answers, PRONOUN: pronoun}
    return lines(
        f"### {escape(name_in(answers))}",
        *(
            lines(small(escape(question.label)), escape(answers[question.key]))
            for question in questions
            if question.key != "name" and if_visible(answers.get(question.key, ""))
        ),
    )


def _as_played(scene: Scene, contribution: Contribution) -> list[Part]:
    if scene.room_id == contribution.thing_id:
        return [heading(scene), drawings.room(scene), _way_in(scene)]
    thing = scene.things[0]
    figures = (escape(sentence(figure)) for figure in describing.figures(thing))
    place = "📍 " + say("In {room}", room=bold(scene.room.name))
    return [close_up(scene, thing), lines(*figures, *_samples(thing), place)]


def _way_in(scene: Scene) -> str:
    outside = scene.world.rooms[scene.room.exits[0].to]
    door = outside.exits[0]
    keys = [bold(scene.world.treasure(need).name) for need in door.needs]
    # Translators: where the way into a new room is.
    way = say("From {room}", room=bold(outside.name))
    if door.description:
        # Translators: a player wrote {door}, such as "a tiny door".
        way = say("From {room}, by {door}", room=bold(outside.name), door=escape(door.description))
    return lines(
        f"📍 {way}",
        "🔒 " + say("Needs {key}", key=keys[0]) if keys else None,
        door.locked and small(say("Hint: {hint}", hint=escape(door.locked))),
        "⚠️ " + say("Nobody will see the hint until it has a lock.")
        if door.locked and not keys
        else None,
        *(
            lines(
                f"❔ {escape(each.question)}",
                small(say("Answer: {answers}", answers=escape(any_of(each.answers)))),
                f"⚠️ {say(ONE_A_LINE)}" if any("," in answer for answer in each.answers) else None,
            )
            for each in outside.riddles
        ),
    )


def _samples(thing: Thing) -> list[str]:
    if isinstance(thing, Person):
        return [f"💬 {escape(in_quotes(phrase))}" for phrase in thing.phrases]
    attacker = thing.creature if isinstance(thing, Monster) else armed(say(UNNAMED), [thing])
    target = sparring_partner()
    told = [
        small(f"{icon} {escape(attack_sentence(attacker, target, hit=hit))}")
        for icon, hit in (("💥", True), ("💨", False))
        if thing.weapon
    ]
    if isinstance(thing, Monster):
        told += [
            small(f"{STANCE_ICONS[stance]} {escape(tell)}")
            for stance in STANCES
            for tell in tells_of(thing, stance)
        ]
    if isinstance(thing, Treasure) and thing.image_url:
        told.append(small(f"🖼️ {escape(thing.image_url)}"))
    return told
