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
