-- Word Slam's news `reminded` and `sits_out` become the events that say the same today. Each keeps
-- its place in the log, which is the key of its post. A damaged snapshot is left as it is.
UPDATE games SET snapshot = json_set(snapshot, '$.log', json((
    SELECT json_group_array(json(CASE json_extract(event.value, '$.news')
        WHEN 'sits_out' THEN json_set(event.value, '$.news', 'passed_over')
        -- No round has turn 0, so its button cannot skip a later leader.
        WHEN 'reminded' THEN json_object(
            'type', 'Reminded',
            'leaders', json_array(json_extract(event.value, '$.player')),
            'turn', 0,
            'rival_ready', json('true')
        )
        ELSE event.value
    END))
    FROM json_each(games.snapshot, '$.log') AS event WHERE event.type = 'object'
)))
WHERE (instr(snapshot, '"news":"reminded"') OR instr(snapshot, '"news":"sits_out"'))
AND iif(json_valid(snapshot), json_extract(snapshot, '$.type'), NULL) = 'Match';

-- A game no longer pauses for a deleted team channel. One that did now waits as after a restart,
-- and keeps its message. Quotes inside a JSON string are escaped, so no name or word can match.
UPDATE games SET snapshot = replace(snapshot, '"why":"room_lost"', '"why":"restart"')
WHERE instr(snapshot, '"why":"room_lost"');

UPDATE postings SET key = replace(key, '/room_lost/', '/restart/')
WHERE key GLOB 'pause/room_lost/*' AND message_id IS NOT NULL;
