BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE bounces (
	ref TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	kind TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	PRIMARY KEY (ref)
);
CREATE TABLE chats (
	id TEXT NOT NULL, 
	table_code TEXT, 
	expires DOUBLE, 
	state TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "chats" VALUES('2db135f090ff9ea86a0b4429','SWZXJ',1831507200.0,'{"id":"2db135f090ff9ea86a0b4429","platform":"local","address":"ann","is_group":false,"reach":"open","blocked":false,"at":["SWZXJ"],"members":{},"profile":{"name":"","handle":"","remembered":"","last_name":"Ann","language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":["abide"],"played":{},"won":{},"preferences":{"myinsult":"you turnip"},"tables":["SWZXJ"],"groups":[],"threads":{},"unplaced":null,"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":{},"spent":[0,0],"spent_seatless":[0,0],"only_visits":false,"notified":null,"redacted":0}');
INSERT INTO "chats" VALUES('4c4b830c062e6bf14801220b','SWZXJ',1831507200.0,'{"id":"4c4b830c062e6bf14801220b","platform":"local","address":"bob","is_group":false,"reach":"open","blocked":false,"at":["SWZXJ"],"members":{},"profile":{"name":"","handle":"","remembered":"","last_name":"Bob","language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":["abide"],"played":{},"won":{},"preferences":{},"tables":["SWZXJ"],"groups":[],"threads":{"SWZXJ":{"draft":{"command":"GUESS 1x","prompt":3,"at":1800000000.018,"said":""},"suggestion":null}},"unplaced":null,"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":{},"spent":[0,0],"spent_seatless":[0,0],"only_visits":false,"notified":null,"redacted":0}');
INSERT INTO "chats" VALUES('581d883ec975c9fd5edd4c52','SWZXJ',1831507200.0,'{"id":"581d883ec975c9fd5edd4c52","platform":"local","address":"cat","is_group":false,"reach":"open","blocked":false,"at":["SWZXJ"],"members":{},"profile":{"name":"","handle":"","remembered":"","last_name":"Cat","language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":[],"played":{},"won":{},"preferences":{},"tables":["SWZXJ"],"groups":[],"threads":{},"unplaced":null,"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":{},"spent":[0,0],"spent_seatless":[0,0],"only_visits":false,"notified":null,"redacted":0}');
INSERT INTO "chats" VALUES('5b8060ce480c2bf642b80c97','SWZXJ',1831507200.0,'{"id":"5b8060ce480c2bf642b80c97","platform":"local","address":"dan","is_group":false,"reach":"open","blocked":false,"at":["SWZXJ"],"members":{},"profile":{"name":"","handle":"","remembered":"","last_name":"Dan","language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":[],"played":{},"won":{},"preferences":{},"tables":["SWZXJ"],"groups":[],"threads":{},"unplaced":null,"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":{},"spent":[0,0],"spent_seatless":[0,0],"only_visits":false,"notified":null,"redacted":0}');
INSERT INTO "chats" VALUES('b445e9919189466e73eb35f7','FSMGD',1831507200.0,'{"id":"b445e9919189466e73eb35f7","platform":"local","address":"eve","is_group":false,"reach":"open","blocked":false,"at":["FSMGD"],"members":{},"profile":{"name":"","handle":"","remembered":"","last_name":"Eve","language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":["shoes"],"played":{},"won":{},"preferences":{},"tables":["FSMGD"],"groups":[],"threads":{},"unplaced":null,"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":{},"spent":[0,0],"spent_seatless":[0,0],"only_visits":false,"notified":null,"redacted":0}');
INSERT INTO "chats" VALUES('52b20f7ecac3a58460f8d14b','FSMGD',1831507200.0,'{"id":"52b20f7ecac3a58460f8d14b","platform":"local","address":"fay","is_group":false,"reach":"open","blocked":false,"at":["FSMGD"],"members":{},"profile":{"name":"","handle":"","remembered":"","last_name":"Fay","language":"es","language_from":3,"offered_language":false,"greeted":true,"loud":false,"primed":["shoes"],"played":{},"won":{},"preferences":{},"tables":["FSMGD"],"groups":[],"threads":{},"unplaced":null,"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":{},"spent":[0,0],"spent_seatless":[0,0],"only_visits":false,"notified":null,"redacted":0}');
CREATE TABLE hindered (
	code TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	plugin TEXT NOT NULL, 
	PRIMARY KEY (code)
);
CREATE TABLE house (
	id INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "house" VALUES(1,'{"heartbeat":1800000000.0,"secret":"5d114cb9005ef98e5b4fe1057b6dbf1173fe215cc38fa517d0a23a8cf11d171e","version":750822571176923360,"last_note":34,"downtime":0.0,"trusted_downtime":0.0,"doubted_downtime":null,"draining_until":0.0,"purged":1800000000.0,"erasures":0,"scrubbed":[1800000000.0,0],"goodbyes":{},"fitted_to":["game abide","game shoes","adapter local"],"trouble":{},"lost":{},"spent":{}}');
CREATE TABLE moves (
	code TEXT NOT NULL, 
	deal INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	move TEXT NOT NULL, 
	PRIMARY KEY (code, deal, step)
);
INSERT INTO "moves" VALUES('SWZXJ',1,1,0,'RULE banned 2C');
INSERT INTO "moves" VALUES('SWZXJ',1,2,1,'RULE vip 4');
INSERT INTO "moves" VALUES('SWZXJ',1,3,0,'PLAY 7H');
CREATE TABLE outbox (
	id INTEGER NOT NULL, 
	platform TEXT NOT NULL, 
	chat TEXT NOT NULL, 
	made DOUBLE NOT NULL, 
	due DOUBLE, 
	urgent BOOLEAN NOT NULL, 
	pulled BOOLEAN NOT NULL, 
	note TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE seen (
	id TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "seen" VALUES('91b30731eb868c3fd240f989',1800000000.002);
INSERT INTO "seen" VALUES('2d56cb1c4ebc656649e48069',1800000000.004);
INSERT INTO "seen" VALUES('20f8dfaaab75e5541f7ae810',1800000000.006);
INSERT INTO "seen" VALUES('481600a8e863743f5c5930ec',1800000000.008);
INSERT INTO "seen" VALUES('f8e90178c864a7943986f0b6',1800000000.01);
INSERT INTO "seen" VALUES('f77fbdf6ef62a242799d04da',1800000000.012);
INSERT INTO "seen" VALUES('cfd135643389e99f46e3555e',1800000000.014);
INSERT INTO "seen" VALUES('5da26254a088346f5d9d5ff3',1800000000.016);
INSERT INTO "seen" VALUES('c9c7c4d8e5178bf6e257928d',1800000000.018);
INSERT INTO "seen" VALUES('47eb26d78b7006b162780f5a',1800000000.02);
INSERT INTO "seen" VALUES('4d7034ffee3451920f3ebad1',1800000000.022);
INSERT INTO "seen" VALUES('d0aeb1b27c42e15875f6665d',1800000000.024);
INSERT INTO "seen" VALUES('6c378dcbb03d554466d2a17f',1800000000.026);
INSERT INTO "seen" VALUES('8365b2e4048e44cb555db464',1800000000.028);
INSERT INTO "seen" VALUES('9fda0bd62a54e64729753637',1800000000.03);
INSERT INTO "seen" VALUES('fd90cb703b6e07b9c733bef2',1800000000.032);
INSERT INTO "seen" VALUES('5989477f083d3b52eb01c6de',1800000000.034);
INSERT INTO "seen" VALUES('b7fd2a8661f82f7841fe6cfa',1800000000.036);
CREATE TABLE sent (
	ref TEXT NOT NULL, 
	chat TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	note TEXT NOT NULL, 
	PRIMARY KEY (ref)
);
CREATE TABLE tables (
	code TEXT NOT NULL, 
	deadline DOUBLE, 
	ended DOUBLE, 
	state TEXT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('SWZXJ',1800001800.014,NULL,'{"code":"SWZXJ","game":"abide","touched":1800000000.022,"phase":"playing","settings":{"timer":"1h"},"seats":[{"id":1,"name":"Ann","person":"2db135f090ff9ea86a0b4429","platform":"local","taste":null,"level":null,"presence":"here","grouped":false,"loud":false,"language":"","several":false,"missed":0,"wins":0,"preferences":{"myinsult":"you turnip"},"wait":null,"stood_in":[]},{"id":2,"name":"Bob","person":"4c4b830c062e6bf14801220b","platform":"local","taste":null,"level":null,"presence":"here","grouped":false,"loud":false,"language":"","several":false,"missed":0,"wins":0,"preferences":{},"wait":{"id":3,"since":1800000000.014,"reminded":false,"nudged":null,"rewords":null,"unsent":null,"excused":false},"stood_in":[]}],"owner":"2db135f090ff9ea86a0b4429","owner_heard":1800000000.014,"group":null,"group_platform":"","number":1,"moves_since_post":0,"kicked":[],"guests":[{"person":"5b8060ce480c2bf642b80c97","name":"Dan","grouped":false,"asking":false}],"asked_about":[],"watchers":[{"person":"581d883ec975c9fd5edd4c52","platform":"local","name":"Cat"}],"deals":1,"finished":0.0,"warned":0.0,"moved_to":null,"prompts":3,"last_seat_id":2,"last_talk":1800000000.016,"log":["[\"j\",\" \",[\"p\",\"High card: {draws}.\",{\"draws\":[\"j\",\", \",[\"j\",\" \",[\"n\",0],\"AS\"],[\"j\",\" \",[\"n\",1],\"2D\"]]}],[\"p\",\"{player} starts.\",{\"player\":[\"n\",0]}]]","[\"p\",\"{player} played {card}.\",{\"player\":[\"n\",0],\"card\":\"7H\"}]"],"saved":{"seed":"2fa91425cb0088539d2c67eda13ffe7979cb9e86830c71c2cdcc69292f45e678","step":4,"version":1,"state":"{\"house\":{\"turn_limit\":50,\"guessed_stays\":false,\"open_turns\":false,\"early_twins\":false,\"brand\":false,\"penalty\":2,\"dry_ends\":true},\"players\":[{\"hand\":[\"8H\",\"9H\",\"10H\",\"JH\"],\"rule\":{\"name\":\"banned\",\"kind\":null,\"card\":\"2C\",\"words\":\"\"},\"trail\":[\"7H\",true,null,[]],\"known\":{\"since\":0,\"top\":null,\"is_not\":[],\"name\":null,\"by_hand\":false},\"first_pick\":\"banned\",\"former\":null,\"owed\":0,\"has_called\":false},{\"hand\":[\"2C\",\"3C\",\"4C\",\"5C\",\"6C\"],\"rule\":{\"name\":\"vip\",\"kind\":4,\"card\":null,\"words\":\"\"},\"trail\":[\"7H\",true,null,[]],\"known\":{\"since\":0,\"top\":null,\"is_not\":[],\"name\":null,\"by_hand\":false},\"first_pick\":\"vip\",\"former\":null,\"owed\":0,\"has_called\":false}],\"stock\":[\"9C\",\"3D\",\"6S\",\"10D\",\"6H\",\"7S\",\"4H\",\"AD\",\"3S\",\"7C\",\"QC\",\"QD\",\"2D\",\"2H\",\"KC\",\"9S\",\"KH\",\"7D\",\"4S\",\"9D\",\"2S\",\"JC\",\"JD\",\"4D\",\"6D\",\"5D\",\"10S\",\"3H\",\"JS\",\"AS\",\"8D\",\"KS\",\"5H\",\"AH\",\"8C\",\"8S\",\"QS\",\"AC\",\"KD\",\"5S\",\"10C\",\"QH\"],\"pile\":[\"7H\"],\"turn\":1,\"direction\":1,\"skipped\":false,\"rewound\":false,\"history\":[[0,\"7H\",[],false]],\"last_chance\":[],\"ran_dry\":false,\"winners\":[]}","words":[]},"deadline":1800001800.014,"faults":0,"slow":false,"game_missing":false,"platforms_missing":[]}');
INSERT INTO "tables" VALUES('FSMGD',1800001800.034,NULL,'{"code":"FSMGD","game":"shoes","touched":1800000000.036,"phase":"playing","settings":{"timer":"1h"},"seats":[{"id":1,"name":"Eve","person":"b445e9919189466e73eb35f7","platform":"local","taste":null,"level":null,"presence":"here","grouped":false,"loud":false,"language":"","several":false,"missed":0,"wins":0,"preferences":{},"wait":{"id":1,"since":1800000000.034,"reminded":false,"nudged":null,"rewords":null,"unsent":null,"excused":false},"stood_in":[]},{"id":2,"name":"Fay","person":"52b20f7ecac3a58460f8d14b","platform":"local","taste":null,"level":null,"presence":"here","grouped":false,"loud":false,"language":"es","several":false,"missed":0,"wins":0,"preferences":{},"wait":null,"stood_in":[]},{"id":3,"name":"Vera","person":null,"platform":"","taste":0,"level":null,"presence":"here","grouped":false,"loud":false,"language":"","several":false,"missed":0,"wins":0,"preferences":{},"wait":null,"stood_in":[]},{"id":4,"name":"Salty","person":null,"platform":"","taste":1,"level":null,"presence":"here","grouped":false,"loud":false,"language":"","several":false,"missed":0,"wins":0,"preferences":{},"wait":null,"stood_in":[]}],"owner":"b445e9919189466e73eb35f7","owner_heard":1800000000.034,"group":null,"group_platform":"","number":1,"moves_since_post":0,"kicked":[],"guests":[],"asked_about":[],"watchers":[],"deals":1,"finished":0.0,"warned":0.0,"moved_to":null,"prompts":1,"last_seat_id":4,"last_talk":0.0,"log":["[\"j\",\"\",\"\\u0002flourish\\u001f🃏\\u001f\\u0003\",[\"p\",\"Match {match} is dealt.\",{\"match\":1}]]","[\"p\",\"Round {round}: {player} is Frenemy.\",{\"round\":1,\"player\":[\"n\",0]}]"],"saved":{"seed":"fb710734986e86cb0ab8ab67a26b7f62b1852f27e3eff9c0cf44dd3f89e7d15f","step":1,"version":1,"state":"{\"frenemy\":0,\"points\":[3,3,3,3],\"match\":1,\"round\":1,\"stock\":[\"3C\",\"KD\",\"4C\",\"6C\",\"KC\",\"3D\",\"2H\",\"7C\",\"8C\",\"AH\",\"JS\",\"JC\",\"QS\",\"JD\",\"QH\",\"7H\",\"9H\",\"5D\",\"9S\",\"5S\",\"3H\",\"2S\",\"10H\",\"AS\",\"10S\",\"7D\",\"2D\",\"8H\",\"5H\"],\"hands\":[[\"4S\",\"QD\",\"6S\",\"7S\",\"9C\"],[\"KH\",\"2C\",\"QC\",\"4D\",\"9D\"],[\"8S\",\"5C\",\"6H\",\"KS\",\"JH\"],[\"8D\",\"6D\",\"10C\",\"AD\",\"AC\"]],\"to_pay\":[\"4H\",\"10D\",\"3S\"],\"complimented\":{},\"starters\":[],\"trade\":null,\"offered\":null,\"lacks\":[[],[],[],[]],\"attempts\":[]}","words":[]},"deadline":1800001800.034,"faults":0,"slow":false,"game_missing":false,"platforms_missing":[]}');
CREATE INDEX ix_tables_deadline ON tables (deadline);
CREATE INDEX ix_outbox_due ON outbox (due);
CREATE INDEX ix_outbox_chat ON outbox (chat);
COMMIT;
