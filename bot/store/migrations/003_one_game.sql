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

-- When the bot last left a server, or anybody played there. NULL is counted from the upgrade.
ALTER TABLE servers ADD COLUMN active REAL;

INSERT OR IGNORE INTO servers (guild_id)
SELECT guild_id FROM members UNION SELECT guild_id FROM duels WHERE guild_id NOTNULL;

CREATE TRIGGER member_joined AFTER INSERT ON members BEGIN
    INSERT INTO servers (guild_id, active) VALUES (new.guild_id, new.played)
    ON CONFLICT (guild_id) DO UPDATE SET active = new.played;
END;

CREATE TRIGGER member_played AFTER UPDATE OF played ON members BEGIN
    UPDATE servers SET active = new.played WHERE guild_id = new.guild_id;
END;

-- The scene that each player last shared in each channel, so that a second tap posts nothing.
CREATE TABLE room_shares (
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    stamp INTEGER NOT NULL,
    PRIMARY KEY (user_id, channel_id)
) WITHOUT ROWID;

-- Duels

-- Format 1 had no heartbeat, but its open duels lasted minutes, so the latest says when it stopped.
INSERT OR IGNORE INTO heartbeat SELECT 1, json_extract(state, '$.since') AS since FROM duels
WHERE stage IN ('challenged', 'picking') AND opponent_id != -1
AND CASE WHEN json_valid(state) THEN json_type(state, '$.since') = 'real' END
ORDER BY since DESC LIMIT 1;

-- Rows of format 1 may hold no field that is unknown.
UPDATE duels SET state = json_remove(state, '$.prompted', '$.undelivered')
WHERE checksum IS NULL AND json_valid(state);

-- Time that an open duel was already given back stays given.
UPDATE duels SET (state, checksum) = (
    SELECT moved, crc32(moved) FROM (SELECT json_set(
        json_remove(state, '$.grace'), '$.since',
        json_extract(state, '$.since') + json_extract(state, '$.grace')
    ) AS moved)
)
WHERE stage IN ('challenged', 'picking') AND checksum = crc32(CAST(state AS BLOB))
AND CASE WHEN json_valid(state) THEN json_extract(state, '$.grace') > 0 END;

ALTER TABLE duel_pings RENAME TO old_duel_pings;

-- The ping for one pick: still to come or, once it has a message, yet to be taken away.
CREATE TABLE duel_pings (
    duel INTEGER NOT NULL,
    since REAL NOT NULL,  -- when the pick began
    token TEXT,
    message_id INTEGER,
    PRIMARY KEY (duel, since)
) WITHOUT ROWID;

-- A pick keeps the ping that it has had, and otherwise is still to have one.
INSERT OR IGNORE INTO duel_pings
SELECT id, since, NULL, (SELECT max(message_id) FROM old_duel_pings WHERE duel = id) AS sent FROM (
    SELECT id, CASE WHEN json_valid(state) THEN json_extract(state, '$.since') END AS since
    FROM duels WHERE stage = 'picking' AND opponent_id != -1
)
WHERE typeof(since) = 'real'
AND (sent OR NOT EXISTS (SELECT 1 FROM duel_attendance WHERE duel = id AND pinged > since));

DROP TABLE old_duel_pings;
DROP TABLE duel_attendance;
DROP TABLE duel_heartbeat;
DELETE FROM jobs WHERE kind = 'duel-heartbeat';

-- Each open duel is redrawn, and finds its new deadline.
INSERT OR REPLACE INTO jobs SELECT kind, id, 0, 0, 0, 0
FROM duels, (SELECT 'duel-deadline' AS kind UNION SELECT 'duel-pings' UNION SELECT 'live-message')
WHERE stage IN ('challenged', 'picking');

-- Tournaments

DROP INDEX one_tournament_at_a_time;
CREATE UNIQUE INDEX one_of_each_format ON tournaments (guild_id, format) WHERE phase IN ('joining', 'running');

ALTER TABLE tournament_players DROP COLUMN pinged;
DELETE FROM live_messages WHERE kind = 'tournament-seat';

-- A league that has started keeps its number of rounds. A live knock-out's clock is set afresh.
UPDATE tournaments SET (state, checksum) = (
    SELECT changed, crc32(changed) FROM (SELECT iif(
        format = 'league',
        json_set(state, '$.length', min(json_array_length(state, '$.entrants'), 8)),
        json_set(state, '$.due', 0)
    ) AS changed)
)
WHERE checksum = crc32(CAST(state AS BLOB)) AND json_valid(state)
    AND iif(format = 'league', phase != 'joining', phase IN ('joining', 'running'));

-- The latest that it opened, whose members stay on.
ALTER TABLE weekly_leagues ADD COLUMN league INTEGER;

UPDATE weekly_leagues SET mode = iif(mode = 'tactics', 'tilt', mode), league = (
    SELECT max(id) FROM tournaments WHERE guild_id = weekly_leagues.guild_id AND format = 'league'
        AND iif(json_valid(state), json_extract(state, '$.organiser'), NULL) = 0
);

-- `since` was the moment of that opening, which a later hour on the same day would follow.
UPDATE weekly_leagues SET since = since + 2 * 86400
WHERE abs((league >> 22) / 1000 + 1420070400 - since) < 60;

-- One that has yet to start fills only its week.
UPDATE tournaments SET (state, checksum) = (
    SELECT changed, crc32(changed) FROM (SELECT json_set(state, '$.ends', since + 7 * 86400) AS changed)
)
WHERE checksum = crc32(CAST(state AS BLOB)) AND json_valid(state)
    AND phase = 'joining' AND id IN (SELECT league FROM weekly_leagues);

-- One job now keeps all of a server's times, and looks at them at once.
INSERT OR REPLACE INTO jobs SELECT 'tournament-deadline', subject, 0, 0, ticket, 0 FROM jobs
WHERE kind IN ('tournament-deadline', 'weekly-league');
DELETE FROM jobs WHERE kind IN ('tournament-call', 'weekly-league');

-- The last three plans that each player has sealed in each mode.
CREATE TABLE recent_plans (
    user_id INTEGER NOT NULL,
    mode TEXT NOT NULL,
    choices TEXT NOT NULL,   -- their names, as a JSON list
    place INTEGER NOT NULL,  -- the latest is highest
    PRIMARY KEY (user_id, mode, choices)
) WITHOUT ROWID;

INSERT OR IGNORE INTO recent_plans
SELECT user_id, 'tilt', '["' || replace(plan, ' ', '", "') || '"]', place FROM standing_orders
UNION ALL SELECT user_id, mode, choices, place FROM standing_picks WHERE mode != 'tactics';

DROP TABLE standing_orders;
DROP TABLE standing_picks;

-- The hunt

CREATE TEMP TABLE sound_hunts AS SELECT id FROM hunts
WHERE json_valid(state) AND (checksum IS NULL OR checksum = crc32(CAST(state AS BLOB)));

-- Knights no longer ride. What they dealt is kept as one figure, and their seat was -1.
UPDATE hunts SET state = json_set(
    json_remove(state, '$.stand_ins', '$.stand_ins_damage'),
    '$.knights_damage',
    json_extract(state, '$.knights_damage') + coalesce(json_extract(state, '$.stand_ins_damage'), 0),
    '$.finisher', nullif(json_extract(state, '$.finisher'), -1),
    '$.hunters', json((
        SELECT json_group_array(json_remove(iif(type = 'array', value, 'null'), '$[10]', '$[8][4]'))
        FROM json_each(state, '$.hunters')
    )),
    '$.openings', json((
        SELECT json_group_array(json(iif(type = 'array', value, 'null')))
        FROM json_each(state, '$.openings')
        WHERE json_extract(iif(type = 'array', value, 'null'), '$[1]') IS NOT -1
    ))
) WHERE id IN sound_hunts;

-- A hunt that is under way keeps its wounds. Its third mark is the health that it began with,
-- which each of three scars had cut by a tenth.
UPDATE hunts SET state = json_set(
    state,
    '$.part_health', part,
    '$.marks', json_array(min(120, 3 * part / 2), 3 * part * 4 / 5, 3 * part),
    '$.zone', coalesce(
        (SELECT CAST(time_zone AS TEXT) FROM servers WHERE guild_id = hunts.guild_id), 'UTC'
    )
) FROM (
    SELECT id AS hunt, (
        SELECT json_extract(state, '$.part_health') * (10 - min(json_extract(state, '$.scars'), 3)) / 10
        FROM hunts WHERE id = sound_hunts.id
    ) AS part FROM sound_hunts
) WHERE id = hunt AND ending IS NULL;

UPDATE hunts SET
    checksum = iif(checksum IS NULL, NULL, crc32(CAST(state AS BLOB))),
    turnout = coalesce((
        SELECT max(
            CAST(min(made, 1) AS INTEGER),
            CAST(made / (0.75 * min(json_extract(state, '$.day') + 1, 7)) + 0.5 AS INTEGER)
        ) FROM (SELECT total(json_extract(value, '$[0]')) AS made FROM json_each(state, '$.hunters'))
    ), turnout)
WHERE id IN sound_hunts;

DROP TABLE sound_hunts;

-- The daily puzzle

-- The clocks that a server has had before its present one.
CREATE TABLE daily_clocks (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,  -- of the last puzzle that goes by it
    time_zone TEXT NOT NULL,
    hour INTEGER NOT NULL,
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;

CREATE TABLE daily_shares (
    user_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    PRIMARY KEY (user_id, number, channel_id)
) WITHOUT ROWID;

-- By this run or a later one.
ALTER TABLE daily_records ADD COLUMN solved INTEGER NOT NULL DEFAULT 0;

UPDATE daily_records SET solved = 1 WHERE over_par NOTNULL OR star;

-- Seasons and the news

-- The zone in which the month began. Its end goes by that, whatever is chosen later.
ALTER TABLE monthly_seasons ADD COLUMN time_zone TEXT;

UPDATE monthly_seasons
SET time_zone = (SELECT time_zone FROM servers WHERE guild_id = monthly_seasons.guild_id);

-- Only those who have duelled in this season have a place, and they come first.
DROP INDEX ladder;
CREATE INDEX ladder ON ratings (guild_id, is_listed, in_season DESC, rating DESC, user_id);

ALTER TABLE rating_counts ADD COLUMN placed INTEGER NOT NULL DEFAULT 0;

UPDATE rating_counts SET placed = (
    SELECT count(*) FROM ratings WHERE (guild_id, is_listed, in_season, rating)
        = (rating_counts.guild_id, 1, 1, rating_counts.rating)
);

DROP TRIGGER rating_added;
CREATE TRIGGER rating_added AFTER INSERT ON ratings BEGIN
    INSERT INTO rating_counts VALUES (new.guild_id, new.rating, new.is_listed, new.is_listed AND new.in_season)
    ON CONFLICT (guild_id, rating) DO UPDATE SET players = players + new.is_listed, placed = placed + excluded.placed;
END;

DROP TRIGGER rating_changed;
CREATE TRIGGER rating_changed AFTER UPDATE OF rating, is_listed, in_season ON ratings BEGIN
    UPDATE rating_counts SET players = players - old.is_listed, placed = placed - (old.is_listed AND old.in_season)
    WHERE guild_id = old.guild_id AND rating = old.rating;
    INSERT INTO rating_counts VALUES (new.guild_id, new.rating, new.is_listed, new.is_listed AND new.in_season)
    ON CONFLICT (guild_id, rating) DO UPDATE SET players = players + new.is_listed, placed = placed + excluded.placed;
END;

DROP TRIGGER rating_removed;
CREATE TRIGGER rating_removed AFTER DELETE ON ratings BEGIN
    UPDATE rating_counts SET players = players - old.is_listed, placed = placed - (old.is_listed AND old.in_season)
    WHERE guild_id = old.guild_id AND rating = old.rating;
END;

DELETE FROM ladder_leaders WHERE (guild_id, user_id) IN (SELECT guild_id, user_id FROM ratings WHERE NOT in_season);

-- The next edition's time, and the ordinals of its date and the last one's. NULL is the date of that time.
ALTER TABLE newspapers RENAME COLUMN looked TO due;
ALTER TABLE newspapers ADD COLUMN due_day INTEGER;
ALTER TABLE newspapers ADD COLUMN printed_day INTEGER;

UPDATE newspapers
SET due = coalesce((SELECT due FROM jobs WHERE kind = 'news' AND subject = guild_id), due + 86400);

-- Starting a server

-- Where a hunt is called up by itself each week.
CREATE TABLE weekly_hunts (guild_id INTEGER PRIMARY KEY, channel_id INTEGER NOT NULL);

DELETE FROM notices WHERE notice = 'news-offered';

-- Languages

CREATE TABLE languages (
    user_id INTEGER PRIMARY KEY,
    chosen TEXT,                        -- NULL follows Discord
    discord TEXT NOT NULL DEFAULT 'en'  -- the nearest to their Discord's, when they last played
);

ALTER TABLE servers ADD COLUMN language TEXT;
ALTER TABLE live_messages ADD COLUMN language TEXT;
ALTER TABLE live_messages ADD COLUMN is_private INTEGER NOT NULL DEFAULT 0;

UPDATE live_messages SET is_private = 1 WHERE viewer_id NOTNULL;

-- Notices

-- The present state tells these.
DELETE FROM notices
WHERE notice IN ('today-offered', 'work-for-keepers')
    OR notice GLOB 'duel-awaits:*' OR notice GLOB 'hunt-called:*' OR notice GLOB 'hunt-opening-left:*';

DELETE FROM jobs WHERE kind = 'call-owners';

-- Reminders

CREATE TABLE reminders (
    user_id INTEGER PRIMARY KEY,
    state TEXT NOT NULL,
    checksum INTEGER
);

-- Notes

CREATE TABLE notes (
    id INTEGER PRIMARY KEY,  -- of the interaction that made it, so never reused after a restore
    guild_id INTEGER NOT NULL,
    world TEXT NOT NULL,     -- the id of its first room
    place TEXT NOT NULL,     -- the id of a room or a question
    is_question INTEGER NOT NULL,
    author_id INTEGER NOT NULL,
    friend_id INTEGER NOT NULL,  -- 0 is anybody
    text TEXT NOT NULL,      -- empty if it asks for help
    written REAL NOT NULL
);

CREATE INDEX notes_by_place ON notes (guild_id, place);
CREATE INDEX notes_by_author ON notes (author_id, guild_id);
CREATE INDEX notes_by_friend ON notes (friend_id) WHERE friend_id != 0;
CREATE INDEX asks ON notes (guild_id, written) WHERE text = '';

CREATE TABLE note_readers (
    note INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    heed INTEGER NOT NULL,  -- 1 is sent to them, 2 is noticed, and 3 is read
    thanked REAL,
    thanks_seen INTEGER NOT NULL DEFAULT 0,  -- by the author
    report INTEGER NOT NULL DEFAULT 0,       -- 1 is with the admins, and 2 is dealt with
    PRIMARY KEY (note, user_id)
) WITHOUT ROWID;

CREATE INDEX notes_by_reader ON note_readers (user_id, heed);
CREATE INDEX reported_notes ON note_readers (note) WHERE report = 1;

CREATE TRIGGER note_deleted AFTER DELETE ON notes BEGIN
    DELETE FROM note_readers WHERE note = old.id;
END;

-- What hangs on a duel, a tournament or a hunt goes with it, whoever deletes that.

CREATE TRIGGER duel_deleted AFTER DELETE ON duels BEGIN
    DELETE FROM duel_pings WHERE duel = old.id;
END;

CREATE TRIGGER tournament_deleted AFTER DELETE ON tournaments BEGIN
    DELETE FROM tournament_players WHERE tournament = old.id;
END;

CREATE TRIGGER hunt_deleted AFTER DELETE ON hunts BEGIN
    DELETE FROM hunters WHERE hunt = old.id;
END;
