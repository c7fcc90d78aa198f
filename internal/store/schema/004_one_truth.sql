-- The roster file is no longer read, so nothing is kept to match its lines to players, and nobody
-- is set aside. The save that runs this also adds their lines to the roster.
--
-- `roster.replaces` now has the file's time after its hash.
CREATE TABLE new_players (
    id       TEXT PRIMARY KEY,
    name     TEXT NOT NULL,
    status   TEXT NOT NULL CHECK (status IN ('playing', 'removed')),
    revision INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO new_players SELECT id, name, iif(status = 'removed', status, 'playing'), revision FROM players;
DROP TABLE players;
ALTER TABLE new_players RENAME TO players;
CREATE INDEX players_by_revision ON players (revision);
