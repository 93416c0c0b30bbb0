BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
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
INSERT INTO "chats" VALUES('ac670186a0615bf8fd4a1e54','SWZXJ',1831507200.0,'{"id":"ac670186a0615bf8fd4a1e54","platform":"local","address":"ann","is_group":false,"reach":"open","blocked":false,"at":["SWZXJ"],"members":{},"profile":{"name":"","handle":"","remembered":"","last_name":"Ann","language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":["abide"],"knows_codes":true,"played":{},"won":{},"preferences":{"myinsult":"you turnip"},"settings":{"abide":{"timer":"1h"}},"company":["c415f4f1bca52dab6af55279Bob"],"takes_invitations":true,"invited_at":null,"invited_to":"","tables":["SWZXJ"],"groups":[],"questions":[],"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"last_line":0,"correctable":"","misses":0,"last_miss":0,"missed_at":0.0,"spending":[20833,[1,0,0,0.0],[1,0,0,0.0]]},"tallies":{},"live":{},"spent":[0,0],"spent_seatless":[0,0],"only_visits":false,"notified":null,"window_closes":null,"knocked":null,"redacted":0}');
INSERT INTO "chats" VALUES('c415f4f1bca52dab6af55279','SWZXJ',1831507200.0,'{"id":"c415f4f1bca52dab6af55279","platform":"local","address":"bob","is_group":false,"reach":"open","blocked":false,"at":["SWZXJ"],"members":{},"profile":{"name":"","handle":"","remembered":"","last_name":"Bob","language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":["abide"],"knows_codes":true,"played":{},"won":{},"preferences":{},"settings":{},"company":["ac670186a0615bf8fd4a1e54Ann"],"takes_invitations":true,"invited_at":null,"invited_to":"","tables":["SWZXJ"],"groups":[],"questions":[{"kind":"fill slot","text":"GUESS 1x","turns":{"SWZXJ":3},"asked_at":1800000000.018,"said":""}],"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"last_line":0,"correctable":"","misses":0,"last_miss":0,"missed_at":0.0,"spending":[20833,[1,0,0,0.0],[1,0,0,0.0]]},"tallies":{},"live":{},"spent":[0,0],"spent_seatless":[0,0],"only_visits":false,"notified":null,"window_closes":null,"knocked":null,"redacted":0}');
INSERT INTO "chats" VALUES('892433396307c75399e251ef','SWZXJ',1831507200.0,'{"id":"892433396307c75399e251ef","platform":"local","address":"cat","is_group":false,"reach":"open","blocked":false,"at":["SWZXJ"],"members":{},"profile":{"name":"","handle":"","remembered":"","last_name":"Cat","language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":[],"knows_codes":false,"played":{},"won":{},"preferences":{},"settings":{},"company":[],"takes_invitations":true,"invited_at":null,"invited_to":"","tables":["SWZXJ"],"groups":[],"questions":[],"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"last_line":0,"correctable":"","misses":0,"last_miss":0,"missed_at":0.0,"spending":[20833,[0,0,0,0.0],[0,0,0,0.0]]},"tallies":{},"live":{},"spent":[0,0],"spent_seatless":[0,0],"only_visits":false,"notified":null,"window_closes":null,"knocked":null,"redacted":0}');
INSERT INTO "chats" VALUES('16a33d5b97cf5cf8f0e4fd0e','SWZXJ',1831507200.0,'{"id":"16a33d5b97cf5cf8f0e4fd0e","platform":"local","address":"dan","is_group":false,"reach":"open","blocked":false,"at":["SWZXJ"],"members":{},"profile":{"name":"","handle":"","remembered":"","last_name":"Dan","language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":[],"knows_codes":false,"played":{},"won":{},"preferences":{},"settings":{},"company":[],"takes_invitations":true,"invited_at":null,"invited_to":"","tables":["SWZXJ"],"groups":[],"questions":[],"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"last_line":0,"correctable":"","misses":0,"last_miss":0,"missed_at":0.0,"spending":[20833,[0,0,0,0.0],[0,0,0,0.0]]},"tallies":{},"live":{},"spent":[0,0],"spent_seatless":[0,0],"only_visits":false,"notified":null,"window_closes":null,"knocked":null,"redacted":0}');
INSERT INTO "chats" VALUES('2cd387dc312fc8854bcf85b2','FSMGD',1831507200.0,'{"id":"2cd387dc312fc8854bcf85b2","platform":"local","address":"eve","is_group":false,"reach":"open","blocked":false,"at":["FSMGD"],"members":{},"profile":{"name":"","handle":"","remembered":"","last_name":"Eve","language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":["shoes"],"knows_codes":true,"played":{},"won":{},"preferences":{},"settings":{"shoes":{"timer":"1h","tone":"kind"}},"company":["10086715e1fb6042edec0c73Fay"],"takes_invitations":true,"invited_at":null,"invited_to":"","tables":["FSMGD"],"groups":[],"questions":[],"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"last_line":0,"correctable":"","misses":0,"last_miss":0,"missed_at":0.0,"spending":[20833,[1,0,0,0.0],[1,0,0,0.0]]},"tallies":{},"live":{},"spent":[0,0],"spent_seatless":[0,0],"only_visits":false,"notified":null,"window_closes":null,"knocked":null,"redacted":0}');
INSERT INTO "chats" VALUES('10086715e1fb6042edec0c73','FSMGD',1831507200.0,'{"id":"10086715e1fb6042edec0c73","platform":"local","address":"fay","is_group":false,"reach":"open","blocked":false,"at":["FSMGD"],"members":{},"profile":{"name":"","handle":"","remembered":"","last_name":"Fay","language":"es","language_from":3,"offered_language":false,"greeted":true,"loud":false,"primed":["shoes"],"knows_codes":true,"played":{},"won":{},"preferences":{},"settings":{},"company":["2cd387dc312fc8854bcf85b2Eve"],"takes_invitations":true,"invited_at":null,"invited_to":"","tables":["FSMGD"],"groups":[],"questions":[],"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"last_line":0,"correctable":"","misses":0,"last_miss":0,"missed_at":0.0,"spending":[20833,[1,0,0,0.0],[1,0,0,0.0]]},"tallies":{},"live":{},"spent":[0,0],"spent_seatless":[0,0],"only_visits":false,"notified":null,"window_closes":null,"knocked":null,"redacted":0}');
INSERT INTO "chats" VALUES('25cdef4bf7acbe82ba008b19','QSHBD',1831507200.0,'{"id":"25cdef4bf7acbe82ba008b19","platform":"local","address":"gus","is_group":false,"reach":"open","blocked":false,"at":["QSHBD"],"members":{},"profile":{"name":"","handle":"","remembered":"","last_name":"Gus","language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":["eights"],"knows_codes":true,"played":{"eights":1},"won":{"eights":0},"preferences":{},"settings":{"eights":{"length":"short"}},"company":["f7aae2e3a9e57d70dd4e649dHal"],"takes_invitations":true,"invited_at":null,"invited_to":"","tables":["QSHBD"],"groups":[],"questions":[],"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"last_line":0,"correctable":"","misses":0,"last_miss":0,"missed_at":0.0,"spending":[20833,[2,0,0,0.0],[2,0,0,0.0]]},"tallies":{},"live":{},"spent":[0,0],"spent_seatless":[0,0],"only_visits":false,"notified":null,"window_closes":null,"knocked":null,"redacted":0}');
INSERT INTO "chats" VALUES('f7aae2e3a9e57d70dd4e649d','QSHBD',1831507200.0,'{"id":"f7aae2e3a9e57d70dd4e649d","platform":"local","address":"hal","is_group":false,"reach":"open","blocked":false,"at":["QSHBD"],"members":{},"profile":{"name":"","handle":"","remembered":"","last_name":"Hal","language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":["eights"],"knows_codes":true,"played":{"eights":1},"won":{"eights":1},"preferences":{},"settings":{},"company":["25cdef4bf7acbe82ba008b19Gus"],"takes_invitations":false,"invited_at":null,"invited_to":"","tables":["QSHBD"],"groups":[],"questions":[],"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"last_line":0,"correctable":"","misses":0,"last_miss":0,"missed_at":0.0,"spending":[20833,[2,0,0,0.0],[2,0,0,0.0]]},"tallies":{},"live":{},"spent":[0,0],"spent_seatless":[0,0],"only_visits":false,"notified":null,"window_closes":null,"knocked":null,"redacted":0}');
INSERT INTO "chats" VALUES('7b4bf92b8eed278e45154049','MTBDS',1831507200.0,'{"id":"7b4bf92b8eed278e45154049","platform":"local","address":"ida","is_group":false,"reach":"open","blocked":false,"at":["MTBDS"],"members":{},"profile":{"name":"","handle":"","remembered":"","last_name":"Ida","language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":["gofish"],"knows_codes":true,"played":{},"won":{},"preferences":{},"settings":{"gofish":{"timer":"1h"}},"company":["fb45c2c598265d8158622759Jon"],"takes_invitations":true,"invited_at":null,"invited_to":"","tables":["MTBDS"],"groups":[],"questions":[],"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"last_line":0,"correctable":"","misses":0,"last_miss":0,"missed_at":0.0,"spending":[20833,[1,0,0,0.0],[1,0,0,0.0]]},"tallies":{},"live":{},"spent":[0,0],"spent_seatless":[0,0],"only_visits":false,"notified":null,"window_closes":null,"knocked":null,"redacted":0}');
INSERT INTO "chats" VALUES('fb45c2c598265d8158622759','MTBDS',1831507200.0,'{"id":"fb45c2c598265d8158622759","platform":"local","address":"jon","is_group":false,"reach":"open","blocked":false,"at":["MTBDS"],"members":{},"profile":{"name":"","handle":"","remembered":"","last_name":"Jon","language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":["gofish"],"knows_codes":true,"played":{},"won":{},"preferences":{},"settings":{},"company":["7b4bf92b8eed278e45154049Ida"],"takes_invitations":true,"invited_at":null,"invited_to":"","tables":["MTBDS"],"groups":[],"questions":[],"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"last_line":0,"correctable":"","misses":0,"last_miss":0,"missed_at":0.0,"spending":[20833,[1,0,0,0.0],[1,0,0,0.0]]},"tallies":{},"live":{},"spent":[0,0],"spent_seatless":[0,0],"only_visits":false,"notified":null,"window_closes":null,"knocked":null,"redacted":0}');
INSERT INTO "chats" VALUES('02156ec57be8f11480cc0e15','DLNKM',1831507200.0,'{"id":"02156ec57be8f11480cc0e15","platform":"local","address":"kim","is_group":false,"reach":"open","blocked":false,"at":["DLNKM"],"members":{},"profile":{"name":"","handle":"","remembered":"","last_name":"Kim","language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":["hearts"],"knows_codes":true,"played":{},"won":{},"preferences":{},"settings":{"hearts":{"timer":"1h","length":"short"}},"company":[],"takes_invitations":true,"invited_at":null,"invited_to":"","tables":["DLNKM"],"groups":[],"questions":[{"kind":"fill slot","text":"PASS 3H","turns":{"DLNKM":1},"asked_at":1800000000.158,"said":""}],"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"last_line":0,"correctable":"","misses":0,"last_miss":0,"missed_at":0.0,"spending":[20833,[1,0,0,0.0],[1,0,0,0.0]]},"tallies":{},"live":{},"spent":[0,0],"spent_seatless":[0,0],"only_visits":false,"notified":null,"window_closes":null,"knocked":null,"redacted":0}');
INSERT INTO "chats" VALUES('5af9f78fa4f60109ea4085c6','MQDBV',1831507200.0,'{"id":"5af9f78fa4f60109ea4085c6","platform":"local","address":"lee","is_group":false,"reach":"open","blocked":false,"at":["MQDBV"],"members":{},"profile":{"name":"","handle":"","remembered":"","last_name":"Lee","language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":["werewolf"],"knows_codes":false,"played":{},"won":{},"preferences":{},"settings":{"werewolf":{"timer":"1h"}},"company":["acb1a19cf81edbc29d06fbfbMax","4d396542630b942af0ac5cb9Ned","37515f56b63288831d0f26ddOli","ffbe12e6af4e8bcb232f9dafPam"],"takes_invitations":true,"invited_at":null,"invited_to":"","tables":["MQDBV"],"groups":[],"questions":[],"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"last_line":0,"correctable":"","misses":0,"last_miss":0,"missed_at":0.0,"spending":[20833,[1,0,0,0.0],[1,0,0,0.0]]},"tallies":{},"live":{},"spent":[0,0],"spent_seatless":[0,0],"only_visits":false,"notified":null,"window_closes":null,"knocked":null,"redacted":0}');
INSERT INTO "chats" VALUES('acb1a19cf81edbc29d06fbfb','MQDBV',1831507200.0,'{"id":"acb1a19cf81edbc29d06fbfb","platform":"local","address":"max","is_group":false,"reach":"open","blocked":false,"at":["MQDBV"],"members":{},"profile":{"name":"","handle":"","remembered":"","last_name":"Max","language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":["werewolf"],"knows_codes":false,"played":{},"won":{},"preferences":{},"settings":{},"company":["5af9f78fa4f60109ea4085c6Lee","4d396542630b942af0ac5cb9Ned","37515f56b63288831d0f26ddOli","ffbe12e6af4e8bcb232f9dafPam"],"takes_invitations":true,"invited_at":null,"invited_to":"","tables":["MQDBV"],"groups":[],"questions":[],"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"last_line":0,"correctable":"","misses":0,"last_miss":0,"missed_at":0.0,"spending":[20833,[1,0,0,0.0],[1,0,0,0.0]]},"tallies":{},"live":{},"spent":[0,0],"spent_seatless":[0,0],"only_visits":false,"notified":null,"window_closes":null,"knocked":null,"redacted":0}');
INSERT INTO "chats" VALUES('4d396542630b942af0ac5cb9','MQDBV',1831507200.0,'{"id":"4d396542630b942af0ac5cb9","platform":"local","address":"ned","is_group":false,"reach":"open","blocked":false,"at":["MQDBV"],"members":{},"profile":{"name":"","handle":"","remembered":"","last_name":"Ned","language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":["werewolf"],"knows_codes":false,"played":{},"won":{},"preferences":{},"settings":{},"company":["5af9f78fa4f60109ea4085c6Lee","acb1a19cf81edbc29d06fbfbMax","37515f56b63288831d0f26ddOli","ffbe12e6af4e8bcb232f9dafPam"],"takes_invitations":true,"invited_at":null,"invited_to":"","tables":["MQDBV"],"groups":[],"questions":[],"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"last_line":0,"correctable":"","misses":0,"last_miss":0,"missed_at":0.0,"spending":[20833,[1,0,0,0.0],[1,0,0,0.0]]},"tallies":{},"live":{},"spent":[0,0],"spent_seatless":[0,0],"only_visits":false,"notified":null,"window_closes":null,"knocked":null,"redacted":0}');
INSERT INTO "chats" VALUES('37515f56b63288831d0f26dd','MQDBV',1831507200.0,'{"id":"37515f56b63288831d0f26dd","platform":"local","address":"oli","is_group":false,"reach":"open","blocked":false,"at":["MQDBV"],"members":{},"profile":{"name":"","handle":"","remembered":"","last_name":"Oli","language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":["werewolf"],"knows_codes":false,"played":{},"won":{},"preferences":{},"settings":{},"company":["5af9f78fa4f60109ea4085c6Lee","acb1a19cf81edbc29d06fbfbMax","4d396542630b942af0ac5cb9Ned","ffbe12e6af4e8bcb232f9dafPam"],"takes_invitations":true,"invited_at":null,"invited_to":"","tables":["MQDBV"],"groups":[],"questions":[],"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"last_line":0,"correctable":"","misses":0,"last_miss":0,"missed_at":0.0,"spending":[20833,[1,0,0,0.0],[1,0,0,0.0]]},"tallies":{},"live":{},"spent":[0,0],"spent_seatless":[0,0],"only_visits":false,"notified":null,"window_closes":null,"knocked":null,"redacted":0}');
INSERT INTO "chats" VALUES('ffbe12e6af4e8bcb232f9daf','MQDBV',1831507200.0,'{"id":"ffbe12e6af4e8bcb232f9daf","platform":"local","address":"pam","is_group":false,"reach":"open","blocked":false,"at":["MQDBV"],"members":{},"profile":{"name":"","handle":"","remembered":"","last_name":"Pam","language":"","language_from":0,"offered_language":false,"greeted":true,"loud":false,"primed":["werewolf"],"knows_codes":false,"played":{},"won":{},"preferences":{},"settings":{},"company":["5af9f78fa4f60109ea4085c6Lee","acb1a19cf81edbc29d06fbfbMax","4d396542630b942af0ac5cb9Ned","37515f56b63288831d0f26ddOli"],"takes_invitations":true,"invited_at":null,"invited_to":"","tables":["MQDBV"],"groups":[],"questions":[],"wrote":0.0,"zones":[],"night":null,"awake":[0.0,0.0],"talks":false,"last_line":0,"correctable":"","misses":0,"last_miss":0,"missed_at":0.0,"spending":[20833,[1,0,0,0.0],[1,0,0,0.0]]},"tallies":{},"live":{},"spent":[0,0],"spent_seatless":[0,0],"only_visits":false,"notified":null,"window_closes":null,"knocked":null,"redacted":0}');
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
INSERT INTO "house" VALUES(1,'{"heartbeat":1800000000.0,"secret":"c63234b1ba7370c96271ecda38d32cb6401cee61f1c51332cefaadec0ed36572","version":8280243525476913001,"last_note":182,"downtime":0.0,"trusted_downtime":0.0,"doubted_downtime":null,"draining_until":0.0,"purged":1800000000.0,"erasures":0,"scrubbed":[1800000000.0,0],"goodbyes":{},"fitted_to":["game abide","game eights","game gofish","game hearts","game shoes","game werewolf","adapter local"],"trouble":{},"lost":{},"spent":{},"budgets":{"local":null},"spending":{"":[20833,[7,0,0,0.0],[7,0,0,0.0]]},"alerts":{}}');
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
CREATE TABLE people (
	id TEXT NOT NULL, 
	platform TEXT NOT NULL, 
	address TEXT NOT NULL, 
	name TEXT NOT NULL, 
	blocked BOOLEAN NOT NULL, 
	day INTEGER NOT NULL, 
	day_games INTEGER NOT NULL, 
	day_sent INTEGER NOT NULL, 
	day_received INTEGER NOT NULL, 
	month_games INTEGER NOT NULL, 
	month_sent INTEGER NOT NULL, 
	month_received INTEGER NOT NULL, 
	day_money DOUBLE NOT NULL, 
	month_money DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('ac670186a0615bf8fd4a1e54','local','ann','Ann',0,20833,1,0,0,1,0,0,0.0,0.0);
INSERT INTO "people" VALUES('c415f4f1bca52dab6af55279','local','bob','Bob',0,20833,1,0,0,1,0,0,0.0,0.0);
INSERT INTO "people" VALUES('892433396307c75399e251ef','local','cat','Cat',0,20833,0,0,0,0,0,0,0.0,0.0);
INSERT INTO "people" VALUES('16a33d5b97cf5cf8f0e4fd0e','local','dan','Dan',0,20833,0,0,0,0,0,0,0.0,0.0);
INSERT INTO "people" VALUES('2cd387dc312fc8854bcf85b2','local','eve','Eve',0,20833,1,0,0,1,0,0,0.0,0.0);
INSERT INTO "people" VALUES('10086715e1fb6042edec0c73','local','fay','Fay',0,20833,1,0,0,1,0,0,0.0,0.0);
INSERT INTO "people" VALUES('25cdef4bf7acbe82ba008b19','local','gus','Gus',0,20833,2,0,0,2,0,0,0.0,0.0);
INSERT INTO "people" VALUES('f7aae2e3a9e57d70dd4e649d','local','hal','Hal',0,20833,2,0,0,2,0,0,0.0,0.0);
INSERT INTO "people" VALUES('7b4bf92b8eed278e45154049','local','ida','Ida',0,20833,1,0,0,1,0,0,0.0,0.0);
INSERT INTO "people" VALUES('fb45c2c598265d8158622759','local','jon','Jon',0,20833,1,0,0,1,0,0,0.0,0.0);
INSERT INTO "people" VALUES('02156ec57be8f11480cc0e15','local','kim','Kim',0,20833,1,0,0,1,0,0,0.0,0.0);
INSERT INTO "people" VALUES('5af9f78fa4f60109ea4085c6','local','lee','Lee',0,20833,1,0,0,1,0,0,0.0,0.0);
INSERT INTO "people" VALUES('acb1a19cf81edbc29d06fbfb','local','max','Max',0,20833,1,0,0,1,0,0,0.0,0.0);
INSERT INTO "people" VALUES('4d396542630b942af0ac5cb9','local','ned','Ned',0,20833,1,0,0,1,0,0,0.0,0.0);
INSERT INTO "people" VALUES('37515f56b63288831d0f26dd','local','oli','Oli',0,20833,1,0,0,1,0,0,0.0,0.0);
INSERT INTO "people" VALUES('ffbe12e6af4e8bcb232f9daf','local','pam','Pam',0,20833,1,0,0,1,0,0,0.0,0.0);
CREATE TABLE seen (
	id TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "seen" VALUES('ca2fcd5526f09f06c6f5bc99',1800000000.002);
INSERT INTO "seen" VALUES('f0228ebc58b3b820ad8e943d',1800000000.004);
INSERT INTO "seen" VALUES('8e958da2ddd5782232169a7b',1800000000.006);
INSERT INTO "seen" VALUES('e975139f2db1bbdef3c66273',1800000000.008);
INSERT INTO "seen" VALUES('d8435e111711eb6e4a0e44f8',1800000000.01);
INSERT INTO "seen" VALUES('ff779f077a7ad1a0311bb3ef',1800000000.012);
INSERT INTO "seen" VALUES('2db76c604f85d24d24be23d3',1800000000.014);
INSERT INTO "seen" VALUES('e1b7dbcfddca8979c2ffb368',1800000000.016);
INSERT INTO "seen" VALUES('fb6ea7e9c352351ed0cfd34c',1800000000.018);
INSERT INTO "seen" VALUES('adafa7bf808723d3ba4d85e7',1800000000.02);
INSERT INTO "seen" VALUES('266e8654464f42db6d02b370',1800000000.022);
INSERT INTO "seen" VALUES('5157987ee15eff5e927b040f',1800000000.024);
INSERT INTO "seen" VALUES('7bb6346c232dce5bda697678',1800000000.026);
INSERT INTO "seen" VALUES('3691c5dc7dae6cf654454d80',1800000000.028);
INSERT INTO "seen" VALUES('e906c32a0192bd4547158795',1800000000.03);
INSERT INTO "seen" VALUES('5ee04aed3426085afb1c2f7c',1800000000.032);
INSERT INTO "seen" VALUES('90332e04fe808a05e1416555',1800000000.034);
INSERT INTO "seen" VALUES('0f24bbf276b45bf6dfb939f2',1800000000.036);
INSERT INTO "seen" VALUES('7cfb41a26ddb348e3c8fc880',1800000000.038);
INSERT INTO "seen" VALUES('0a4ebf02d61bb259c2821530',1800000000.04);
INSERT INTO "seen" VALUES('15f33bafce521a5d4579ec83',1800000000.042);
INSERT INTO "seen" VALUES('b784ab7486f91340b712baec',1800000000.044);
INSERT INTO "seen" VALUES('c9e968e7e5328fc55d1875b9',1800000000.046);
INSERT INTO "seen" VALUES('c8e76bb3cecbf51361a54f4b',1800000000.048);
INSERT INTO "seen" VALUES('bddf926c4f4fcb60a4aae762',1800000000.05);
INSERT INTO "seen" VALUES('9bbcc1287da4ebe55dc3bb6d',1800000000.052);
INSERT INTO "seen" VALUES('84b68f07cf35ec20d71d8e47',1800000000.054);
INSERT INTO "seen" VALUES('e8938edbd7300bb4c8dda0aa',1800000000.056);
INSERT INTO "seen" VALUES('5d828e396791be0e4ac11ece',1800000000.058);
INSERT INTO "seen" VALUES('db688477cbdb3d8a631cea52',1800000000.06);
INSERT INTO "seen" VALUES('539248bd0578da345516964e',1800000000.062);
INSERT INTO "seen" VALUES('36f6bf40109fe6a570ce0ab9',1800000000.064);
INSERT INTO "seen" VALUES('716fbd2c2c28d32de8c58d02',1800000000.066);
INSERT INTO "seen" VALUES('7811c10391862ef5c77f6403',1800000000.068);
INSERT INTO "seen" VALUES('b9c3eddd78b3ba5c0ef33ce4',1800000000.07);
INSERT INTO "seen" VALUES('d62c148776149825477a3d67',1800000000.072);
INSERT INTO "seen" VALUES('b497e1cc5dd7afdb1e995d64',1800000000.074);
INSERT INTO "seen" VALUES('b875012416b476af33db5109',1800000000.076);
INSERT INTO "seen" VALUES('2bb885c30384fdc6d317f124',1800000000.078);
INSERT INTO "seen" VALUES('8dfc515019b681acde1e9c1b',1800000000.08);
INSERT INTO "seen" VALUES('78ec706a8ceb112df8e6f35e',1800000000.082);
INSERT INTO "seen" VALUES('1fda8f0c5eaf2d00ec011a4f',1800000000.084);
INSERT INTO "seen" VALUES('2267bfd00c855e02d791af43',1800000000.086);
INSERT INTO "seen" VALUES('fc841e86e4bdbd7fa828750f',1800000000.088);
INSERT INTO "seen" VALUES('51595e544f1e6b1dd1cf1aaf',1800000000.09);
INSERT INTO "seen" VALUES('7f9b1f7697261a8e8306500f',1800000000.092);
INSERT INTO "seen" VALUES('5dc68c272dcbaf192e0eba47',1800000000.094);
INSERT INTO "seen" VALUES('b30135c72225eceab0e96d57',1800000000.096);
INSERT INTO "seen" VALUES('b0258774443021bfe249c2b1',1800000000.098);
INSERT INTO "seen" VALUES('22d5481ffd7f5448a81cd9a6',1800000000.1);
INSERT INTO "seen" VALUES('821fe80df19ee6d88a5c7145',1800000000.102);
INSERT INTO "seen" VALUES('08ab7b555b31d6f20b669079',1800000000.104);
INSERT INTO "seen" VALUES('0dc42666e8bab1ad7878d978',1800000000.106);
INSERT INTO "seen" VALUES('af5f90dacbd69c20d13a07b6',1800000000.108);
INSERT INTO "seen" VALUES('864929cff9d006dcbc371c9c',1800000000.11);
INSERT INTO "seen" VALUES('3965010408f5c4751ad1fa59',1800000000.112);
INSERT INTO "seen" VALUES('a7336d26301866f2bfde8a5b',1800000000.114);
INSERT INTO "seen" VALUES('2979860f61fbf93832e20078',1800000000.116);
INSERT INTO "seen" VALUES('6b8fff9b89cbba516c3f9827',1800000000.118);
INSERT INTO "seen" VALUES('5fd9c2e6a51527f495ddd0d8',1800000000.12);
INSERT INTO "seen" VALUES('5f9eced7e299bf104619ef45',1800000000.122);
INSERT INTO "seen" VALUES('d5e662f5792c360ea3be3780',1800000000.124);
INSERT INTO "seen" VALUES('b5d8f6183ef32aa48607afd6',1800000000.126);
INSERT INTO "seen" VALUES('f0b238b89d2c0c60ef02354f',1800000000.128);
INSERT INTO "seen" VALUES('0570d12180a9e36fc701fd10',1800000000.13);
INSERT INTO "seen" VALUES('1a388d16a8451ef27c6d7161',1800000000.132);
INSERT INTO "seen" VALUES('96caebeaf5da858d2bfebb1c',1800000000.134);
INSERT INTO "seen" VALUES('7deb43a800575b2e32fe34a0',1800000000.136);
INSERT INTO "seen" VALUES('917ec5e9021bc8fd6c7bcc34',1800000000.138);
INSERT INTO "seen" VALUES('3f52f377ae161d0b401310ef',1800000000.14);
INSERT INTO "seen" VALUES('a0bce1f93e0ce38655c66eba',1800000000.142);
INSERT INTO "seen" VALUES('695b6bad9fd48ed725ec3831',1800000000.144);
INSERT INTO "seen" VALUES('34f43db22f5e9312fd68fc65',1800000000.146);
INSERT INTO "seen" VALUES('52e110dbd8dfdd36680420d0',1800000000.148);
INSERT INTO "seen" VALUES('2e7620b085d34b6f2ec9ea18',1800000000.15);
INSERT INTO "seen" VALUES('4cd9fc3be13c2cc8359c0cfe',1800000000.152);
INSERT INTO "seen" VALUES('eed3c83e55726889485c5d3a',1800000000.154);
INSERT INTO "seen" VALUES('18c68ca5347df3213022b72e',1800000000.156);
INSERT INTO "seen" VALUES('7d3abbaf5531291f8cce9e78',1800000000.158);
INSERT INTO "seen" VALUES('5c1f0108bf15e2de364730d8',1800000000.16);
INSERT INTO "seen" VALUES('9d9180d9b96d441c2feefcab',1800000000.162);
INSERT INTO "seen" VALUES('b8ca2af279d1cabc10b77b92',1800000000.164);
INSERT INTO "seen" VALUES('4eaab4850af48773c9dd350d',1800000000.166);
INSERT INTO "seen" VALUES('0f5311df77b6a85918b1fc3d',1800000000.168);
INSERT INTO "seen" VALUES('9a4ac70affa2d2e9026469e5',1800000000.17);
INSERT INTO "seen" VALUES('09738e83b12b649d08adf81c',1800000000.172);
INSERT INTO "seen" VALUES('c7a4dea19b83abdf3a1faa6f',1800000000.174);
INSERT INTO "seen" VALUES('f38f128b4aa98ef0a4af4aee',1800000000.176);
INSERT INTO "seen" VALUES('b0ffc8836f87e9ea0fa9eb78',1800000000.178);
INSERT INTO "seen" VALUES('4bed4406af974aafbd7df0c1',1800000000.18);
INSERT INTO "seen" VALUES('67676382cb50fb45ddeb37b4',1800000000.182);
INSERT INTO "seen" VALUES('b6e2e14941b464ede4526108',1800000000.184);
INSERT INTO "seen" VALUES('75fa935de14643635dc77f91',1800000000.186);
INSERT INTO "seen" VALUES('d66920569f610455429c1867',1800000000.188);
INSERT INTO "seen" VALUES('f9e54644574b730edf9856f7',1800000000.19);
INSERT INTO "seen" VALUES('ff635d67e8292e569c764337',1800000000.192);
INSERT INTO "seen" VALUES('82ebcf9ca5cc9d5160499e24',1800000000.194);
INSERT INTO "seen" VALUES('d1f4d3c048b41aae6ee60306',1800000000.196);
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
INSERT INTO "tables" VALUES('SWZXJ',1800001800.014,NULL,'{"code":"SWZXJ","game":"abide","touched":1800000000.022,"phase":"playing","settings":{"timer":"1h"},"seats":[{"id":1,"name":"Ann","person":"ac670186a0615bf8fd4a1e54","platform":"local","taste":null,"level":null,"presence":"here","grouped":false,"missed":0,"turns":1,"wins":0,"preferences":{"myinsult":"you turnip"},"wait":null,"stood_in":[],"may_mean_to_whisper":false,"held_remark":0},{"id":2,"name":"Bob","person":"c415f4f1bca52dab6af55279","platform":"local","taste":null,"level":null,"presence":"here","grouped":false,"missed":0,"turns":0,"wins":0,"preferences":{},"wait":{"id":3,"since":1800000000.018,"spent":0.003999948501586914,"allowed":3600.0,"reminded":false,"nudged":null,"rewords":null,"unsent":null,"excused":false},"stood_in":[],"may_mean_to_whisper":false,"held_remark":0}],"visitors":{"892433396307c75399e251ef":{"person":"892433396307c75399e251ef","name":"Cat","place":"watchers","grouped":false,"is_banned":false,"is_asking":false,"has_asked":false},"16a33d5b97cf5cf8f0e4fd0e":{"person":"16a33d5b97cf5cf8f0e4fd0e","name":"Dan","place":"queue","grouped":false,"is_banned":false,"is_asking":false,"has_asked":false}},"owners":["ac670186a0615bf8fd4a1e54"],"owner":"ac670186a0615bf8fd4a1e54","owner_heard":1800000000.014,"group":null,"lost_group":null,"group_platform":"","number":1,"moves_since_post":0,"deals":1,"finished":0.0,"warned":0.0,"moved_to":null,"prompts":3,"last_seat_id":2,"last_talk":1800000000.016,"log":["[\"j\",\" \",[\"p\",\"High card: {draws}.\",{\"draws\":[\"j\",\", \",[\"j\",\" \",[\"n\",0],\"AS\"],[\"j\",\" \",[\"n\",1],\"2D\"]]}],[\"p\",\"{player} starts.\",{\"player\":[\"n\",0]}]]","[\"p\",\"{player} played {card}.\",{\"player\":[\"n\",0],\"card\":\"7H\"}]"],"saved":{"seed":"2fa91425cb0088539d2c67eda13ffe7979cb9e86830c71c2cdcc69292f45e678","step":4,"version":1,"state":"{\"house\":{\"turn_limit\":50,\"guessed_stays\":false,\"open_turns\":false,\"early_twins\":false,\"brand\":false,\"penalty\":2,\"dry_ends\":true},\"players\":[{\"hand\":[\"8H\",\"9H\",\"10H\",\"JH\"],\"rule\":{\"name\":\"banned\",\"kind\":null,\"card\":\"2C\",\"words\":\"\"},\"trail\":[\"7H\",true,null,[]],\"known\":{\"since\":0,\"top\":null,\"is_not\":[],\"name\":null,\"by_hand\":false},\"first_pick\":\"banned\",\"former\":null,\"owed\":0,\"has_called\":false},{\"hand\":[\"2C\",\"3C\",\"4C\",\"5C\",\"6C\"],\"rule\":{\"name\":\"vip\",\"kind\":4,\"card\":null,\"words\":\"\"},\"trail\":[\"7H\",true,null,[]],\"known\":{\"since\":0,\"top\":null,\"is_not\":[],\"name\":null,\"by_hand\":false},\"first_pick\":\"vip\",\"former\":null,\"owed\":0,\"has_called\":false}],\"stock\":[\"9C\",\"3D\",\"6S\",\"10D\",\"6H\",\"7S\",\"4H\",\"AD\",\"3S\",\"7C\",\"QC\",\"QD\",\"2D\",\"2H\",\"KC\",\"9S\",\"KH\",\"7D\",\"4S\",\"9D\",\"2S\",\"JC\",\"JD\",\"4D\",\"6D\",\"5D\",\"10S\",\"3H\",\"JS\",\"AS\",\"8D\",\"KS\",\"5H\",\"AH\",\"8C\",\"8S\",\"QS\",\"AC\",\"KD\",\"5S\",\"10C\",\"QH\"],\"pile\":[\"7H\"],\"turn\":1,\"direction\":1,\"skipped\":false,\"rewound\":false,\"history\":[[0,\"7H\",[],false,false]],\"last_chance\":[],\"ran_dry\":false,\"winners\":[]}","words":[]},"deadline":1800001800.014,"countdown":null,"phases":0,"timers_paused":false,"faults":0,"slow":false,"game_missing":false,"platforms_missing":[]}');
INSERT INTO "tables" VALUES('FSMGD',1800604800.04,NULL,'{"code":"FSMGD","game":"shoes","touched":1800000000.04,"phase":"playing","settings":{"timer":"1h","tone":"kind"},"seats":[{"id":1,"name":"Eve","person":"2cd387dc312fc8854bcf85b2","platform":"local","taste":null,"level":null,"presence":"here","grouped":false,"missed":0,"turns":0,"wins":0,"preferences":{},"wait":{"id":1,"since":1800000000.04,"spent":0.006000041961669922,"allowed":3600.0,"reminded":false,"nudged":null,"rewords":null,"unsent":null,"excused":false},"stood_in":[],"may_mean_to_whisper":false,"held_remark":0},{"id":2,"name":"Fay","person":"10086715e1fb6042edec0c73","platform":"local","taste":null,"level":null,"presence":"here","grouped":false,"missed":0,"turns":0,"wins":0,"preferences":{},"wait":null,"stood_in":[],"may_mean_to_whisper":false,"held_remark":0},{"id":3,"name":"Vera","person":null,"platform":"","taste":0,"level":null,"presence":"here","grouped":false,"missed":0,"turns":0,"wins":0,"preferences":{},"wait":null,"stood_in":[],"may_mean_to_whisper":false,"held_remark":0},{"id":4,"name":"Salty","person":null,"platform":"","taste":1,"level":null,"presence":"here","grouped":false,"missed":0,"turns":0,"wins":0,"preferences":{},"wait":null,"stood_in":[],"may_mean_to_whisper":false,"held_remark":0}],"visitors":{},"owners":["2cd387dc312fc8854bcf85b2"],"owner":"2cd387dc312fc8854bcf85b2","owner_heard":1800000000.04,"group":null,"lost_group":null,"group_platform":"","number":1,"moves_since_post":0,"deals":1,"finished":0.0,"warned":0.0,"moved_to":null,"prompts":1,"last_seat_id":4,"last_talk":0.0,"log":["[\"j\",\"\",\"\\u0002flourish\\u001f🃏\\u001f\\u0003\",[\"j\",\" \",[\"p\",\"Match {match} is dealt.\",{\"match\":1}],[\"p\",\"A run of 4 costs 1 Cool Point, less costs 2. Last with any wins.\",{}]]]","[\"p\",\"Round {round}: {player} is Frenemy.\",{\"round\":1,\"player\":[\"n\",0]}]","[\"p\",\"{player} set {settings}.\",{\"player\":[\"n\",0],\"settings\":[\"l\",[\"t\",\"tone kind\"]]}]","[\"p\",\"{player} paused the timers. You can still move. {RESUME} restarts them.\",{\"player\":[\"n\",0]}]"],"saved":{"seed":"fb710734986e86cb0ab8ab67a26b7f62b1852f27e3eff9c0cf44dd3f89e7d15f","step":1,"version":1,"state":"{\"frenemy\":0,\"points\":[3,3,3,3],\"match\":1,\"round\":1,\"stock\":[\"3C\",\"KD\",\"4C\",\"6C\",\"KC\",\"3D\",\"2H\",\"7C\",\"8C\",\"AH\",\"JS\",\"JC\",\"QS\",\"JD\",\"QH\",\"7H\",\"9H\",\"5D\",\"9S\",\"5S\",\"3H\",\"2S\",\"10H\",\"AS\",\"10S\",\"7D\",\"2D\",\"8H\",\"5H\"],\"hands\":[[\"4S\",\"QD\",\"6S\",\"7S\",\"9C\"],[\"KH\",\"2C\",\"QC\",\"4D\",\"9D\"],[\"8S\",\"5C\",\"6H\",\"KS\",\"JH\"],[\"8D\",\"6D\",\"10C\",\"AD\",\"AC\"]],\"to_pay\":[\"4H\",\"10D\",\"3S\"],\"complimented\":{},\"starters\":[],\"trade\":null,\"offered\":null,\"lacks\":[[],[],[],[]],\"attempts\":[],\"is_one_match\":false}","words":[]},"deadline":1800604800.04,"countdown":null,"phases":0,"timers_paused":true,"faults":0,"slow":false,"game_missing":false,"platforms_missing":[]}');
INSERT INTO "tables" VALUES('QSHBD',1800000090.134,NULL,'{"code":"QSHBD","game":"eights","touched":1800000000.134,"phase":"playing","settings":{"length":"short"},"seats":[{"id":1,"name":"Gus","person":"25cdef4bf7acbe82ba008b19","platform":"local","taste":null,"level":null,"presence":"here","grouped":false,"missed":0,"turns":0,"wins":0,"preferences":{},"wait":{"id":42,"since":1800000000.134,"spent":0.0,"allowed":180.0,"reminded":false,"nudged":null,"rewords":null,"unsent":null,"excused":false},"stood_in":[],"may_mean_to_whisper":false,"held_remark":0},{"id":2,"name":"Hal","person":"f7aae2e3a9e57d70dd4e649d","platform":"local","taste":null,"level":null,"presence":"here","grouped":false,"missed":0,"turns":0,"wins":1,"preferences":{},"wait":null,"stood_in":[],"may_mean_to_whisper":false,"held_remark":0}],"visitors":{},"owners":["25cdef4bf7acbe82ba008b19"],"owner":"25cdef4bf7acbe82ba008b19","owner_heard":1800000000.134,"group":null,"lost_group":null,"group_platform":"","number":1,"moves_since_post":0,"deals":2,"finished":1800000000.13,"warned":0.0,"moved_to":null,"prompts":42,"last_seat_id":2,"last_talk":0.0,"log":["[\"p\",\"A 2 makes the next player draw two, a Queen skips them, and an Ace reverses.\",{}]","[\"p\",\"{card} is turned up.\",{\"card\":\"5S\"}]"],"saved":{"seed":"3bd0334684e55160320094ead7a94ded97491e2370c6a5b85387f61376c468ae","step":1,"version":1,"state":"{\"has_actions\":true,\"is_one_hand\":true,\"scores\":[0,0],\"spare\":[\"2C\",\"2D\",\"2H\",\"2S\",\"3C\",\"3D\",\"3H\",\"3S\",\"4C\",\"4D\",\"4H\",\"4S\",\"5C\",\"5D\",\"5H\",\"5S\",\"6C\",\"6D\",\"6H\",\"6S\",\"7C\",\"7D\",\"7H\",\"7S\",\"8C\",\"8D\",\"8H\",\"8S\",\"9C\",\"9D\",\"9H\",\"9S\",\"10C\",\"10D\",\"10H\",\"10S\",\"JC\",\"JD\",\"JH\",\"JS\",\"QC\",\"QD\",\"QH\",\"QS\",\"KC\",\"KD\",\"KH\",\"KS\",\"AC\",\"AD\",\"AH\",\"AS\"],\"stock\":[\"9H\",\"8C\",\"10S\",\"AC\",\"4H\",\"AS\",\"10C\",\"6S\",\"3D\",\"6D\",\"7S\",\"6H\",\"5C\",\"6C\",\"10H\",\"JD\",\"4S\",\"2S\",\"4C\",\"KS\",\"KD\",\"KH\",\"8D\",\"AD\",\"3H\",\"7D\",\"2C\",\"9C\",\"8S\",\"3S\",\"10D\",\"2H\",\"JC\",\"JH\",\"5D\",\"QD\",\"8H\"],\"hands\":[[\"KC\",\"2D\",\"7C\",\"AH\",\"9D\",\"4D\",\"9S\"],[\"3C\",\"5H\",\"QC\",\"QS\",\"JS\",\"QH\",\"7H\"]],\"discards\":[\"5S\"],\"suit\":\"S\",\"hands_dealt\":1,\"turn\":0,\"direction\":1,\"has_drawn\":false,\"drew_on\":[\"\",\"\"],\"winner\":null}","words":[]},"deadline":1800000090.134,"countdown":null,"phases":0,"timers_paused":false,"faults":0,"slow":false,"game_missing":false,"platforms_missing":[]}');
INSERT INTO "tables" VALUES('MTBDS',1800000120.142,NULL,'{"code":"MTBDS","game":"gofish","touched":1800000000.142,"phase":"playing","settings":{"timer":"1h"},"seats":[{"id":1,"name":"Ida","person":"7b4bf92b8eed278e45154049","platform":"local","taste":null,"level":null,"presence":"here","grouped":false,"missed":0,"turns":0,"wins":0,"preferences":{},"wait":{"id":1,"since":1800000000.142,"spent":0.0,"allowed":3600.0,"reminded":false,"nudged":null,"rewords":null,"unsent":null,"excused":false},"stood_in":[],"may_mean_to_whisper":false,"held_remark":0},{"id":2,"name":"Jon","person":"fb45c2c598265d8158622759","platform":"local","taste":null,"level":null,"presence":"here","grouped":false,"missed":0,"turns":0,"wins":0,"preferences":{},"wait":null,"stood_in":[],"may_mean_to_whisper":false,"held_remark":0}],"visitors":{},"owners":["7b4bf92b8eed278e45154049"],"owner":"7b4bf92b8eed278e45154049","owner_heard":1800000000.142,"group":null,"lost_group":null,"group_platform":"","number":1,"moves_since_post":0,"deals":1,"finished":0.0,"warned":0.0,"moved_to":null,"prompts":1,"last_seat_id":2,"last_talk":0.0,"log":[],"saved":{"seed":"d7185ddaee82ec3ffee5a5b28d1fe1daff6665896822a6b24735af1ca7a11490","step":1,"version":1,"state":"{\"is_quick\":false,\"pond\":[\"QC\",\"8S\",\"KH\",\"7H\",\"6S\",\"QH\",\"5S\",\"3S\",\"4S\",\"KC\",\"KS\",\"AD\",\"4D\",\"7S\",\"3C\",\"JC\",\"QS\",\"6C\",\"5D\",\"3H\",\"10H\",\"QD\",\"2S\",\"7C\",\"AS\",\"9C\",\"9D\",\"8C\",\"KD\",\"AH\",\"4C\",\"3D\",\"JD\",\"7D\",\"8H\",\"JS\",\"5C\",\"2H\"],\"hands\":[[\"10D\",\"6D\",\"9S\",\"9H\",\"8D\",\"4H\",\"10S\"],[\"10C\",\"AC\",\"JH\",\"2D\",\"5H\",\"6H\",\"2C\"]],\"books\":[[],[]],\"turn\":0,\"asks\":[]}","words":[]},"deadline":1800000120.142,"countdown":null,"phases":0,"timers_paused":false,"faults":0,"slow":false,"game_missing":false,"platforms_missing":[]}');
INSERT INTO "tables" VALUES('DLNKM',1800000120.158,NULL,'{"code":"DLNKM","game":"hearts","touched":1800000000.158,"phase":"playing","settings":{"timer":"1h","length":"short"},"seats":[{"id":1,"name":"Kim","person":"02156ec57be8f11480cc0e15","platform":"local","taste":null,"level":null,"presence":"here","grouped":false,"missed":0,"turns":0,"wins":0,"preferences":{},"wait":{"id":1,"since":1800000000.158,"spent":0.002000093460083008,"allowed":3600.0,"reminded":false,"nudged":null,"rewords":null,"unsent":null,"excused":false},"stood_in":[],"may_mean_to_whisper":false,"held_remark":0},{"id":2,"name":"Vera","person":null,"platform":"","taste":0,"level":null,"presence":"here","grouped":false,"missed":0,"turns":0,"wins":0,"preferences":{},"wait":null,"stood_in":[],"may_mean_to_whisper":false,"held_remark":0},{"id":3,"name":"Salty","person":null,"platform":"","taste":1,"level":null,"presence":"here","grouped":false,"missed":0,"turns":0,"wins":0,"preferences":{},"wait":null,"stood_in":[],"may_mean_to_whisper":false,"held_remark":0},{"id":4,"name":"Pixel","person":null,"platform":"","taste":2,"level":null,"presence":"here","grouped":false,"missed":0,"turns":0,"wins":0,"preferences":{},"wait":null,"stood_in":[],"may_mean_to_whisper":false,"held_remark":0}],"visitors":{},"owners":["02156ec57be8f11480cc0e15"],"owner":"02156ec57be8f11480cc0e15","owner_heard":1800000000.158,"group":null,"lost_group":null,"group_platform":"","number":1,"moves_since_post":0,"deals":1,"finished":0.0,"warned":0.0,"moved_to":null,"prompts":1,"last_seat_id":4,"last_talk":0.0,"log":["[\"j\",\"\",\"\\u0002flourish\\u001f🃏\\u001f\\u0003\",[\"p\",\"Hand {count} is dealt.\",{\"count\":1}]]"],"saved":{"seed":"d8b9b45c1b98fbe466809a111ba1192ec42b7170902a174f11fa2ac0079dd25a","step":4,"version":1,"state":"{\"is_one_hand\":true,\"scores\":[0,0,0,0],\"hands_dealt\":1,\"hands\":[[\"AC\",\"6S\",\"6D\",\"3S\",\"7C\",\"4D\",\"9S\",\"3H\",\"8S\",\"5H\",\"QC\",\"KH\",\"JH\"],[\"3D\",\"5D\",\"7S\",\"4S\",\"9H\",\"4H\",\"9C\",\"7H\",\"3C\",\"10D\"],[\"8H\",\"5C\",\"QD\",\"2H\",\"2S\",\"8C\",\"10C\",\"QH\",\"6H\",\"JC\"],[\"9D\",\"2C\",\"7D\",\"4C\",\"KD\",\"10H\",\"10S\",\"KC\",\"8D\",\"JD\"]],\"passing\":[[],[\"KS\",\"AD\",\"AH\"],[\"5S\",\"6C\",\"AS\"],[\"2D\",\"JS\",\"QS\"]],\"played\":[],\"leaders\":[],\"is_over\":false}","words":[]},"deadline":1800000120.158,"countdown":null,"phases":0,"timers_paused":false,"faults":0,"slow":false,"game_missing":false,"platforms_missing":[]}');
INSERT INTO "tables" VALUES('MQDBV',1800001800.172,NULL,'{"code":"MQDBV","game":"werewolf","touched":1800000000.196,"phase":"playing","settings":{"timer":"1h"},"seats":[{"id":1,"name":"Lee","person":"5af9f78fa4f60109ea4085c6","platform":"local","taste":null,"level":null,"presence":"here","grouped":false,"missed":0,"turns":0,"wins":0,"preferences":{},"wait":{"id":1214838792,"since":1800000000.172,"spent":0.0,"allowed":3600.0,"reminded":false,"nudged":null,"rewords":null,"unsent":null,"excused":false},"stood_in":[],"may_mean_to_whisper":false,"held_remark":0},{"id":2,"name":"Max","person":"acb1a19cf81edbc29d06fbfb","platform":"local","taste":null,"level":null,"presence":"here","grouped":false,"missed":0,"turns":1,"wins":0,"preferences":{},"wait":null,"stood_in":[],"may_mean_to_whisper":false,"held_remark":0},{"id":3,"name":"Ned","person":"4d396542630b942af0ac5cb9","platform":"local","taste":null,"level":null,"presence":"here","grouped":false,"missed":0,"turns":0,"wins":0,"preferences":{},"wait":null,"stood_in":[],"may_mean_to_whisper":false,"held_remark":0},{"id":4,"name":"Oli","person":"37515f56b63288831d0f26dd","platform":"local","taste":null,"level":null,"presence":"here","grouped":false,"missed":0,"turns":0,"wins":0,"preferences":{},"wait":{"id":3911878697,"since":1800000000.172,"spent":0.0,"allowed":3600.0,"reminded":false,"nudged":null,"rewords":null,"unsent":null,"excused":false},"stood_in":[],"may_mean_to_whisper":false,"held_remark":0},{"id":5,"name":"Pam","person":"ffbe12e6af4e8bcb232f9daf","platform":"local","taste":null,"level":null,"presence":"here","grouped":false,"missed":0,"turns":0,"wins":0,"preferences":{},"wait":null,"stood_in":[],"may_mean_to_whisper":false,"held_remark":0}],"visitors":{},"owners":["5af9f78fa4f60109ea4085c6"],"owner":"5af9f78fa4f60109ea4085c6","owner_heard":1800000000.172,"group":null,"lost_group":null,"group_platform":"","number":1,"moves_since_post":0,"deals":1,"finished":0.0,"warned":0.0,"moved_to":null,"prompts":0,"last_seat_id":5,"last_talk":0.0,"log":["[\"p\",\"Among you: {roles}\",{\"roles\":[\"j\",\", \",[\"j\",\" \",[\"p\",\"Werewolf\",{}],1],[\"j\",\" \",[\"p\",\"Seer\",{}],1],[\"j\",\" \",[\"p\",\"Doctor\",{}],1],[\"j\",\" \",[\"p\",\"Villager\",{}],2]]}]","[\"j\",\"\",\"\\u0002flourish\\u001f🌙\\u001f\\u0003\",[\"p\",\"Night falls. Bolt your doors.\",{}]]"],"saved":{"seed":"faf8cda9601e5b45785116080d650372e90794dfed52a24135b00a5436a80bdf","step":2,"version":1,"state":"{\"is_quick\":false,\"roles\":[\"seer\",\"werewolf\",\"villager\",\"doctor\",\"villager\"],\"computers\":[],\"number\":1,\"is_night\":true,\"dead\":[],\"hunter\":null,\"choices\":{\"1\":3},\"seen\":[],\"last_protected\":null,\"past_votes\":[]}","words":[]},"deadline":1800001800.172,"countdown":{"title":"Night 1","is_hidden":true,"left":3600.0,"ends":1800003600.172,"reminds":1800001800.172,"reminded":false,"has_run_out":false,"lost":{"local":0.0}},"phases":1,"timers_paused":false,"faults":0,"slow":false,"game_missing":false,"platforms_missing":[]}');
CREATE INDEX ix_tables_deadline ON tables (deadline);
CREATE INDEX ix_outbox_chat ON outbox (chat);
CREATE INDEX ix_outbox_due ON outbox (due);
COMMIT;
