"""What a player does about a bout: seal a plan for it, or predict it."""

from msgspec.structs import replace

from game.duels.contest import Duellist, Picks, with_side
from game.errors import Refusal
from game.language.speech import say
from game.tournaments.model import Bout, Prediction, Tournament


def side_to_seal(tournament: Tournament, number: int, player: int) -> int:
    """Refuses unless they may seal a plan for that bout."""
    place = tournament.bout_for(player)
    if number not in tournament.present_bouts:
        raise Refusal(say("That round is over."))
    if place is None or place[0] != number:
        raise Refusal(say("You are not riding in that duel."))
    if place[1] not in tournament.awaited(tournament.bouts[number]):
        raise Refusal(say("You have already sealed a plan for that duel, and it is final."))
    return place[1]


def seal(tournament: Tournament, number: int, player: Duellist, plan: Picks) -> Tournament:
    """They ride with the gear that they have now."""
    side, bout = side_to_seal(tournament, number, player.id), tournament.bouts[number]
    seat = bout.seats[side]
    tournament = tournament.with_entrant(seat, replace(tournament.entrants[seat], player=player))
    return tournament.with_bout(number, replace(bout, orders=with_side(bout.orders, side, (plan,))))


def open_to_predictions(tournament: Tournament, player: int) -> dict[int, Bout]:
    """Other people's bouts in this round, until they are ridden."""
    seat, bouts = tournament.players.get(player), tournament.present_bouts
    return {at: bout for at, bout in bouts.items() if seat not in bout.seats and not bout.duel}


def predict(tournament: Tournament, number: int, prediction: Prediction) -> Tournament:
    """It takes the place of any that they made before."""
    bout = open_to_predictions(tournament, prediction.player).get(number)
    if bout is None:
        is_own = (tournament.bout_for(prediction.player) or (None,))[0] == number
        raise Refusal(
            say("You cannot predict your own duel. Win it instead.")
            if is_own
            else say("That duel has been ridden, so it is too late to predict it.")
        )
    others = (each for each in bout.predictions if each.player != prediction.player)
    return tournament.with_bout(number, replace(bout, predictions=(*others, prediction)))
