"""Predictions, which earn a line in the results and nothing else."""

from bot.core.posting import join_in
from bot.features.tournaments.actions.tent import Tent, tent_action
from bot.features.tournaments.cards import links, wording
from bot.ui.cards import Card, Colour, card, lines, row
from bot.ui.controls import MOST_OPTIONS, Option, menu
from bot.ui.markup import bold, isolated, small
from game.errors import Refusal
from game.tournaments import moves, telling
from game.tournaments.model import Prediction

OPTIONS_A_MENU = MOST_OPTIONS // 2 * 2


@tent_action("tournament-predictions")
async def show_predictions(tent: Tent, tournament_id: int) -> Card:
    tournament, player = (await tent.view()).tournament, tent.player.id
    options, made = [], []
    for number, bout in tournament.present_bouts.items():
        names = [wording.short(name) for name in telling.names_in(tournament, bout)]
        made += [bold(names[each.side]) for each in bout.predictions if each.player == player]
        if number in moves.open_to_predictions(tournament, player):
            options += [
                (isolated(names[side]), f"to beat {isolated(names[1 - side])}", 2 * number + side)
                for side in (0, 1)
            ]
    menus = (
        menu(
            "Who will win…" if at == 0 else "More bouts…",
            (
                Option(name, predict(tournament_id, at, call), rival)
                for name, rival, call in options[at : at + OPTIONS_A_MENU]
            ),
        )
        for at in range(0, len(options), OPTIONS_A_MENU)
    )
    return card(
        Colour.NIGHT,
        *tent.status,
        lines(
            "### 🔮 Predictions",
            f"You are backing {', '.join(made)}." if made else None,
            small("Be right, and the results will say so. You can change your mind.")
            if options
            else "No bout is open to your predictions just now.",
        ),
        *map(row, menus),
        row(links.back(tournament_id)),
    )


@tent_action("tournament-predict")
async def predict(tent: Tent, tournament_id: int, _menu: int, call: int) -> Card:
    if tent.request.guild_id != tent.record.guild_id:
        raise Refusal("Predictions are made in the tournament's own server.")
    await join_in(tent.request, tent.transaction)
    player, (number, side) = tent.player, divmod(call, 2)
    prediction = Prediction(player.id, player.name, player.username, side)
    await tent.advance(moves.predict(tent.tournament, number, prediction))
    return await show_predictions.step(tent, tournament_id)
