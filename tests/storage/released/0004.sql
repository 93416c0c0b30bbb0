BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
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
INSERT INTO "chats" VALUES('23e5ad574d475e7945051541','SWZXJ',1831507200.0,'{"id":"23e5ad574d475e7945051541","platform":"local","address":"ann","is_group":false,"reach":"open","blocked":false,"at":["SWZXJ"],"members":{},"profile":{"name":"","handle":"","remembered":"","last_name":"Ann","language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":["abide"],"knows_codes":true,"played":{},"won":{},"preferences":{"myinsult":"you turnip"},"settings":{"abide":{"timer":"1h"}},"company":["583fee92682dd274d68ac179Bob"],"takes_invitations":true,"invited_at":null,"invited_to":"","tables":["SWZXJ"],"groups":[],"questions":[],"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"last_line":0,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":{},"spent":[0,0],"spent_seatless":[0,0],"only_visits":false,"notified":null,"redacted":0}');
INSERT INTO "chats" VALUES('583fee92682dd274d68ac179','SWZXJ',1831507200.0,'{"id":"583fee92682dd274d68ac179","platform":"local","address":"bob","is_group":false,"reach":"open","blocked":false,"at":["SWZXJ"],"members":{},"profile":{"name":"","handle":"","remembered":"","last_name":"Bob","language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":["abide"],"knows_codes":true,"played":{},"won":{},"preferences":{},"settings":{},"company":["23e5ad574d475e7945051541Ann"],"takes_invitations":true,"invited_at":null,"invited_to":"","tables":["SWZXJ"],"groups":[],"questions":[{"kind":"fill slot","text":"GUESS 1x","turns":{"SWZXJ":3},"asked_at":1800000000.018,"said":""}],"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"last_line":0,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":{},"spent":[0,0],"spent_seatless":[0,0],"only_visits":false,"notified":null,"redacted":0}');
INSERT INTO "chats" VALUES('1c9d2c231777ece42a350e53','SWZXJ',1831507200.0,'{"id":"1c9d2c231777ece42a350e53","platform":"local","address":"cat","is_group":false,"reach":"open","blocked":false,"at":["SWZXJ"],"members":{},"profile":{"name":"","handle":"","remembered":"","last_name":"Cat","language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":[],"knows_codes":false,"played":{},"won":{},"preferences":{},"settings":{},"company":[],"takes_invitations":true,"invited_at":null,"invited_to":"","tables":["SWZXJ"],"groups":[],"questions":[],"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"last_line":0,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":{},"spent":[0,0],"spent_seatless":[0,0],"only_visits":false,"notified":null,"redacted":0}');
INSERT INTO "chats" VALUES('c11a1619fbaa7fc452053ef0','SWZXJ',1831507200.0,'{"id":"c11a1619fbaa7fc452053ef0","platform":"local","address":"dan","is_group":false,"reach":"open","blocked":false,"at":["SWZXJ"],"members":{},"profile":{"name":"","handle":"","remembered":"","last_name":"Dan","language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":[],"knows_codes":false,"played":{},"won":{},"preferences":{},"settings":{},"company":[],"takes_invitations":true,"invited_at":null,"invited_to":"","tables":["SWZXJ"],"groups":[],"questions":[],"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"last_line":0,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":{},"spent":[0,0],"spent_seatless":[0,0],"only_visits":false,"notified":null,"redacted":0}');
INSERT INTO "chats" VALUES('7d5105f662c6e8755b76601a','FSMGD',1831507200.0,'{"id":"7d5105f662c6e8755b76601a","platform":"local","address":"eve","is_group":false,"reach":"open","blocked":false,"at":["FSMGD"],"members":{},"profile":{"name":"","handle":"","remembered":"","last_name":"Eve","language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":["shoes"],"knows_codes":true,"played":{},"won":{},"preferences":{},"settings":{"shoes":{"timer":"1h"}},"company":["b1f027733f3e5696ad15fae2Fay"],"takes_invitations":true,"invited_at":null,"invited_to":"","tables":["FSMGD"],"groups":[],"questions":[],"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"last_line":0,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":{},"spent":[0,0],"spent_seatless":[0,0],"only_visits":false,"notified":null,"redacted":0}');
INSERT INTO "chats" VALUES('b1f027733f3e5696ad15fae2','FSMGD',1831507200.0,'{"id":"b1f027733f3e5696ad15fae2","platform":"local","address":"fay","is_group":false,"reach":"open","blocked":false,"at":["FSMGD"],"members":{},"profile":{"name":"","handle":"","remembered":"","last_name":"Fay","language":"es","language_from":3,"offered_language":false,"greeted":true,"loud":false,"primed":["shoes"],"knows_codes":true,"played":{},"won":{},"preferences":{},"settings":{},"company":["7d5105f662c6e8755b76601aEve"],"takes_invitations":true,"invited_at":null,"invited_to":"","tables":["FSMGD"],"groups":[],"questions":[],"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"last_line":0,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":{},"spent":[0,0],"spent_seatless":[0,0],"only_visits":false,"notified":null,"redacted":0}');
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
INSERT INTO "house" VALUES(1,'{"heartbeat":1800000000.0,"secret":"eb2c4a7278f841f81eb0fa2e362bf5d8a9482ba05e6c5f82f1b5c6f0a323ea6c","version":3239290604978023440,"last_note":34,"downtime":0.0,"trusted_downtime":0.0,"doubted_downtime":null,"draining_until":0.0,"purged":1800000000.0,"erasures":0,"scrubbed":[1800000000.0,0],"goodbyes":{},"fitted_to":["game abide","game eights","game gofish","game hearts","game shoes","adapter local"],"trouble":{},"lost":{},"spent":{}}');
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
INSERT INTO "seen" VALUES('aafc254623861d1099a327dc',1800000000.002);
INSERT INTO "seen" VALUES('ffa6a7c256940d2096f92254',1800000000.004);
INSERT INTO "seen" VALUES('1c5bb949f548929fe565d379',1800000000.006);
INSERT INTO "seen" VALUES('b8df5d29aa00d907e9785ce2',1800000000.008);
INSERT INTO "seen" VALUES('515202484fa16301ea982067',1800000000.01);
INSERT INTO "seen" VALUES('bb12c7be67d40b11a1091e62',1800000000.012);
INSERT INTO "seen" VALUES('81f489c813eb64146c5ae5d1',1800000000.014);
INSERT INTO "seen" VALUES('84fc120d62ce536ac0a45ab7',1800000000.016);
INSERT INTO "seen" VALUES('1a770860250de0113c571f75',1800000000.018);
INSERT INTO "seen" VALUES('fc49d47ba641c858aa0b83ed',1800000000.02);
INSERT INTO "seen" VALUES('166390e4f533791a6de837b3',1800000000.022);
INSERT INTO "seen" VALUES('b00d29d01621a4b73fb67caa',1800000000.024);
INSERT INTO "seen" VALUES('9e961f94d298d56de74ede3c',1800000000.026);
INSERT INTO "seen" VALUES('5890fb12572688e6a6aa493b',1800000000.028);
INSERT INTO "seen" VALUES('b09e240081071fb46ca225a5',1800000000.03);
INSERT INTO "seen" VALUES('fad4dcb80372d45f081fa434',1800000000.032);
INSERT INTO "seen" VALUES('6a8ead86d9ada8f030c9d5cd',1800000000.034);
INSERT INTO "seen" VALUES('558a2956713581b1257cd256',1800000000.036);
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
INSERT INTO "tables" VALUES('SWZXJ',1800001800.014,NULL,'{"code":"SWZXJ","game":"abide","touched":1800000000.022,"phase":"playing","settings":{"timer":"1h"},"seats":[{"id":1,"name":"Ann","person":"23e5ad574d475e7945051541","platform":"local","taste":null,"level":null,"presence":"here","grouped":false,"missed":0,"turns":1,"wins":0,"preferences":{"myinsult":"you turnip"},"wait":null,"stood_in":[]},{"id":2,"name":"Bob","person":"583fee92682dd274d68ac179","platform":"local","taste":null,"level":null,"presence":"here","grouped":false,"missed":0,"turns":0,"wins":0,"preferences":{},"wait":{"id":3,"since":1800000000.018,"spent":0.003999948501586914,"allowed":3600.0,"reminded":false,"nudged":null,"rewords":null,"unsent":null,"excused":false},"stood_in":[]}],"visitors":{"1c9d2c231777ece42a350e53":{"person":"1c9d2c231777ece42a350e53","name":"Cat","place":"watchers","grouped":false,"is_banned":false,"is_asking":false,"has_asked":false},"c11a1619fbaa7fc452053ef0":{"person":"c11a1619fbaa7fc452053ef0","name":"Dan","place":"queue","grouped":false,"is_banned":false,"is_asking":false,"has_asked":false}},"owners":["23e5ad574d475e7945051541"],"owner":"23e5ad574d475e7945051541","owner_heard":1800000000.014,"group":null,"group_platform":"","number":1,"moves_since_post":0,"deals":1,"finished":0.0,"warned":0.0,"moved_to":null,"prompts":3,"last_seat_id":2,"last_talk":1800000000.016,"log":["[\"j\",\" \",[\"p\",\"High card: {draws}.\",{\"draws\":[\"j\",\", \",[\"j\",\" \",[\"n\",0],\"AS\"],[\"j\",\" \",[\"n\",1],\"2D\"]]}],[\"p\",\"{player} starts.\",{\"player\":[\"n\",0]}]]","[\"p\",\"{player} played {card}.\",{\"player\":[\"n\",0],\"card\":\"7H\"}]"],"saved":{"seed":"2fa91425cb0088539d2c67eda13ffe7979cb9e86830c71c2cdcc69292f45e678","step":4,"version":1,"state":"{\"house\":{\"turn_limit\":50,\"guessed_stays\":false,\"open_turns\":false,\"early_twins\":false,\"brand\":false,\"penalty\":2,\"dry_ends\":true},\"players\":[{\"hand\":[\"8H\",\"9H\",\"10H\",\"JH\"],\"rule\":{\"name\":\"banned\",\"kind\":null,\"card\":\"2C\",\"words\":\"\"},\"trail\":[\"7H\",true,null,[]],\"known\":{\"since\":0,\"top\":null,\"is_not\":[],\"name\":null,\"by_hand\":false},\"first_pick\":\"banned\",\"former\":null,\"owed\":0,\"has_called\":false},{\"hand\":[\"2C\",\"3C\",\"4C\",\"5C\",\"6C\"],\"rule\":{\"name\":\"vip\",\"kind\":4,\"card\":null,\"words\":\"\"},\"trail\":[\"7H\",true,null,[]],\"known\":{\"since\":0,\"top\":null,\"is_not\":[],\"name\":null,\"by_hand\":false},\"first_pick\":\"vip\",\"former\":null,\"owed\":0,\"has_called\":false}],\"stock\":[\"9C\",\"3D\",\"6S\",\"10D\",\"6H\",\"7S\",\"4H\",\"AD\",\"3S\",\"7C\",\"QC\",\"QD\",\"2D\",\"2H\",\"KC\",\"9S\",\"KH\",\"7D\",\"4S\",\"9D\",\"2S\",\"JC\",\"JD\",\"4D\",\"6D\",\"5D\",\"10S\",\"3H\",\"JS\",\"AS\",\"8D\",\"KS\",\"5H\",\"AH\",\"8C\",\"8S\",\"QS\",\"AC\",\"KD\",\"5S\",\"10C\",\"QH\"],\"pile\":[\"7H\"],\"turn\":1,\"direction\":1,\"skipped\":false,\"rewound\":false,\"history\":[[0,\"7H\",[],false,false]],\"last_chance\":[],\"ran_dry\":false,\"winners\":[]}","words":[]},"deadline":1800001800.014,"timers_paused":false,"faults":0,"slow":false,"game_missing":false,"platforms_missing":[]}');
INSERT INTO "tables" VALUES('FSMGD',1800001800.034,NULL,'{"code":"FSMGD","game":"shoes","touched":1800000000.036,"phase":"playing","settings":{"timer":"1h"},"seats":[{"id":1,"name":"Eve","person":"7d5105f662c6e8755b76601a","platform":"local","taste":null,"level":null,"presence":"here","grouped":false,"missed":0,"turns":0,"wins":0,"preferences":{},"wait":{"id":1,"since":1800000000.034,"spent":0.0,"allowed":3600.0,"reminded":false,"nudged":null,"rewords":null,"unsent":null,"excused":false},"stood_in":[]},{"id":2,"name":"Fay","person":"b1f027733f3e5696ad15fae2","platform":"local","taste":null,"level":null,"presence":"here","grouped":false,"missed":0,"turns":0,"wins":0,"preferences":{},"wait":null,"stood_in":[]},{"id":3,"name":"Vera","person":null,"platform":"","taste":0,"level":null,"presence":"here","grouped":false,"missed":0,"turns":0,"wins":0,"preferences":{},"wait":null,"stood_in":[]},{"id":4,"name":"Salty","person":null,"platform":"","taste":1,"level":null,"presence":"here","grouped":false,"missed":0,"turns":0,"wins":0,"preferences":{},"wait":null,"stood_in":[]}],"visitors":{},"owners":["7d5105f662c6e8755b76601a"],"owner":"7d5105f662c6e8755b76601a","owner_heard":1800000000.034,"group":null,"group_platform":"","number":1,"moves_since_post":0,"deals":1,"finished":0.0,"warned":0.0,"moved_to":null,"prompts":1,"last_seat_id":4,"last_talk":0.0,"log":["[\"j\",\"\",\"\\u0002flourish\\u001f🃏\\u001f\\u0003\",[\"j\",\" \",[\"p\",\"Match {match} is dealt.\",{\"match\":1}],[\"p\",\"A run of 4 costs 1 Cool Point, less costs 2. Last with any wins.\",{}]]]","[\"p\",\"Round {round}: {player} is Frenemy.\",{\"round\":1,\"player\":[\"n\",0]}]"],"saved":{"seed":"fb710734986e86cb0ab8ab67a26b7f62b1852f27e3eff9c0cf44dd3f89e7d15f","step":1,"version":1,"state":"{\"frenemy\":0,\"points\":[3,3,3,3],\"match\":1,\"round\":1,\"stock\":[\"3C\",\"KD\",\"4C\",\"6C\",\"KC\",\"3D\",\"2H\",\"7C\",\"8C\",\"AH\",\"JS\",\"JC\",\"QS\",\"JD\",\"QH\",\"7H\",\"9H\",\"5D\",\"9S\",\"5S\",\"3H\",\"2S\",\"10H\",\"AS\",\"10S\",\"7D\",\"2D\",\"8H\",\"5H\"],\"hands\":[[\"4S\",\"QD\",\"6S\",\"7S\",\"9C\"],[\"KH\",\"2C\",\"QC\",\"4D\",\"9D\"],[\"8S\",\"5C\",\"6H\",\"KS\",\"JH\"],[\"8D\",\"6D\",\"10C\",\"AD\",\"AC\"]],\"to_pay\":[\"4H\",\"10D\",\"3S\"],\"complimented\":{},\"starters\":[],\"trade\":null,\"offered\":null,\"lacks\":[[],[],[],[]],\"attempts\":[],\"is_one_match\":false}","words":[]},"deadline":1800001800.034,"timers_paused":false,"faults":0,"slow":false,"game_missing":false,"platforms_missing":[]}');
CREATE INDEX ix_tables_deadline ON tables (deadline);
CREATE INDEX ix_outbox_due ON outbox (due);
CREATE INDEX ix_outbox_chat ON outbox (chat);
COMMIT;
