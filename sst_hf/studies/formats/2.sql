-- The review file, format 2. A released format never changes: add the next one, and a step in migrations.py.

CREATE TABLE study (
    uid TEXT NOT NULL, -- random; copies of the file share it
    name TEXT NOT NULL,
    instrument TEXT NOT NULL,
    model INTEGER NOT NULL REFERENCES models, -- the last that scored anything
    settings TEXT NOT NULL,
    untidy INTEGER NOT NULL DEFAULT 0 -- a withdrawal has not yet cleared everything away
);

CREATE TABLE models (id INTEGER PRIMARY KEY, identity TEXT NOT NULL, record TEXT NOT NULL UNIQUE);

-- What happened, as history.py describes it. An event about one person is erased with them.
CREATE TABLE events (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at TEXT NOT NULL,
    person INTEGER REFERENCES people ON DELETE CASCADE,
    details TEXT NOT NULL
);

CREATE TABLE people (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    participant TEXT NOT NULL UNIQUE,
    group_name TEXT NOT NULL DEFAULT '',
    excluded TEXT NOT NULL DEFAULT '' -- the reason
);

-- Each ID under which a person has come. Someone known only by a row number has none.
CREATE TABLE given_ids (
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    given_id TEXT NOT NULL,
    PRIMARY KEY (person, given_id)
);

-- Other measures, joined by ID. Without a session, one holds for all of the person's.
CREATE TABLE measures (
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    session TEXT NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    UNIQUE (person, session, name)
);

CREATE TABLE protocols (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    session TEXT NOT NULL DEFAULT '',
    unfinished INTEGER NOT NULL DEFAULT 0,
    caution TEXT NOT NULL DEFAULT '',
    UNIQUE (person, session)
);

-- One row per distinct answer. IDs are never reused, so a page left open cannot decide the wrong one.
CREATE TABLE texts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    item TEXT NOT NULL,
    answer_key TEXT NOT NULL,
    owner INTEGER NOT NULL, -- a blank's protocol, since blanks are not shared; otherwise 0
    first_score INTEGER NOT NULL, -- of the first model that scored it
    model INTEGER NOT NULL REFERENCES models,
    model_score INTEGER NOT NULL,
    confidence REAL NOT NULL,
    flagged INTEGER NOT NULL,
    expected_score REAL NOT NULL,
    note TEXT NOT NULL,
    probabilities TEXT NOT NULL,
    -- The rest follows from the other tables, and standing.py keeps it up to date.
    uses INTEGER NOT NULL DEFAULT 0,
    queued INTEGER NOT NULL DEFAULT 0,
    decision INTEGER,
    disputed INTEGER NOT NULL DEFAULT 0,
    ratings TEXT NOT NULL DEFAULT '',
    UNIQUE (item, answer_key, owner)
);

CREATE TABLE tally (sums TEXT NOT NULL); -- over texts, also from standing.py

CREATE TABLE answers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    protocol INTEGER NOT NULL REFERENCES protocols ON DELETE CASCADE,
    text INTEGER NOT NULL REFERENCES texts,
    response TEXT NOT NULL,
    batch INTEGER NOT NULL, -- the event that brought it
    seconds REAL,
    other_columns TEXT NOT NULL,
    ever_flagged INTEGER NOT NULL DEFAULT 0,
    lot REAL NOT NULL DEFAULT (random() / 18446744073709551616.0 + 0.5) -- the audit draws the lowest first
);
CREATE INDEX answers_by_text ON answers (text);
CREATE INDEX answers_by_protocol ON answers (protocol);

-- Wordings that a later file replaced
CREATE TABLE earlier_answers (
    protocol INTEGER NOT NULL REFERENCES protocols ON DELETE CASCADE,
    text INTEGER NOT NULL REFERENCES texts,
    response TEXT NOT NULL,
    batch INTEGER NOT NULL
);
CREATE INDEX earlier_answers_by_text ON earlier_answers (text);

CREATE TABLE raters (name_key TEXT PRIMARY KEY, name TEXT NOT NULL);

-- A log, of which nothing is deleted but by withdrawal
CREATE TABLE decisions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    token TEXT NOT NULL UNIQUE,
    action TEXT NOT NULL, -- shared by the decisions that one undo takes back
    text INTEGER NOT NULL REFERENCES texts ON DELETE CASCADE,
    person_score INTEGER NOT NULL,
    source TEXT NOT NULL,
    blind INTEGER NOT NULL,
    settles INTEGER NOT NULL, -- it overrides everyone's decisions up to this ID
    export TEXT, -- into which it was typed; empty if that was of format 1
    reviewer TEXT NOT NULL,
    decided_at TEXT NOT NULL,
    model_score INTEGER NOT NULL,
    model TEXT NOT NULL,
    undone_at TEXT
);
CREATE INDEX decisions_by_text ON decisions (text);
CREATE INDEX decisions_by_reviewer ON decisions (reviewer, blind);

-- The blind sample in its random order, with each answer's wording and score when it was drawn
CREATE TABLE audit (
    position INTEGER PRIMARY KEY,
    draw INTEGER NOT NULL, -- the event
    answer INTEGER NOT NULL REFERENCES answers ON DELETE CASCADE,
    text INTEGER NOT NULL,
    model_score INTEGER NOT NULL,
    model TEXT NOT NULL
);
CREATE INDEX audit_by_answer ON audit (answer);

-- The decisions that each model was taught here, its forerunners' included
CREATE TABLE taught (
    model TEXT NOT NULL,
    text INTEGER NOT NULL REFERENCES texts ON DELETE CASCADE,
    decision INTEGER NOT NULL,
    PRIMARY KEY (text, model)
);

-- Hashes by which those who withdrew are left out if they come again. See traces.py.
CREATE TABLE withdrawn (withdrawal INTEGER NOT NULL, kind TEXT NOT NULL, items TEXT NOT NULL, digest TEXT NOT NULL);
