"""The rules as players read them: on a tournament's own card, in /help and in /settings."""

from calendar import day_name

from bot.arena.picking import mode_menu
from bot.core.admin import Admin, Setting, back_to_settings
from bot.features.tournaments import controls
from bot.features.tournaments.store import weekly_leagues
from bot.features.tournaments.store.tournaments import View
from bot.store import servers
from bot.ui.cards import Card, Colour, card, lines, row
from bot.ui.controls import Option, button, menu
from bot.ui.markup import countdown, small
from game.tournaments.league import POINTS_FOR_A_DRAW, POINTS_FOR_A_WIN, TIE_BREAKS
from game.tournaments.model import FEWEST_ENTRANTS, MOST_ENTRANTS, WEEK, Format
from game.tournaments.running import next_week

SILENCE = "If you are silent, one of your recent plans rides for you."
PITCHES = {
    Format.LEAGUE: "A round a day for a week, ending with a final.",
    Format.KNOCKOUT: "Lose once, and you are out. A round is ridden once everybody has sealed.",
}
SUMMARY = lines(
    f"📅 **A league.** {PITCHES[Format.LEAGUE]}", f"🥊 **A knock-out.** {PITCHES[Format.KNOCKOUT]}"
)
HELP = lines(
    SUMMARY,
    f"🔏 **Plan** your duel and **Seal** it, whenever you are about. {SILENCE}",
    "🔮 Anybody can predict a duel, and the champion gets a title.",
    small(f"Any kind of duel, for {FEWEST_ENTRANTS} to {MOST_ENTRANTS}."),
    small("`/settings` can open a league each week."),
)
_LEAGUE = lines(
    "📅 **A round a day, then a final**",
    small("The best two players meet last, and if they draw, the table decides."),
    f"🧮 **A win is {POINTS_FOR_A_WIN} points, a draw {POINTS_FOR_A_DRAW}**",
    small(f"Ties go by {'; then '.join(TIE_BREAKS)}."),
    "🛡️ **Knights make up the numbers**",
    small("gRUe plays them, and none can be champion."),
    small("A latecomer takes a knight's place, but not his points."),
)
_WEEKLY = lines(
    "🔁 **You stay in from week to week**", small("Until you leave, or seal nothing all week.")
)
_KNOCKOUT = lines(
    "⏩ **It goes as fast as you do**",
    small("A round is ridden once all its players have sealed, or else at the server's hour."),
    "🌱 **Seeds go by rating**",
    small("Equals draw lots. The top seeds get any byes, and a draw goes to the higher seed."),
    small("A knight rides for a leaver, but never puts a player out."),
)
_BOTH = lines(
    "🔏 **Seal a plan when you like**",
    small(f"{SILENCE} If nobody seals anything, nobody is champion. Ratings do not change."),
)


def rules_card(view: View) -> Card:
    own = _LEAGUE if view.tournament.is_league else _KNOCKOUT
    told = lines(own, _BOTH, _WEEKLY if view.is_weekly else None)
    return card(Colour.QUIET, told, row(controls.back_button(view.id)))


async def weekly_page(admin: Admin) -> Card:
    weekly = await weekly_leagues.find(admin.transaction, admin.guild_id)
    days = (
        Option(
            f"Every {day_name[day]}",
            controls.weekly_day(day),
            chosen=bool(weekly and weekly.weekday == day),
        )
        for day in range(WEEK)
    )
    state = "Choose a day, and one will open in this channel each week."
    if weekly:
        clock = await servers.clock(admin.transaction, admin.guild_id)
        due = max(next_week(weekly.since, weekly.weekday, clock), admin.now)
        state = f"{await _summary(admin)} The next is due {countdown(due)}."
    return admin.page(
        lines(
            "## 📅 Weekly league",
            state,
            small(
                "It opens at the hour set under Time, and has a round each day. Members stay in "
                "until they leave, or seal nothing all week."
            ),
        ),
        row(menu("Open one here every…", days)),
        mode_menu(weekly.mode, controls.weekly_mode) if weekly else None,
        row(button("Turn it off", controls.weekly_off()) if weekly else None, back_to_settings()),
    )


async def _summary(admin: Admin) -> str:
    weekly = await weekly_leagues.find(admin.transaction, admin.guild_id)
    if weekly is None:
        return "The weekly league is **off**."
    return f"A league opens each **{day_name[weekly.weekday]}** in <#{weekly.channel_id}>."


SETTING = Setting(45, "📅", "League", _summary, controls.weekly())
