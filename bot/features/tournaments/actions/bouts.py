"""Before a bout: a plan, the rival's form and predictions. After it: results and replays."""

from dataclasses import replace

from bot.arena.plans import OpenTilt, PlanEditor
from bot.arena.replays import Replay
from bot.core import live
from bot.core.actions import action
from bot.core.posting import join_in
from bot.core.request import Opens, Request
from bot.core.screens import OnScreen
from bot.features.tournaments import controls
from bot.features.tournaments.actions.panel import TournamentPanel, begin, home, tournament_action
from bot.features.tournaments.cards import bouts, replays
from bot.features.tournaments.cards.replays import playback, replay_of
from bot.features.tournaments.store import tournaments
from bot.store import live_messages, recent_plans
from bot.store.live_messages import LiveMessage
from bot.store.transaction import Transaction
from bot.ui.cards import Card
from game.dice import SeededDice
from game.duels import plans
from game.duels.contest import Picks
from game.duels.telling import creature_of
from game.errors import Refusal
from game.fights.tilt.plans import Plan
from game.language.speech import say, spoken
from game.tournaments import moves
from game.tournaments.model import Prediction


async def _open_tilt(request: Request, transaction: Transaction, bout_id: int) -> OpenTilt:
    panel = await begin(bout_id, request, transaction)
    tournament, number = panel.tournament, tournaments.bout_number(panel.tournament, bout_id)
    side, duel = (
        moves.side_to_seal(tournament, number, panel.player.id),
        tournament.bouts[number].duel,
    )
    if not tournament.mode.rules.takes_plans:
        raise Refusal(say("There are no paces in {event}.", event=tournament.mode.rules.event))
    ridden = Plan(tuple(each.paces[side] for each in duel.tilt.passes) if duel else ())
    return OpenTilt(lambda plan: _sealed(panel, bout_id, Picks(plan=plan)), ridden)


EDITOR = PlanEditor(
    controls.show_plan, controls.add_pace, controls.seal_plan, _open_tilt, controls.back_button
)
EDITING = EDITOR.actions


@tournament_action(controls.open_plan)
async def open_plan(panel: TournamentPanel, tournament_id: int) -> Card:
    """For the player's bout in whichever round it is."""
    tournament, player = panel.tournament, panel.player.id
    place = tournament.bout_for(player)
    if place is None or place[1] not in tournament.awaited(tournament.bouts[place[0]]):
        return await home(panel)
    bout_id, mode = (await panel.view()).bout_id(place[0]), tournament.mode
    if mode.rules.takes_plans:
        return await EDITOR.opened(panel.request, panel.transaction, bout_id)
    ready = plans.ready(mode, tournament.armoury, SeededDice(panel.app.new_seed()))
    return await _picks_card(panel, bout_id, ready)


@tournament_action(controls.change_picks)
async def change(panel: TournamentPanel, bout_id: int, _menu: int, draft: int) -> Card:
    return await _picks_card(panel, bout_id, _drafted(panel, draft))


@tournament_action(controls.seal_picks)
async def seal(panel: TournamentPanel, bout_id: int, draft: int) -> Card:
    plan, mode = _drafted(panel, draft), panel.tournament.mode
    if mode.rules.subjects:
        await recent_plans.add(panel.transaction, panel.player.id, mode, plan)
    return await _sealed(panel, bout_id, plan)


def _drafted(panel: TournamentPanel, draft: int) -> Picks:
    mode = panel.tournament.mode
    every = [] if mode.rules.takes_plans else plans.every_plan(mode, panel.tournament.armoury)
    if draft >= len(every):
        raise Refusal(say("There is no such plan. Start a new one."))
    return every[draft]


async def _sealed(panel: TournamentPanel, bout_id: int, plan: Picks) -> Card:
    tournament, rider = panel.tournament, await panel.record.as_they_are(panel.app, panel.player)
    await panel.advance(
        moves.seal(tournament, tournaments.bout_number(tournament, bout_id), rider, plan)
    )
    return await home(panel)


async def _picks_card(panel: TournamentPanel, bout_id: int, draft: Picks) -> Card:
    rider = await panel.record.as_they_are(panel.app, panel.player)
    return bouts.picks_card(panel.tournament, bout_id, draft, creature_of(rider, panel.app.world))


@tournament_action(controls.study)
async def study(panel: TournamentPanel, bout_id: int) -> Card:
    return bouts.study_card(await panel.view(), bout_id, panel.player.id)


@tournament_action(controls.predictions)
async def show_predictions(panel: TournamentPanel, tournament_id: int) -> Card:
    return bouts.predictions_card(await panel.view(), panel.player.id, panel.status)


@tournament_action(controls.predict)
async def predict(panel: TournamentPanel, tournament_id: int, _menu: int, call: int) -> Card:
    if panel.request.guild_id != panel.record.guild_id:
        raise Refusal(say("Predictions are made in the tournament's own server."))
    await join_in(panel.request, panel.transaction)
    player, (number, side) = panel.player, divmod(call, 2)
    prediction = Prediction(player.id, player.name, player.username, side)
    await panel.advance(moves.predict(panel.tournament, number, prediction))
    return bouts.predictions_card(await panel.view(), player.id, panel.status)


@tournament_action(controls.results_page)
async def show_results(
    panel: TournamentPanel, tournament_id: int, round_number: int, page: int = 0
) -> Card:
    return replays.results_card(await panel.view(), round_number, page)


@tournament_action(controls.replay)
async def replay(panel: TournamentPanel, bout_id: int) -> Card:
    await _replay(panel, bout_id)
    return await panel.play(playback, bout_id)


@action(controls.open_replay, Opens.PRIVATE)
async def open_replay(request: Request, bout_id: int) -> None:
    """From a round's post, or the news. Its card has no id until it is sent, and is live after."""
    app, interaction = request.app, request.interaction
    playing = LiveMessage(
        *(0, playback.name, tournaments.from_the_news(bout_id), request.arrived, request.player.id),
        *(request.guild_id, interaction.channel_id or 0, None),
        *(interaction.token, request.arrived, request.pictures.may_attach),
        language=spoken(),
        is_private=True,
    )
    async with app.store.transaction() as transaction:
        panel = await begin(playing.subject, request, transaction)
        frame = (await _replay(panel, playing.subject)).frame(app, playing)
    if sent := (await request.show(frame.card)).message_id:
        request.pictures.message_id = sent
        async with app.locks[sent], app.store.transaction() as transaction:
            if await live_messages.find(transaction, sent) is None:
                app.on_screen[sent] = OnScreen(request.pictures, frame.shows)
                await live_messages.put(transaction, replace(playing, id=sent, message_id=sent))
                await live.refresh(transaction, sent, app.now())


@tournament_action(controls.result)
async def show_result(panel: TournamentPanel, bout_id: int) -> Card:
    return (await _replay(panel, bout_id)).result()


@tournament_action(controls.log)
async def show_log(panel: TournamentPanel, bout_id: int, page: int) -> Card:
    return (await _replay(panel, bout_id)).log(page)


@tournament_action(controls.analysis)
async def show_analysis(panel: TournamentPanel, bout_id: int) -> Card:
    return (await _replay(panel, bout_id)).analysis()


async def _replay(panel: TournamentPanel, bout_id: int) -> Replay:
    return replay_of(await panel.view(), bout_id, panel.player.id)
