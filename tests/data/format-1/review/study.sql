PRAGMA application_id = 1397970034;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE answers (
    id INTEGER PRIMARY KEY,
    participant TEXT NOT NULL,
    text INTEGER NOT NULL REFERENCES texts,
    response TEXT NOT NULL,
    other_columns TEXT NOT NULL
);
INSERT INTO "answers" VALUES(1,'007',1,'ＳＦに出てくる','{"human_score":0,"group":"\u60a3\u8005","age":"23","reviewer":"memo 7"}');
INSERT INTO "answers" VALUES(2,'007',2,'どちらも身近にある','{"human_score":0,"group":"\u60a3\u8005","age":"23","reviewer":"memo 7"}');
INSERT INTO "answers" VALUES(3,'007',3,'','{"human_score":2,"group":"\u60a3\u8005","age":"23","reviewer":"memo 7"}');
INSERT INTO "answers" VALUES(4,'007',4,'人が作ったものだ','{"human_score":1,"group":"\u60a3\u8005","age":"23","reviewer":"memo 7"}');
INSERT INTO "answers" VALUES(5,'007',5,'どちらも身近にある','{"human_score":0,"group":"\u60a3\u8005","age":"23","reviewer":"memo 7"}');
INSERT INTO "answers" VALUES(6,'007',6,'形がよく似ていると思う','{"human_score":1,"group":"\u60a3\u8005","age":"23","reviewer":"memo 7"}');
INSERT INTO "answers" VALUES(7,'007',7,'わかりません','{"human_score":1,"group":"\u60a3\u8005","age":"23","reviewer":"memo 7"}');
INSERT INTO "answers" VALUES(8,'007',8,'形がよく似ていると思う','{"human_score":0,"group":"\u60a3\u8005","age":"23","reviewer":"memo 7"}');
INSERT INTO "answers" VALUES(9,'007',9,'きらきら光って見える','{"human_score":2,"group":"\u60a3\u8005","age":"23","reviewer":"memo 7"}');
INSERT INTO "answers" VALUES(10,'007',10,'どちらも身近にある','{"human_score":0,"group":"\u60a3\u8005","age":"23","reviewer":"memo 7"}');
INSERT INTO "answers" VALUES(11,'007',11,'人が作ったものだ','{"human_score":1,"group":"\u60a3\u8005","age":"23","reviewer":"memo 7"}');
INSERT INTO "answers" VALUES(12,'007',12,'人が作ったものだ','{"human_score":1,"group":"\u60a3\u8005","age":"23","reviewer":"memo 7"}');
INSERT INTO "answers" VALUES(13,'007',13,'人が作ったものだ','{"human_score":1,"group":"\u60a3\u8005","age":"23","reviewer":"memo 7"}');
INSERT INTO "answers" VALUES(14,'007',14,'長く続いていくもの','{"human_score":1,"group":"\u60a3\u8005","age":"23","reviewer":"memo 7"}');
INSERT INTO "answers" VALUES(15,'007',15,'形がよく似ていると思う','{"human_score":2,"group":"\u60a3\u8005","age":"23","reviewer":"memo 7"}');
INSERT INTO "answers" VALUES(16,'007',16,'人が作ったものだ','{"human_score":2,"group":"\u60a3\u8005","age":"23","reviewer":"memo 7"}');
INSERT INTO "answers" VALUES(17,'007',17,'ＳＦに出てくる','{"human_score":0,"group":"\u60a3\u8005","age":"23","reviewer":"memo 7"}');
INSERT INTO "answers" VALUES(18,'007',18,'形がよく似ていると思う','{"human_score":1,"group":"\u60a3\u8005","age":"23","reviewer":"memo 7"}');
INSERT INTO "answers" VALUES(19,'007',19,'きらきら光って見える','{"human_score":2,"group":"\u60a3\u8005","age":"23","reviewer":"memo 7"}');
INSERT INTO "answers" VALUES(20,'007',20,'人が作ったものだ','{"human_score":0,"group":"\u60a3\u8005","age":"23","reviewer":"memo 7"}');
INSERT INTO "answers" VALUES(21,'F002',21,'扱いが難しそう','{"human_score":0,"group":"\u7d71\u5236","age":"24","reviewer":"memo 2"}');
INSERT INTO "answers" VALUES(22,'F002',2,'どちらも身近にある','{"human_score":2,"group":"\u7d71\u5236","age":"24","reviewer":"memo 2"}');
INSERT INTO "answers" VALUES(23,'F002',22,'扱いが難しそう','{"human_score":0,"group":"\u7d71\u5236","age":"24","reviewer":"memo 2"}');
INSERT INTO "answers" VALUES(24,'F002',23,'どちらも身近にある','{"human_score":0,"group":"\u7d71\u5236","age":"24","reviewer":"memo 2"}');
INSERT INTO "answers" VALUES(25,'F002',5,'どちらも身近にある','{"human_score":2,"group":"\u7d71\u5236","age":"24","reviewer":"memo 2"}');
INSERT INTO "answers" VALUES(26,'F002',24,'長く続いていくもの','{"human_score":1,"group":"\u7d71\u5236","age":"24","reviewer":"memo 2"}');
INSERT INTO "answers" VALUES(27,'F002',25,'形がよく似ていると思う','{"human_score":1,"group":"\u7d71\u5236","age":"24","reviewer":"memo 2"}');
INSERT INTO "answers" VALUES(28,'F002',26,'どちらも身近にある','{"human_score":2,"group":"\u7d71\u5236","age":"24","reviewer":"memo 2"}');
INSERT INTO "answers" VALUES(29,'F002',27,'人が作ったものだ','{"human_score":0,"group":"\u7d71\u5236","age":"24","reviewer":"memo 2"}');
INSERT INTO "answers" VALUES(30,'F002',28,'形がよく似ていると思う','{"human_score":2,"group":"\u7d71\u5236","age":"24","reviewer":"memo 2"}');
INSERT INTO "answers" VALUES(31,'F002',29,'わかりません','{"human_score":1,"group":"\u7d71\u5236","age":"24","reviewer":"memo 2"}');
INSERT INTO "answers" VALUES(32,'F002',30,'形がよく似ていると思う','{"human_score":0,"group":"\u7d71\u5236","age":"24","reviewer":"memo 2"}');
INSERT INTO "answers" VALUES(33,'F002',31,'わかりません','{"human_score":1,"group":"\u7d71\u5236","age":"24","reviewer":"memo 2"}');
INSERT INTO "answers" VALUES(34,'F002',14,'長く続いていくもの','{"human_score":2,"group":"\u7d71\u5236","age":"24","reviewer":"memo 2"}');
INSERT INTO "answers" VALUES(35,'F002',32,'扱いが難しそう','{"human_score":0,"group":"\u7d71\u5236","age":"24","reviewer":"memo 2"}');
INSERT INTO "answers" VALUES(36,'F002',33,'長く続いていくもの','{"human_score":1,"group":"\u7d71\u5236","age":"24","reviewer":"memo 2"}');
INSERT INTO "answers" VALUES(37,'F002',34,'形がよく似ていると思う','{"human_score":0,"group":"\u7d71\u5236","age":"24","reviewer":"memo 2"}');
INSERT INTO "answers" VALUES(38,'F002',18,'形がよく似ていると思う','{"human_score":2,"group":"\u7d71\u5236","age":"24","reviewer":"memo 2"}');
INSERT INTO "answers" VALUES(39,'F002',35,'長く続いていくもの','{"human_score":2,"group":"\u7d71\u5236","age":"24","reviewer":"memo 2"}');
INSERT INTO "answers" VALUES(40,'F002',36,'長く続いていくもの','{"human_score":0,"group":"\u7d71\u5236","age":"24","reviewer":"memo 2"}');
INSERT INTO "answers" VALUES(41,'Ｆ００２',37,'人が作ったものだ','{"human_score":2,"group":"\u7d71\u5236","age":"24","reviewer":"memo \uff12"}');
INSERT INTO "answers" VALUES(42,'Ｆ００２',38,'人が作ったものだ','{"human_score":1,"group":"\u7d71\u5236","age":"24","reviewer":"memo \uff12"}');
INSERT INTO "answers" VALUES(43,'Ｆ００２',39,'どちらも身近にある','{"human_score":2,"group":"\u7d71\u5236","age":"24","reviewer":"memo \uff12"}');
INSERT INTO "answers" VALUES(44,'Ｆ００２',23,'どちらも身近にある','{"human_score":2,"group":"\u7d71\u5236","age":"24","reviewer":"memo \uff12"}');
INSERT INTO "answers" VALUES(45,'Ｆ００２',40,'扱いが難しそう','{"human_score":1,"group":"\u7d71\u5236","age":"24","reviewer":"memo \uff12"}');
INSERT INTO "answers" VALUES(46,'Ｆ００２',41,'人が作ったものだ','{"human_score":2,"group":"\u7d71\u5236","age":"24","reviewer":"memo \uff12"}');
INSERT INTO "answers" VALUES(47,'Ｆ００２',42,'長く続いていくもの','{"human_score":2,"group":"\u7d71\u5236","age":"24","reviewer":"memo \uff12"}');
INSERT INTO "answers" VALUES(48,'Ｆ００２',8,'形がよく似ていると思う','{"human_score":0,"group":"\u7d71\u5236","age":"24","reviewer":"memo \uff12"}');
INSERT INTO "answers" VALUES(49,'Ｆ００２',43,'わかりません','{"human_score":2,"group":"\u7d71\u5236","age":"24","reviewer":"memo \uff12"}');
INSERT INTO "answers" VALUES(50,'Ｆ００２',44,'長く続いていくもの','{"human_score":1,"group":"\u7d71\u5236","age":"24","reviewer":"memo \uff12"}');
INSERT INTO "answers" VALUES(51,'Ｆ００２',45,'扱いが難しそう','{"human_score":1,"group":"\u7d71\u5236","age":"24","reviewer":"memo \uff12"}');
INSERT INTO "answers" VALUES(52,'Ｆ００２',30,'形がよく似ていると思う','{"human_score":0,"group":"\u7d71\u5236","age":"24","reviewer":"memo \uff12"}');
INSERT INTO "answers" VALUES(53,'Ｆ００２',46,'形がよく似ていると思う','{"human_score":2,"group":"\u7d71\u5236","age":"24","reviewer":"memo \uff12"}');
INSERT INTO "answers" VALUES(54,'Ｆ００２',47,'人が作ったものだ','{"human_score":0,"group":"\u7d71\u5236","age":"24","reviewer":"memo \uff12"}');
INSERT INTO "answers" VALUES(55,'Ｆ００２',48,'きらきら光って見える','{"human_score":2,"group":"\u7d71\u5236","age":"24","reviewer":"memo \uff12"}');
INSERT INTO "answers" VALUES(56,'Ｆ００２',49,'どちらも身近にある','{"human_score":0,"group":"\u7d71\u5236","age":"24","reviewer":"memo \uff12"}');
INSERT INTO "answers" VALUES(57,'Ｆ００２',50,'わかりません','{"human_score":1,"group":"\u7d71\u5236","age":"24","reviewer":"memo \uff12"}');
INSERT INTO "answers" VALUES(58,'Ｆ００２',18,'形がよく似ていると思う','{"human_score":1,"group":"\u7d71\u5236","age":"24","reviewer":"memo \uff12"}');
INSERT INTO "answers" VALUES(59,'Ｆ００２',51,'形がよく似ていると思う','{"human_score":1,"group":"\u7d71\u5236","age":"24","reviewer":"memo \uff12"}');
INSERT INTO "answers" VALUES(60,'Ｆ００２',20,'人が作ったものだ','{"human_score":0,"group":"\u7d71\u5236","age":"24","reviewer":"memo \uff12"}');
INSERT INTO "answers" VALUES(61,'P004',1,'ＳＦに出てくる','{"human_score":0,"group":"\u60a3\u8005","age":"24","reviewer":"memo 4"}');
INSERT INTO "answers" VALUES(62,'P004',2,'どちらも身近にある','{"human_score":2,"group":"\u60a3\u8005","age":"24","reviewer":"memo 4"}');
INSERT INTO "answers" VALUES(63,'P004',3,'','{"human_score":2,"group":"\u60a3\u8005","age":"24","reviewer":"memo 4"}');
INSERT INTO "answers" VALUES(64,'P004',52,'形がよく似ていると思う','{"human_score":1,"group":"\u60a3\u8005","age":"24","reviewer":"memo 4"}');
INSERT INTO "answers" VALUES(65,'P004',40,'扱いが難しそう','{"human_score":2,"group":"\u60a3\u8005","age":"24","reviewer":"memo 4"}');
INSERT INTO "answers" VALUES(66,'P004',6,'形がよく似ていると思う','{"human_score":0,"group":"\u60a3\u8005","age":"24","reviewer":"memo 4"}');
INSERT INTO "answers" VALUES(67,'P004',42,'長く続いていくもの','{"human_score":2,"group":"\u60a3\u8005","age":"24","reviewer":"memo 4"}');
INSERT INTO "answers" VALUES(68,'P004',53,'長く続いていくもの','{"human_score":0,"group":"\u60a3\u8005","age":"24","reviewer":"memo 4"}');
INSERT INTO "answers" VALUES(69,'P004',54,'扱いが難しそう','{"human_score":2,"group":"\u60a3\u8005","age":"24","reviewer":"memo 4"}');
INSERT INTO "answers" VALUES(70,'P004',55,'人が作ったものだ','{"human_score":1,"group":"\u60a3\u8005","age":"24","reviewer":"memo 4"}');
INSERT INTO "answers" VALUES(71,'P004',45,'扱いが難しそう','{"human_score":1,"group":"\u60a3\u8005","age":"24","reviewer":"memo 4"}');
INSERT INTO "answers" VALUES(72,'P004',56,'長く続いていくもの','{"human_score":2,"group":"\u60a3\u8005","age":"24","reviewer":"memo 4"}');
INSERT INTO "answers" VALUES(73,'P004',31,'わかりません','{"human_score":2,"group":"\u60a3\u8005","age":"24","reviewer":"memo 4"}');
INSERT INTO "answers" VALUES(74,'P004',57,'形がよく似ていると思う','{"human_score":2,"group":"\u60a3\u8005","age":"24","reviewer":"memo 4"}');
INSERT INTO "answers" VALUES(75,'P004',32,'扱いが難しそう','{"human_score":0,"group":"\u60a3\u8005","age":"24","reviewer":"memo 4"}');
INSERT INTO "answers" VALUES(76,'P004',33,'長く続いていくもの','{"human_score":1,"group":"\u60a3\u8005","age":"24","reviewer":"memo 4"}');
INSERT INTO "answers" VALUES(77,'P004',58,'どちらも身近にある','{"human_score":0,"group":"\u60a3\u8005","age":"24","reviewer":"memo 4"}');
INSERT INTO "answers" VALUES(78,'P004',18,'形がよく似ていると思う','{"human_score":0,"group":"\u60a3\u8005","age":"24","reviewer":"memo 4"}');
INSERT INTO "answers" VALUES(79,'P004',19,'きらきら光って見える','{"human_score":0,"group":"\u60a3\u8005","age":"24","reviewer":"memo 4"}');
INSERT INTO "answers" VALUES(80,'P004',36,'長く続いていくもの','{"human_score":2,"group":"\u60a3\u8005","age":"24","reviewer":"memo 4"}');
INSERT INTO "answers" VALUES(101,'P006',21,'扱いが難しそう','{"human_score":1,"group":"\u60a3\u8005","age":"24","reviewer":"memo 6"}');
INSERT INTO "answers" VALUES(102,'P006',38,'人が作ったものだ','{"human_score":1,"group":"\u60a3\u8005","age":"24","reviewer":"memo 6"}');
INSERT INTO "answers" VALUES(103,'P006',69,'きらきら光って見える','{"human_score":2,"group":"\u60a3\u8005","age":"24","reviewer":"memo 6"}');
INSERT INTO "answers" VALUES(104,'P006',52,'形がよく似ていると思う','{"human_score":1,"group":"\u60a3\u8005","age":"24","reviewer":"memo 6"}');
INSERT INTO "answers" VALUES(105,'P006',70,'きらきら光って見える','{"human_score":0,"group":"\u60a3\u8005","age":"24","reviewer":"memo 6"}');
INSERT INTO "answers" VALUES(106,'P006',24,'長く続いていくもの','{"human_score":1,"group":"\u60a3\u8005","age":"24","reviewer":"memo 6"}');
INSERT INTO "answers" VALUES(107,'P006',25,'形がよく似ていると思う','{"human_score":0,"group":"\u60a3\u8005","age":"24","reviewer":"memo 6"}');
INSERT INTO "answers" VALUES(108,'P006',26,'どちらも身近にある','{"human_score":2,"group":"\u60a3\u8005","age":"24","reviewer":"memo 6"}');
INSERT INTO "answers" VALUES(109,'P006',9,'きらきら光って見える','{"human_score":1,"group":"\u60a3\u8005","age":"24","reviewer":"memo 6"}');
INSERT INTO "answers" VALUES(110,'P006',55,'人が作ったものだ','{"human_score":1,"group":"\u60a3\u8005","age":"24","reviewer":"memo 6"}');
INSERT INTO "answers" VALUES(111,'P006',63,'長く続いていくもの','{"human_score":2,"group":"\u60a3\u8005","age":"24","reviewer":"memo 6"}');
INSERT INTO "answers" VALUES(112,'P006',71,'どちらも身近にある','{"human_score":1,"group":"\u60a3\u8005","age":"24","reviewer":"memo 6"}');
CREATE TABLE audit (
    position INTEGER PRIMARY KEY,
    answer INTEGER NOT NULL REFERENCES answers ON DELETE CASCADE,
    model_score INTEGER NOT NULL,
    model TEXT NOT NULL,
    UNIQUE (answer, model)
);
INSERT INTO "audit" VALUES(1,20,1,'lexical-34796f481a');
INSERT INTO "audit" VALUES(2,12,1,'lexical-34796f481a');
INSERT INTO "audit" VALUES(3,79,1,'lexical-34796f481a');
INSERT INTO "audit" VALUES(4,40,0,'lexical-34796f481a');
INSERT INTO "audit" VALUES(5,18,1,'lexical-34796f481a');
INSERT INTO "audit" VALUES(6,55,0,'lexical-34796f481a');
INSERT INTO "audit" VALUES(9,30,1,'lexical-34796f481a');
INSERT INTO "audit" VALUES(10,109,0,'lexical-34796f481a');
INSERT INTO "audit" VALUES(11,38,1,'lexical-34796f481a');
INSERT INTO "audit" VALUES(13,33,0,'lexical-34796f481a');
INSERT INTO "audit" VALUES(15,111,0,'lexical-34796f481a');
INSERT INTO "audit" VALUES(16,112,0,'lexical-34796f481a');
INSERT INTO "audit" VALUES(17,54,1,'lexical-34796f481a');
INSERT INTO "audit" VALUES(18,8,1,'lexical-34796f481a');
INSERT INTO "audit" VALUES(19,11,1,'lexical-34796f481a');
INSERT INTO "audit" VALUES(22,35,0,'lexical-34796f481a');
INSERT INTO "audit" VALUES(23,27,1,'lexical-34796f481a');
INSERT INTO "audit" VALUES(25,2,0,'lexical-34796f481a');
INSERT INTO "audit" VALUES(26,23,0,'lexical-34796f481a');
INSERT INTO "audit" VALUES(27,59,0,'lexical-34796f481a');
INSERT INTO "audit" VALUES(29,102,1,'lexical-34796f481a');
INSERT INTO "audit" VALUES(30,57,0,'lexical-34796f481a');
CREATE TABLE decisions (
    id INTEGER PRIMARY KEY,
    token TEXT NOT NULL UNIQUE,
    text INTEGER NOT NULL REFERENCES texts ON DELETE CASCADE,
    score INTEGER NOT NULL,
    source TEXT NOT NULL,
    reviewer TEXT NOT NULL,
    decided_at TEXT NOT NULL,
    model_score INTEGER NOT NULL,
    model TEXT NOT NULL,
    undone_at TEXT
);
INSERT INTO "decisions" VALUES(1,'b3b2ea93377d257d78e914a8',20,0,'audit','rater A','2027-01-02T11:27:21+00:00',1,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(2,'a9fc2fbb27563ff22da801c3',12,1,'audit','rater A','2027-01-02T11:27:21+00:00',1,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(3,'36baf7a6f180b22df5d6db35',19,2,'audit','rater A','2027-01-02T11:27:21+00:00',1,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(4,'3bb85e9d4d388dbf8961f5b0',36,0,'audit','rater A','2027-01-02T11:27:21+00:00',0,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(5,'be1289424d121c81dacacc98',18,1,'audit','rater A','2027-01-02T11:27:21+00:00',1,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(6,'71cc30b521fd6edb5148ba60',48,2,'audit','rater A','2027-01-02T11:27:21+00:00',0,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(7,'38a616e92ce4592a148bed08',56,0,'audit','rater A','2027-01-02T11:27:21+00:00',1,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(9,'cdb71f5a2819407d62b0ed34',28,2,'audit','rater A','2027-01-02T11:27:21+00:00',1,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(10,'5062458c15e7dbc31e7f42a2',9,0,'audit','rater A','2027-01-02T11:27:21+00:00',0,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(11,'b708264e4da3ea7480993507',52,1,'audit','rater A','2027-01-02T11:27:21+00:00',1,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(12,'e68a1e27ae594beac47ccedf',31,2,'audit','rater A','2027-01-02T11:27:21+00:00',0,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(14,'7700004f0c55aa8f144f682e',63,1,'audit','rater A','2027-01-02T11:27:21+00:00',0,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(15,'0bce29d3d28d51d0a3931b47',71,2,'audit','rater A','2027-01-02T11:27:21+00:00',0,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(16,'796233cb486e693352db75f9',47,0,'audit','rater A','2027-01-02T11:27:21+00:00',1,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(17,'ce2d726d37cece60a07579da',8,1,'audit','rater A','2027-01-02T11:27:21+00:00',1,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(18,'0d39ef59b9f980bcecaa1979',11,2,'audit','rater A','2027-01-02T11:27:21+00:00',1,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(20,'2c85ae78beb95203bb36427b',32,1,'audit','rater A','2027-01-02T11:27:21+00:00',0,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(21,'415b4d118df4a7bd29f34100',25,2,'audit','rater A','2027-01-02T11:27:21+00:00',1,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(22,'12d83463634f42a3eecd2975',2,0,'audit','rater A','2027-01-02T11:27:21+00:00',0,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(23,'468822b787b071d33960f5ed',22,1,'audit','rater A','2027-01-02T11:27:21+00:00',0,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(24,'fc6faf12c99c394042e19897',51,2,'audit','rater A','2027-01-02T11:27:21+00:00',0,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(25,'282cbaf1a18cfe0fa2b9ff49',54,0,'audit','rater A','2027-01-02T11:27:21+00:00',1,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(26,'82279becb62becdd6ea5f7e1',38,1,'audit','rater A','2027-01-02T11:27:21+00:00',1,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(27,'376e66907f18706cf6b0015a',50,2,'audit','rater A','2027-01-02T11:27:21+00:00',0,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(28,'ed942cfff1730826e5059ffd',1,1,'review','rater A','2027-01-02T11:27:21+00:00',0,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(29,'4a3b159ef5d922c8cc8472dd',21,2,'review','rater A','2027-01-02T11:27:21+00:00',0,'lexical-34796f481a','2027-01-02T11:27:21+00:00');
INSERT INTO "decisions" VALUES(30,'e0917e310e5033036a807ed8',37,0,'review','rater A','2027-01-02T11:27:21+00:00',0,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(31,'419b4fbdf607bd10364abc54',69,1,'review','rater A','2027-01-02T11:27:21+00:00',0,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(33,'58a382a716334c6ab041606e',39,0,'review','rater A','2027-01-02T11:27:21+00:00',0,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(34,'61dbd86458538c05fef3cff5',4,1,'review','rater A','2027-01-02T11:27:21+00:00',1,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(35,'e2c69dd218e8a9268d045870',40,2,'review','rater A','2027-01-02T11:27:21+00:00',0,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(36,'5a563a5a21c7d91666757aa1',1,2,'search','rater B','2027-01-02T11:27:21+00:00',0,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(37,'ded0984036f9487067507306',37,1,'workbook','rater B','2027-01-02T11:27:21+00:00',0,'lexical-34796f481a','2027-01-02T11:27:21+00:00');
INSERT INTO "decisions" VALUES(38,'dde6e8ca9bdb4468bd15d18b',69,2,'search','rater A','2027-01-02T11:27:21+00:00',0,'lexical-34796f481a',NULL);
INSERT INTO "decisions" VALUES(39,'1bd8b68003518f41bb46eace',3,2,'search','rater B','2027-01-02T11:27:21+00:00',0,'lexical-34796f481a',NULL);
CREATE TABLE study (name TEXT NOT NULL, instrument TEXT NOT NULL, model TEXT NOT NULL);
INSERT INTO "study" VALUES('架空の研究 2','{"name": "the Japanese SST", "items": [{"id": "\u9ce5-\u98db\u884c\u6a5f", "words": ["\u9ce5", "\u98db\u884c\u6a5f"], "question": ""}, {"id": "\u5263-\u62f3\u9283", "words": ["\u5263", "\u62f3\u9283"], "question": ""}, {"id": "\u307f\u304b\u3093-\u30dc\u30fc\u30eb", "words": ["\u307f\u304b\u3093", "\u30dc\u30fc\u30eb"], "question": ""}, {"id": "\u592a\u967d-\u96fb\u7403", "words": ["\u592a\u967d", "\u96fb\u7403"], "question": ""}, {"id": "\u7d19-\u8449\u3063\u3071", "words": ["\u7d19", "\u8449\u3063\u3071"], "question": ""}, {"id": "\u5c71\u9802-\u91dd", "words": ["\u5c71\u9802", "\u91dd"], "question": ""}, {"id": "\u9053-\u5ddd", "words": ["\u9053", "\u5ddd"], "question": ""}, {"id": "\u611b-\u85ac\u7269", "words": ["\u611b", "\u85ac\u7269"], "question": ""}, {"id": "\u5c71-\u969c\u5bb3\u7269", "words": ["\u5c71", "\u969c\u5bb3\u7269"], "question": ""}, {"id": "\u8f2a\u3063\u304b-\u30cd\u30c3\u30af\u30ec\u30b9", "words": ["\u8f2a\u3063\u304b", "\u30cd\u30c3\u30af\u30ec\u30b9"], "question": ""}, {"id": "\u306a\u305e\u306a\u305e-\u8ff7\u5bae", "words": ["\u306a\u305e\u306a\u305e", "\u8ff7\u5bae"], "question": ""}, {"id": "\u6642\u9593-\u5ddd", "words": ["\u6642\u9593", "\u5ddd"], "question": ""}, {"id": "\u4f1a\u793e-\u6728", "words": ["\u4f1a\u793e", "\u6728"], "question": ""}, {"id": "\u9152\u5834-\u6559\u4f1a", "words": ["\u9152\u5834", "\u6559\u4f1a"], "question": ""}, {"id": "\u7406\u8ad6-\u5efa\u7269", "words": ["\u7406\u8ad6", "\u5efa\u7269"], "question": ""}, {"id": "\u30c0\u30a4\u30e4\u30e2\u30f3\u30c9-\u96ea\u7247", "words": ["\u30c0\u30a4\u30e4\u30e2\u30f3\u30c9", "\u96ea\u7247"], "question": ""}, {"id": "\u8a18\u61b6-\u7262\u7344", "words": ["\u8a18\u61b6", "\u7262\u7344"], "question": ""}, {"id": "\u7d50\u5a5a-\u5408\u91d1", "words": ["\u7d50\u5a5a", "\u5408\u91d1"], "question": ""}, {"id": "\u601d\u8003-\u7db2", "words": ["\u601d\u8003", "\u7db2"], "question": ""}, {"id": "\u7f8e\u8853\u9928-\u5893", "words": ["\u7f8e\u8853\u9928", "\u5893"], "question": ""}], "scale": [0, 1, 2], "language": "ja", "retired": [{"id": "\u5b64\u72ec-\u7802\u6f20", "words": ["\u5b64\u72ec", "\u7802\u6f20"], "question": ""}, {"id": "\u9375-\u7b54\u3048", "words": ["\u9375", "\u7b54\u3048"], "question": ""}, {"id": "\u5b66\u4f4d-\u6a4b", "words": ["\u5b66\u4f4d", "\u6a4b"], "question": ""}, {"id": "\u82e5\u8005-\u9ce5", "words": ["\u82e5\u8005", "\u9ce5"], "question": ""}]}','{"identity": "lexical-34796f481a", "kind": "lexical", "review_threshold": 0.9279, "miss_rate": 0.013306641544983486, "trained_on": "sst_ja", "corrections": 0}');
CREATE TABLE texts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    item TEXT NOT NULL,
    normalised TEXT NOT NULL,
    uses INTEGER NOT NULL DEFAULT 0,
    model_score INTEGER NOT NULL,
    confidence REAL NOT NULL,
    flagged INTEGER NOT NULL,
    expected_score REAL NOT NULL,
    note TEXT NOT NULL,
    probabilities TEXT NOT NULL,
    UNIQUE (item, normalised)
);
INSERT INTO "texts" VALUES(1,'鳥-飛行機','sfに出てくる',2,0,0.6863,1,0.3424,'','[0.6863, 0.2851, 0.0286]');
INSERT INTO "texts" VALUES(2,'剣-拳銃','どちらも身近にある',3,0,0.819,1,0.1896,'','[0.819, 0.1724, 0.0086]');
INSERT INTO "texts" VALUES(3,'みかん-ボール','',2,0,1.0,0,0.0,'empty','[1.0, 0.0, 0.0]');
INSERT INTO "texts" VALUES(4,'太陽-電球','人が作ったものだ',1,1,0.605,1,0.6793,'','[0.3578, 0.605, 0.0371]');
INSERT INTO "texts" VALUES(5,'紙-葉っぱ','どちらも身近にある',2,0,0.9626,0,0.0394,'','[0.9626, 0.0354, 0.002]');
INSERT INTO "texts" VALUES(6,'山頂-針','形がよく似ていると思う',2,0,0.9275,1,0.0764,'','[0.9275, 0.0686, 0.0039]');
INSERT INTO "texts" VALUES(7,'道-川','わかりません',1,0,0.9988,0,0.0013,'gives up','[0.9988, 0.0011, 0.0001]');
INSERT INTO "texts" VALUES(8,'愛-薬物','形がよく似ていると思う',2,1,0.8467,1,0.8688,'','[0.1423, 0.8467, 0.0111]');
INSERT INTO "texts" VALUES(9,'山-障害物','きらきら光って見える',2,0,0.6581,1,0.3876,'','[0.6581, 0.2962, 0.0457]');
INSERT INTO "texts" VALUES(10,'輪っか-ネックレス','どちらも身近にある',1,0,0.881,1,0.1244,'','[0.881, 0.1137, 0.0053]');
INSERT INTO "texts" VALUES(11,'なぞなぞ-迷宮','人が作ったものだ',1,1,0.8882,1,0.9206,'','[0.0956, 0.8882, 0.0162]');
INSERT INTO "texts" VALUES(12,'時間-川','人が作ったものだ',1,1,0.8097,1,0.8575,'','[0.1664, 0.8097, 0.0239]');
INSERT INTO "texts" VALUES(13,'会社-木','人が作ったものだ',1,1,0.6063,1,0.6414,'','[0.3761, 0.6063, 0.0176]');
INSERT INTO "texts" VALUES(14,'酒場-教会','長く続いていくもの',2,0,0.5564,1,0.4596,'unfamiliar','[0.5564, 0.4276, 0.016]');
INSERT INTO "texts" VALUES(15,'理論-建物','形がよく似ていると思う',1,1,0.6101,1,0.6855,'','[0.3522, 0.6101, 0.0377]');
INSERT INTO "texts" VALUES(16,'ダイヤモンド-雪片','人が作ったものだ',1,1,0.9035,1,0.9299,'','[0.0833, 0.9035, 0.0132]');
INSERT INTO "texts" VALUES(17,'記憶-牢獄','sfに出てくる',1,1,0.9001,1,0.9503,'','[0.0748, 0.9001, 0.0251]');
INSERT INTO "texts" VALUES(18,'結婚-合金','形がよく似ていると思う',4,1,0.762,1,0.8156,'','[0.2112, 0.762, 0.0268]');
INSERT INTO "texts" VALUES(19,'思考-網','きらきら光って見える',2,1,0.5019,1,0.5626,'','[0.4677, 0.5019, 0.0304]');
INSERT INTO "texts" VALUES(20,'美術館-墓','人が作ったものだ',2,1,0.9636,0,0.9819,'','[0.0272, 0.9636, 0.0091]');
INSERT INTO "texts" VALUES(21,'鳥-飛行機','扱いが難しそう',2,0,0.7709,1,0.2557,'','[0.7709, 0.2026, 0.0265]');
INSERT INTO "texts" VALUES(22,'みかん-ボール','扱いが難しそう',1,0,0.6145,1,0.4206,'','[0.6145, 0.3505, 0.0351]');
INSERT INTO "texts" VALUES(23,'太陽-電球','どちらも身近にある',2,0,0.9347,0,0.0693,'','[0.9347, 0.0614, 0.0039]');
INSERT INTO "texts" VALUES(24,'山頂-針','長く続いていくもの',2,0,0.763,1,0.2427,'','[0.763, 0.2314, 0.0057]');
INSERT INTO "texts" VALUES(25,'道-川','形がよく似ていると思う',2,1,0.8995,1,0.9161,'','[0.0922, 0.8995, 0.0083]');
INSERT INTO "texts" VALUES(26,'愛-薬物','どちらも身近にある',2,0,0.9197,1,0.0844,'','[0.9197, 0.0761, 0.0042]');
INSERT INTO "texts" VALUES(27,'山-障害物','人が作ったものだ',1,0,0.5005,1,0.5459,'','[0.5005, 0.453, 0.0464]');
INSERT INTO "texts" VALUES(28,'輪っか-ネックレス','形がよく似ていると思う',1,1,0.8533,1,0.9023,'','[0.1222, 0.8533, 0.0245]');
INSERT INTO "texts" VALUES(29,'なぞなぞ-迷宮','わかりません',1,0,0.99,0,0.0198,'gives up','[0.99, 0.0002, 0.0098]');
INSERT INTO "texts" VALUES(30,'時間-川','形がよく似ていると思う',2,0,0.6944,1,0.3234,'','[0.6944, 0.2878, 0.0178]');
INSERT INTO "texts" VALUES(31,'会社-木','わかりません',2,0,0.9991,0,0.0009,'gives up','[0.9991, 0.0008, 0.0001]');
INSERT INTO "texts" VALUES(32,'理論-建物','扱いが難しそう',2,0,0.4733,1,0.5861,'','[0.4733, 0.4672, 0.0595]');
INSERT INTO "texts" VALUES(33,'ダイヤモンド-雪片','長く続いていくもの',2,0,0.6031,1,0.419,'','[0.6031, 0.3747, 0.0222]');
INSERT INTO "texts" VALUES(34,'記憶-牢獄','形がよく似ていると思う',1,0,0.6597,1,0.3628,'','[0.6597, 0.3178, 0.0225]');
INSERT INTO "texts" VALUES(35,'思考-網','長く続いていくもの',1,0,0.9189,1,0.0833,'','[0.9189, 0.0789, 0.0022]');
INSERT INTO "texts" VALUES(36,'美術館-墓','長く続いていくもの',2,0,0.7929,1,0.2147,'','[0.7929, 0.1995, 0.0076]');
INSERT INTO "texts" VALUES(37,'鳥-飛行機','人が作ったものだ',1,0,0.8981,1,0.1089,'','[0.8981, 0.095, 0.0069]');
INSERT INTO "texts" VALUES(38,'剣-拳銃','人が作ったものだ',2,1,0.9327,0,0.9596,'','[0.0538, 0.9327, 0.0134]');
INSERT INTO "texts" VALUES(39,'みかん-ボール','どちらも身近にある',1,0,0.9176,1,0.0882,'','[0.9176, 0.0765, 0.0058]');
INSERT INTO "texts" VALUES(40,'紙-葉っぱ','扱いが難しそう',2,0,0.5729,1,0.4586,'unfamiliar','[0.5729, 0.3956, 0.0315]');
INSERT INTO "texts" VALUES(41,'山頂-針','人が作ったものだ',1,0,0.8665,1,0.1411,'','[0.8665, 0.126, 0.0075]');
INSERT INTO "texts" VALUES(42,'道-川','長く続いていくもの',2,1,0.9965,0,0.9996,'','[0.002, 0.9965, 0.0016]');
INSERT INTO "texts" VALUES(43,'山-障害物','わかりません',1,0,0.9987,0,0.0014,'gives up','[0.9987, 0.0012, 0.0001]');
INSERT INTO "texts" VALUES(44,'輪っか-ネックレス','長く続いていくもの',1,1,0.8486,1,0.8585,'','[0.1465, 0.8486, 0.005]');
INSERT INTO "texts" VALUES(45,'なぞなぞ-迷宮','扱いが難しそう',2,1,0.8962,1,0.9716,'','[0.0661, 0.8962, 0.0377]');
INSERT INTO "texts" VALUES(46,'会社-木','形がよく似ていると思う',1,0,0.7722,1,0.2393,'','[0.7722, 0.2163, 0.0115]');
INSERT INTO "texts" VALUES(47,'酒場-教会','人が作ったものだ',1,1,0.7852,1,1.0088,'','[0.103, 0.7852, 0.1118]');
INSERT INTO "texts" VALUES(48,'理論-建物','きらきら光って見える',1,0,0.6289,1,0.4077,'','[0.6289, 0.3346, 0.0365]');
INSERT INTO "texts" VALUES(49,'ダイヤモンド-雪片','どちらも身近にある',1,0,0.9063,1,0.0982,'unfamiliar','[0.9063, 0.0891, 0.0046]');
INSERT INTO "texts" VALUES(50,'記憶-牢獄','わかりません',1,0,0.999,0,0.0011,'gives up','[0.999, 0.0009, 0.0001]');
INSERT INTO "texts" VALUES(51,'思考-網','形がよく似ていると思う',1,0,0.6429,1,0.379,'','[0.6429, 0.3352, 0.0219]');
INSERT INTO "texts" VALUES(52,'太陽-電球','形がよく似ていると思う',2,1,0.6853,1,0.7022,'','[0.3062, 0.6853, 0.0084]');
INSERT INTO "texts" VALUES(53,'愛-薬物','長く続いていくもの',1,0,0.6488,1,0.3744,'','[0.6488, 0.328, 0.0232]');
INSERT INTO "texts" VALUES(54,'山-障害物','扱いが難しそう',1,1,0.7089,1,0.854,'','[0.2185, 0.7089, 0.0726]');
INSERT INTO "texts" VALUES(55,'輪っか-ネックレス','人が作ったものだ',2,1,0.7872,1,0.8541,'','[0.1794, 0.7872, 0.0334]');
INSERT INTO "texts" VALUES(56,'時間-川','長く続いていくもの',1,1,0.9934,0,1.0,'','[0.0033, 0.9934, 0.0033]');
INSERT INTO "texts" VALUES(57,'酒場-教会','形がよく似ていると思う',1,0,0.5575,1,0.4601,'','[0.5575, 0.4248, 0.0177]');
INSERT INTO "texts" VALUES(58,'記憶-牢獄','どちらも身近にある',1,0,0.899,1,0.1134,'unfamiliar','[0.899, 0.0886, 0.0124]');
INSERT INTO "texts" VALUES(63,'なぞなぞ-迷宮','長く続いていくもの',1,0,0.6752,1,0.3652,'','[0.6752, 0.2844, 0.0404]');
INSERT INTO "texts" VALUES(69,'みかん-ボール','きらきら光って見える',1,0,0.5176,1,0.5743,'','[0.5176, 0.3906, 0.0919]');
INSERT INTO "texts" VALUES(70,'紙-葉っぱ','きらきら光って見える',1,1,0.6614,1,0.7211,'','[0.3088, 0.6614, 0.0298]');
INSERT INTO "texts" VALUES(71,'時間-川','どちらも身近にある',1,0,0.9648,0,0.037,'','[0.9648, 0.0335, 0.0018]');
CREATE TABLE withdrawn (digest TEXT PRIMARY KEY);
INSERT INTO "withdrawn" VALUES('522c00e4d61b174b1bb1944580d6754afe1d39048043ec029df1d5d6cbb6542f');
CREATE INDEX answers_by_text ON answers (text);
CREATE INDEX decisions_by_text ON decisions (text);
CREATE VIEW standing AS
    SELECT * FROM decisions WHERE id IN (SELECT max(id) FROM decisions WHERE undone_at IS NULL GROUP BY text);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('texts',71);
COMMIT;
