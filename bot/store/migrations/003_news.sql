DROP TABLE time_zones;

CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    time_zone TEXT,       -- NULL is UTC
    hour INTEGER,         -- of the news, and of whatever else happens once a day
    is_installed INTEGER  -- 0 once the bot has been removed, and NULL if it never was there
);

-- `played` is noted at most once in each quarter of an hour. Format 1 did not note it, so its
-- players are given the time of the upgrade.
ALTER TABLE members ADD COLUMN played REAL;
-- Whether they have played lately, and have not been taken off the boards.
ALTER TABLE members ADD COLUMN is_listed INTEGER NOT NULL DEFAULT 1;
-- The adventure's score, and a mark of the save and the world that it was worked out from.
ALTER TABLE members ADD COLUMN score INTEGER;
ALTER TABLE members ADD COLUMN scored TEXT;

CREATE INDEX recent_players ON members (guild_id, is_listed, played);
CREATE INDEX high_scores ON members (guild_id, score DESC, user_id) WHERE is_listed AND score;

-- What a server's admins have decided about a player. It outlasts the deletion of their data.
CREATE TABLE restrictions (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    kind INTEGER NOT NULL,  -- 1 is off the boards, and 2 is barred from public play
    PRIMARY KEY (guild_id, kind, user_id)
) WITHOUT ROWID;

ALTER TABLE ratings ADD COLUMN is_listed INTEGER NOT NULL DEFAULT 1;
-- Whether they have duelled in this season.
ALTER TABLE ratings ADD COLUMN in_season INTEGER NOT NULL DEFAULT 1;

DROP INDEX ladder;
CREATE INDEX ladder ON ratings (guild_id, is_listed, rating DESC, user_id);

CREATE TRIGGER member_listed AFTER UPDATE OF is_listed ON members
WHEN new.is_listed != old.is_listed BEGIN
    UPDATE ratings SET is_listed = new.is_listed WHERE user_id = new.user_id AND guild_id = new.guild_id;
END;

-- `rating_counts` holds only those who are listed.
DROP TRIGGER rating_added;
CREATE TRIGGER rating_added AFTER INSERT ON ratings BEGIN
    INSERT INTO rating_counts VALUES (new.guild_id, new.rating, new.is_listed)
    ON CONFLICT (guild_id, rating) DO UPDATE SET players = players + new.is_listed;
END;

DROP TRIGGER rating_changed;
CREATE TRIGGER rating_changed AFTER UPDATE OF rating, is_listed ON ratings BEGIN
    UPDATE rating_counts SET players = players - old.is_listed WHERE guild_id = old.guild_id AND rating = old.rating;
    INSERT INTO rating_counts VALUES (new.guild_id, new.rating, new.is_listed)
    ON CONFLICT (guild_id, rating) DO UPDATE SET players = players + new.is_listed;
END;

DROP TRIGGER rating_removed;
CREATE TRIGGER rating_removed AFTER DELETE ON ratings BEGIN
    UPDATE rating_counts SET players = players - old.is_listed WHERE guild_id = old.guild_id AND rating = old.rating;
END;

-- Those that are over. A server with none is in its first.
CREATE TABLE seasons (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    ended REAL NOT NULL,
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;

CREATE TABLE season_places (
    guild_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    user_id INTEGER NOT NULL,  -- -2 is somebody forgotten
    place INTEGER NOT NULL,
    rating INTEGER NOT NULL
);

CREATE INDEX season_tables ON season_places (guild_id, season, place);
CREATE INDEX season_places_by_player ON season_places (user_id);

-- A row for each server whose seasons end with the month.
CREATE TABLE monthly_seasons (
    guild_id INTEGER PRIMARY KEY,
    day INTEGER NOT NULL  -- a date's ordinal; the season ends with that month
);

-- A row for each server that has ever invited the news.
CREATE TABLE newspapers (
    guild_id INTEGER PRIMARY KEY,
    channel_id INTEGER,      -- NULL while it is off
    parent_channel INTEGER,  -- if that is a thread
    looked REAL NOT NULL,    -- the next edition is at the first hour after this
    printed REAL,            -- when the latest was sent for posting
    covered REAL NOT NULL,   -- what happened before this has been reported
    editions INTEGER NOT NULL DEFAULT 0
);

-- What is waiting for the next edition. The reporter knows what the two numbers mean.
CREATE TABLE happenings (
    guild_id INTEGER NOT NULL,
    reporter TEXT NOT NULL,
    happened REAL NOT NULL,
    user_id INTEGER NOT NULL,   -- 0 is nobody
    rival_id INTEGER NOT NULL,
    subject INTEGER NOT NULL,
    detail INTEGER NOT NULL
);

CREATE INDEX happenings_by_server ON happenings (guild_id, reporter, happened);

-- Whom the news last reported as alone at the top.
CREATE TABLE ladder_leaders (
    guild_id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL
);

CREATE TABLE unnamed_in_news (user_id INTEGER PRIMARY KEY);

ALTER TABLE discoveries ADD COLUMN found REAL;

-- For one that the bot posts by itself: 0 until it is first sent, then that time until it has an id.
ALTER TABLE live_messages ADD COLUMN posting REAL;
