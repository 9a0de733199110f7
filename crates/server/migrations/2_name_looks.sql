INSERT INTO migrations VALUES (2);

-- How each account's name looks, so that no new name can pass for it. The server works this out
-- at its start for any account that lacks it, so a backup leaves the table out.
CREATE TABLE name_looks (
    account BIGINT PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    look_key TEXT NOT NULL,
    -- 0, or for an account that was filled in at a start its own id: those may look alike.
    twin BIGINT NOT NULL,
    UNIQUE (look_key, twin)
);
