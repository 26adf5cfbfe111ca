"""The parts of a card that show a fight."""

from bot.arena import story_text
from bot.ui import drawings
from bot.ui.cards import Card, Drawing, Part, lines
from bot.ui.heights import trimmed
from bot.ui.markup import escape
from game.duels.model import Duel
from game.fights.story_parts import Story


def title(icon: str, text: str) -> str:
    return f"### {icon} {escape(text)}"


def playback(
    heading: str,
    picture: Drawing,
    story: Story,
    shown: int,
    *,
    over: bool,
    odds: str | None = None,
    reader: int | None = None,
) -> list[Part]:
    """The fight after `shown` rounds. It opens on the fighters' figures, which the log keeps."""
    ending = story_text.ending(story, reader) if over else None
    if story.standings:
        return [
            heading,
            picture,
            story_text.latest_round(story, shown),
            story_text.reserves(story, shown),
            ending or story_text.standing(story, shown),
        ]
    if not (shown or over):
        opening = escape(story.opening)
        return [heading, odds, picture, story_text.fighters(story.fighters), opening]
    told = (story_text.latest_round if over else story_text.latest_rounds)(story, shown)
    return [heading, odds, picture, told, story_text.bars(story, shown), ending]


def fitted(shown_card: Card, story: Story, shown: int, odds: str | None = None) -> Card:
    """Long names take the room of the odds, then of the bars, and last of the picture."""
    reserves = story_text.bars(story, shown), story_text.reserves(story, shown)
    return trimmed(shown_card, odds, *reserves, *shown_card.drawings)


def duel_playback(
    heading: str,
    duel: Duel,
    story: Story,
    shown: int,
    *,
    over: bool,
    odds: str | None = None,
    reader: int | None = None,
    asking: bool = False,
) -> list[Part]:
    """With its mode's own picture. One that is `asking` for a pick leaves room for the question."""
    picture = drawings.duel(duel.rules.picture(duel, shown, over=over))
    if asking:
        return _before_a_pick(heading, picture, story, shown)
    return playback(heading, picture, story, shown, over=over, odds=odds, reader=reader)


def _before_a_pick(heading: str, picture: Drawing, story: Story, shown: int) -> list[Part]:
    state = lines(
        story_text.recap(story, shown),
        story_text.reserves_in_a_line(story, shown),
        story_text.standing(story, shown),
    )
    return [heading, picture, state]
