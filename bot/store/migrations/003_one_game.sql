-- Downtime

-- Each time that the game could not be reached for an hour or more.
CREATE TABLE outages (
    guild_id INTEGER NOT NULL,  -- 0 is everywhere
    began REAL NOT NULL,
    ended REAL,                 -- NULL while the bot is out of that server
    PRIMARY KEY (guild_id, began)
) WITHOUT ROWID;

-- Format 2 did not note when the bot was removed, so that is taken to be at the last play there.
INSERT INTO outages SELECT guild_id, max(played), NULL FROM servers JOIN members USING (guild_id)
WHERE is_installed = 0 AND played NOTNULL GROUP BY guild_id;

-- Its one row says when the game was last in reach.
CREATE TABLE heartbeat (id INTEGER PRIMARY KEY CHECK (id = 1), beat REAL NOT NULL);

INSERT INTO heartbeat SELECT 1, beat FROM duel_heartbeat LIMIT 1;

-- Saves and privacy

-- Messages

-- Duels

-- Tournaments

-- The hunt

-- The daily puzzle

-- Seasons and the news
