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
    may_attach INTEGER NOT NULL
);

INSERT INTO live_messages
SELECT id, 'duel', id, token_issued, NULL, guild_id, channel_id, message_id, token, token_issued, may_attach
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
