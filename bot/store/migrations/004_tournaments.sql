CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,  -- made from the time, so never reused after a restore
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    format TEXT NOT NULL,
    mode TEXT NOT NULL,
    phase TEXT NOT NULL,
    since REAL NOT NULL,
    champion_id INTEGER,     -- -2 is somebody forgotten
    state TEXT NOT NULL,     -- a Tournament, as JSON, with every bout
    checksum INTEGER
);

CREATE INDEX tournaments_by_server ON tournaments (guild_id, phase);
CREATE UNIQUE INDEX one_tournament_at_a_time ON tournaments (guild_id) WHERE phase IN ('joining', 'running');

-- Everybody whom a tournament's record names: its organiser, its riders, and those who predicted.
CREATE TABLE tournament_players (
    user_id INTEGER NOT NULL,
    tournament INTEGER NOT NULL,
    pinged INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, tournament)
) WITHOUT ROWID;

CREATE INDEX tournament_players_by_tournament ON tournament_players (tournament);

-- Standing orders for the modes that have no plans. `choices` is their names, as a JSON list.
CREATE TABLE standing_picks (
    user_id INTEGER NOT NULL,
    mode TEXT NOT NULL,
    place INTEGER NOT NULL,
    choices TEXT NOT NULL,
    PRIMARY KEY (user_id, mode, place)
) WITHOUT ROWID;

-- A row for each server in which a league opens itself.
CREATE TABLE weekly_leagues (
    guild_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    mode TEXT NOT NULL,
    weekday INTEGER NOT NULL,  -- Monday is 0
    since REAL NOT NULL        -- the next is due on the first such day after this
);
