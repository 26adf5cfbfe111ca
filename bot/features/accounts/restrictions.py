"""Taking a player off a server's boards, or barring them from public play there, and undoing it."""

from dataclasses import dataclass, replace

from discord import ButtonStyle

from bot.core.admin import Admin, Setting, admin_action, back_to_settings
from bot.core.events import PlayerBarred, announce
from bot.core.naming import name_of
from bot.core.personal import own_rows
from bot.store import members
from bot.store.members import Restriction
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Component, lines, row
from bot.ui.controls import Option, button, menu, user_menu
from bot.ui.markup import mention, small
from bot.ui.paging import page_of
from game.errors import Refusal
from game.words import listed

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
        "They leave this server's boards and seasons, and are “Somebody” in its news and hall of "
        "fame. They can still play, and their scores are kept.",
    ),
    Restriction.BARRED: RestrictionWords(
        "barred from public play",
        "Bar from public play",
        "Lift the bar",
        "They cannot duel, share, or join tournaments and hunts in this server. Their challenges "
        "are withdrawn, and they leave any tournament. They can still explore, practise and play "
        "the daily puzzle.",
    ),
}


async def _summary(admin: Admin) -> str:
    restricted = (await members.restricted(admin.transaction, admin.guild_id)).values()
    counts = {kind: sum(kind in kinds for kinds in restricted) for kind in Restriction}
    said = [f"**{count}** {WORDINGS[kind].state}" for kind, count in counts.items() if count]
    return f"Players: {listed(said)}." if said else "No player is restricted."


@admin_action("player-settings")
async def players_page(admin: Admin, page: int = 0) -> Card:
    restricted = await members.restricted(admin.transaction, admin.guild_id)
    shown = page_of(list(restricted), page, PLAYERS_A_PAGE)
    names = {each: await name_of(admin.request, admin.transaction, each) for each in shown.items}
    # Somebody who has left the server is not in Discord's own menu.
    options = [
        Option(name, player_page(each), f"{_state(restricted[each])} · id {each}")
        for each, name in names.items()
    ]
    listing = (f"{mention(each, names[each])} is {_state(restricted[each])}" for each in names)
    return admin.page(
        lines(
            "## 👥 Players",
            "Take somebody off the boards, or bar them from public play. Both can be undone.",
            *map(small, listing),
        ),
        row(user_menu("Choose a member…", choose_player())),
        row(menu("Or one who is restricted…", options)),
        shown.turner(players_page),
        row(back_to_settings()),
    )


@admin_action("choose-player")
async def choose_player(admin: Admin) -> Card:
    for person in admin.request.chosen_people:
        if not person.is_bot:
            return await player_page.step(admin, person.id)
        admin.done.append("✋ That is a bot, and bots do not play.")
    return await players_page.step(admin)


@admin_action("player-page")
async def player_page(admin: Admin, player: int) -> Card:
    kinds = (await members.restricted(admin.transaction, admin.guild_id)).get(player, set())

    def switch(kind: Restriction) -> Component:
        if kind in kinds:
            return button(WORDINGS[kind].lifting, lift(player, kind), style=ButtonStyle.success)
        return button(WORDINGS[kind].imposing, ask_restrict(player, kind))

    return admin.page(
        lines("## 👥 Players", f"{await _named(admin, player)} is {_state(kinds)}."),
        row(*map(switch, Restriction)),
        row(button("Back", players_page())),
    )


@admin_action("ask-restrict")
async def ask_restrict(admin: Admin, player: int, kind: Restriction) -> Card:
    wording = WORDINGS[kind]
    return admin.ask_again(
        lines(f"### {wording.imposing}?", await _named(admin, player), wording.meaning),
        wording.imposing,
        restrict(player, kind, int(admin.now)),
        player_page(player),
    )


@admin_action("restrict")
async def restrict(admin: Admin, player: int, kind: Restriction, asked: int) -> Card:
    if player <= 0:
        raise Refusal("That is not a player.")
    if not admin.is_fresh(asked):
        return await ask_restrict.step(admin, player, kind)
    await members.restrict(admin.transaction, admin.guild_id, player, kind, True)
    if kind is Restriction.BARRED:
        await announce(admin.app, admin.transaction, PlayerBarred(admin.guild_id, player))
    return await player_page.step(admin, player)


@admin_action("lift-restriction")
async def lift(admin: Admin, player: int, kind: Restriction) -> Card:
    await members.restrict(admin.transaction, admin.guild_id, player, kind, False)
    return await player_page.step(admin, player)


def _state(kinds: set[Restriction]) -> str:
    return listed([WORDINGS[kind].state for kind in sorted(kinds)]) or "not restricted"


async def _named(admin: Admin, player: int) -> str:
    return mention(player, await name_of(admin.request, admin.transaction, player))


async def _keep(_: Transaction, __: int, ___: float) -> bool:
    """Otherwise deleting one's data would lift a bar."""
    return False


SETTING = Setting(50, "👥", "Players", _summary, players_page())
PERSONAL_DATA = replace(own_rows("restrictions", "restrictions", "guild_id, kind"), erase=_keep)
