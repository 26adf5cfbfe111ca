"""The rules as players read them: on a tournament's own card, and in /help."""

from bot.features.tournaments import links
from bot.features.tournaments.panels import Tent, tent_action
from bot.ui.cards import Card, Colour, card, lines, row
from bot.ui.markup import small
from game.tournaments.league import MOST_ROUNDS, POINTS_FOR_A_DRAW, POINTS_FOR_A_WIN, TIE_BREAKS
from game.tournaments.model import FEWEST_ENTRANTS, MOST_ENTRANTS
from game.tournaments.running import SECONDS_A_ROUND, SECONDS_TO_JOIN

SILENCE = "If you are silent, your standing orders ride for you. Nobody forfeits."
LEAGUE = lines(
    "📅 **A round a day, then a final**",
    small(
        f"Up to eight all play all. More have {MOST_ROUNDS} rounds, paired by the table, with no "
        "rematch. The best two players meet last, and a draw then goes to the higher."
    ),
    f"🧮 **A win is {POINTS_FOR_A_WIN} points, a draw {POINTS_FOR_A_DRAW}**",
    small(f"Ties go by {'; then '.join(TIE_BREAKS)}."),
    "🔏 **Seal orders when you like**",
    small(f"{SILENCE} A knight fills an odd field, or a leaver's place, and cannot be champion."),
)
KNOCKOUT = lines(
    "🌱 **Seeds go by rating**",
    small("Equals draw lots. The top seeds get any byes, and a draw goes to the higher seed."),
    f"⏱️ **A round takes {SECONDS_A_ROUND // 60} minutes at most**",
    small(f"{SILENCE} A knight rides for a leaver, but never puts a player out."),
)
BOTH = small("Orders are secret until their bout, and no bout moves the ladder.")

HELP = lines(
    "📅 **A league** has a round a day. Study your rival, and seal orders when you are about.",
    f"⏱️ **A knock-out** is live, with {SECONDS_TO_JOIN // 60} minutes to join.",
    "🔮 Anybody can predict a bout, and the champion gets a title.",
    small(f"Any kind of duel, for {FEWEST_ENTRANTS} to {MOST_ENTRANTS}. {SILENCE}"),
    small("`/settings` can open a league each week."),
)


@tent_action("tournament-rules")
async def show_rules(tent: Tent, tournament_id: int) -> Card:
    tournament = tent.tournament
    return card(
        Colour.QUIET,
        lines(LEAGUE if tournament.is_league else KNOCKOUT, BOTH),
        row(links.back(tournament_id)),
    )
