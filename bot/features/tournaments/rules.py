"""The rules as players read them: on a tournament's own card, and in /help."""

from bot.features.tournaments import links, wording
from bot.features.tournaments.panels import Tent, tent_action
from bot.ui.cards import Card, Colour, card, lines, row
from bot.ui.markup import small
from game.tournaments.league import MOST_ROUNDS, POINTS_FOR_A_DRAW, POINTS_FOR_A_WIN, TIE_BREAKS
from game.tournaments.model import FEWEST_ENTRANTS, MOST_ENTRANTS
from game.tournaments.running import SECONDS_A_ROUND, SECONDS_TO_JOIN

SILENCE = "If you are silent, your standing orders ride for you. Nobody forfeits."
LEAGUE = lines(
    "📅 One round a day. Up to eight all play all. A larger field has "
    f"{MOST_ROUNDS} rounds, paired by the table, with no rematch.",
    f"🔏 Seal your orders whenever you like. {SILENCE}",
    f"🧮 A win is {POINTS_FOR_A_WIN} points, and a draw {POINTS_FOR_A_DRAW}. Ties go by:",
    *(small(f"`{at}` {rule}") for at, rule in enumerate(TIE_BREAKS, 1)),
    "🏆 The best two players meet in a final. A draw there goes to the higher in the table.",
    "🛡️ A knight fills an odd field, or a leaver's place. He cannot be champion.",
)
KNOCKOUT = lines(
    "🌱 Seeds go by rating, and by lot between equals. The top seeds get any byes.",
    f"⏱️ Picks are live, and a round ends within {SECONDS_A_ROUND // 60} minutes. {SILENCE}",
    "🤝 A draw goes to the higher seed.",
    "🛡️ A knight rides for a leaver, but never puts a player out.",
)
BOTH = small("Orders are secret until their bout, and no bout moves the ladder.")

HELP = lines(
    f"Any kind of duel, for {FEWEST_ENTRANTS} to {MOST_ENTRANTS} friends.",
    "📅 **A league** takes about a week, at a round a day. Study your rival, and seal your orders "
    "whenever you are about.",
    f"⏱️ **A knock-out** is for now: {SECONDS_TO_JOIN // 60} minutes to join, and then live bouts, "
    "side by side.",
    f"📜 {SILENCE}",
    "🔮 Anybody can predict a bout. The champion gets a title and a place in the hall of fame.",
    BOTH,
    small("An admin can have a league open itself each week, in `/settings`."),
)


@tent_action("tournament-rules")
async def show_rules(tent: Tent, tournament_id: int) -> Card:
    tournament = tent.tournament
    rules = tournament.mode.rules
    return card(
        Colour.QUIET,
        lines(wording.heading(tournament), LEAGUE if tournament.is_league else KNOCKOUT),
        lines(*map(small, (rules.briefing or rules.pitch).splitlines()), BOTH),
        row(links.back(tournament_id)),
    )
