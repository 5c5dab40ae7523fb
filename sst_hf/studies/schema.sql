PRAGMA application_id = 1397970034; -- "SSTr"
PRAGMA user_version = 1;

CREATE TABLE study (name TEXT NOT NULL, instrument TEXT NOT NULL, model TEXT NOT NULL);

-- One row per distinct answer. IDs are never reused, so a page left open cannot decide the wrong one.
CREATE TABLE texts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    item TEXT NOT NULL,
    normalised TEXT NOT NULL,
    uses INTEGER NOT NULL DEFAULT 0,
    model_score INTEGER NOT NULL,
    confidence REAL NOT NULL,
    flagged INTEGER NOT NULL,
    expected_score REAL NOT NULL,
    note TEXT NOT NULL,
    probabilities TEXT NOT NULL,
    UNIQUE (item, normalised)
);

CREATE TABLE answers (
    id INTEGER PRIMARY KEY,
    participant TEXT NOT NULL,
    text INTEGER NOT NULL REFERENCES texts,
    response TEXT NOT NULL,
    other_columns TEXT NOT NULL
);
CREATE INDEX answers_by_text ON answers (text);

-- A log: a text's last decision that was not undone stands.
CREATE TABLE decisions (
    id INTEGER PRIMARY KEY,
    token TEXT NOT NULL UNIQUE,
    text INTEGER NOT NULL REFERENCES texts ON DELETE CASCADE,
    score INTEGER NOT NULL,
    source TEXT NOT NULL,
    reviewer TEXT NOT NULL,
    decided_at TEXT NOT NULL,
    model_score INTEGER NOT NULL,
    model TEXT NOT NULL,
    undone_at TEXT
);
CREATE INDEX decisions_by_text ON decisions (text);
CREATE VIEW standing AS
    SELECT * FROM decisions WHERE id IN (SELECT max(id) FROM decisions WHERE undone_at IS NULL GROUP BY text);

-- The blind sample in its random order, with the score that the model gave when it was drawn.
CREATE TABLE audit (
    position INTEGER PRIMARY KEY,
    answer INTEGER NOT NULL REFERENCES answers ON DELETE CASCADE,
    model_score INTEGER NOT NULL,
    model TEXT NOT NULL,
    UNIQUE (answer, model)
);

-- Hashes by which those who withdrew are left out if their rows are added again.
CREATE TABLE withdrawn (digest TEXT PRIMARY KEY);
