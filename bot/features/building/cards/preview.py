"""A contribution as players will see it, with every word of it on show."""

from bot.ui import drawings
from bot.ui.cards import Part, lines
from bot.ui.markup import bold, escape, small
from bot.ui.scenes import close_up, heading
from game.building.assembly import Assembly, check_name, preview
from game.building.blueprints import Answers, Kind
from game.building.contribution import Contribution, Status, name_in
from game.errors import Refusal
from game.exploring import telling
from game.exploring.bestiary import tells_of
from game.exploring.fight_telling import ICONS as STANCE_ICONS
from game.exploring.gear import armed
from game.exploring.scene import Scene, Thing
from game.fights.combat import Creature
from game.fights.naming import attack_sentence
from game.fights.tactics import STANCES
from game.language.notation import in_quotes
from game.words import if_visible, listed, sentence
from game.world.things import Monster, Person, Treasure

ICONS = dict(zip(Kind, ("🚪", "💎", "⚔️", "🛡️", "💬", "👹"), strict=True))
ONE_A_LINE = "⚠️ Players must type all of an answer. If those are several, give each its own line."
_STANDINGS = {
    Status.DRAFT: "✏️ A draft that only you can see",
    Status.PENDING: "⏳ Waiting for a keeper",
    Status.RETURNED: "↩️ Returned by a keeper",
    Status.APPROVED: "✅ In the world",
    Status.WITHDRAWN: "🚫 Withdrawn by a keeper",
}


def standing(contribution: Contribution, assembly: Assembly) -> str:
    is_left_out = contribution.thing_id in assembly.dormant
    if contribution.status is Status.APPROVED and is_left_out:
        return "💤 Approved, but it no longer fits the world"
    said = _STANDINGS[contribution.status]
    if is_left_out:
        return f"{said}; the approved version no longer fits the world"
    if contribution.live and contribution.status is not Status.APPROVED:
        return f"{said}; the approved version stays in"
    if contribution.withdrawn and contribution.status is not Status.WITHDRAWN:
        return f"{said}; the approved version was withdrawn"
    return said


def quoted_reason(reason: str) -> str:
    return escape(in_quotes(reason))


def refused(reason: Refusal | str) -> str:
    return f"✋ {escape(str(reason))}"


def unsaved(refusal: Refusal, answers: Answers) -> str:
    """Gives back what was typed into a form that came too late, so that it can be copied."""
    typed = [small(escape(answer)) for answer in answers.values() if if_visible(answer)]
    return lines(refused(refusal), small("You typed:") if typed else None, *typed)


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
        parts.append(small("⚙️ However heavy it is, a built treasure presses no plate."))
    try:
        check_name(assembly, contribution, answers)
    except Refusal as refusal:
        return [refused(refusal), *parts], False
    return parts, True


def _as_typed(contribution: Contribution, answers: Answers) -> str:
    questions = (question for form in contribution.blueprint.forms.values() for question in form)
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
    figures = (escape(sentence(figure)) for figure in telling.figures(thing))
    place = f"📍 In {bold(scene.room.name)}"
    return [close_up(scene, thing), lines(*figures, *_samples(thing), place)]


def _way_in(scene: Scene) -> str:
    outside = scene.world.rooms[scene.room.exits[0].to]
    door = outside.exits[0]
    keys = [bold(scene.world.treasure(need).name) for need in door.needs]
    return lines(
        f"📍 From {bold(outside.name)}"
        + (f", by {escape(door.description)}" if door.description else ""),
        f"🔒 Needs {keys[0]}" if keys else None,
        door.locked and small(f"Hint: {escape(door.locked)}"),
        "⚠️ Nobody will see the hint until it has a lock." if door.locked and not keys else None,
        *(
            lines(
                f"❔ {escape(each.question)}",
                small(f"Answer: {escape(listed(each.answers, 'or'))}"),
                ONE_A_LINE if any("," in answer for answer in each.answers) else None,
            )
            for each in outside.riddles
        ),
    )


def _samples(thing: Thing) -> list[str]:
    if isinstance(thing, Person):
        return [f"💬 {escape(in_quotes(phrase))}" for phrase in thing.phrases]
    attacker = thing.creature if isinstance(thing, Monster) else armed("Somebody", [thing])
    target = Creature("Kevin", "pigeon")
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
