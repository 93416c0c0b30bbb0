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
INSERT INTO "chats" VALUES('960dda3e0dcd63f23e07cc3c','ZLPVB',1831507200.0,'{"id":"960dda3e0dcd63f23e07cc3c","platform":"local","address":"ida","is_group":false,"reach":"open","blocked":false,"table":"ZLPVB","profile":{"name":"","greeted":true,"loud":false,"primed":["abide"],"played":{"abide":1},"won":{"abide":0},"preferences":{},"tables":["ZLPVB"],"draft":null,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":null,"spent":[0,0]}');
INSERT INTO "chats" VALUES('e924ba68de75b33876756481','HFPTK',1831507200.0,'{"id":"e924ba68de75b33876756481","platform":"local","address":"jon","is_group":false,"reach":"open","blocked":false,"table":"HFPTK","profile":{"name":"","greeted":true,"loud":false,"primed":[],"played":{},"won":{},"preferences":{},"tables":["HFPTK"],"draft":null,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":null,"spent":[0,0]}');
INSERT INTO "chats" VALUES('211190f8412c760c0b65f786','JRLHQ',1831507200.0,'{"id":"211190f8412c760c0b65f786","platform":"local","address":"ann","is_group":false,"reach":"open","blocked":false,"table":"JRLHQ","profile":{"name":"","greeted":true,"loud":false,"primed":["abide"],"played":{},"won":{},"preferences":{"myinsult":"you turnip"},"tables":["JRLHQ"],"draft":null,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":null,"spent":[0,0]}');
INSERT INTO "chats" VALUES('7cc06e6f0311cfb5a49b4915','JRLHQ',1831507200.0,'{"id":"7cc06e6f0311cfb5a49b4915","platform":"local","address":"bob","is_group":false,"reach":"open","blocked":false,"table":"JRLHQ","profile":{"name":"","greeted":true,"loud":false,"primed":["abide"],"played":{},"won":{},"preferences":{},"tables":["JRLHQ"],"draft":{"command":"GUESS Cat","prompt":5,"suggested":false},"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":null,"spent":[0,0]}');
INSERT INTO "chats" VALUES('dd6c91489dbeb6bd97eec568','JRLHQ',1831507200.0,'{"id":"dd6c91489dbeb6bd97eec568","platform":"local","address":"cat","is_group":false,"reach":"open","blocked":false,"table":"JRLHQ","profile":{"name":"","greeted":true,"loud":false,"primed":["abide"],"played":{},"won":{},"preferences":{},"tables":["JRLHQ"],"draft":null,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":null,"spent":[0,0]}');
INSERT INTO "chats" VALUES('7f393f9ba535f50e71292495','GZBWJ',1831507200.0,'{"id":"7f393f9ba535f50e71292495","platform":"local","address":"eve","is_group":false,"reach":"open","blocked":false,"table":"GZBWJ","profile":{"name":"","greeted":true,"loud":false,"primed":["shoes"],"played":{},"won":{},"preferences":{},"tables":["GZBWJ"],"draft":null,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":null,"spent":[0,0]}');
INSERT INTO "chats" VALUES('e8f9645e5d069f2117c432d5','GZBWJ',1831507200.0,'{"id":"e8f9645e5d069f2117c432d5","platform":"local","address":"fay","is_group":false,"reach":"open","blocked":false,"table":"GZBWJ","profile":{"name":"","greeted":true,"loud":false,"primed":["shoes"],"played":{},"won":{},"preferences":{},"tables":["GZBWJ"],"draft":null,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":null,"spent":[0,0]}');
INSERT INTO "chats" VALUES('82c41aca615acbbc321d8919','GZBWJ',1831507200.0,'{"id":"82c41aca615acbbc321d8919","platform":"local","address":"gus","is_group":false,"reach":"open","blocked":false,"table":"GZBWJ","profile":{"name":"","greeted":true,"loud":false,"primed":["shoes"],"played":{},"won":{},"preferences":{},"tables":["GZBWJ"],"draft":null,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":null,"spent":[0,0]}');
INSERT INTO "chats" VALUES('21b2bfe39da9721c0f8e80dc','GZBWJ',1831507200.0,'{"id":"21b2bfe39da9721c0f8e80dc","platform":"local","address":"hal","is_group":false,"reach":"open","blocked":false,"table":"GZBWJ","profile":{"name":"","greeted":true,"loud":false,"primed":["shoes"],"played":{},"won":{},"preferences":{},"tables":["GZBWJ"],"draft":null,"misses":0,"last_miss":0,"missed_at":0.0},"tallies":{},"live":null,"spent":[0,0]}');
CREATE TABLE house (
	id INTEGER NOT NULL,
	state TEXT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "house" VALUES(1,'{"heartbeat":1800000000.056,"secret":"7c80f362256c0880b18a564e754640de507a20e99b3ccc3dcd013084659d2def","last_letter":62,"downtime":0.0,"draining_until":0.0,"purged":1800000000.0,"trouble":{"local/send":["sends are failing",1800000900.056]},"lost":{},"spent":{}}');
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
INSERT INTO "outbox" VALUES(59,'local','7f393f9ba535f50e71292495',1800000000.056,1800000000.0,0,0,'{"lines":["Eve says \"\u0002quote\u001fsaved but not sent\u001f...\u0003\""],"foot":null,"urgency":1,"buttons":[],"address":"","bounces":0}');
INSERT INTO "outbox" VALUES(60,'local','e8f9645e5d069f2117c432d5',1800000000.056,1800000000.0,0,0,'{"lines":["Eve says \"\u0002quote\u001fsaved but not sent\u001f...\u0003\""],"foot":null,"urgency":2,"buttons":[],"address":"","bounces":0}');
INSERT INTO "outbox" VALUES(61,'local','82c41aca615acbbc321d8919',1800000000.056,1800000000.0,0,0,'{"lines":["Eve says \"\u0002quote\u001fsaved but not sent\u001f...\u0003\""],"foot":null,"urgency":2,"buttons":[],"address":"","bounces":0}');
INSERT INTO "outbox" VALUES(62,'local','21b2bfe39da9721c0f8e80dc',1800000000.056,1800000000.0,0,0,'{"lines":["Eve says \"\u0002quote\u001fsaved but not sent\u001f...\u0003\""],"foot":null,"urgency":2,"buttons":[],"address":"","bounces":0}');
CREATE TABLE seen (
	id TEXT NOT NULL,
	at DOUBLE NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "seen" VALUES('a6f22df8c26a770e0129fc28',1800000000.002);
INSERT INTO "seen" VALUES('d60ba730962ccf45d08e757e',1800000000.004);
INSERT INTO "seen" VALUES('7b6a67351457140179e217f8',1800000000.006);
INSERT INTO "seen" VALUES('9b8116d501339b21a7afcc57',1800000000.008);
INSERT INTO "seen" VALUES('7bd6e987adbd9282d90cb226',1800000000.01);
INSERT INTO "seen" VALUES('8957dc16ab326e8880e1797b',1800000000.012);
INSERT INTO "seen" VALUES('b7e8ab7971e3978ab42c0424',1800000000.014);
INSERT INTO "seen" VALUES('f563219db3789e79080be89f',1800000000.016);
INSERT INTO "seen" VALUES('b3bda1a72beaa33e5b0b71af',1800000000.018);
INSERT INTO "seen" VALUES('ab381a739054028557c83b33',1800000000.02);
INSERT INTO "seen" VALUES('4d6c7d2ad04370931ee066a5',1800000000.022);
INSERT INTO "seen" VALUES('c3e1f7c74e7a074e8dcf6667',1800000000.024);
INSERT INTO "seen" VALUES('84489a36e2674b2cf8566f03',1800000000.026);
INSERT INTO "seen" VALUES('c4fd8d967f94f94df988e1b9',1800000000.028);
INSERT INTO "seen" VALUES('6c70ea17a436cf9ab95b53c0',1800000000.03);
INSERT INTO "seen" VALUES('ef2764e0cad7093eeeacc273',1800000000.032);
INSERT INTO "seen" VALUES('6ad88cb978997bd9a7b0ee07',1800000000.034);
INSERT INTO "seen" VALUES('adfbf553a488797d02c1ba6d',1800000000.036);
INSERT INTO "seen" VALUES('a91b5c0ba8ec580c8cf580b9',1800000000.038);
INSERT INTO "seen" VALUES('2c512069525d78d3bb0b0165',1800000000.04);
INSERT INTO "seen" VALUES('54e60e0e44d98b3e7909c216',1800000000.042);
INSERT INTO "seen" VALUES('f33f6249a2e8a57a996520f6',1800000000.044);
INSERT INTO "seen" VALUES('2510ed713e81cf7e68127247',1800000000.046);
INSERT INTO "seen" VALUES('64ccf1fe06e347b46a33db1d',1800000000.048);
INSERT INTO "seen" VALUES('e7a93df0bdc95f49f739bdac',1800000000.05);
INSERT INTO "seen" VALUES('988aecd7e5d81ca30717d234',1800000000.052);
INSERT INTO "seen" VALUES('e3c7dab005e30b863827a071',1800000000.054);
INSERT INTO "seen" VALUES('d94036444a6b001708727dc4',1800000000.056);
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
INSERT INTO "tables" VALUES('ZLPVB',NULL,1800000000.012,'{"code":"ZLPVB","game":"abide","touched":1800000000.012,"phase":"over","settings":{"laps":"1"},"seats":[{"name":"Ida","person":"960dda3e0dcd63f23e07cc3c","platform":"local","taste":null,"presence":"here","grouped":false,"loud":false,"missed":0,"wins":0,"preferences":{},"wait":null},{"name":"Vera","person":null,"platform":"","taste":0,"presence":"here","grouped":false,"loud":false,"missed":0,"wins":1,"preferences":{},"wait":null}],"owner":"960dda3e0dcd63f23e07cc3c","group":null,"group_platform":"","kicked":[],"deals":1,"prompts":2,"log":["High card: Ida 3H, Vera KS. Vera starts.","Vera played 3D.","Ida played 2H.","\u0002flourish\u001f📣\u001f\u0003Vera: \"ABIDE BY THE RULES, YOU CRUMPET!\" Ida +2.","Out of turns! Fewest cards: Vera, with 4.","The rules were - Ida: Skip (4); Vera: Escalation.","Game over. Vera wins! AGAIN for a rematch."],"saved":{"seed":"e6a16a3b0d464138a62332553fc1ea36f17fd374c6a5387777330bdbd7210dff","step":5,"version":1,"state":"{\"house\":{\"turn_limit\":2,\"guessed_stays\":false,\"open_turns\":false,\"early_twins\":false,\"brand\":false},\"players\":[{\"hand\":[\"10S\",\"AD\",\"2C\",\"5S\",\"QC\",\"6S\"],\"rule\":{\"name\":\"skip\",\"kind\":4,\"card\":null,\"words\":\"\"},\"trail\":[\"2H\",true,null,[]],\"known\":{\"since\":0,\"top\":null,\"is_not\":[],\"name\":null},\"first_pick\":\"skip\",\"former\":null,\"owed\":0,\"has_called\":false},{\"hand\":[\"4H\",\"JS\",\"QD\",\"JD\"],\"rule\":{\"name\":\"escalation\",\"kind\":null,\"card\":null,\"words\":\"\"},\"trail\":[\"2H\",true,null,[]],\"known\":{\"since\":0,\"top\":null,\"is_not\":[],\"name\":null},\"first_pick\":\"escalation\",\"former\":null,\"owed\":0,\"has_called\":false}],\"stock\":[\"7D\",\"8C\",\"7C\",\"7H\",\"JH\",\"4D\",\"9C\",\"9H\",\"QS\",\"6D\",\"9S\",\"2D\",\"AC\",\"7S\",\"9D\",\"5D\",\"6H\",\"4C\",\"10C\",\"AS\",\"AH\",\"3H\",\"3S\",\"KC\",\"6C\",\"10H\",\"5C\",\"8S\",\"QH\",\"8D\",\"10D\",\"KH\",\"KS\",\"2S\",\"3C\",\"5H\",\"8H\",\"4S\",\"KD\",\"JC\"],\"pile\":[\"3D\",\"2H\"],\"turn\":1,\"direction\":1,\"skipped\":false,\"rewound\":false,\"history\":[[1,\"3D\",[],false],[0,\"2H\",[1],false]],\"guesses\":0,\"last_chance\":[],\"winners\":[1]}"},"deadline":null,"faults":0}');
INSERT INTO "tables" VALUES('HFPTK',1800086400.014,NULL,'{"code":"HFPTK","game":"abide","touched":1800000000.014,"phase":"lobby","settings":{},"seats":[{"name":"Jon","person":"e924ba68de75b33876756481","platform":"local","taste":null,"presence":"here","grouped":false,"loud":false,"missed":0,"wins":0,"preferences":{},"wait":null}],"owner":"e924ba68de75b33876756481","group":null,"group_platform":"","kicked":[],"deals":0,"prompts":0,"log":[],"saved":null,"deadline":1800086400.014,"faults":0}');
INSERT INTO "tables" VALUES('JRLHQ',1800043200.036,NULL,'{"code":"JRLHQ","game":"abide","touched":1800000000.038,"phase":"playing","settings":{"timer":"24h","brand":"on"},"seats":[{"name":"Ann","person":"211190f8412c760c0b65f786","platform":"local","taste":null,"presence":"here","grouped":false,"loud":false,"missed":0,"wins":0,"preferences":{"myinsult":"you turnip"},"wait":null},{"name":"Bob","person":"7cc06e6f0311cfb5a49b4915","platform":"local","taste":null,"presence":"here","grouped":false,"loud":false,"missed":0,"wins":0,"preferences":{},"wait":{"id":5,"digest":3737508921,"since":1800000000.036,"reminded":false,"nudged":null}},{"name":"Cat","person":"dd6c91489dbeb6bd97eec568","platform":"local","taste":null,"presence":"here","grouped":false,"loud":false,"missed":0,"wins":0,"preferences":{},"wait":null}],"owner":"211190f8412c760c0b65f786","group":null,"group_platform":"","kicked":[],"deals":1,"prompts":5,"log":["High card: Ann AS, Bob 2C, Cat 2D. Ann starts.","Ann played 7H."],"saved":{"seed":"71e0c07e9e115e4b9e30691c238642ea126a1e48cc11d357c30d8b7628dbd25e","step":5,"version":1,"state":"{\"house\":{\"turn_limit\":75,\"guessed_stays\":false,\"open_turns\":false,\"early_twins\":false,\"brand\":true},\"players\":[{\"hand\":[\"2C\",\"3C\",\"4C\",\"5C\"],\"rule\":{\"name\":\"brand\",\"kind\":null,\"card\":null,\"words\":\"no humming\"},\"trail\":[\"7H\",true,null,[]],\"known\":{\"since\":0,\"top\":null,\"is_not\":[],\"name\":null},\"first_pick\":\"brand\",\"former\":null,\"owed\":0,\"has_called\":false},{\"hand\":[\"7D\",\"2D\",\"3D\",\"4D\",\"5D\"],\"rule\":{\"name\":\"skip\",\"kind\":9,\"card\":null,\"words\":\"\"},\"trail\":[\"7H\",true,null,[]],\"known\":{\"since\":0,\"top\":null,\"is_not\":[],\"name\":null},\"first_pick\":\"skip\",\"former\":null,\"owed\":0,\"has_called\":false},{\"hand\":[\"7S\",\"2S\",\"3S\",\"4S\",\"5S\"],\"rule\":{\"name\":\"vip\",\"kind\":4,\"card\":null,\"words\":\"\"},\"trail\":[\"7H\",true,null,[]],\"known\":{\"since\":0,\"top\":null,\"is_not\":[],\"name\":null},\"first_pick\":\"vip\",\"former\":null,\"owed\":0,\"has_called\":false}],\"stock\":[\"10S\",\"AS\",\"10C\",\"AD\",\"10D\",\"8C\",\"JH\",\"JC\",\"9H\",\"QC\",\"9S\",\"KS\",\"10H\",\"QS\",\"7C\",\"6H\",\"KC\",\"JS\",\"8H\",\"AC\",\"6D\",\"QD\",\"AH\",\"JD\",\"3H\",\"9C\",\"9D\",\"6S\",\"8D\",\"2H\",\"4H\",\"5H\",\"KH\",\"8S\",\"6C\",\"QH\",\"KD\"],\"pile\":[\"7H\"],\"turn\":1,\"direction\":1,\"skipped\":false,\"rewound\":false,\"history\":[[0,\"7H\",[],false]],\"guesses\":0,\"last_chance\":[],\"winners\":[]}"},"deadline":1800043200.036,"faults":0}');
INSERT INTO "tables" VALUES('GZBWJ',1800000090.054,NULL,'{"code":"GZBWJ","game":"shoes","touched":1800000000.056,"phase":"playing","settings":{},"seats":[{"name":"Eve","person":"7f393f9ba535f50e71292495","platform":"local","taste":null,"presence":"here","grouped":false,"loud":false,"missed":0,"wins":0,"preferences":{},"wait":null},{"name":"Fay","person":"e8f9645e5d069f2117c432d5","platform":"local","taste":null,"presence":"here","grouped":false,"loud":false,"missed":0,"wins":0,"preferences":{},"wait":{"id":4,"digest":331270598,"since":1800000000.054,"reminded":false,"nudged":null}},{"name":"Gus","person":"82c41aca615acbbc321d8919","platform":"local","taste":null,"presence":"here","grouped":false,"loud":false,"missed":0,"wins":0,"preferences":{},"wait":null},{"name":"Hal","person":"21b2bfe39da9721c0f8e80dc","platform":"local","taste":null,"presence":"here","grouped":false,"loud":false,"missed":0,"wins":0,"preferences":{},"wait":null}],"owner":"7f393f9ba535f50e71292495","group":null,"group_platform":"","kicked":[],"deals":1,"prompts":4,"log":["\u0002flourish\u001f🃏\u001f\u0003Match 1 is dealt.","Round 1: Eve is Frenemy.","\u0002flourish\u001f💐\u001f\u0003Eve compliments Fay: \"Your manners shame the duke\"","\u0002flourish\u001f💐\u001f\u0003Eve compliments Gus: \"Your waffles have depth\"","\u0002flourish\u001f👞\u001f\u0003Eve insults Hal: \"Your anchor floats\"","Fay asks Gus for 8-10.","Gus offers one for K or Q."],"saved":{"seed":"4a0fe75d2a9eba0cdf561d802a759159fb7ff337f5cae3bf3729c619c60a3cab","step":6,"version":1,"state":"{\"frenemy\":0,\"points\":[3,3,3,3],\"match\":1,\"round\":1,\"stock\":[\"6D\",\"10S\",\"4H\",\"5H\",\"4S\",\"AD\",\"10D\",\"QH\",\"JS\",\"7S\",\"9C\",\"9D\",\"5D\",\"KH\",\"KC\",\"AH\",\"QD\",\"6H\",\"JD\",\"6S\",\"7D\",\"8C\",\"KS\",\"10H\",\"AS\",\"7H\",\"AC\",\"JH\",\"QC\"],\"hands\":[[\"2C\",\"3C\",\"4C\",\"5C\",\"6C\"],[\"2D\",\"3D\",\"4D\",\"8D\",\"KD\",\"10C\"],[\"2H\",\"3H\",\"8H\",\"9H\",\"9S\",\"JC\"],[\"2S\",\"3S\",\"5S\",\"8S\",\"QS\",\"7C\"]],\"to_pay\":[],\"complimented\":{\"1\":true,\"2\":true,\"3\":false},\"starters\":[1,2],\"trade\":{\"kind\":\"request\",\"starter\":1,\"target\":2,\"asked\":{\"ranks\":[8,9,10]},\"price\":{\"ranks\":[13,12]},\"answered\":true},\"offered\":\"9S\",\"lacks\":[[],[],[],[]]}"},"deadline":1800000090.054,"faults":0}');
CREATE INDEX ix_tables_deadline ON tables (deadline);
CREATE INDEX ix_outbox_due ON outbox (due);
CREATE INDEX ix_outbox_chat ON outbox (chat);
COMMIT;
