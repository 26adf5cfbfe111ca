CREATE TABLE explorers (
    user_id INTEGER PRIMARY KEY,  -- 0 is whoever plays in the terminal
    room TEXT NOT NULL,
    arrived REAL NOT NULL,        -- times are seconds since the epoch
    state TEXT NOT NULL           -- an Explorer, as JSON
);

CREATE TABLE bouts (
    user_id INTEGER PRIMARY KEY REFERENCES explorers ON DELETE CASCADE,
    state TEXT NOT NULL  -- a Bout, as JSON
);

-- Who has played in which server. The room is copied here so that one index finds company.
CREATE TABLE members (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    room TEXT,
    arrived REAL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;

CREATE INDEX company ON members (guild_id, room, arrived);

CREATE TRIGGER explorer_made AFTER INSERT ON explorers BEGIN
    UPDATE members SET room = new.room, arrived = new.arrived WHERE user_id = new.user_id;
END;

CREATE TRIGGER explorer_moved AFTER UPDATE OF room ON explorers WHEN new.room != old.room BEGIN
    UPDATE members SET room = new.room, arrived = new.arrived WHERE user_id = new.user_id;
END;

CREATE TABLE discoveries (
    guild_id INTEGER NOT NULL,
    room TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, room)
) WITHOUT ROWID;

CREATE TABLE duels (
    id INTEGER PRIMARY KEY,  -- of the interaction that made it, so never reused after a restore
    guild_id INTEGER,        -- NULL in a DM
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    challenger_id INTEGER NOT NULL,
    opponent_id INTEGER NOT NULL,  -- 0 is anybody, -1 a practice knight, -2 somebody forgotten
    stage TEXT NOT NULL,
    winner_id INTEGER,
    seed INTEGER NOT NULL,
    state TEXT NOT NULL      -- a Duel, as JSON, with every round once it is fought
);

CREATE INDEX unanswered_challenges ON duels (channel_id) WHERE stage = 'challenged';
CREATE INDEX duels_by_challenger ON duels (challenger_id, opponent_id);
CREATE INDEX duels_by_opponent ON duels (opponent_id);

-- A row for each duel whose message still has changes to come.
CREATE TABLE playbacks (
    duel_id INTEGER PRIMARY KEY REFERENCES duels (id) ON DELETE CASCADE,
    token TEXT,
    token_issued REAL NOT NULL,
    may_attach INTEGER NOT NULL
);

CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;

CREATE INDEX ladder ON ratings (guild_id, rating DESC, user_id);

-- How many players hold each rating, so that finding a place need not count the players above it.
CREATE TABLE rating_counts (
    guild_id INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (guild_id, rating)
) WITHOUT ROWID;

CREATE TRIGGER rating_added AFTER INSERT ON ratings BEGIN
    INSERT INTO rating_counts VALUES (new.guild_id, new.rating, 1)
    ON CONFLICT (guild_id, rating) DO UPDATE SET players = players + 1;
END;

CREATE TRIGGER rating_changed AFTER UPDATE OF rating ON ratings BEGIN
    UPDATE rating_counts SET players = players - 1 WHERE guild_id = old.guild_id AND rating = old.rating;
    INSERT INTO rating_counts VALUES (new.guild_id, new.rating, 1)
    ON CONFLICT (guild_id, rating) DO UPDATE SET players = players + 1;
END;

CREATE TRIGGER rating_removed AFTER DELETE ON ratings BEGIN
    UPDATE rating_counts SET players = players - 1 WHERE guild_id = old.guild_id AND rating = old.rating;
END;

-- Two players' duels in one server. The low id is the smaller one.
CREATE TABLE pairs (
    guild_id INTEGER NOT NULL,
    low_id INTEGER NOT NULL,
    high_id INTEGER NOT NULL,
    low_wins INTEGER NOT NULL,
    high_wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    day INTEGER NOT NULL,
    duels_that_day INTEGER NOT NULL,
    PRIMARY KEY (low_id, high_id, guild_id)
) WITHOUT ROWID;

CREATE INDEX pairs_by_high_id ON pairs (high_id);

CREATE TABLE contributions (
    id INTEGER PRIMARY KEY,
    author_id INTEGER NOT NULL,
    thing_id TEXT NOT NULL UNIQUE,
    status TEXT NOT NULL,
    is_live INTEGER NOT NULL,
    finders INTEGER NOT NULL DEFAULT 0,
    state TEXT NOT NULL  -- a Contribution, as JSON
);

CREATE INDEX contributions_by_author ON contributions (author_id);

CREATE TABLE finds (
    user_id INTEGER NOT NULL,
    thing_id TEXT NOT NULL,
    PRIMARY KEY (user_id, thing_id)
) WITHOUT ROWID;

CREATE TRIGGER found AFTER INSERT ON finds BEGIN
    UPDATE contributions SET finders = finders + 1 WHERE thing_id = new.thing_id;
END;

CREATE TABLE barred_authors (
    user_id INTEGER PRIMARY KEY,
    name TEXT NOT NULL
);

-- A server with no rows here allows duels everywhere.
CREATE TABLE duel_channels (
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, channel_id)
) WITHOUT ROWID;
