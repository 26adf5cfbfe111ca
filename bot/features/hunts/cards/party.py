"""What everybody sees: the week's one public message, and the page of /help."""

from discord import ButtonStyle

from bot.core.feature import Help
from bot.features.hunts import controls
from bot.features.hunts.cards.wording import Wording
from bot.ui.cards import Card, Part, card, lines, row, rule
from bot.ui.controls import button
from bot.ui.heights import fits, trimmed
from bot.ui.markup import small
from game.fights.tactics import STANCES
from game.hunts import telling
from game.language.speech import say, say_as, to_say


def _help() -> str:
    return lines(
        say(
            "One great beast a week, and everybody here is on the same side. Read its tell, and "
            "pick what beats it. The damage adds up all week, and everybody who went out gets the "
            "trophy."
        ),
        f"★☆☆ {say('One hunter can drive it off.')}",
        f"★★☆ {say('The usual crowd can rout it.')}",
        f"★★★ {say('It takes nearly everybody to flatten it.')}",
        small(say("You gain a sortie a day, and they keep until the week ends.")),
        small(say("Bring anything that you have found, or borrow. Your backpack stays as it is.")),
        small(
            say(
                "End with one more blow, or leave an opening for a friend. "
                "If it is still there another day, you use it yourself."
            )
        ),
    )


HELP = Help(
    7,
    to_say("🐉 The hunt"),
    to_say("One great beast a week, for everybody"),
    lambda _: _help(),
    lambda: (controls.to_this_week(label=say("Hunt")),),
    in_brief=to_say("🐉 **Hunt** the week's beast, all together. `/hunt`"),
)


async def party_card(words: Wording) -> Card:
    body = await (_closing(words) if words.hunt.ending else _standing(words))
    whole = card(words.colour, words.heading, words.picture, *body)
    return trimmed(whole, words.targets, _known(words), *whole.drawings)


def _known(words: Wording) -> str:
    return lines(*(small(known) for known in (words.lore, words.soft_spot) if known))


async def _standing(words: Wording) -> list[Part]:
    hunt, beast, hunt_id = words.hunt, words.beast, words.saved.id
    known = sum(len(telling.noted(beast, hunt, stance)) for stance in STANCES)
    tells = sum(len(set(beast.tells.of(stance))) for stance in STANCES)
    return [
        None if hunt.hunters else words.introduction,
        words.progress,
        words.targets,
        lines(words.parts, await words.waiting_openings()),
        rule(),
        await words.party() or say("Nobody has gone out yet."),
        _known(words),
        small(words.leaving),
        row(
            button(say("Sortie"), controls.sortie(hunt_id), emoji="⚔️", style=ButtonStyle.danger),
            button(
                f"{say_as('hunt', 'Notes')} {known}/{tells}",
                controls.notes_aside(hunt_id),
                emoji="📓",
            ),
        ),
    ]


async def _closing(words: Wording) -> list[Part]:
    head, deeds = [words.ending, rule()], lines(*await words.deeds(), words.knights)
    again = controls.to_this_week(in_private=True)
    if fits(words.heading, words.picture, *head, deeds, row(again)):
        return [*head, deeds, row(again)]
    tale = button(say("Who did what"), controls.tale_aside(words.saved.id))
    return [*head, lines(await words.party(), words.knights), row(tale, again)]
