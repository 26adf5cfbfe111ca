-- The CRC-32 of each state. NULL, as in a row from format 1 or one mended by hand, is not checked.
ALTER TABLE explorers ADD COLUMN checksum INTEGER;
ALTER TABLE bouts ADD COLUMN checksum INTEGER;
ALTER TABLE duels ADD COLUMN checksum INTEGER;
ALTER TABLE contributions ADD COLUMN checksum INTEGER;

-- Rows that could not be read, kept for the host once their owners have moved on.
CREATE TABLE damaged_rows (
    id INTEGER PRIMARY KEY,
    source TEXT NOT NULL,  -- the table that it came from
    source_key INTEGER NOT NULL,
    user_id INTEGER,
    set_aside REAL NOT NULL,
    state BLOB NOT NULL
);

CREATE TABLE jobs (
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    scheduled REAL NOT NULL,
    due REAL NOT NULL,
    ticket INTEGER NOT NULL,  -- new at each scheduling, so that finishing a run undoes no later one
    failures INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, subject)
) WITHOUT ROWID;

-- A row for each message that still has changes to come.
CREATE TABLE live_messages (
    id INTEGER PRIMARY KEY,  -- of the thing on show or, for a private panel, of the message
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    since REAL NOT NULL,
    viewer_id INTEGER,       -- whose panel it is
    guild_id INTEGER,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    token TEXT,
    token_issued REAL NOT NULL,
    may_attach INTEGER NOT NULL,
    posting REAL             -- if the bot is to post it: 0, and then when it first tried
);

INSERT INTO live_messages
SELECT id, 'duel', id, token_issued, NULL, guild_id, channel_id, message_id, token, token_issued, may_attach, NULL
FROM playbacks JOIN duels ON id = duel_id;

INSERT INTO jobs SELECT 'live-message', id, 0, 0, 0, 0 FROM live_messages;
INSERT INTO jobs SELECT 'duel-deadline', id, 0, 0, 0, 0 FROM duels WHERE stage IN ('challenged', 'picking');

DROP TABLE playbacks;

-- The inbox. A notice is deleted once it has been shown.
CREATE TABLE notices (
    user_id INTEGER NOT NULL,
    notice TEXT NOT NULL,  -- its kind and its numbers, with colons between them
    sent REAL NOT NULL,
    PRIMARY KEY (user_id, notice)
) WITHOUT ROWID;

-- Who has deleted their data, by a one-way fingerprint of their id.
CREATE TABLE deletions (
    fingerprint TEXT PRIMARY KEY,
    deleted REAL NOT NULL
) WITHOUT ROWID;

-- Which of them may not duel again yet.
CREATE TABLE duel_rests (
    fingerprint TEXT PRIMARY KEY,
    until REAL NOT NULL
) WITHOUT ROWID;

CREATE INDEX discoveries_by_finder ON discoveries (user_id);

-- Challenges, shares and practices of the last five minutes, for the limits on them.
CREATE TABLE recent_posts (
    id INTEGER PRIMARY KEY,  -- of the interaction that made it
    fingerprint TEXT NOT NULL,
    allowance TEXT NOT NULL,
    made REAL NOT NULL
);

-- What players have told the keepers about a creation, until a keeper deals with it.
CREATE TABLE reports (
    contribution_id INTEGER NOT NULL REFERENCES contributions (id) ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    reason TEXT NOT NULL,
    sent REAL NOT NULL,
    PRIMARY KEY (contribution_id, user_id)
) WITHOUT ROWID;

-- A finder who deletes their data stops counting, or finding it again would count them twice.
CREATE TRIGGER unfound AFTER DELETE ON finds BEGIN
    UPDATE contributions SET finders = max(0, finders - 1) WHERE thing_id = old.thing_id;
END;

-- A player who has never set their character takes the default pronoun, which is "their".
UPDATE explorers SET state = replace(
    state,
    '"character":{"name":null,"type":"nondescript creature","pronoun":"its"}',
    '"character":{"name":null,"type":"nondescript creature","pronoun":"their"}'
) WHERE instr(state, '"character":{"name":null,"type":"nondescript creature","pronoun":"its"}');

CREATE TABLE titles (
    user_id INTEGER NOT NULL,
    title INTEGER NOT NULL,
    earned REAL NOT NULL,
    worn INTEGER NOT NULL,
    PRIMARY KEY (user_id, title)
) WITHOUT ROWID;

-- The channel that holds the thread that a duel is in.
ALTER TABLE duels ADD COLUMN parent_channel INTEGER;

CREATE INDEX open_duels_by_challenger ON duels (challenger_id) WHERE stage IN ('challenged', 'picking');
CREATE INDEX open_duels_by_opponent ON duels (opponent_id) WHERE stage IN ('challenged', 'picking');
CREATE INDEX live_messages_by_subject ON live_messages (subject);

-- When each player was last at an unfinished duel, and last called to it.
CREATE TABLE duel_attendance (
    user_id INTEGER NOT NULL,
    duel INTEGER NOT NULL,
    seen REAL NOT NULL DEFAULT 0,
    pinged REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, duel)
) WITHOUT ROWID;

-- A ping that is about to be sent or, once it has a message, that is yet to be tidied away.
CREATE TABLE duel_pings (
    duel INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    asked REAL NOT NULL,
    token TEXT,
    message_id INTEGER,
    PRIMARY KEY (duel, user_id)
) WITHOUT ROWID;

CREATE TABLE duel_pings_off (user_id INTEGER PRIMARY KEY);

-- When the bot was last known to be up. It has its one row only while duels wait.
CREATE TABLE duel_heartbeat (beat REAL NOT NULL);

-- `knight` is his place on the ladder, from 1. The score is that of the match under way.
CREATE TABLE knight_matches (
    user_id INTEGER NOT NULL,
    knight INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    beaten INTEGER NOT NULL,
    PRIMARY KEY (user_id, knight)
) WITHOUT ROWID;

-- `plan` is seven paces, with spaces between.
CREATE TABLE standing_orders (
    user_id INTEGER NOT NULL,
    place INTEGER NOT NULL,
    plan TEXT NOT NULL,
    PRIMARY KEY (user_id, place)
) WITHOUT ROWID;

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
    kind INTEGER NOT NULL,  -- 1 is off the boards, and 2 is barred from public play
    user_id INTEGER NOT NULL,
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

-- A server's, or one player's own in DMs. The state knows hunters only by their seat.
CREATE TABLE hunts (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER,
    owner_id INTEGER,
    week INTEGER NOT NULL,
    called REAL NOT NULL,
    ended REAL,
    beast TEXT NOT NULL,
    ending TEXT,  -- beaten or escaped
    turnout INTEGER NOT NULL,
    state TEXT NOT NULL,
    checksum INTEGER,
    CHECK ((guild_id IS NULL) != (owner_id IS NULL))
);

CREATE UNIQUE INDEX server_hunts ON hunts (guild_id, week) WHERE guild_id NOTNULL;
CREATE UNIQUE INDEX own_hunts ON hunts (owner_id, week) WHERE owner_id NOTNULL;

CREATE TABLE hunters (
    user_id INTEGER NOT NULL,
    hunt INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    PRIMARY KEY (user_id, hunt)
) WITHOUT ROWID;

CREATE UNIQUE INDEX hunting_parties ON hunters (hunt, seat);
