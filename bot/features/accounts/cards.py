"""/privacy, and the pages of /settings for channels and players."""

from dataclasses import dataclass

from discord import ButtonStyle

from bot.core.admin import Admin, Setting, back_to_settings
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
from game.words import listed

_HELP = """\
You can have a copy of all that is stored about you, delete it, or keep your name out of the paper.
🔐 `/settings` is only for members who can manage the server."""
HELP = Help(
    4,
    "🔐 Privacy and settings",
    "Your data, and this server's rules",
    lambda _: _HELP,
    also_lists=("settings",),
)

STORED = """\
## 🔐 Your data
This bot's host stores, under your Discord id:
-# 🧭 Your explorer, character, monster fights and first finds
-# 👥 The servers that you play in, when, under what name, and any restriction there
-# ⚔️ Duels, with their channels and times; ratings, seasons, orders, and whether you take pings
-# 🧩 Daily puzzles, tournaments, predictions, hunts and titles
-# 🔨 What you have made, found and reported; notes written and read
-# 📬 Notices and news still to be shown, and your reminders and time zone
It is used only to run the game. The bot cannot read your messages."""

WARNING = """\
### Delete everything?
Your explorer, puzzle record, ratings, notes and drafts would be gone for good. Opponents keep \
their duels, against “Somebody”. What you added to the world stays, without your name. \
If you have duelled, you cannot again until tomorrow. \
If you have played today's puzzle, another try will not count. \
If you play again, the paper can name you again.
-# Messages already posted stay in Discord. The host's backups keep a copy for a while, so a \
scrambled form of your id is kept to delete you again if one is restored."""

DELETED = "Your data is deleted. Playing again starts a new explorer."
NOT_YET_WIPED = (
    "You are out of the game, and playing again starts a new explorer. The host's disk is busy, "
    "so the last traces will be wiped from it at the next quiet moment."
)

PLAYERS_A_PAGE = 10


@dataclass(frozen=True)
class RestrictionWords:
    state: str
    imposing: str
    lifting: str
    meaning: str


WORDINGS = {
    Restriction.OFF_THE_BOARDS: RestrictionWords(
        "off the boards",
        "Take off the boards",
        "Put back on the boards",
        "They leave this server's boards and seasons, and are “Somebody” in its paper and hall of "
        "fame. They can still play, and their scores are kept.",
    ),
    Restriction.BARRED: RestrictionWords(
        "barred from public play",
        "Bar from public play",
        "Lift the bar",
        "They cannot duel, share, leave notes, or join tournaments and hunts in this server. Their "
        "challenges are withdrawn, their notes are hidden, and they leave any tournament. They can "
        "still explore, practise and play the daily puzzle.",
    ),
}


def privacy_card(request: Request, is_unnamed: bool) -> Card:
    naming = row(
        button("Name me in the paper again", controls.be_named(True))
        if is_unnamed
        else button("Keep my name out of the paper", controls.be_named(False)),
        today_button(),
    )
    choices = row(
        button("Send me a copy", controls.export_data(), style=ButtonStyle.primary),
        button("Delete it", controls.ask_erase()),
    )
    standing = "📰 In every server's paper, you are “Somebody”." if is_unnamed else None
    reporting = where_to_report(request.app.settings)
    return card(Colour.QUIET, STORED, reporting, choices, standing, naming)


def erase_card(request: Request) -> Card:
    choices = row(
        button("Keep it", controls.privacy(), style=ButtonStyle.primary),
        button("Delete everything", controls.erase(int(request.arrived)), style=ButtonStyle.danger),
    )
    return card(Colour.DUEL, WARNING, choices)


async def _channels_summary(admin: Admin) -> str:
    channels = await servers.duel_channels(admin.transaction, admin.guild_id)
    where = mentions(channels) or "**every channel**"
    return f"Duels, hunts, tournaments and shares are allowed in {where}."


async def _channels_menu(admin: Admin) -> list[Part]:
    channels = await servers.duel_channels(admin.transaction, admin.guild_id)
    return [
        row(channel_menu("Allow them only in…", controls.choose_channels(), channels)),
        row(button("Allow them everywhere", controls.allow_everywhere()) if channels else None),
    ]


async def _players_summary(admin: Admin) -> str:
    restricted = (await members.restricted(admin.transaction, admin.guild_id)).values()
    counts = {kind: sum(kind in kinds for kinds in restricted) for kind in Restriction}
    said = [f"**{count}** {WORDINGS[kind].state}" for kind, count in counts.items() if count]
    return f"Players: {listed(said)}." if said else "No player is restricted."


async def players_card(admin: Admin, page: int) -> Card:
    restricted = await members.restricted(admin.transaction, admin.guild_id)
    shown = page_of(list(restricted), page, PLAYERS_A_PAGE)
    names = {each: await name_of(admin.request, admin.transaction, each) for each in shown.items}
    # Somebody who has left the server is not in Discord's own menu.
    options = [
        Option(name, controls.player(each), f"{_state(restricted[each])} · id {each}")
        for each, name in names.items()
    ]
    listing = (f"{mention(each, names[each])} is {_state(restricted[each])}" for each in names)
    return admin.page(
        lines(
            "## 👥 Players",
            "Take somebody off the boards, or bar them from public play. Both can be undone.",
            *map(small, listing),
        ),
        row(user_menu("Choose a member…", controls.choose_player())),
        row(menu("Or one who is restricted…", options)),
        shown.turner(controls.players_page),
        row(back_to_settings()),
    )


async def player_card(admin: Admin, player: int) -> Card:
    kinds = (await members.restricted(admin.transaction, admin.guild_id)).get(player, set())

    def switch(kind: Restriction) -> Component:
        if kind in kinds:
            return button(
                WORDINGS[kind].lifting, controls.lift(player, kind), style=ButtonStyle.success
            )
        return button(WORDINGS[kind].imposing, controls.ask_restrict(player, kind))

    return admin.page(
        lines("## 👥 Players", f"{await _named(admin, player)} is {_state(kinds)}."),
        row(*map(switch, Restriction)),
        row(button("Back", controls.players())),
    )


async def restrict_card(admin: Admin, player: int, kind: Restriction) -> Card:
    wording = WORDINGS[kind]
    return admin.ask_again(
        lines(f"### {wording.imposing}?", await _named(admin, player), wording.meaning),
        wording.imposing,
        controls.restrict(player, kind, int(admin.now)),
        controls.player(player),
    )


def _state(kinds: set[Restriction]) -> str:
    return listed([WORDINGS[kind].state for kind in sorted(kinds)]) or "not restricted"


async def _named(admin: Admin, player: int) -> str:
    return mention(player, await name_of(admin.request, admin.transaction, player))


CHANNELS = Setting(10, "⚔️", "Channels", _channels_summary, None, _channels_menu)
PLAYERS = Setting(50, "👥", "Players", _players_summary, controls.players())
