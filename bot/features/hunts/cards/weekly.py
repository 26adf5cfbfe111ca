"""The weekly hunt's page in /settings."""

from discord import ButtonStyle

from bot.core.admin import Admin, Setting, back_to_settings
from bot.features.hunts import controls, store
from bot.ui.cards import Card, lines, row
from bot.ui.controls import button
from bot.ui.markup import small
from game.language.speech import say, to_say


async def weekly_page(admin: Admin) -> Card:
    channel_id = await store.weekly_channel(admin.transaction, admin.guild_id)
    is_here = channel_id == admin.request.interaction.channel_id
    turn_on = button(say("Call it here"), controls.set_weekly(True), style=ButtonStyle.primary)
    return admin.page(
        lines(
            f"## {controls.ICON} {say('Weekly hunt')}",
            await _summary(admin),
            small(
                say(
                    "The paper announces it, or else it has a post of its own. With this off, the "
                    "first to type `/hunt` calls up the week's beast."
                )
            ),
        ),
        row(
            None if is_here else turn_on,
            button(say("Turn it off"), controls.set_weekly(False)) if channel_id else None,
            back_to_settings(),
        ),
    )


async def _summary(admin: Admin) -> str:
    if channel_id := await store.weekly_channel(admin.transaction, admin.guild_id):
        return say("A hunt begins each **Monday** in {channel}.", channel=f"<#{channel_id}>")
    return say("The weekly hunt is **off**.")


# Translators: the weekly hunt, as a noun on a button.
SETTING = Setting(46, controls.ICON, to_say("Hunt"), _summary, controls.weekly())
