"""Turns answers into a world, and the validator's objections into words for an author."""

from collections.abc import Iterable
from itertools import islice

from pydantic import ValidationError

from game.building.blueprints import Answers
from game.building.contribution import Contribution
from game.errors import Refusal
from game.world.fields import Mistakes
from game.world.mistakes import explain
from game.world.model import World
from game.world.validation import Content, validate_world

MOST_PROBLEMS_TOLD = 4


def told(problems: Iterable[str]) -> str:
    return " ".join(islice(dict.fromkeys(problems), MOST_PROBLEMS_TOLD))


def mistakes_in(contribution: Contribution, answers: Answers) -> str:
    """What would be wrong with the answers in any world. Empty if nothing is."""
    blueprint = contribution.blueprint
    try:
        table = {contribution.thing_id: blueprint.data({"creator": "", **answers})}
        # Without a list of ids to check against, the validator takes every id on trust.
        World.model_validate({"title": "-", "start": "-", "rooms": {}, blueprint.table: table})
    except Mistakes as error:
        found = error.found
    except ValidationError as error:
        found = [(at[2:], said) for detail in error.errors() for at, said in explain(detail)]
    else:
        return ""
    return told(f"{blueprint.label(path)}: {problem}" for path, problem in found)


def joined(content: Content, additions: Iterable[tuple[Contribution, Answers]]) -> World:
    """For answers that have no mistakes of their own."""
    for contribution, answers in additions:
        blueprint = contribution.blueprint
        content[blueprint.table][contribution.thing_id] = blueprint.data(answers)
    try:
        return validate_world(content)
    except Mistakes as error:
        raise Refusal(told(f"It does not fit: {said}" for _, said in error.found)) from None
