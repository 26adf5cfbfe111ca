"""Joining a tournament, leaving it, and being forgotten by it."""

from dataclasses import replace

from game.duels.forgetting import forget_player, nameless
from game.duels.model import Duellist, Picks, with_side
from game.errors import Refusal
from game.tournaments import league, running
from game.tournaments.model import MOST_ENTRANTS, NO_ORGANISER, Bout, Entrant, Phase, Tournament


def join(tournament: Tournament, player: Duellist, rating: int) -> Tournament:
    """Joining again brings their name, gear and rating up to date."""
    seat = tournament.players.get(player.id)
    if tournament.phase is not Phase.JOINING:
        if seat is not None and not tournament.is_over:
            return tournament
        raise Refusal(
            "That tournament is over. Open another with /tournament."
            if tournament.is_over
            else "It has started without you, but you can still predict its bouts."
        )
    if seat is None and len(tournament.entrants) >= MOST_ENTRANTS:
        raise Refusal(f"The field is full at {MOST_ENTRANTS}. You can still predict its bouts.")
    seat = len(tournament.entrants) if seat is None else seat
    return tournament.with_entrant(seat, Entrant(player, rating))


def leave(tournament: Tournament, player: int, now: float) -> Tournament:
    """After the start a knight takes their place, with its points. Their orders go with them."""
    seat = tournament.players.get(player)
    if seat is None or tournament.is_over:
        return tournament
    if tournament.phase is Phase.JOINING:
        entrants = tournament.entrants
        return replace(tournament, entrants=(*entrants[:seat], *entrants[seat + 1 :]))
    place = tournament.bout_for(player)
    relieved = replace(tournament.entrants[seat], knight=running.next_knight(tournament))
    tournament = tournament.with_entrant(seat, relieved)
    if not tournament.players:
        return running.cancel(tournament, now, Phase.LAPSED)
    if place is None or tournament.bouts[place[0]].is_fought:
        return tournament
    return tournament.with_bout(place[0], _without(tournament, *place))


def forget(tournament: Tournament, player: int, now: float) -> Tournament:
    """They leave, and the record keeps their bouts as those of somebody with no name."""
    return unnamed(leave(tournament, player, now), player)


def unnamed(tournament: Tournament, player: int) -> Tournament:
    """With nothing in it that says who they were."""
    for seat, each in enumerate(tournament.entrants):
        if each.player and each.player.id == player:
            nobody = None if each.is_knight else nameless(each.player)
            tournament = tournament.with_entrant(seat, Entrant(nobody, knight=each.knight))
    return replace(
        tournament,
        organiser=NO_ORGANISER if tournament.organiser == player else tournament.organiser,
        bouts=tuple(_forgotten(bout, player) for bout in tournament.bouts),
    )


def everybody_in(tournament: Tournament) -> set[int]:
    """The players whom its record names."""
    named = {each.player.id for each in tournament.entrants if each.player}
    named |= {each.player for bout in tournament.bouts for each in bout.predictions}
    return {player for player in (*named, tournament.organiser) if player > 0}


def _without(tournament: Tournament, number: int, side: int) -> Bout:
    bout = tournament.bouts[number]
    if tournament.is_league and running.is_decider(tournament, bout):
        ((first, second),) = league.pairs(tournament)  # The next in line is called up.
        kept = {bout.seats[1 - side]: bout.orders[1 - side]}
        return Bout(bout.round, (first, second), (kept.get(first), kept.get(second)))
    duel = bout.duel
    if duel:  # The knight gets into the saddle as it is, so the figures stay.
        knight = tournament.entrants[bout.seats[side]].rider
        was = duel.sides[side].creature
        creature = replace(knight.creature, armor_class=was.armor_class, weapon=was.weapon)
        duel = duel.with_duellist(side, replace(knight, creature=creature, picks=Picks()))
        duel = replace(duel, fight=duel.fight and duel.rules.recast(duel.fight, side, creature))
    return replace(bout, orders=with_side(bout.orders, side, None), duel=duel)


def _forgotten(bout: Bout, player: int) -> Bout:
    duel = bout.duel
    if duel and player in (side.id for side in duel.sides):
        duel = forget_player(duel, player, duel.since)
    predictions = tuple(each for each in bout.predictions if each.player != player)
    return replace(bout, duel=duel, predictions=predictions)
