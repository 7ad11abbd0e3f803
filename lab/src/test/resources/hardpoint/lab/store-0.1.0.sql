-- A store as Hardpoint 0.1.0 wrote it: sample.Walls against sample.Crazy, and against a border sentry.
CREATE TABLE battle (matchup TEXT NOT NULL, season INTEGER NOT NULL, json TEXT NOT NULL, PRIMARY KEY (matchup, season));
INSERT INTO "battle" VALUES('56df751a6f9ca84963701daf71a4cafe',0,'{"rounds":3,"seconds":3.99811315,"robots":[{"score":206.0,"survival":100.0,"firsts":2,"bulletDamage":71.0,"damageTaken":16.0,"shots":121,"hits":8,"skippedTurns":0,"turns":6561,"cpuNanos":57250930},{"score":79.0,"survival":50.0,"firsts":1,"bulletDamage":16.0,"damageTaken":70.55000000000001,"shots":61,"hits":5,"skippedTurns":0,"turns":6561,"cpuNanos":50352140}],"inside":null}');
INSERT INTO "battle" VALUES('76354bc749569164e570978d5ddc3b47',0,'{"rounds":3,"seconds":0.31005024,"robots":[{"score":30.0,"survival":0.0,"firsts":3,"bulletDamage":0.0,"damageTaken":0.0,"shots":0,"hits":0,"skippedTurns":0,"turns":3,"cpuNanos":1378160},{"score":0.0,"survival":0.0,"firsts":0,"bulletDamage":0.0,"damageTaken":0.0,"shots":0,"hits":0,"skippedTurns":0,"turns":3,"cpuNanos":1569660}],"inside":null}');
CREATE TABLE matchup (key TEXT PRIMARY KEY, challenger TEXT NOT NULL, opponents TEXT NOT NULL, conditions TEXT NOT NULL);
INSERT INTO "matchup" VALUES('56df751a6f9ca84963701daf71a4cafe','sample.Walls','sample.Crazy','3 rounds, 800x600, engine e03359ec719c1ae13ffb1d3be204b331 lab');
INSERT INTO "matchup" VALUES('76354bc749569164e570978d5ddc3b47','sample.Walls','samplesentry.BorderGuard','3 rounds, 800x600, engine e03359ec719c1ae13ffb1d3be204b331 lab');
CREATE TABLE run (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, json TEXT NOT NULL);
INSERT INTO "run" VALUES(1,'0bf106c19793bff237e7b8b77914cea3','{"league":"old","scoring":"PERCENT_SCORE","sides":[{"robot":"sample.Walls","rows":[{"opponent":"sample.Crazy","group":"","weight":0.5,"matchup":"56df751a6f9ca84963701daf71a4cafe","seasons":1},{"opponent":"samplesentry.BorderGuard","group":"","weight":0.5,"matchup":"76354bc749569164e570978d5ddc3b47","seasons":1}]}],"result":null}');
PRAGMA application_id = 1213230708;
PRAGMA user_version = 1;
