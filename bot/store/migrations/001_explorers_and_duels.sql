CREATE TABLE explorers (
    user_id INTEGER PRIMARY KEY,  -- 0 is whoever plays in the terminal
    state TEXT NOT NULL           -- an Explorer, as JSON
);

CREATE TABLE duels (
    id INTEGER PRIMARY KEY,  -- of the interaction that made it, so never reused after a restore
    guild_id INTEGER,        -- NULL in a DM
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    challenger_id INTEGER NOT NULL,
    opponent_id INTEGER,
    stage TEXT NOT NULL,
    winner_id INTEGER,
    seed INTEGER NOT NULL,
    state TEXT NOT NULL      -- a Duel, as JSON, with every round once it is fought
);

CREATE INDEX unanswered_challenges ON duels (channel_id) WHERE stage = 'challenged';

-- A row for each duel whose message still has changes to come.
CREATE TABLE playbacks (
    duel_id INTEGER PRIMARY KEY REFERENCES duels (id) ON DELETE CASCADE,
    token TEXT,
    token_issued REAL NOT NULL
);
