-- The schema as the first release wrote it.

CREATE TABLE migrations (version BIGINT PRIMARY KEY);
INSERT INTO migrations VALUES (1);

CREATE TABLE accounts (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    joined BIGINT NOT NULL,
    last_game TEXT NOT NULL DEFAULT '',
    changes BIGINT NOT NULL DEFAULT 0,
    record_bytes BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE logins (
    token_hash TEXT PRIMARY KEY,
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    expires BIGINT NOT NULL
);
CREATE INDEX logins_by_account ON logins (account);

CREATE TABLE records (
    id BIGINT PRIMARY KEY,
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    round TEXT NOT NULL,
    branch BIGINT NOT NULL,
    changed BIGINT NOT NULL,
    game TEXT NOT NULL,
    daily TEXT NOT NULL,
    finished BIGINT NOT NULL,
    won BIGINT NOT NULL,
    ranked BIGINT NOT NULL,
    bytes BIGINT NOT NULL,
    body TEXT NOT NULL,
    UNIQUE (account, round, branch)
);
CREATE INDEX records_by_change ON records (account, changed, branch, bytes);
CREATE INDEX records_by_game ON records (account, game, daily, branch, finished, won);

CREATE TABLE claims (
    setup TEXT PRIMARY KEY,
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    round TEXT NOT NULL,
    began BIGINT NOT NULL
);
CREATE INDEX claims_by_account ON claims (account);

CREATE TABLE saves (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game TEXT NOT NULL,
    revision BIGINT NOT NULL,
    saved BIGINT NOT NULL,
    round TEXT NOT NULL,
    why_not TEXT NOT NULL,
    digest TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (account, game)
);

CREATE TABLE kept_saves (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game TEXT NOT NULL,
    digest TEXT NOT NULL,
    changed BIGINT NOT NULL,
    refused BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (account, game, digest)
);

CREATE TABLE snapshots (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game TEXT NOT NULL,
    digest TEXT NOT NULL,
    changed BIGINT NOT NULL,
    is_end BIGINT NOT NULL,
    PRIMARY KEY (account, game, digest)
);

CREATE TABLE bests (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    all_time BIGINT NOT NULL,
    day TEXT NOT NULL,
    score BIGINT NOT NULL,
    moves BIGINT NOT NULL,
    millis BIGINT NOT NULL,
    reached BIGINT NOT NULL,
    title TEXT NOT NULL,
    round TEXT NOT NULL,
    record BIGINT NOT NULL,
    daily TEXT NOT NULL,
    PRIMARY KEY (account, game, mode, all_time)
);
CREATE INDEX bests_in_order ON bests (game, mode, day, score DESC, moves, millis, reached);
