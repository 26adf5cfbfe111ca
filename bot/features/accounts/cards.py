"""/privacy, and the pages of /settings for channels and players."""

from discord import ButtonStyle
from msgspec import Struct

from bot.core.admin import Admin, Setting, back_to_settings
from bot.core.app import App
from bot.core.feature import Help
from bot.core.inbox import today_button
from bot.core.naming import name_of
from bot.core.posting import mentions
from bot.core.request import Request
from bot.features.accounts import controls
from bot.store import members, servers
from bot.store.members import Restriction
from bot.ui.cards import Card, Colour, Component, Part, card, lines, row
from bot.ui.controls import Option, button, channel_menu, menu, user_menu
from bot.ui.markup import mention, small
from bot.ui.paging import page_of
from bot.ui.status import where_to_report
from game.language.speech import all_of, say, say_as, say_count, to_say


def _help(_: App) -> str:
    return lines(
        say(
            "You can have a copy of all that is stored about you, delete it, or keep your name out "
            "of the paper."
        ),
        "🔐 " + say("`/settings` is only for members who can manage the server."),
    )


HELP = Help(
    4,
    to_say("🔐 Privacy and settings"),
    to_say("Your data, and this server's rules"),
    _help,
    also_lists=("settings",),
)

STORED = {
    "🧭": to_say("Your explorer, character, monster fights and first finds"),
    "👥": to_say("The servers that you play in, when, under what name, and any restriction there"),
    "⚔️": to_say(
        "Duels, with their channels and times; ratings, seasons, plans, and whether you take pings"
    ),
    "🧩": to_say("Daily puzzles, tournaments, predictions, hunts and titles"),
    "🔨": to_say("What you have made, found and reported; notes written and read"),
    "📬": to_say("Notices and news still to be shown, and your reminders and time zone"),
}

WARNING = to_say(
    "Your explorer, puzzle record, ratings, notes and drafts would be gone for good. Opponents "
    "keep their duels, against “Somebody”. What you added to the world stays, without your name. "
    "If you have duelled, you cannot again until tomorrow. "
    "If you have played today's puzzle, another try will not count. "
    "If you play again, the paper can name you again."
)
WHAT_LINGERS = to_say(
    "Messages already posted stay in Discord. The host's backups keep a copy for a while, so a "
    "scrambled form of your id is kept to delete you again if one is restored."
)

DELETED = to_say("Your data is deleted. Playing again starts a new explorer.")
NOT_YET_WIPED = to_say(
    "You are out of the game, and playing again starts a new explorer. The host's disk is busy, "
    "so the last traces will be wiped from it at the next quiet moment."
)

PLAYERS_A_PAGE = 10


class RestrictionWords(Struct, frozen=True):
    """Each is still to be said."""

    question: str
    imposing: str
    lifting: str
    meaning: str


WORDINGS = {
    Restriction.OFF_THE_BOARDS: RestrictionWords(
        to_say("Take off the boards?"),
        to_say("Take off the boards"),
        to_say("Put back on the boards"),
        to_say(
            # Translators: "they" is one player.
            "They leave this server's boards and seasons, and are “Somebody” in its paper and hall "
            "of fame. They can still play, and their scores are kept."
        ),
    ),
    Restriction.BARRED: RestrictionWords(
        to_say("Bar from public play?"),
        to_say("Bar from public play"),
        to_say("Lift the bar"),
        to_say(
            # Translators: "they" is one player.
            "They cannot duel, share, leave notes, or join tournaments and hunts in this server. "
            "Their challenges are withdrawn, their notes are hidden, and they leave any "
            "tournament. They can still explore, practise and play the daily puzzle."
        ),
    ),
}


def privacy_card(request: Request, is_unnamed: bool) -> Card:
    naming = row(
        button(say("Name me in the paper again"), controls.be_named(True))
        if is_unnamed
        else button(say("Keep my name out of the paper"), controls.be_named(False)),
        today_button(),
    )
    choices = row(
        button(say("Send me a copy"), controls.export_data(), style=ButtonStyle.primary),
        button(say_as("your data", "Delete it"), controls.ask_erase()),
    )
    stored = lines(
        f"## 🔐 {say('Your data')}",
        say("This bot's host stores, under your Discord id:"),
        *(small(f"{icon} {say(what)}") for icon, what in STORED.items()),
        say("It is used only to run the game. The bot cannot read your messages."),
    )
    standing = lines(
        "📰 " + say("In every server's paper, you are “Somebody”."),
        small(say("The rest of the game still names you.")),
    )
    reporting = where_to_report(request.app.settings)
    return card(Colour.QUIET, stored, reporting, choices, standing if is_unnamed else None, naming)


def erase_card(request: Request) -> Card:
    choices = row(
        button(say_as("your data", "Keep it"), controls.privacy(), style=ButtonStyle.primary),
        button(
            say("Delete everything"), controls.erase(int(request.arrived)), style=ButtonStyle.danger
        ),
    )
    warning = lines(f"### {say('Delete everything?')}", say(WARNING), small(say(WHAT_LINGERS)))
    return card(Colour.DUEL, warning, choices)


async def _channels_summary(admin: Admin) -> str:
    channels = await servers.duel_channels(admin.transaction, admin.guild_id)
    if not channels:
        return say("Duels, hunts, tournaments and shares are allowed in **every channel**.")
    return say(
        "Duels, hunts, tournaments and shares are allowed in {channels}.",
        channels=mentions(channels),
    )


async def _channels_menu(admin: Admin) -> list[Part]:
    channels = await servers.duel_channels(admin.transaction, admin.guild_id)
    return [
        row(channel_menu(say("Allow them only in…"), controls.choose_channels(), channels)),
        row(
            button(say("Allow them everywhere"), controls.allow_everywhere()) if channels else None
        ),
    ]


async def _players_summary(admin: Admin) -> str:
    restricted = (await members.restricted(admin.transaction, admin.guild_id)).values()
    counts = {kind: sum(kind in kinds for kinds in restricted) for kind in Restriction}
    said = [_how_many(kind, count) for kind, count in counts.items() if count]
    if not said:
        return say("No player is restricted.")
    # Translators: {counts} is such as "2 off the boards and 1 barred from public play".
    return say("Players: {counts}.", counts=all_of(said))


def _how_many(kind: Restriction, count: int) -> str:
    if kind is Restriction.OFF_THE_BOARDS:
        return say_count("**{count}** off the boards", "**{count}** off the boards", count)
    return say_count(
        "**{count}** barred from public play", "**{count}** barred from public play", count
    )


async def players_card(admin: Admin, page: int) -> Card:
    restricted = await members.restricted(admin.transaction, admin.guild_id)
    shown = page_of(list(restricted), page, PLAYERS_A_PAGE)
    names = {each: await name_of(admin.request, admin.transaction, each) for each in shown.items}
    # Somebody who has left the server is not in Discord's own menu.
    options = [
        Option(name, controls.player(each), _state(restricted[each], say("Id {id}", id=str(each))))
        for each, name in names.items()
    ]
    listing = (_state(restricted[each], mention(each, names[each])) for each in names)
    return admin.page(
        lines(
            f"## 👥 {say('Players')}",
            say("Take somebody off the boards, or bar them from public play. Both can be undone."),
            *map(small, listing),
        ),
        row(user_menu(say("Choose a member…"), controls.choose_player())),
        row(menu(say("Or one who is restricted…"), options)),
        shown.turner(controls.players_page),
        row(back_to_settings()),
    )


async def player_card(admin: Admin, player: int) -> Card:
    kinds = (await members.restricted(admin.transaction, admin.guild_id)).get(player, set())

    def switch(kind: Restriction) -> Component:
        if kind in kinds:
            return button(
                say(WORDINGS[kind].lifting), controls.lift(player, kind), style=ButtonStyle.success
            )
        return button(say(WORDINGS[kind].imposing), controls.ask_restrict(player, kind))

    return admin.page(
        lines(f"## 👥 {say('Players')}", _state(kinds, await _named(admin, player))),
        row(*map(switch, Restriction)),
        row(button(say("Back"), controls.players())),
    )


async def restrict_card(admin: Admin, player: int, kind: Restriction) -> Card:
    wording = WORDINGS[kind]
    return admin.ask_again(
        lines(f"### {say(wording.question)}", await _named(admin, player), say(wording.meaning)),
        say(wording.imposing),
        controls.restrict(player, kind, int(admin.now)),
        controls.player(player),
    )


def _state(kinds: set[Restriction], who: str) -> str:
    if kinds == set(Restriction):
        return say("{who} is off the boards and barred from public play.", who=who)
    if Restriction.OFF_THE_BOARDS in kinds:
        return say("{who} is off the boards.", who=who)
    if kinds:
        return say("{who} is barred from public play.", who=who)
    return say("{who} is not restricted.", who=who)


async def _named(admin: Admin, player: int) -> str:
    return mention(player, await name_of(admin.request, admin.transaction, player))


CHANNELS = Setting(10, "⚔️", to_say("Channels"), _channels_summary, None, _channels_menu)
PLAYERS = Setting(50, "👥", to_say("Players"), _players_summary, controls.players())
