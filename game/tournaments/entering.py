"""Who is in a tournament: joining, leaving, staying on, being renamed and being forgotten."""

from collections.abc import Mapping
from dataclasses import replace

from msgspec import structs

from game.duels.contest import Duellist, with_side
from game.duels.entrants import forget_player, nameless
from game.errors import Refusal
from game.language.speech import say
from game.tournaments import league, running
from game.tournaments.model import (
    MOST_ENTRANTS,
    NO_ORGANISER,
    Bout,
    Entrant,
    Phase,
    Source,
    Tournament,
)


def join(
    tournament: Tournament, player: Duellist, rating: int, *, is_weekly: bool = False
) -> Tournament:
    """Joining again before the start brings their gear and rating up to date."""
    if tournament.is_over:
        raise Refusal(say("That tournament is over. Open another with /tournament."))
    seat, is_joining = tournament.players.get(player.id), tournament.phase is Phase.JOINING
    if seat is not None:
        return tournament.with_entrant(seat, Entrant(player, rating)) if is_joining else tournament
    tournament = _not_waiting(tournament, player.id)
    if len(tournament.players) + len(tournament.waiting) >= MOST_ENTRANTS:
        raise Refusal(
            say("It is full at {most}. You can still predict its duels.", most=MOST_ENTRANTS)
        )
    if is_joining:
        return tournament.with_entrant(len(tournament.entrants), Entrant(player, rating))
    if places := knights_places(tournament):
        first_round, seat = min(places)
        return tournament.with_entrant(seat, Entrant(player, rating, first_round=first_round))
    if is_weekly:
        return structs.replace(tournament, waiting=(*tournament.waiting, player))
    raise Refusal(say("It has started without you, but you can still predict its duels."))


def knights_places(tournament: Tournament) -> list[tuple[int, int]]:
    """Those that a latecomer can take: the first round left to ride, and the seat."""
    places = (
        (tournament.round + bout.is_fought, seat)
        for bout in tournament.present_bouts.values()
        for seat in bout.seats
        if tournament.is_league and tournament.entrants[seat].is_knight
    )
    return [place for place in places if place[0] < tournament.rounds]


def leave(tournament: Tournament, player: int, now: float) -> Tournament:
    """After the start a knight takes their place, with its points. Their plan goes with them."""
    tournament, seat = _not_waiting(tournament, player), tournament.players.get(player)
    if seat is None or tournament.is_over:
        return tournament
    if tournament.phase is Phase.JOINING:
        entrants = tournament.entrants
        return structs.replace(tournament, entrants=(*entrants[:seat], *entrants[seat + 1 :]))
    place = tournament.bout_for(player)
    relieved = structs.replace(tournament.entrants[seat], knight=running.next_knight(tournament))
    tournament = tournament.with_entrant(seat, relieved)
    if not tournament.players:
        return running.cancel(tournament, now, Phase.LAPSED)
    if place is None or tournament.bouts[place[0]].is_fought:
        return tournament
    return tournament.with_bout(place[0], _without(tournament, *place))


def staying(tournament: Tournament) -> list[Duellist]:
    """Who is in next week's league."""
    riders = (tournament.entrants[seat].rider for seat in tournament.players.values())
    members = [each for each in riders if each.id > 0 and not sat_out(tournament, each.id)]
    return [*members, *tournament.waiting]


def sat_out(tournament: Tournament, player: int) -> bool:
    """Whether they were in it from start to finish, and sealed nothing."""
    if (seat := tournament.players.get(player)) is None or not tournament.is_ridden_out:
        return False
    sources = (bout.sources[side] for _, bout, side in tournament.record_of(seat))
    return tournament.entrants[seat].first_round == 1 and Source.SEALED not in sources


def renamed(tournament: Tournament, people: Mapping[int, Duellist]) -> Tournament:
    """With those people's present names, and their characters'. Gear and results stay."""

    def anew(was: Duellist) -> Duellist:
        if (now := people.get(was.id)) is None:
            return was
        creature = replace(
            now.creature, armor_class=was.creature.armor_class, weapon=was.creature.weapon
        )
        return replace(was, name=now.name, username=now.username, creature=creature)

    def bout_anew(bout: Bout) -> Bout:
        duel = bout.duel and replace(
            bout.duel, challenger=anew(bout.duel.challenger), opponent=anew(bout.duel.opponent)
        )
        predictions = tuple(
            structs.replace(each, name=now.name, username=now.username)
            if (now := people.get(each.player))
            else each
            for each in bout.predictions
        )
        return structs.replace(bout, duel=duel, predictions=predictions)

    return structs.replace(
        tournament,
        entrants=tuple(
            structs.replace(e, player=e.player and anew(e.player)) for e in tournament.entrants
        ),
        waiting=tuple(map(anew, tournament.waiting)),
        bouts=tuple(map(bout_anew, tournament.bouts)),
    )


def forget(tournament: Tournament, player: int, now: float) -> Tournament:
    """They leave, and the record keeps their bouts as those of somebody with no name."""
    return unnamed(leave(tournament, player, now), player)


def unnamed(tournament: Tournament, player: int) -> Tournament:
    """With nothing in it that says who they were."""
    for seat, each in enumerate(tournament.entrants):
        if each.player and each.player.id == player:
            nobody = None if each.is_knight else nameless(each.player)
            tournament = tournament.with_entrant(
                seat, structs.replace(each, player=nobody, rating=0)
            )
    return structs.replace(
        _not_waiting(tournament, player),
        organiser=NO_ORGANISER if tournament.organiser == player else tournament.organiser,
        bouts=tuple(_forgotten(bout, player) for bout in tournament.bouts),
    )


def named_in(tournament: Tournament) -> dict[int, tuple[str, str]]:
    """The name and the username of each rider and predictor in its record."""
    riders = [side for bout in tournament.bouts if bout.duel for side in bout.duel.sides]
    riders += [*(each.player for each in tournament.entrants if each.player), *tournament.waiting]
    seers = (each for bout in tournament.bouts for each in bout.predictions)
    named = {each.player: (each.name, each.username) for each in seers}
    return named | {each.id: (each.name, each.username) for each in riders if each.id > 0}


def everybody_in(tournament: Tournament) -> set[int]:
    return {*named_in(tournament), tournament.organiser} - {NO_ORGANISER}


def _not_waiting(tournament: Tournament, player: int) -> Tournament:
    return structs.replace(
        tournament, waiting=tuple(e for e in tournament.waiting if e.id != player)
    )


def _without(tournament: Tournament, number: int, side: int) -> Bout:
    bout = tournament.bouts[number]
    if tournament.is_league and tournament.is_decider(bout):
        ((first, second),) = league.pairs(tournament)  # The next in line is called up.
        kept = {bout.seats[1 - side]: bout.orders[1 - side]}
        return Bout(bout.round, (first, second), (kept.get(first), kept.get(second)))
    return structs.replace(bout, orders=with_side(bout.orders, side, None), duel=None)


def _forgotten(bout: Bout, player: int) -> Bout:
    duel = bout.duel
    if duel and player in (side.id for side in duel.sides):
        duel = forget_player(duel, player, duel.since)
    predictions = tuple(each for each in bout.predictions if each.player != player)
    return structs.replace(bout, duel=duel, predictions=predictions)
