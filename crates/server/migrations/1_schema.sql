-- One schema serves SQLite and PostgreSQL: only BIGINT and TEXT, and never NULL.
-- Times are milliseconds after the Unix epoch, and days are written as 2026-12-25.
-- "IF NOT EXISTS" adopts a database that has all of this, but not sqlx's record of it.

-- Each migration adds its number. This is how a backup of any age says what it holds.
CREATE TABLE IF NOT EXISTS migrations (version BIGINT PRIMARY KEY);
INSERT INTO migrations VALUES (1) ON CONFLICT DO NOTHING;

CREATE TABLE IF NOT EXISTS accounts (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    joined BIGINT NOT NULL,
    last_game TEXT NOT NULL DEFAULT '',
    -- Counts the account's uploads, and so gives its records their order.
    changes BIGINT NOT NULL DEFAULT 0,
    record_bytes BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE IF NOT EXISTS logins (
    token_hash TEXT PRIMARY KEY,
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    expires BIGINT NOT NULL
);
CREATE INDEX IF NOT EXISTS logins_by_account ON logins (account);

CREATE TABLE IF NOT EXISTS records (
    id BIGINT PRIMARY KEY,
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    round TEXT NOT NULL,
    -- 0, or the number of a copy that diverged from that one.
    branch BIGINT NOT NULL,
    changed BIGINT NOT NULL,
    game TEXT NOT NULL,
    -- The day, if it was played as that day's daily.
    daily TEXT NOT NULL,
    finished BIGINT NOT NULL,
    won BIGINT NOT NULL,
    ranked BIGINT NOT NULL,
    -- As a JSON string, which is how a page holds it.
    bytes BIGINT NOT NULL,
    body TEXT NOT NULL,
    UNIQUE (account, round, branch)
);
CREATE INDEX IF NOT EXISTS records_by_change ON records (account, changed, branch, bytes);
CREATE INDEX IF NOT EXISTS records_by_game ON records (account, game, daily, branch, finished, won);

-- The one round or endless game that may rank on each setup.
CREATE TABLE IF NOT EXISTS claims (
    setup TEXT PRIMARY KEY,
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    round TEXT NOT NULL,
    began BIGINT NOT NULL
);
CREATE INDEX IF NOT EXISTS claims_by_account ON claims (account);

CREATE TABLE IF NOT EXISTS saves (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game TEXT NOT NULL,
    revision BIGINT NOT NULL,
    saved BIGINT NOT NULL,
    round TEXT NOT NULL,
    -- Empty if it is ranked.
    why_not TEXT NOT NULL,
    digest TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (account, game)
);

-- The other copies, where two devices diverged.
CREATE TABLE IF NOT EXISTS kept_saves (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game TEXT NOT NULL,
    digest TEXT NOT NULL,
    changed BIGINT NOT NULL,
    refused BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (account, game, digest)
);

-- Snapshots that the server reached by playing the rules, from which later saves may go on.
CREATE TABLE IF NOT EXISTS snapshots (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game TEXT NOT NULL,
    digest TEXT NOT NULL,
    changed BIGINT NOT NULL,
    is_end BIGINT NOT NULL,
    PRIMARY KEY (account, game, digest)
);

-- Two rows for each player and mode: their best ever, and their best on their latest day.
CREATE TABLE IF NOT EXISTS bests (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    all_time BIGINT NOT NULL,
    -- Empty on the all-time row.
    day TEXT NOT NULL,
    score BIGINT NOT NULL,
    moves BIGINT NOT NULL,
    millis BIGINT NOT NULL,
    reached BIGINT NOT NULL,
    title TEXT NOT NULL,
    round TEXT NOT NULL,
    -- 0 for an endless game.
    record BIGINT NOT NULL,
    daily TEXT NOT NULL,
    PRIMARY KEY (account, game, mode, all_time)
);
CREATE INDEX IF NOT EXISTS bests_in_order ON bests (game, mode, day, score DESC, moves, millis, reached);
