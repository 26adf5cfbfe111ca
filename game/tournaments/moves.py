"""What a player does about a bout: seal orders, pick live, or predict it."""

from dataclasses import replace

from game.duels.fighting import answered
from game.duels.model import Duellist, with_side
from game.errors import Refusal
from game.tournaments.model import Bout, Orders, Prediction, Tournament


def side_to_seal(tournament: Tournament, number: int, player: int) -> int:
    """Refuses unless they may seal orders for that bout."""
    side = _side_in(tournament, number, player)
    bout = tournament.bouts[number]
    if not tournament.is_league:
        raise Refusal("A knock-out is ridden live. Standing orders ride for you if you are silent.")
    if bout.duel or bout.orders[side]:
        raise Refusal("You have already sealed your orders for that bout, and they are final.")
    return side


def seal(tournament: Tournament, number: int, player: Duellist, orders: Orders) -> Tournament:
    """They ride under the name, and with the gear, that they have now."""
    side, bout = side_to_seal(tournament, number, player.id), tournament.bouts[number]
    seat = bout.seats[side]
    tournament = tournament.with_entrant(seat, replace(tournament.entrants[seat], player=player))
    return tournament.with_bout(number, replace(bout, orders=with_side(bout.orders, side, orders)))


def pick(
    tournament: Tournament, number: int, player: int, exchanges: int, question: int, choice: int
) -> Tournament:
    """`exchanges` is how many they had seen, so a late press cannot decide the next one."""
    side, bout = _side_in(tournament, number, player), tournament.bouts[number]
    if (duel := bout.duel) is None:
        raise Refusal("That bout has not begun.")
    if bout.is_fought or exchanges != duel.exchanges:
        raise Refusal("That pick came too late, so your standing orders made it.")
    duel = answered(duel, side, duel.rules.questions(duel), question, choice)
    return tournament.with_bout(number, replace(bout, duel=duel))


def open_to_predictions(tournament: Tournament, player: int) -> dict[int, Bout]:
    """Other people's bouts in this round, of which nothing has been fought."""
    seat = tournament.players.get(player)
    return {
        number: bout
        for number, bout in tournament.present_bouts.items()
        if seat not in bout.seats and not (bout.is_fought or (bout.duel and bout.duel.exchanges))
    }


def predict(tournament: Tournament, number: int, prediction: Prediction) -> Tournament:
    """It takes the place of any that they made before."""
    bout = open_to_predictions(tournament, prediction.player).get(number)
    if bout is None:
        is_own = (tournament.bout_for(prediction.player) or (None,))[0] == number
        raise Refusal(
            "You cannot predict your own bout. Win it instead."
            if is_own
            else "That bout has begun, so it is too late to predict it."
        )
    others = (each for each in bout.predictions if each.player != prediction.player)
    return tournament.with_bout(number, replace(bout, predictions=(*others, prediction)))


def _side_in(tournament: Tournament, number: int, player: int) -> int:
    if number not in tournament.present_bouts:
        raise Refusal("That round is over.")
    place = tournament.bout_for(player)
    if place is None or place[0] != number:
        raise Refusal("You are not riding in that bout.")
    return place[1]
