BEGIN TRANSACTION;
CREATE TABLE accounts (
	id TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	name TEXT NOT NULL, 
	password_hash TEXT NOT NULL, 
	recovery_hash TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	signed_in_at BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (name_key)
);
INSERT INTO "accounts" VALUES('df5ea0da079894dab65293eb85186ba9','p0','p0','$argon2id$v=19$m=8,t=1,p=1$C+sNvm/p+ESnUMKw5D+wkg$fylsq7kTyZl4lrYOaQgYyCmgqbSQOFfka1tIWbBdPGc','87a6c30474c9f7deec4f2983a2e81fcab2b1d7ebcfc426c8047c128f975895fb',1798235628325,1798235628327);
INSERT INTO "accounts" VALUES('1e579304f000a2fea84e2ecc84ecf702','p0͏','p0͏','$argon2id$v=19$m=8,t=1,p=1$0VGNMDIdbHlRADROOtSSZg$zUnpWmUeWTfS6ulLesfOtmc/Be64XZk8eFlDbodUXoY','be1e41b7913ccb0c63705b3576bbc555dcc735c79dd39698a787ce4cc9bda005',1798235628343,1798235628344);
INSERT INTO "accounts" VALUES('e0f1b4f72451782ae12c0eaded691052','р0','р0','$argon2id$v=19$m=8,t=1,p=1$v0UZs7jvcmkoj5Z5dGNCGA$wvQaUNoq9vlMn4IfdUVxZpq6FMUZGyuEyL6mkc/BET4','a03e8e6e40f6eadb132fcc37638668f4da15882f6a33f9f30e76c2b70b24d092',1798235628352,1798235628352);
INSERT INTO "accounts" VALUES('a5ec2b8088c1c0c8b92a6f2ca629f0fc','ᅠᅠ','ᅠᅠ','$argon2id$v=19$m=8,t=1,p=1$gNWJPD6oeqv9e+635YooRQ$KppgbIqTY+67GQCafTIs6YPjnWhGAV+x8iuZ88wN9U0','2e8aec09390df909dc8f425b2ea89c6c1dbfcbd57714ca55889decf212f5dcf4',1798235628360,1798235628361);
INSERT INTO "accounts" VALUES('8fa343e9bfb8c88c3f87a7d4c84a4a3d','⠀⠀','⠀⠀','$argon2id$v=19$m=8,t=1,p=1$DJsewZDt8u9WZMWSYYe1Ww$0tUBjQJlbiDpkZQmaA7A0jZTDPB479TEQ7dps+JJ6EE','8a7997db785d43e5e5cbb0b23033a359c66e7b827909d773c22aa666df35dcca',1798235628367,1798235628367);
INSERT INTO "accounts" VALUES('b5a41893ae4edb5c03d2b8430595a7e5','ann','Ann','$argon2id$v=19$m=8,t=1,p=1$+WdKWrsU/GrR/QhukYPnNQ$AuSCaao276iLqaXyiUfTszYnwJlb8a03Vd9aSR8CD/Q','330d099c81daeab405aab3a4356d4da6d51d318ba9db629f48f761dfb7d0b9a5',1798235628373,1798235628373);
CREATE TABLE achievements (
	account TEXT NOT NULL, 
	badge TEXT NOT NULL, 
	PRIMARY KEY (account, badge), 
	FOREIGN KEY(account) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "achievements" VALUES('b5a41893ae4edb5c03d2b8430595a7e5','flawless');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE backups (
	id TEXT NOT NULL, 
	account TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	saved_at BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(account) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "backups" VALUES('30fd851db88a1e32e7890178e1bb74e6','b5a41893ae4edb5c03d2b8430595a7e5',1,5,'save','{"format":1,"profile":{"coins":7}}');
CREATE TABLE documents (
	account TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	revision BIGINT NOT NULL, 
	saved_at BIGINT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (account, kind), 
	FOREIGN KEY(account) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "documents" VALUES('b5a41893ae4edb5c03d2b8430595a7e5','save',1,1798235628540,'{"format":1,"profile":{"coins":7}}');
CREATE TABLE scores (
	account TEXT NOT NULL, 
	board TEXT NOT NULL, 
	edition TEXT NOT NULL, 
	score BIGINT NOT NULL, 
	set_at BIGINT NOT NULL, 
	gear TEXT, 
	replay TEXT NOT NULL, 
	PRIMARY KEY (account, board, edition), 
	FOREIGN KEY(account) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "scores" VALUES('b5a41893ae4edb5c03d2b8430595a7e5','level/day-to-day/2','1-b30dabc2a79a2819',148163,1798235628428,'{"pet": null, "shield": null, "weapon": null}','{"format":1,"mode":"level","rules":1,"pack":"day-to-day","level":2,"seed":1,"gear":{"pet":null,"shield":null,"weapon":null},"moves":[[837,"top-right"],[1957,"top-left"],[2914,"top-left"],[4126,"bottom-right"],[5316,"top-left"],[5716,"crack"],[5916,"crack"],[6939,"bottom-left"],[8335,"bottom-right"],[9535,"bottom-right"],[10683,"bottom-left"],[11540,"bottom-left"],[12935,"top-right"],[13862,"bottom-left"],[14262,"crack"],[14462,"crack"],[15460,"top-left"],[16821,"bottom-left"],[17811,"top-right"],[19174,"top-left"],[20446,"top-left"],[21310,"bottom-right"],[22499,"bottom-left"],[23492,"bottom-right"],[24463,"top-left"],[25424,"bottom-left"],[26473,"bottom-right"],[27621,"top-left"],[28021,"crack"],[28221,"crack"],[29499,"bottom-right"],[30694,"bottom-right"],[31094,"crack"],[31294,"crack"],[32464,"bottom-left"],[33564,"bottom-right"],[34455,"top-left"],[35803,"bottom-right"],[37147,"bottom-right"],[38072,"bottom-left"],[39186,"top-right"],[40251,"bottom-left"],[40651,"crack"],[40851,"crack"],[41947,"top-right"],[43152,"top-right"],[44174,"top-right"],[45552,"top-left"],[46639,"top-right"],[47978,"bottom-left"],[48823,"bottom-right"],[49765,"top-right"],[51062,"top-left"],[52186,"top-left"],[52586,"crack"],[52786,"crack"],[53629,"bottom-left"],[54801,"top-right"],[56053,"top-right"],[57418,"top-right"],[58772,"top-left"],[59955,"top-left"]]}');
INSERT INTO "scores" VALUES('b5a41893ae4edb5c03d2b8430595a7e5','relay/1','1-495fa03ca2713910',15120,1798235628495,NULL,'{"format":1,"mode":"relay","rules":1,"level":1,"seed":1,"moves":[[2000,"proceed"],[6100,"place","dig",1],[8100,"place","stain",2],[10100,"place","posts",3],[12100,"proceed"],[14100,"place","stain",2],[16100,"place","posts",3],[18100,"place","rails",4],[20100,"place","boards",5],[22100,"activate"],[25900,"proceed"],[27900,"place","dig",1],[29900,"place","posts",2],[31900,"place","joists",3],[33900,"proceed"],[35900,"place","inspect",4],[37900,"place","boards",5],[39900,"activate"],[43700,"proceed"],[45700,"place","trusses",1],[47700,"place","deck",2],[49700,"place","underlay",3],[51700,"proceed"],[53700,"place","underlay",3],[55700,"place","gutters",4],[57700,"place","shingles",5],[59700,"activate"]]}');
INSERT INTO "scores" VALUES('df5ea0da079894dab65293eb85186ba9','level/day-to-day/2','1-b30dabc2a79a2819',148163,1798235628514,'{"pet": null, "shield": null, "weapon": null}','{"format":1,"mode":"level","rules":1,"pack":"day-to-day","level":2,"seed":1,"gear":{"pet":null,"shield":null,"weapon":null},"moves":[[837,"top-right"],[1957,"top-left"],[2914,"top-left"],[4126,"bottom-right"],[5316,"top-left"],[5716,"crack"],[5916,"crack"],[6939,"bottom-left"],[8335,"bottom-right"],[9535,"bottom-right"],[10683,"bottom-left"],[11540,"bottom-left"],[12935,"top-right"],[13862,"bottom-left"],[14262,"crack"],[14462,"crack"],[15460,"top-left"],[16821,"bottom-left"],[17811,"top-right"],[19174,"top-left"],[20446,"top-left"],[21310,"bottom-right"],[22499,"bottom-left"],[23492,"bottom-right"],[24463,"top-left"],[25424,"bottom-left"],[26473,"bottom-right"],[27621,"top-left"],[28021,"crack"],[28221,"crack"],[29499,"bottom-right"],[30694,"bottom-right"],[31094,"crack"],[31294,"crack"],[32464,"bottom-left"],[33564,"bottom-right"],[34455,"top-left"],[35803,"bottom-right"],[37147,"bottom-right"],[38072,"bottom-left"],[39186,"top-right"],[40251,"bottom-left"],[40651,"crack"],[40851,"crack"],[41947,"top-right"],[43152,"top-right"],[44174,"top-right"],[45552,"top-left"],[46639,"top-right"],[47978,"bottom-left"],[48823,"bottom-right"],[49765,"top-right"],[51062,"top-left"],[52186,"top-left"],[52586,"crack"],[52786,"crack"],[53629,"bottom-left"],[54801,"top-right"],[56053,"top-right"],[57418,"top-right"],[58772,"top-left"],[59955,"top-left"]]}');
INSERT INTO "scores" VALUES('df5ea0da079894dab65293eb85186ba9','relay/1','1-495fa03ca2713910',15675,1798235628525,NULL,'{"format":1,"mode":"relay","rules":1,"level":1,"seed":1,"moves":[[250,"proceed"],[2600,"place","dig",1],[2850,"place","stain",2],[3100,"place","posts",3],[3350,"proceed"],[3600,"place","stain",2],[3850,"place","posts",3],[4100,"place","rails",4],[4350,"place","boards",5],[4600,"activate"],[6650,"proceed"],[6900,"place","dig",1],[7150,"place","posts",2],[7400,"place","joists",3],[7650,"proceed"],[7900,"place","inspect",4],[8150,"place","boards",5],[8400,"activate"],[10450,"proceed"],[10700,"place","trusses",1],[10950,"place","deck",2],[11200,"place","underlay",3],[11450,"proceed"],[11700,"place","underlay",3],[11950,"place","gutters",4],[12200,"place","shingles",5],[12450,"activate"]]}');
CREATE TABLE throttles (
	"key" TEXT NOT NULL, 
	used INTEGER NOT NULL, 
	until BIGINT NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "throttles" VALUES('d82cace2082f90ca4871c753d883d28e6c8eb7df5ac1dd56b87002da330813ad',6,1798235688322);
INSERT INTO "throttles" VALUES('626f9c8f631d5a38864845d41403e19c42db364e5f6816fc71eeb0ffec98602f',2,1798235688420);
INSERT INTO "throttles" VALUES('1af09aa886fa81902417affc4120f98af9f872096c3020de78f757378415f281',2,1798235688509);
CREATE TABLE tickets (
	account TEXT NOT NULL, 
	edition TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	room TEXT, 
	"match" TEXT, 
	process TEXT, 
	address TEXT, 
	PRIMARY KEY (account), 
	FOREIGN KEY(account) REFERENCES accounts (id) ON DELETE CASCADE
);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	account TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(account) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('40cdbc3816f6f876ebb522dc0747ffc9f779e4dcb6ce6bc5c4d8fe0e5178414e','df5ea0da079894dab65293eb85186ba9',1798235628327);
INSERT INTO "tokens" VALUES('214ea7c9ca42afb724920e36438e33ee127f6782eebc50890f11a377d509c0ea','1e579304f000a2fea84e2ecc84ecf702',1798235628344);
INSERT INTO "tokens" VALUES('50ed2e1cb96bd5fbee49926cda006a6c5a73d2beaecd8f808bc9242de2617bb7','e0f1b4f72451782ae12c0eaded691052',1798235628352);
INSERT INTO "tokens" VALUES('858db46dec7d4f6d9774ff5e510ad6cb9098600273f26ad980a35335826bece3','a5ec2b8088c1c0c8b92a6f2ca629f0fc',1798235628361);
INSERT INTO "tokens" VALUES('6a708b7126000ce4343f90664a35d52099fba59285a3534ca8feceb896fa586d','8fa343e9bfb8c88c3f87a7d4c84a4a3d',1798235628367);
INSERT INTO "tokens" VALUES('2e6fb02dfbefb8cc9564b920a0ba80a0814589519abfce65524c39b4d4243165','b5a41893ae4edb5c03d2b8430595a7e5',1798235628373);
CREATE INDEX tokens_by_account ON tokens (account);
CREATE INDEX backups_by_account ON backups (account, kind);
CREATE INDEX scores_by_board ON scores (board, edition, score);
COMMIT;
