"""One player's room or thing, on its way from a draft into the world."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from game.building import art
from game.building.blueprints import BLUEPRINTS, Answers, Blueprint, Kind
from game.duels.contest import FORGOTTEN
from game.errors import Refusal
from game.exploring.scene import Scene
from game.language.speech import (
    say,
    to_say,
)
from game.words import clip, if_visible, one_line
from game.world.things import NO_CREDIT

MOST_DRAFTS = 10
MOST_PENDING = 5
MOST_CONTRIBUTIONS = 100
LONGEST_REASON = 300
BARRED = to_say("You are barred from building.")
"""The one stored reason that no keeper wrote."""


class Status(StrEnum):
    DRAFT = "draft"
    PENDING = "pending"
    RETURNED = "returned"
    APPROVED = "approved"
    WITHDRAWN = "withdrawn"


class Contribution(Struct, frozen=True):
    id: int
    author: int
    kind: Kind
    thing_id: str
    """Its id in the world. It is random, so that packs from different hosts never clash."""
    answers: Answers
    """Exactly as typed, valid or not."""
    status: Status = Status.DRAFT
    revision: int = 0
    """Counts changes, so that a keeper acts only on what they saw."""
    reason: str = ""
    live: Answers | None = None
    """What was approved. It stays in the world while an edit is under way."""
    withdrawn: Answers | None = None
    """What was approved until a keeper withdrew it, for its author to go back to."""
    earlier_reason: str = ""
    """What its author had been told when they submitted it again, for whoever reviews it."""
    is_left_out: bool = False
    """What its author was last told: that it is approved, and yet not in the world."""

    @property
    def blueprint(self) -> Blueprint:
        return BLUEPRINTS[self.kind]

    @property
    def name(self) -> str:
        return name_in(self.answers)

    @property
    def live_name(self) -> str:
        """The approved name, and not that of an edit which no keeper has seen."""
        return name_in(self.live or {})

    @property
    def live_place(self) -> str:
        return (self.live or {}).get(self.blueprint.place_key, "")


def name_in(answers: Answers) -> str:
    return one_line(answers.get("name", "")) or say("(no name)")


def reason_in(typed: str) -> str:
    if reason := if_visible(typed):
        return _tidied(reason)
    raise Refusal(say("The reason was blank, so nothing was sent. Say why in a few words."))


def reason_shown(stored: str) -> str:
    return say(BARRED) if stored == BARRED else stored


def check_may_start(own: list[Contribution]) -> None:
    drafts = sum(each.status in (Status.DRAFT, Status.RETURNED) for each in own)
    if drafts >= MOST_DRAFTS:
        raise Refusal(
            say("You have {most} unfinished drafts. Submit or delete one first.", most=MOST_DRAFTS)
        )
    if len(own) >= MOST_CONTRIBUTIONS:
        raise Refusal(
            say("You have made {most} things, which is the limit.", most=MOST_CONTRIBUTIONS)
        )


def edit(draft: Contribution, changes: Answers) -> Contribution:
    answers = {**draft.answers, **changes}
    if answers == draft.answers:
        return draft
    return _next(draft, Status.DRAFT, draft.reason, answers=answers)


def discard_edit(draft: Contribution) -> Contribution | None:
    """What is left of it, which is nothing unless it is an edit to something once approved."""
    if draft.live:
        return _next(draft, Status.APPROVED, answers=draft.live)
    if draft.withdrawn and draft.withdrawn != draft.answers:
        return _next(draft, Status.WITHDRAWN, draft.reason, answers=draft.withdrawn)
    return None


def submit(draft: Contribution, own: list[Contribution]) -> Contribution:
    if draft.status in (Status.PENDING, Status.APPROVED):
        raise Refusal(say("That has been submitted already."))
    if sum(each.status is Status.PENDING for each in own) >= MOST_PENDING:
        raise Refusal(
            # Translators: a keeper reviews what players build. Use one word for it throughout.
            say(
                "You have {most} things waiting for a keeper. This draft is kept.",
                most=MOST_PENDING,
            )
        )
    earlier_reason = draft.reason or draft.earlier_reason
    return replace(_next(draft, Status.PENDING), earlier_reason=earlier_reason)


def require_as_seen(contribution: Contribution, revision: int) -> None:
    if contribution.revision != revision:
        raise Refusal(say("That has changed since you looked, or another keeper got there first."))


def approve(pending: Contribution) -> Contribution:
    approved = replace(pending, live=pending.answers, withdrawn=None, is_left_out=False)
    return _next(approved, Status.APPROVED)


def send_back(pending: Contribution, reason: str) -> Contribution:
    return _next(pending, Status.RETURNED, reason)


def comment(edited: Contribution, reason: str) -> Contribution:
    """Passes on a reason that was written about an earlier revision."""
    return replace(edited, reason=_tidied(reason))


def withdraw(published: Contribution, reason: str) -> Contribution:
    """An edit is kept, and one that was submitted goes on waiting."""
    status = Status.PENDING if published.status is Status.PENDING else Status.WITHDRAWN
    return replace(_next(published, status, reason), live=None, withdrawn=published.live)


def disown(contribution: Contribution) -> Contribution | None:
    """What stays when its author is forgotten. Others may have built on it, so it stays put."""
    if contribution.live is None:
        return None
    live = {**contribution.live, "creator": NO_CREDIT}
    return replace(_next(contribution, Status.APPROVED, answers=live), author=FORGOTTEN, live=live)


def _tidied(reason: str) -> str:
    return clip(one_line(reason), LONGEST_REASON)


def _next(
    was: Contribution, status: Status, reason: str = "", answers: Answers | None = None
) -> Contribution:
    return replace(
        was,
        status=status,
        revision=was.revision + 1,
        reason=_tidied(reason),
        earlier_reason="" if status is Status.APPROVED else was.earlier_reason,
        answers=answers or was.answers,
    )


def first_place(kind: Kind, scene: Scene) -> str:
    """A room goes where friends can reach it, and anything else where its author stands."""
    return scene.world.building_site if kind is Kind.ROOM else scene.room_id


def choices_for(
    key: str, draft: Contribution, scene: Scene, own: Sequence[Contribution]
) -> dict[str, str]:
    """What an author may pick from a menu: only places and keys that they have seen, or made.

    Labels by answer. The empty answer, where there is one, means the default.
    """
    world, explorer = scene.world, scene.explorer
    made = [each.thing_id for each in reversed(own) if each.id != draft.id]
    if key == draft.blueprint.place_key:
        known = (room for room in explorer.visited if room != draft.thing_id)
        rooms = filter(world.rooms.__contains__, (world.building_site, *made, *known))
        return {room: world.rooms[room].name for room in rooms}
    if key == "entrance.needs":
        seen = filter(explorer.seen.__contains__, world.treasures)
        keys = filter(world.treasures.__contains__, (*made, *seen))
        return {"": say("No lock"), **{name: world.treasures[name].name for name in keys}}
    if key == "backdrop":
        labels = art.backdrops()
    elif key == "colour":
        labels = art.colours()
    else:
        labels = art.sprites("props" if key == "props" else draft.blueprint.table)
    return {"": say("Let the game choose"), **labels}
