"""The running totals, worked out again from the duels and the seasons' endings alone."""

from collections import Counter, defaultdict

from game.duels.ladder import RATED_DUELS_A_DAY, STARTING_RATING, carried_over, day_of
from game.fights.tilt.knights import Match, rung_of


def audit_ladder(stage, server, fought):
    def require(table, columns, expected, condition="true"):
        statement = f"SELECT {columns} FROM {table} WHERE guild_id = ? AND {condition}"
        stored = stage.query(statement, server.id)
        stage.require(sorted(stored) == sorted(expected), f"{table} disagrees with the duels.")

    records = _records(stage, server, fought)
    require(
        "ratings", "user_id, rating, wins, losses, draws", [(p, *r) for p, r in records.items()]
    )
    pairs = _pairs(stage, [duel for duel in fought if min(side.id for side in duel.sides) > 0])
    require("pairs", "low_id, high_id, low_wins, high_wins, draws", pairs)
    listed = "SELECT rating FROM ratings WHERE guild_id = ? AND is_listed"
    counts = Counter(rating for (rating,) in stage.query(listed, server.id))
    require("rating_counts", "rating, players", counts.items(), "players")
    placed = Counter(r for (r,) in stage.query(f"{listed} AND in_season", server.id))
    require("rating_counts", "rating, placed", placed.items(), "placed")


def _records(stage, server, fought):
    """Each player's rating, wins, losses and draws."""
    records = defaultdict(lambda: [STARTING_RATING, 0, 0, 0])
    seasons = stage.query("SELECT ended, number FROM seasons WHERE guild_id = ?", server.id)
    stage.tally["seasons ended"] += len(seasons)
    for _, event in sorted([*seasons, *((d.since, d) for d in fought)], key=lambda each: each[0]):
        if isinstance(event, int):
            _end_season(stage, server, event, records)
            continue
        winner = event.winner and event.winner.id
        for side, (before, after) in zip(event.sides, event.ratings or [(0, 0)] * 2, strict=True):
            if side.id > 0:
                records[side.id][0] += after - before
                records[side.id][3 if not winner else 1 if winner == side.id else 2] += 1
    return records


def _end_season(stage, server, season, records):
    table = "SELECT user_id, rating FROM season_places WHERE guild_id = ? AND season = ?"
    places = stage.query(table, server.id, season)
    stage.require(
        places and all(records[player][0] == rating for player, rating in places if player > 0),
        "A season's table disagrees with the duels.",
    )
    for record in records.values():
        record[0] = carried_over(record[0])


def _pairs(stage, fought):
    pairs, rated, played = defaultdict(lambda: [0] * 3), Counter(), Counter()
    for duel in fought:
        pair = tuple(sorted(side.id for side in duel.sides))
        pairs[pair][pair.index(duel.winner.id) if duel.winner else 2] += 1
        played[pair, day_of(duel.since)] += 1
        rated[pair, day_of(duel.since)] += bool(duel.ratings)
    stage.require(
        all(rated[key] == min(count, RATED_DUELS_A_DAY) for key, count in played.items()),
        "A pair had the wrong number of rated duels in a day.",
    )
    return [(*pair, *results) for pair, results in pairs.items()]


def audit_knights(stage, practices):
    matches, beaten = defaultdict(Match), set()
    for duel in sorted(practices, key=lambda duel: duel.since):
        if duel.rules.has_knights_ladder and (rung := rung_of(duel.opponent.name)):
            key = duel.challenger.id, rung
            match = matches[key].after(duel.winning_side)
            matches[key] = Match() if match.is_over else match
            beaten |= {key} if match.is_won else set()
    expected = [(*key, each.wins, each.losses, key in beaten) for key, each in matches.items()]
    stored = stage.query("SELECT * FROM knight_matches")
    stage.require(
        sorted(stored) == sorted(expected), "knight_matches disagrees with the practices."
    )
