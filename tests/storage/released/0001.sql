BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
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
INSERT INTO "chats" VALUES('c182d14acadff1815cbd990b','ZLPVB',1831507200.0,'{"id":"c182d14acadff1815cbd990b","platform":"local","address":"ida","is_group":false,"reach":"open","blocked":false,"table":"ZLPVB","profile":{"name":"","greeted":true,"loud":false,"primed":["abide"],"played":{"abide":1},"won":{"abide":0},"preferences":{},"tables":["ZLPVB"],"draft":null,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":null,"spent":[0,0]}');
INSERT INTO "chats" VALUES('5f99a2d1660a3c48c2cbc229','HFPTK',1831507200.0,'{"id":"5f99a2d1660a3c48c2cbc229","platform":"local","address":"jon","is_group":false,"reach":"open","blocked":false,"table":"HFPTK","profile":{"name":"","greeted":true,"loud":false,"primed":[],"played":{},"won":{},"preferences":{},"tables":["HFPTK"],"draft":null,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":null,"spent":[0,0]}');
INSERT INTO "chats" VALUES('30ef2d0c80f13597a44da0ed','JRLHQ',1831507200.0,'{"id":"30ef2d0c80f13597a44da0ed","platform":"local","address":"ann","is_group":false,"reach":"open","blocked":false,"table":"JRLHQ","profile":{"name":"","greeted":true,"loud":false,"primed":["abide"],"played":{},"won":{},"preferences":{"myinsult":"you turnip"},"tables":["JRLHQ"],"draft":null,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":null,"spent":[0,0]}');
INSERT INTO "chats" VALUES('4c4def1992a78f01096882aa','JRLHQ',1831507200.0,'{"id":"4c4def1992a78f01096882aa","platform":"local","address":"bob","is_group":false,"reach":"open","blocked":false,"table":"JRLHQ","profile":{"name":"","greeted":true,"loud":false,"primed":["abide"],"played":{},"won":{},"preferences":{},"tables":["JRLHQ"],"draft":{"command":"GUESS Cat","prompt":5,"suggested":false},"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":null,"spent":[0,0]}');
INSERT INTO "chats" VALUES('d84423cfc35eed60e57912e2','JRLHQ',1831507200.0,'{"id":"d84423cfc35eed60e57912e2","platform":"local","address":"cat","is_group":false,"reach":"open","blocked":false,"table":"JRLHQ","profile":{"name":"","greeted":true,"loud":false,"primed":["abide"],"played":{},"won":{},"preferences":{},"tables":["JRLHQ"],"draft":null,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":null,"spent":[0,0]}');
INSERT INTO "chats" VALUES('74ea1bb5cab869790d7f4dbd','GZBWJ',1831507200.0,'{"id":"74ea1bb5cab869790d7f4dbd","platform":"local","address":"eve","is_group":false,"reach":"open","blocked":false,"table":"GZBWJ","profile":{"name":"","greeted":true,"loud":false,"primed":["shoes"],"played":{},"won":{},"preferences":{},"tables":["GZBWJ"],"draft":null,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":null,"spent":[0,0]}');
INSERT INTO "chats" VALUES('be723d5d9529fae1b693cf94','GZBWJ',1831507200.0,'{"id":"be723d5d9529fae1b693cf94","platform":"local","address":"fay","is_group":false,"reach":"open","blocked":false,"table":"GZBWJ","profile":{"name":"","greeted":true,"loud":false,"primed":["shoes"],"played":{},"won":{},"preferences":{},"tables":["GZBWJ"],"draft":null,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":null,"spent":[0,0]}');
INSERT INTO "chats" VALUES('37965fcb7b8c680900e7e07e','GZBWJ',1831507200.0,'{"id":"37965fcb7b8c680900e7e07e","platform":"local","address":"gus","is_group":false,"reach":"open","blocked":false,"table":"GZBWJ","profile":{"name":"","greeted":true,"loud":false,"primed":["shoes"],"played":{},"won":{},"preferences":{},"tables":["GZBWJ"],"draft":null,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":null,"spent":[0,0]}');
INSERT INTO "chats" VALUES('d902e84499466af88c258d24','GZBWJ',1831507200.0,'{"id":"d902e84499466af88c258d24","platform":"local","address":"hal","is_group":false,"reach":"open","blocked":false,"table":"GZBWJ","profile":{"name":"","greeted":true,"loud":false,"primed":["shoes"],"played":{},"won":{},"preferences":{},"tables":["GZBWJ"],"draft":null,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":null,"spent":[0,0]}');
CREATE TABLE house (
	id INTEGER NOT NULL,
	state TEXT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "house" VALUES(1,'{"heartbeat":1800000000.056,"secret":"bc9cd66ba0b22f255e097952e33f8b220135b88b6816d8140c2b4bf8669547c2","last_letter":62,"downtime":0.0,"draining_until":0.0,"purged":1800000000.0,"trouble":{"local/send":["sends are failing",1800000900.056]},"lost":{},"spent":{}}');
CREATE TABLE moves (
	code TEXT NOT NULL,
	deal INTEGER NOT NULL,
	step INTEGER NOT NULL,
	seat INTEGER NOT NULL,
	move TEXT NOT NULL,
	PRIMARY KEY (code, deal, step)
);
INSERT INTO "moves" VALUES('ZLPVB',1,1,1,'RULE escalation');
INSERT INTO "moves" VALUES('ZLPVB',1,2,0,'RULE skip 4');
INSERT INTO "moves" VALUES('ZLPVB',1,3,1,'PLAY 3D');
INSERT INTO "moves" VALUES('ZLPVB',1,4,0,'PLAY 2H');
INSERT INTO "moves" VALUES('JRLHQ',1,1,0,'RULE brand');
INSERT INTO "moves" VALUES('JRLHQ',1,2,1,'RULE skip 9');
INSERT INTO "moves" VALUES('JRLHQ',1,3,2,'RULE vip 4');
INSERT INTO "moves" VALUES('JRLHQ',1,4,0,'PLAY 7H');
INSERT INTO "moves" VALUES('GZBWJ',1,1,0,'PAY #1 10C');
INSERT INTO "moves" VALUES('GZBWJ',1,2,0,'PAY #2 JC');
INSERT INTO "moves" VALUES('GZBWJ',1,3,0,'PAY #3 7C');
INSERT INTO "moves" VALUES('GZBWJ',1,4,1,'ASK #2 8 to 10');
INSERT INTO "moves" VALUES('GZBWJ',1,5,2,'GIVE 9S K or Q');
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
INSERT INTO "outbox" VALUES(59,'local','74ea1bb5cab869790d7f4dbd',1800000000.056,1800000000.0,0,0,'{"lines":["Eve says \"\u0002quote\u001fsaved but not sent\u001f...\u0003\""],"foot":null,"urgency":1,"buttons":[],"address":"","bounces":0}');
INSERT INTO "outbox" VALUES(60,'local','be723d5d9529fae1b693cf94',1800000000.056,1800000000.0,0,0,'{"lines":["Eve says \"\u0002quote\u001fsaved but not sent\u001f...\u0003\""],"foot":null,"urgency":2,"buttons":[],"address":"","bounces":0}');
INSERT INTO "outbox" VALUES(61,'local','37965fcb7b8c680900e7e07e',1800000000.056,1800000000.0,0,0,'{"lines":["Eve says \"\u0002quote\u001fsaved but not sent\u001f...\u0003\""],"foot":null,"urgency":2,"buttons":[],"address":"","bounces":0}');
INSERT INTO "outbox" VALUES(62,'local','d902e84499466af88c258d24',1800000000.056,1800000000.0,0,0,'{"lines":["Eve says \"\u0002quote\u001fsaved but not sent\u001f...\u0003\""],"foot":null,"urgency":2,"buttons":[],"address":"","bounces":0}');
CREATE TABLE seen (
	id TEXT NOT NULL,
	at DOUBLE NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "seen" VALUES('7fb896d07120fabe953d4c07',1800000000.002);
INSERT INTO "seen" VALUES('c7ad8903b990bf71e288afde',1800000000.004);
INSERT INTO "seen" VALUES('c400313870ddc37f75e7d689',1800000000.006);
INSERT INTO "seen" VALUES('5f0c8fb7017690dd9931273f',1800000000.008);
INSERT INTO "seen" VALUES('47a7e12dc6a27324b8248d85',1800000000.01);
INSERT INTO "seen" VALUES('290e47b9276766ee55552b6d',1800000000.012);
INSERT INTO "seen" VALUES('2c268565c193c35a8d2ef0a1',1800000000.014);
INSERT INTO "seen" VALUES('e1ab7d561abfc17d85ea9bf9',1800000000.016);
INSERT INTO "seen" VALUES('0b7928a676eebce69cd1e05e',1800000000.018);
INSERT INTO "seen" VALUES('a4f01fbe7dc5f4b78f63726e',1800000000.02);
INSERT INTO "seen" VALUES('ed2bda4ead34c565febbdb68',1800000000.022);
INSERT INTO "seen" VALUES('6320a18ad55068e2acd3e36c',1800000000.024);
INSERT INTO "seen" VALUES('3c7bf71701e3d741d4cd9ad4',1800000000.026);
INSERT INTO "seen" VALUES('252582584120059a90fffd02',1800000000.028);
INSERT INTO "seen" VALUES('ecdeab7e244a170041fb4084',1800000000.03);
INSERT INTO "seen" VALUES('71b7501061835c38d960ba54',1800000000.032);
INSERT INTO "seen" VALUES('2e9b420cd39deafaf81797e4',1800000000.034);
INSERT INTO "seen" VALUES('9a586e228075695b1c4097cd',1800000000.036);
INSERT INTO "seen" VALUES('89ada1f338ac7e2cc42e7126',1800000000.038);
INSERT INTO "seen" VALUES('f9770e35725cc833678c259f',1800000000.04);
INSERT INTO "seen" VALUES('6098747bbbfc57c8417edb29',1800000000.042);
INSERT INTO "seen" VALUES('1d3569ed85d396252fda9b36',1800000000.044);
INSERT INTO "seen" VALUES('edde757aafcfc9171a74a967',1800000000.046);
INSERT INTO "seen" VALUES('197c9ac4f5862f819c7cd8a4',1800000000.048);
INSERT INTO "seen" VALUES('a775d8b237f1301dd3e8a236',1800000000.05);
INSERT INTO "seen" VALUES('825710c953d33e515c23bca7',1800000000.052);
INSERT INTO "seen" VALUES('dc548e65e01618547aaf4478',1800000000.054);
INSERT INTO "seen" VALUES('8c0aefc1b273b67673cb7ecf',1800000000.056);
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
INSERT INTO "tables" VALUES('ZLPVB',NULL,1800000000.012,'{"code":"ZLPVB","game":"abide","touched":1800000000.012,"phase":"over","settings":{"laps":"1"},"seats":[{"name":"Ida","person":"c182d14acadff1815cbd990b","platform":"local","taste":null,"presence":"here","grouped":false,"loud":false,"missed":0,"wins":0,"preferences":{},"wait":null},{"name":"Vera","person":null,"platform":"","taste":0,"presence":"here","grouped":false,"loud":false,"missed":0,"wins":1,"preferences":{},"wait":null}],"owner":"c182d14acadff1815cbd990b","group":null,"group_platform":"","kicked":[],"deals":1,"prompts":2,"log":["High card: Ida 3H, Vera KS. Vera starts.","Vera played 3D.","Ida played 2H.","\u0002flourish\u001f📣\u001f\u0003Vera: \"ABIDE BY THE RULES, YOU TEPID CRUMPET!\" Ida +2.","Out of turns! Fewest cards: Vera, with 4.","The rules were - Ida: Skip (4); Vera: Escalation.","Game over. Vera wins! AGAIN for a rematch."],"saved":{"seed":"e6a16a3b0d464138a62332553fc1ea36f17fd374c6a5387777330bdbd7210dff","step":5,"version":1,"state":"{\"house\":{\"turn_limit\":2,\"guessed_stays\":false,\"open_turns\":false,\"early_twins\":false,\"brand\":false},\"players\":[{\"hand\":[\"10S\",\"AD\",\"2C\",\"5S\",\"QC\",\"6S\"],\"rule\":{\"name\":\"skip\",\"kind\":4,\"card\":null,\"words\":\"\"},\"trail\":[\"2H\",true,null,[]],\"known\":{\"since\":0,\"top\":null,\"is_not\":[],\"name\":null},\"first_pick\":\"skip\",\"former\":null,\"owed\":0,\"has_called\":false},{\"hand\":[\"4H\",\"JS\",\"QD\",\"JD\"],\"rule\":{\"name\":\"escalation\",\"kind\":null,\"card\":null,\"words\":\"\"},\"trail\":[\"2H\",true,null,[]],\"known\":{\"since\":0,\"top\":null,\"is_not\":[],\"name\":null},\"first_pick\":\"escalation\",\"former\":null,\"owed\":0,\"has_called\":false}],\"stock\":[\"7D\",\"8C\",\"7C\",\"7H\",\"JH\",\"4D\",\"9C\",\"9H\",\"QS\",\"6D\",\"9S\",\"2D\",\"AC\",\"7S\",\"9D\",\"5D\",\"6H\",\"4C\",\"10C\",\"AS\",\"AH\",\"3H\",\"3S\",\"KC\",\"6C\",\"10H\",\"5C\",\"8S\",\"QH\",\"8D\",\"10D\",\"KH\",\"KS\",\"2S\",\"3C\",\"5H\",\"8H\",\"4S\",\"KD\",\"JC\"],\"pile\":[\"3D\",\"2H\"],\"turn\":1,\"direction\":1,\"skipped\":false,\"rewound\":false,\"history\":[[1,\"3D\",[],false],[0,\"2H\",[1],false]],\"guesses\":0,\"last_chance\":[],\"winners\":[1]}"},"deadline":null,"faults":0}');
INSERT INTO "tables" VALUES('HFPTK',1800086400.014,NULL,'{"code":"HFPTK","game":"abide","touched":1800000000.014,"phase":"lobby","settings":{},"seats":[{"name":"Jon","person":"5f99a2d1660a3c48c2cbc229","platform":"local","taste":null,"presence":"here","grouped":false,"loud":false,"missed":0,"wins":0,"preferences":{},"wait":null}],"owner":"5f99a2d1660a3c48c2cbc229","group":null,"group_platform":"","kicked":[],"deals":0,"prompts":0,"log":[],"saved":null,"deadline":1800086400.014,"faults":0}');
INSERT INTO "tables" VALUES('JRLHQ',1800043200.036,NULL,'{"code":"JRLHQ","game":"abide","touched":1800000000.038,"phase":"playing","settings":{"timer":"24h","brand":"on"},"seats":[{"name":"Ann","person":"30ef2d0c80f13597a44da0ed","platform":"local","taste":null,"presence":"here","grouped":false,"loud":false,"missed":0,"wins":0,"preferences":{"myinsult":"you turnip"},"wait":null},{"name":"Bob","person":"4c4def1992a78f01096882aa","platform":"local","taste":null,"presence":"here","grouped":false,"loud":false,"missed":0,"wins":0,"preferences":{},"wait":{"id":5,"digest":3737508921,"since":1800000000.036,"reminded":false,"nudged":null}},{"name":"Cat","person":"d84423cfc35eed60e57912e2","platform":"local","taste":null,"presence":"here","grouped":false,"loud":false,"missed":0,"wins":0,"preferences":{},"wait":null}],"owner":"30ef2d0c80f13597a44da0ed","group":null,"group_platform":"","kicked":[],"deals":1,"prompts":5,"log":["High card: Ann AS, Bob 2C, Cat 2D. Ann starts.","Ann played 7H."],"saved":{"seed":"71e0c07e9e115e4b9e30691c238642ea126a1e48cc11d357c30d8b7628dbd25e","step":5,"version":1,"state":"{\"house\":{\"turn_limit\":75,\"guessed_stays\":false,\"open_turns\":false,\"early_twins\":false,\"brand\":true},\"players\":[{\"hand\":[\"2C\",\"3C\",\"4C\",\"5C\"],\"rule\":{\"name\":\"brand\",\"kind\":null,\"card\":null,\"words\":\"no humming\"},\"trail\":[\"7H\",true,null,[]],\"known\":{\"since\":0,\"top\":null,\"is_not\":[],\"name\":null},\"first_pick\":\"brand\",\"former\":null,\"owed\":0,\"has_called\":false},{\"hand\":[\"7D\",\"2D\",\"3D\",\"4D\",\"5D\"],\"rule\":{\"name\":\"skip\",\"kind\":9,\"card\":null,\"words\":\"\"},\"trail\":[\"7H\",true,null,[]],\"known\":{\"since\":0,\"top\":null,\"is_not\":[],\"name\":null},\"first_pick\":\"skip\",\"former\":null,\"owed\":0,\"has_called\":false},{\"hand\":[\"7S\",\"2S\",\"3S\",\"4S\",\"5S\"],\"rule\":{\"name\":\"vip\",\"kind\":4,\"card\":null,\"words\":\"\"},\"trail\":[\"7H\",true,null,[]],\"known\":{\"since\":0,\"top\":null,\"is_not\":[],\"name\":null},\"first_pick\":\"vip\",\"former\":null,\"owed\":0,\"has_called\":false}],\"stock\":[\"10S\",\"AS\",\"10C\",\"AD\",\"10D\",\"8C\",\"JH\",\"JC\",\"9H\",\"QC\",\"9S\",\"KS\",\"10H\",\"QS\",\"7C\",\"6H\",\"KC\",\"JS\",\"8H\",\"AC\",\"6D\",\"QD\",\"AH\",\"JD\",\"3H\",\"9C\",\"9D\",\"6S\",\"8D\",\"2H\",\"4H\",\"5H\",\"KH\",\"8S\",\"6C\",\"QH\",\"KD\"],\"pile\":[\"7H\"],\"turn\":1,\"direction\":1,\"skipped\":false,\"rewound\":false,\"history\":[[0,\"7H\",[],false]],\"guesses\":0,\"last_chance\":[],\"winners\":[]}"},"deadline":1800043200.036,"faults":0}');
INSERT INTO "tables" VALUES('GZBWJ',1800000090.054,NULL,'{"code":"GZBWJ","game":"shoes","touched":1800000000.056,"phase":"playing","settings":{},"seats":[{"name":"Eve","person":"74ea1bb5cab869790d7f4dbd","platform":"local","taste":null,"presence":"here","grouped":false,"loud":false,"missed":0,"wins":0,"preferences":{},"wait":null},{"name":"Fay","person":"be723d5d9529fae1b693cf94","platform":"local","taste":null,"presence":"here","grouped":false,"loud":false,"missed":0,"wins":0,"preferences":{},"wait":{"id":4,"digest":331270598,"since":1800000000.054,"reminded":false,"nudged":null}},{"name":"Gus","person":"37965fcb7b8c680900e7e07e","platform":"local","taste":null,"presence":"here","grouped":false,"loud":false,"missed":0,"wins":0,"preferences":{},"wait":null},{"name":"Hal","person":"d902e84499466af88c258d24","platform":"local","taste":null,"presence":"here","grouped":false,"loud":false,"missed":0,"wins":0,"preferences":{},"wait":null}],"owner":"74ea1bb5cab869790d7f4dbd","group":null,"group_platform":"","kicked":[],"deals":1,"prompts":4,"log":["\u0002flourish\u001f🃏\u001f\u0003Match 1 is dealt.","Round 1: Eve is Frenemy.","\u0002flourish\u001f💐\u001f\u0003Eve compliments Fay: \"Your manners shame the duke\"","\u0002flourish\u001f💐\u001f\u0003Eve compliments Gus: \"Your waffles have depth\"","\u0002flourish\u001f👞\u001f\u0003Eve insults Hal: \"Your anchor floats\"","Fay asks Gus for 8-10.","Gus offers one for K or Q."],"saved":{"seed":"4a0fe75d2a9eba0cdf561d802a759159fb7ff337f5cae3bf3729c619c60a3cab","step":6,"version":1,"state":"{\"frenemy\":0,\"points\":[3,3,3,3],\"match\":1,\"round\":1,\"stock\":[\"6D\",\"10S\",\"4H\",\"5H\",\"4S\",\"AD\",\"10D\",\"QH\",\"JS\",\"7S\",\"9C\",\"9D\",\"5D\",\"KH\",\"KC\",\"AH\",\"QD\",\"6H\",\"JD\",\"6S\",\"7D\",\"8C\",\"KS\",\"10H\",\"AS\",\"7H\",\"AC\",\"JH\",\"QC\"],\"hands\":[[\"2C\",\"3C\",\"4C\",\"5C\",\"6C\"],[\"2D\",\"3D\",\"4D\",\"8D\",\"KD\",\"10C\"],[\"2H\",\"3H\",\"8H\",\"9H\",\"9S\",\"JC\"],[\"2S\",\"3S\",\"5S\",\"8S\",\"QS\",\"7C\"]],\"to_pay\":[],\"complimented\":{\"1\":true,\"2\":true,\"3\":false},\"starters\":[1,2],\"trade\":{\"kind\":\"request\",\"starter\":1,\"target\":2,\"asked\":{\"ranks\":[8,9,10]},\"price\":{\"ranks\":[13,12]},\"answered\":true},\"offered\":\"9S\",\"lacks\":[[],[],[],[]]}"},"deadline":1800000090.054,"faults":0}');
CREATE INDEX ix_tables_deadline ON tables (deadline);
CREATE INDEX ix_outbox_chat ON outbox (chat);
CREATE INDEX ix_outbox_due ON outbox (due);
COMMIT;
