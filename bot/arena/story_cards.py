"""The parts of a card that show a fight."""

from bot.arena import story_text
from bot.ui import drawings
from bot.ui.cards import Drawing, Part, lines, rule
from bot.ui.markup import escape, small
from game.duels.model import Duel
from game.fights.story_parts import Story


def title(icon: str, text: str) -> str:
    return f"## {icon} {escape(text)}"


def playback(
    heading: str,
    picture: Drawing,
    story: Story,
    shown: int,
    *,
    over: bool,
    odds: str | None = None,
    brief: bool = False,
    reader: int | None = None,
) -> list[Part]:
    """The fight after `shown` rounds.

    A brief one drops the fighters' figures once it is on, and ends on its last round alone.
    """
    if story.standings:
        return [
            heading,
            picture,
            story_text.latest_round(story, shown),
            story_text.reserves(story, shown),
            story_text.ending(story, reader) if over else story_text.standing(story, shown),
        ]
    fighters = None if brief and shown else story_text.fighters(story.fighters)
    return [
        lines(heading, fighters, odds),
        rule(),
        story_text.latest_rounds(story, shown, only_the_last=brief and over),
        rule(),
        picture,
        story_text.bars(story, shown),
        rule(),
        story_text.ending(story, reader) if over else None,
    ]


def duel_playback(
    heading: str,
    duel: Duel,
    story: Story,
    shown: int,
    *,
    over: bool,
    brief: bool = False,
    odds: str | None = None,
    reader: int | None = None,
    asking: bool = False,
) -> list[Part]:
    """With its mode's own picture. One that is `asking` for a pick leaves room for the question."""
    picture = drawings.duel(duel.rules.picture(duel, shown, over=over))
    if asking:
        return _before_a_pick(heading, picture, story, shown)
    brief |= duel.exchanges > 0
    return playback(
        heading, picture, story, shown, over=over, odds=odds, brief=brief, reader=reader
    )


def _before_a_pick(heading: str, picture: Drawing, story: Story, shown: int) -> list[Part]:
    if not (shown or story.standings):
        opening = small(escape(story.opening))
        return [lines(heading, story_text.fighters(story.fighters), opening), picture]
    state = lines(
        story_text.recap(story, shown),
        story_text.reserves_in_a_line(story, shown),
        story_text.standing(story, shown),
    )
    return [heading, picture, state]
