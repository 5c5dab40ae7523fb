-- From format 1, whose tables have `old_` in front, into the empty tables of format 2.

INSERT INTO models SELECT 1, json_extract(model, '$.identity'), model FROM old_study;
INSERT INTO study (uid, name, instrument, model, settings) SELECT :uid, name, instrument, 1, '{}' FROM old_study;

INSERT INTO people (participant) SELECT participant FROM old_answers GROUP BY participant ORDER BY min(id);
INSERT INTO given_ids SELECT id, participant FROM people
WHERE NOT (participant GLOB 'row [0-9]*' OR participant GLOB '* row [0-9]*');
-- An ID that came twice was stored as `007 (2)` or `007 (file name)`.
WITH bases AS (SELECT person, substr(given_id, 1, instr(given_id || ' (', ' (') - 1) AS base FROM given_ids)
INSERT OR IGNORE INTO given_ids SELECT * FROM bases WHERE base IN (SELECT base FROM bases GROUP BY 1 HAVING count(*) > 1);
INSERT INTO protocols (id, person) SELECT id, id FROM people;

-- Format 1 kept no history, so all of its answers count as one batch.
INSERT INTO events (id, at, details) SELECT 1, :now, json_object(
    'type', 'Batch', 'model', json(model), 'people', (SELECT count(*) FROM people),
    'protocols', (SELECT count(*) FROM people), 'changed', 0, 'answers', (SELECT count(*) FROM old_answers)
) FROM old_study;
INSERT INTO events (id, at, details) VALUES (2, :now, json_object('type', 'Migration', 'from_version', 1));

-- A blank was shared. Each person gets their own, with the decisions that it had.
INSERT INTO sqlite_sequence SELECT 'texts', seq FROM sqlite_sequence WHERE name = 'old_texts';
CREATE TEMP TABLE placed AS
SELECT old_answers.*, people.id AS protocol, iif(normalised = '', people.id, 0) AS owner, iif(
    normalised = '' AND old_answers.id > (SELECT min(id) FROM old_answers AS same WHERE same.text = old_answers.text),
    (SELECT seq FROM sqlite_sequence WHERE name = 'old_texts') + old_answers.id,
    old_answers.text
) AS new_text
FROM old_answers JOIN people USING (participant) JOIN old_texts ON old_texts.id = old_answers.text;

INSERT INTO texts (
    id, item, answer_key, owner, first_score, model, model_score, confidence, flagged, expected_score, note,
    probabilities
)
SELECT new_text, item, normalised, owner,
    coalesce((SELECT model_score FROM old_decisions WHERE text = old_texts.id ORDER BY id LIMIT 1), model_score),
    1, model_score, confidence, flagged, expected_score, note, probabilities
FROM placed JOIN old_texts ON old_texts.id = placed.text GROUP BY new_text;

-- Only flagged answers came up for review.
INSERT INTO answers (id, protocol, text, response, batch, other_columns, ever_flagged)
SELECT id, protocol, new_text, response, 1, other_columns,
    text IN (SELECT text FROM old_decisions WHERE source = 'review')
FROM placed;

-- The latest decision stood, whoever made it, so each one settles those before it.
INSERT INTO decisions (
    token, action, text, person_score, source, blind, settles, export, reviewer, decided_at, model_score, model,
    undone_at
)
SELECT token || iif(new_text = text, '', '#' || new_text), iif(source = 'workbook', reviewer || decided_at, token),
    new_text, score, source, source = 'audit', 0, iif(source = 'workbook', '', NULL), reviewer, decided_at,
    model_score, model, undone_at
FROM old_decisions JOIN (SELECT DISTINCT text, new_text FROM placed) USING (text) ORDER BY id, new_text;
UPDATE decisions SET settles = id;
INSERT OR IGNORE INTO raters SELECT answer_key(reviewer), reviewer FROM decisions ORDER BY id;

INSERT INTO audit SELECT position, 2, answer, answers.text, model_score, model
FROM old_audit JOIN answers ON answers.id = answer;

-- The lots are put as if they had been drawn. Answers after the last drawn one may have come later, and keep theirs.
CREATE TEMP TABLE drawn AS
SELECT max(answer) AS last, 1.0 * count(DISTINCT answer) / (SELECT count(*) FROM answers WHERE id <= (
    SELECT max(answer) FROM audit
)) AS share FROM audit;
UPDATE answers SET lot = iif(answers.id IN (SELECT answer FROM audit), lot * share, share + lot * (1 - share))
FROM drawn WHERE answers.id <= last;

-- A kept column named `group` or `session` is the group or the session, if nobody has two.
UPDATE people SET group_name = coalesce((
    SELECT max(json_extract(other_columns, '$.group')) FROM answers WHERE protocol = people.id
), '') WHERE NOT EXISTS (
    SELECT 1 FROM answers GROUP BY protocol HAVING count(DISTINCT nullif(json_extract(other_columns, '$.group'), '')) > 1
);
UPDATE protocols SET session = coalesce((
    SELECT max(json_extract(other_columns, '$.session')) FROM answers WHERE protocol = protocols.id
), '') WHERE NOT EXISTS (
    SELECT 1 FROM answers GROUP BY protocol
    HAVING count(DISTINCT nullif(json_extract(other_columns, '$.session'), '')) > 1
);
UPDATE answers SET other_columns = json_remove(other_columns, '$.group')
WHERE EXISTS (SELECT 1 FROM people WHERE group_name != '');
UPDATE answers SET other_columns = json_remove(other_columns, '$.session')
WHERE EXISTS (SELECT 1 FROM protocols WHERE session != '');

INSERT INTO withdrawn SELECT -rowid, 'named', '', digest FROM old_withdrawn;

DROP TABLE placed;
DROP TABLE drawn;
