BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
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
INSERT INTO "chats" VALUES('240190d242539e597d056d50','XJVGM',1831507200.0,'{"id":"240190d242539e597d056d50","platform":"local","address":"ann","is_group":false,"reach":"open","blocked":false,"at":["QRCLT","XJVGM"],"members":{},"profile":{"name":"","handle":"","remembered":"","shown_as":["Ann"],"language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":["abide"],"played":{},"won":{},"preferences":{},"tables":["QRCLT","XJVGM"],"groups":[],"threads":{},"unplaced":{"text":"pass","turns":{"QRCLT":2,"XJVGM":2}},"wrote":1800000000.022,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":{},"spent":[0,0],"notified":null,"redacted":0}');
INSERT INTO "chats" VALUES('b260929675e23fff58c846ef','QRCLT',1831507200.0,'{"id":"b260929675e23fff58c846ef","platform":"local","address":"bob","is_group":false,"reach":"open","blocked":false,"at":["QRCLT"],"members":{},"profile":{"name":"","handle":"","remembered":"","shown_as":["Bob"],"language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":["abide"],"played":{},"won":{},"preferences":{},"tables":["QRCLT"],"groups":[],"threads":{"QRCLT":{"draft":null,"suggestion":{"command":"SAY good luck all","prompt":null,"at":1800000000.038,"said":""}}},"unplaced":null,"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"misses":1,"last_miss":2183027595,"missed_at":1800000000.038},"tallies":{},"live":{},"spent":[0,0],"notified":null,"redacted":0}');
INSERT INTO "chats" VALUES('fe5992f795b513dfd8c06736','XJVGM',1831507200.0,'{"id":"fe5992f795b513dfd8c06736","platform":"local","address":"cat","is_group":false,"reach":"open","blocked":false,"at":["XJVGM"],"members":{},"profile":{"name":"","handle":"","remembered":"","shown_as":["Cat"],"language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":["abide"],"played":{},"won":{},"preferences":{},"tables":["XJVGM"],"groups":[],"threads":{},"unplaced":null,"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":{},"spent":[0,0],"notified":null,"redacted":0}');
INSERT INTO "chats" VALUES('6422360c9b063e5f76599e6b','WGMFD',1831507200.0,'{"id":"6422360c9b063e5f76599e6b","platform":"local","address":"dan","is_group":false,"reach":"open","blocked":false,"at":["WGMFD"],"members":{},"profile":{"name":"","handle":"","remembered":"","shown_as":["Dan"],"language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":[],"played":{},"won":{},"preferences":{},"tables":["WGMFD"],"groups":[],"threads":{},"unplaced":null,"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":{},"spent":[0,0],"notified":null,"redacted":0}');
INSERT INTO "chats" VALUES('dff3cadf4d3815915f9cf876',NULL,1831507200.0,'{"id":"dff3cadf4d3815915f9cf876","platform":"local","address":"eve","is_group":false,"reach":"open","blocked":false,"at":[],"members":{},"profile":{"name":"","handle":"","remembered":"","shown_as":["Eve"],"language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":[],"played":{},"won":{},"preferences":{},"tables":["WGMFD"],"groups":[],"threads":{},"unplaced":null,"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":{},"spent":[0,0],"notified":null,"redacted":0}');
INSERT INTO "chats" VALUES('3741a323a068bd3470c5da99',NULL,1831507200.0,'{"id":"3741a323a068bd3470c5da99","platform":"local","address":"fay","is_group":false,"reach":"open","blocked":false,"at":[],"members":{},"profile":{"name":"","handle":"","remembered":"","shown_as":["Fay"],"language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":[],"played":{},"won":{},"preferences":{},"tables":["WGMFD"],"groups":[],"threads":{},"unplaced":null,"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":{},"spent":[0,0],"notified":null,"redacted":0}');
INSERT INTO "chats" VALUES('b7179e60e402fa4f79dc4336','WGMFD',1831507200.0,'{"id":"b7179e60e402fa4f79dc4336","platform":"local","address":"gus","is_group":false,"reach":"open","blocked":false,"at":["WGMFD"],"members":{},"profile":{"name":"","handle":"","remembered":"","shown_as":["Gus"],"language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":[],"played":{},"won":{},"preferences":{},"tables":["WGMFD"],"groups":[],"threads":{"WGMFD":{"draft":null,"suggestion":{"command":"LEAVE","prompt":null,"at":1800000000.036,"said":""}}},"unplaced":null,"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"misses":1,"last_miss":2501882230,"missed_at":1800000000.036},"tallies":{},"live":{},"spent":[0,0],"notified":null,"redacted":0}');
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
INSERT INTO "house" VALUES(1,'{"heartbeat":1800000000.0,"secret":"9fd31555904942fac0cd21994528c697e33133b49eb03cd4e5104f2303dfb7be","version":2073633153298890000,"last_note":37,"downtime":0.0,"draining_until":0.0,"purged":1800000000.0,"erasures":0,"scrubbed":[1800000000.0,0],"goodbyes":{},"fitted_to":["game abide","game shoes","adapter local"],"trouble":{},"lost":{},"spent":{}}');
CREATE TABLE moves (
	code TEXT NOT NULL, 
	deal INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	move TEXT NOT NULL, 
	PRIMARY KEY (code, deal, step)
);
INSERT INTO "moves" VALUES('QRCLT',1,1,0,'RULE banned KS');
INSERT INTO "moves" VALUES('QRCLT',1,2,1,'RULE banned KH');
INSERT INTO "moves" VALUES('XJVGM',1,1,0,'RULE banned KS');
INSERT INTO "moves" VALUES('XJVGM',1,2,1,'RULE banned KH');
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
INSERT INTO "seen" VALUES('b2b2be462fddfcdcdd695503',1800000000.002);
INSERT INTO "seen" VALUES('47cef242614eb9ca6ca01ac0',1800000000.004);
INSERT INTO "seen" VALUES('c785b95209e2a89e8837c734',1800000000.006);
INSERT INTO "seen" VALUES('d849571f16e5698b27f3bd85',1800000000.008);
INSERT INTO "seen" VALUES('4d8ffeb851bc954a610c4b5f',1800000000.01);
INSERT INTO "seen" VALUES('b7914431fd5a6108bcab6082',1800000000.012);
INSERT INTO "seen" VALUES('ec18b8b1c1c8b38cb8122838',1800000000.014);
INSERT INTO "seen" VALUES('e1d22149781658bf83bd3e7b',1800000000.016);
INSERT INTO "seen" VALUES('1fb4d23866a58159743eaf79',1800000000.018);
INSERT INTO "seen" VALUES('a52a41f87b59b3d2887c40a6',1800000000.02);
INSERT INTO "seen" VALUES('b0abc2f16e976d548cc1d667',1800000000.022);
INSERT INTO "seen" VALUES('6062ae336964be1203f6ce4f',1800000000.024);
INSERT INTO "seen" VALUES('198033f600abf335591342fe',1800000000.026);
INSERT INTO "seen" VALUES('c4c0558af75a3e1e34ae77a7',1800000000.028);
INSERT INTO "seen" VALUES('419626ea910a7775162ca4df',1800000000.03);
INSERT INTO "seen" VALUES('6c21bb73976d55ea8eb0a8c1',1800000000.032);
INSERT INTO "seen" VALUES('1142e7dc0fd1fb8c3a20cc0f',1800000000.034);
INSERT INTO "seen" VALUES('78198830f5f630f71470819e',1800000000.036);
INSERT INTO "seen" VALUES('366f0681925ece2b86c57d6f',1800000000.038);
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
INSERT INTO "tables" VALUES('QRCLT',1800001800.01,NULL,'{"code":"QRCLT","game":"abide","touched":1800000000.012,"phase":"playing","settings":{"timer":"1h"},"seats":[{"id":1,"name":"Ann","person":"240190d242539e597d056d50","platform":"local","taste":null,"level":null,"presence":"here","grouped":false,"loud":false,"language":"","several":true,"missed":0,"wins":0,"preferences":{},"wait":{"id":2,"since":1800000000.01,"reminded":false,"nudged":null,"rewords":null,"unsent":null,"excused":false},"former_names":[],"stood_in":[]},{"id":2,"name":"Bob","person":"b260929675e23fff58c846ef","platform":"local","taste":null,"level":null,"presence":"here","grouped":false,"loud":false,"language":"","several":false,"missed":0,"wins":0,"preferences":{},"wait":null,"former_names":[],"stood_in":[]}],"owner":"240190d242539e597d056d50","owner_heard":1800000000.012,"group":null,"group_platform":"","number":1,"moves_since_post":0,"kicked":[],"guests":[],"watchers":[],"departed":[],"deals":1,"finished":0.0,"warned":0.0,"moved_to":null,"prompts":2,"last_seat_id":2,"last_talk":0.0,"log":["[\"j\",\" \",[\"p\",\"High card: {draws}.\",{\"draws\":[\"j\",\", \",[\"j\",\" \",[\"n\",0],\"AS\"],[\"j\",\" \",[\"n\",1],\"2C\"]]}],[\"p\",\"{player} starts.\",{\"player\":[\"n\",0]}]]"],"saved":{"seed":"5ba91faf7a024204f7c1bd874da5e709d4713d60c8a70639eb1167b367a9c378","step":3,"version":1,"state":"{\"house\":{\"turn_limit\":50,\"guessed_stays\":false,\"open_turns\":false,\"early_twins\":false,\"brand\":false,\"penalty\":2,\"dry_ends\":true},\"players\":[{\"hand\":[\"10D\",\"2C\",\"3C\",\"4C\",\"5C\"],\"rule\":{\"name\":\"banned\",\"kind\":null,\"card\":\"KS\",\"words\":\"\"},\"trail\":[null,false,null,[]],\"known\":{\"since\":0,\"top\":null,\"is_not\":[],\"name\":null,\"by_hand\":false},\"first_pick\":\"banned\",\"former\":null,\"owed\":0,\"has_called\":false},{\"hand\":[\"6S\",\"7S\",\"8S\",\"9S\",\"JS\"],\"rule\":{\"name\":\"banned\",\"kind\":null,\"card\":\"KH\",\"words\":\"\"},\"trail\":[null,false,null,[]],\"known\":{\"since\":0,\"top\":null,\"is_not\":[],\"name\":null,\"by_hand\":false},\"first_pick\":\"banned\",\"former\":null,\"owed\":0,\"has_called\":false}],\"stock\":[\"9H\",\"AD\",\"7H\",\"2D\",\"10C\",\"5D\",\"6C\",\"7C\",\"4D\",\"AC\",\"4S\",\"JH\",\"5S\",\"3H\",\"6H\",\"KD\",\"6D\",\"5H\",\"QH\",\"AS\",\"KH\",\"4H\",\"QD\",\"2S\",\"8D\",\"8C\",\"QC\",\"2H\",\"KC\",\"AH\",\"JC\",\"3S\",\"3D\",\"7D\",\"QS\",\"9C\",\"9D\",\"8H\",\"10S\",\"KS\",\"JD\",\"10H\"],\"pile\":[],\"turn\":0,\"direction\":1,\"skipped\":false,\"rewound\":false,\"history\":[],\"last_chance\":[],\"ran_dry\":false,\"winners\":[]}"},"deadline":1800001800.01,"faults":0,"slow":false,"game_missing":false,"platforms_missing":[]}');
INSERT INTO "tables" VALUES('XJVGM',1800001800.02,NULL,'{"code":"XJVGM","game":"abide","touched":1800000000.02,"phase":"playing","settings":{"timer":"1h"},"seats":[{"id":1,"name":"Ann","person":"240190d242539e597d056d50","platform":"local","taste":null,"level":null,"presence":"here","grouped":false,"loud":false,"language":"","several":true,"missed":0,"wins":0,"preferences":{},"wait":{"id":2,"since":1800000000.02,"reminded":false,"nudged":null,"rewords":null,"unsent":null,"excused":false},"former_names":[],"stood_in":[]},{"id":2,"name":"Cat","person":"fe5992f795b513dfd8c06736","platform":"local","taste":null,"level":null,"presence":"here","grouped":false,"loud":false,"language":"","several":false,"missed":0,"wins":0,"preferences":{},"wait":null,"former_names":[],"stood_in":[]}],"owner":"240190d242539e597d056d50","owner_heard":1800000000.018,"group":null,"group_platform":"","number":1,"moves_since_post":0,"kicked":[],"guests":[],"watchers":[],"departed":[],"deals":1,"finished":0.0,"warned":0.0,"moved_to":null,"prompts":2,"last_seat_id":2,"last_talk":0.0,"log":["[\"j\",\" \",[\"p\",\"High card: {draws}.\",{\"draws\":[\"j\",\", \",[\"j\",\" \",[\"n\",0],\"AS\"],[\"j\",\" \",[\"n\",1],\"2C\"]]}],[\"p\",\"{player} starts.\",{\"player\":[\"n\",0]}]]"],"saved":{"seed":"e8e5216afcbd04c340212ef7cca5a5a19e4d6e3c1846d424c17c627923c6612f","step":3,"version":1,"state":"{\"house\":{\"turn_limit\":50,\"guessed_stays\":false,\"open_turns\":false,\"early_twins\":false,\"brand\":false,\"penalty\":2,\"dry_ends\":true},\"players\":[{\"hand\":[\"9H\",\"2H\",\"3H\",\"4H\",\"5H\"],\"rule\":{\"name\":\"banned\",\"kind\":null,\"card\":\"KS\",\"words\":\"\"},\"trail\":[null,false,null,[]],\"known\":{\"since\":0,\"top\":null,\"is_not\":[],\"name\":null,\"by_hand\":false},\"first_pick\":\"banned\",\"former\":null,\"owed\":0,\"has_called\":false},{\"hand\":[\"6S\",\"7S\",\"8S\",\"9S\",\"JS\"],\"rule\":{\"name\":\"banned\",\"kind\":null,\"card\":\"KH\",\"words\":\"\"},\"trail\":[null,false,null,[]],\"known\":{\"since\":0,\"top\":null,\"is_not\":[],\"name\":null,\"by_hand\":false},\"first_pick\":\"banned\",\"former\":null,\"owed\":0,\"has_called\":false}],\"stock\":[\"AS\",\"3D\",\"8D\",\"9D\",\"QH\",\"6C\",\"6H\",\"QD\",\"QS\",\"QC\",\"8C\",\"9C\",\"JH\",\"3C\",\"5C\",\"AH\",\"7H\",\"4D\",\"KD\",\"KC\",\"10H\",\"10S\",\"4S\",\"4C\",\"10C\",\"6D\",\"JD\",\"2D\",\"5D\",\"KS\",\"10D\",\"7D\",\"5S\",\"AD\",\"AC\",\"7C\",\"2C\",\"JC\",\"3S\",\"KH\",\"8H\",\"2S\"],\"pile\":[],\"turn\":0,\"direction\":1,\"skipped\":false,\"rewound\":false,\"history\":[],\"last_chance\":[],\"ran_dry\":false,\"winners\":[]}"},"deadline":1800001800.02,"faults":0,"slow":false,"game_missing":false,"platforms_missing":[]}');
INSERT INTO "tables" VALUES('WGMFD',1800086400.032,NULL,'{"code":"WGMFD","game":"shoes","touched":1800000000.032,"phase":"lobby","settings":{},"seats":[{"id":1,"name":"Dan","person":"6422360c9b063e5f76599e6b","platform":"local","taste":null,"level":null,"presence":"here","grouped":false,"loud":false,"language":"","several":false,"missed":0,"wins":0,"preferences":{},"wait":null,"former_names":[],"stood_in":[]},{"id":4,"name":"Gus","person":"b7179e60e402fa4f79dc4336","platform":"local","taste":null,"level":null,"presence":"here","grouped":false,"loud":false,"language":"","several":false,"missed":0,"wins":0,"preferences":{},"wait":null,"former_names":[],"stood_in":[]}],"owner":"6422360c9b063e5f76599e6b","owner_heard":1800000000.032,"group":null,"group_platform":"","number":1,"moves_since_post":0,"kicked":["dff3cadf4d3815915f9cf876","3741a323a068bd3470c5da99"],"guests":[{"person":"dff3cadf4d3815915f9cf876","name":"Eve","grouped":false,"asking":true}],"watchers":[],"departed":["dff3cadf4d3815915f9cf876","3741a323a068bd3470c5da99"],"deals":0,"finished":0.0,"warned":0.0,"moved_to":null,"prompts":0,"last_seat_id":4,"last_talk":0.0,"log":[],"saved":null,"deadline":1800086400.032,"faults":0,"slow":false,"game_missing":false,"platforms_missing":[]}');
CREATE INDEX ix_tables_deadline ON tables (deadline);
CREATE INDEX ix_outbox_due ON outbox (due);
CREATE INDEX ix_outbox_chat ON outbox (chat);
COMMIT;
