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
