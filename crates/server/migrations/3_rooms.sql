INSERT INTO migrations VALUES (3);

CREATE TABLE rooms (
    -- A number is used again after its room is deleted, and an id never is.
    id BIGINT PRIMARY KEY,
    number TEXT NOT NULL UNIQUE,
    expires BIGINT NOT NULL,
    -- When a server last said that it was running the room's clock.
    watched BIGINT NOT NULL,
    map_bytes BIGINT NOT NULL
);

-- Line 0 of a room's log is its settings, and the rest are its events.
CREATE TABLE room_lines (
    room BIGINT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    line BIGINT NOT NULL,
    -- The host's on line 0, a player's where they join, and otherwise empty.
    token_hash TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (room, line)
);
CREATE INDEX room_lines_by_token ON room_lines (token_hash) WHERE token_hash <> '';

CREATE TABLE room_maps (
    room BIGINT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    body TEXT NOT NULL
);
