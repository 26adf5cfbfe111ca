-- A server with no row here keeps UTC.
CREATE TABLE time_zones (
    guild_id INTEGER PRIMARY KEY,
    name TEXT NOT NULL
);

-- A player's first run of each puzzle, and the latest of any others.
CREATE TABLE daily_runs (
    id INTEGER PRIMARY KEY,  -- of the interaction that began it, so never reused
    user_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    is_first INTEGER NOT NULL,
    state TEXT NOT NULL,     -- a Run, as JSON
    checksum INTEGER,
    UNIQUE (user_id, number, is_first)
);

-- A row for each first run that is over. It outlasts any damage to the run.
CREATE TABLE daily_records (
    user_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    over_par INTEGER,       -- NULL if it was not finished
    star INTEGER NOT NULL,  -- for this run or a later one
    PRIMARY KEY (user_id, number)
) WITHOUT ROWID;

-- Where a first run is ranked: each place in which it was opened on its own day.
CREATE TABLE daily_entries (
    user_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,  -- 0 is a DM
    PRIMARY KEY (user_id, number, guild_id)
) WITHOUT ROWID;

CREATE TABLE daily_boards (
    guild_id INTEGER NOT NULL,
    days INTEGER NOT NULL,    -- 1 or 7
    number INTEGER NOT NULL,  -- of the first of those days
    user_id INTEGER NOT NULL,
    merit INTEGER NOT NULL,   -- a week's points, or a day's moves over par, negated
    since REAL NOT NULL,
    PRIMARY KEY (user_id, guild_id, days, number)
) WITHOUT ROWID;

CREATE INDEX daily_leaders ON daily_boards (guild_id, days, number, merit DESC, since);

-- How many players have each merit, so that a rank needs no count of the players above it.
CREATE TABLE daily_tallies (
    guild_id INTEGER NOT NULL,
    days INTEGER NOT NULL,
    number INTEGER NOT NULL,
    merit INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (guild_id, days, number, merit)
) WITHOUT ROWID;

CREATE TRIGGER daily_placed AFTER INSERT ON daily_boards BEGIN
    INSERT INTO daily_tallies VALUES (new.guild_id, new.days, new.number, new.merit, 1)
    ON CONFLICT (guild_id, days, number, merit) DO UPDATE SET players = players + 1;
END;

CREATE TRIGGER daily_unplaced AFTER DELETE ON daily_boards BEGIN
    UPDATE daily_tallies SET players = players - 1
    WHERE (guild_id, days, number, merit) = (old.guild_id, old.days, old.number, old.merit);
    DELETE FROM daily_tallies
    WHERE (guild_id, days, number, merit, players) = (old.guild_id, old.days, old.number, old.merit, 0);
END;

-- The days on which anybody in a server finished. They are the group's, and name nobody.
CREATE TABLE daily_streaks (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;

-- Puzzles that a player had played when they deleted their data, until that day is over everywhere.
CREATE TABLE daily_rests (
    fingerprint TEXT NOT NULL,
    number INTEGER NOT NULL,
    PRIMARY KEY (fingerprint, number)
) WITHOUT ROWID;
