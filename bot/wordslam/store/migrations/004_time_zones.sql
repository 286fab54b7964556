-- These three have no summer time, so whoever had typed one was an hour off for half the year.
UPDATE servers SET settings = replace(settings, '"timezone":"EST"', '"timezone":"America/New_York"');
UPDATE servers SET settings = replace(settings, '"timezone":"MST"', '"timezone":"America/Denver"');
UPDATE servers SET settings = replace(settings, '"timezone":"GMT"', '"timezone":"Europe/London"');
