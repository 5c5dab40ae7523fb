PRAGMA application_id = 1397970034;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE answers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    protocol INTEGER NOT NULL REFERENCES protocols ON DELETE CASCADE,
    text INTEGER NOT NULL REFERENCES texts,
    response TEXT NOT NULL,
    batch INTEGER NOT NULL, -- the event that brought it
    seconds REAL,
    other_columns TEXT NOT NULL,
    ever_flagged INTEGER NOT NULL DEFAULT 0,
    lot REAL NOT NULL DEFAULT (random() / 18446744073709551616.0 + 0.5) -- the audit draws the lowest first
);
INSERT INTO "answers" VALUES(1,1,127,'見ていて飽きない点から',3,NULL,'{"human_score":2,"age":"21"}',1,5.53728023691911208636e-01);
INSERT INTO "answers" VALUES(2,1,2,'危ない、心土森声',1,30.0,'{"human_score":1,"age":"21"}',1,1.28565152240022462226e-01);
INSERT INTO "answers" VALUES(3,1,3,'',1,30.0,'{"human_score":null,"age":"21"}',0,0.698453942819934);
INSERT INTO "answers" VALUES(4,1,4,'明るいと思う、心石空夢',1,30.0,'{"human_score":0,"age":"21"}',1,0.745979704006045);
INSERT INTO "answers" VALUES(5,1,5,'色が似ているところ、水月火色',1,30.0,'{"human_score":2,"age":"21"}',1,4.53926712608949900484e-01);
INSERT INTO "answers" VALUES(6,1,6,'高い',1,30.0,'{"human_score":1,"age":"21"}',1,7.07523937553569792768e-01);
INSERT INTO "answers" VALUES(7,1,7,'どちらも長いと思う',1,30.0,'{"human_score":null,"age":"21"}',1,5.90402692019763697395e-01);
INSERT INTO "answers" VALUES(8,1,8,'わからないところ、空月道土',1,30.0,'{"human_score":0,"age":"21"}',1,5.34420548922725058282e-01);
INSERT INTO "answers" VALUES(9,1,9,'両方とも邪魔になる点',1,30.0,'{"human_score":2,"age":"21"}',1,3.94761576192691088227e-01);
INSERT INTO "answers" VALUES(10,1,10,'どちらもわからない、星声星土',1,30.0,'{"human_score":1,"age":"21"}',1,5.58974824934477143578e-01);
INSERT INTO "answers" VALUES(11,1,11,'迷うところ',1,30.0,'{"human_score":null,"age":"21"}',1,3.39254147556619090053e-01);
INSERT INTO "answers" VALUES(12,1,12,'両方とも止まらない、水色光道',1,30.0,'{"human_score":0,"age":"21"}',1,3.81658543124251736777e-01);
INSERT INTO "answers" VALUES(13,1,13,'どちらも大きいと思う、道石森夢',1,30.0,'{"human_score":2,"age":"21"}',1,9.52797794002589792938e-01);
INSERT INTO "answers" VALUES(14,1,14,'わからないと思う',1,30.0,'{"human_score":1,"age":"21"}',1,9.81873616390132708531e-01);
INSERT INTO "answers" VALUES(15,1,15,'土台から組み立てる点',1,30.0,'{"human_score":null,"age":"21"}',1,6.26948942271817299953e-01);
INSERT INTO "answers" VALUES(16,1,16,'両方ともきらきらしている点',1,30.0,'{"human_score":0,"age":"21"}',1,1.9278925639458760477e-01);
INSERT INTO "answers" VALUES(17,1,17,'どちらもつらい点',1,30.0,'{"human_score":2,"age":"21"}',1,7.92501838117984247489e-01);
INSERT INTO "answers" VALUES(18,1,18,'固い',1,30.0,'{"human_score":1,"age":"21"}',1,0.735325928027343);
INSERT INTO "answers" VALUES(19,1,19,'見ていて飽きない、色色声水',1,30.0,'{"human_score":null,"age":"21"}',1,9.64984471125884368802e-01);
INSERT INTO "answers" VALUES(20,1,20,'過去のものを保存するところ、光火空石',1,30.0,'{"human_score":0,"age":"21"}',1,6.35504752315843579602e-01);
INSERT INTO "answers" VALUES(21,2,21,'どちらも空を飛んで移動する点、色土花光',1,30.0,'{"human_score": 2, "age": "22"}',0,9.86145590746084765854e-01);
INSERT INTO "answers" VALUES(22,2,22,'人を傷つける武器と思う、空水土色',1,30.0,'{"human_score": 1, "age": "22"}',0,6.80305369238896062711e-01);
INSERT INTO "answers" VALUES(23,2,23,'両方とも転がると思う',1,30.0,'{"human_score": null, "age": "22"}',0,2.3353979615077380405e-01);
INSERT INTO "answers" VALUES(24,2,24,'両方とも明るい',1,30.0,'{"human_score": 0, "age": "22"}',0,1.76475090271124290808e-02);
INSERT INTO "answers" VALUES(25,2,25,'どちらも薄くて平たい点、火空心風',1,30.0,'{"human_score": 2, "age": "22"}',1,9.67540911538389059032e-01);
INSERT INTO "answers" VALUES(26,2,26,'どちらも高い、火色心色',1,30.0,'{"human_score": 1, "age": "22"}',1,4.45538207484687143189e-01);
INSERT INTO "answers" VALUES(27,2,27,'両方とも人の手が入っている',1,30.0,'{"human_score": null, "age": "22"}',1,2.82500158772396647854e-01);
INSERT INTO "answers" VALUES(28,2,28,'人の手が入っている点、形海心海',1,30.0,'{"human_score": 0, "age": "22"}',1,4.51010874530974881224e-01);
INSERT INTO "answers" VALUES(29,2,29,'両方とも乗り越えるものところ',1,30.0,'{"human_score": 2, "age": "22"}',0,3.75482083299300550827e-01);
INSERT INTO "answers" VALUES(30,2,30,'両方とも円の形でつながっているところ、水風空声',1,30.0,'{"human_score": 1, "age": "22"}',1,9.77880464359941692364e-01);
INSERT INTO "answers" VALUES(31,2,31,'解くのが難しいところ',1,30.0,'{"human_score": null, "age": "22"}',0,0.75200675139944);
INSERT INTO "answers" VALUES(32,2,32,'両方とも見ていて飽きないと思う、夢形光道',1,30.0,'{"human_score": 0, "age": "22"}',1,1.51801626190546379291e-02);
INSERT INTO "answers" VALUES(33,2,33,'どちらも成長して枝分かれすると思う',1,30.0,'{"human_score": 2, "age": "22"}',0,4.67087199744480596752e-01);
INSERT INTO "answers" VALUES(34,2,34,'どちらも人が集まる場所ところ、水道声夢',1,30.0,'{"human_score": 1, "age": "22"}',1,3.12971659451827033393e-01);
INSERT INTO "answers" VALUES(35,2,35,'土台から組み立てるところ、形心声力',1,30.0,'{"human_score": null, "age": "22"}',0,7.46614134266999296407e-01);
INSERT INTO "answers" VALUES(36,2,36,'両方とも結晶でできている',1,30.0,'{"human_score": 0, "age": "22"}',1,5.39393539271941224733e-02);
INSERT INTO "answers" VALUES(37,2,37,'閉じ込めておくところ、火星音心',1,30.0,'{"human_score": 2, "age": "22"}',0,3.00807428605878335314e-01);
INSERT INTO "answers" VALUES(38,2,38,'二つが一つに結びつくところ、石形音心',1,30.0,'{"human_score": 1, "age": "22"}',0,0.736733170577618);
INSERT INTO "answers" VALUES(39,2,39,'張り巡らせると思う、音光水夢',1,30.0,'{"human_score": null, "age": "22"}',1,0.275423930098175);
INSERT INTO "answers" VALUES(40,2,40,'両方とも過去のものを保存すると思う',1,30.0,'{"human_score": 0, "age": "22"}',0,0.629101065273021);
INSERT INTO "answers" VALUES(61,4,60,'わからない',1,30.0,'{"human_score": 2, "age": "24"}',1,8.20263680221995361563e-01);
INSERT INTO "answers" VALUES(62,4,61,'わからない',1,30.0,'{"human_score": 1, "age": "24"}',1,4.00352905995566887842e-01);
INSERT INTO "answers" VALUES(63,4,62,'わからない',1,30.0,'{"human_score": null, "age": "24"}',1,7.20423286681860175484e-01);
INSERT INTO "answers" VALUES(64,4,63,'わからない',1,30.0,'{"human_score": 0, "age": "24"}',1,3.88734114773431838063e-01);
INSERT INTO "answers" VALUES(65,4,64,'わからない',1,30.0,'{"human_score": 2, "age": "24"}',1,2.9788474706637152467e-01);
INSERT INTO "answers" VALUES(66,4,65,'わからない',1,30.0,'{"human_score": 1, "age": "24"}',1,9.40560419138437131536e-01);
INSERT INTO "answers" VALUES(67,4,66,'わからない',1,30.0,'{"human_score": null, "age": "24"}',1,2.34291202623569949636e-02);
INSERT INTO "answers" VALUES(68,4,67,'わからない',1,30.0,'{"human_score": 0, "age": "24"}',1,3.51254388472110878893e-03);
INSERT INTO "answers" VALUES(69,4,68,'わからない',1,30.0,'{"human_score": 2, "age": "24"}',1,3.00337715733794308192e-01);
INSERT INTO "answers" VALUES(70,4,69,'わからない',1,30.0,'{"human_score": 1, "age": "24"}',1,3.35219764637536665752e-01);
INSERT INTO "answers" VALUES(71,4,70,'わからない',1,30.0,'{"human_score": null, "age": "24"}',1,9.89573680112312281664e-01);
INSERT INTO "answers" VALUES(72,4,71,'わからない',1,30.0,'{"human_score": 0, "age": "24"}',1,3.88816046014671901076e-01);
INSERT INTO "answers" VALUES(73,4,72,'わからない',1,30.0,'{"human_score": 2, "age": "24"}',1,6.60218899007845472226e-01);
INSERT INTO "answers" VALUES(74,4,73,'わからない',1,30.0,'{"human_score": 1, "age": "24"}',1,1.49948704152804368483e-01);
INSERT INTO "answers" VALUES(75,4,74,'わからない',1,30.0,'{"human_score": null, "age": "24"}',1,3.2275693735100358106e-01);
INSERT INTO "answers" VALUES(76,4,75,'わからない',1,30.0,'{"human_score": 0, "age": "24"}',1,5.27648977181715550521e-02);
INSERT INTO "answers" VALUES(77,4,76,'わからない',1,30.0,'{"human_score": 2, "age": "24"}',1,1.29042151973577212675e-01);
INSERT INTO "answers" VALUES(78,4,77,'わからない',1,30.0,'{"human_score": 1, "age": "24"}',1,0.959441120933906);
INSERT INTO "answers" VALUES(79,4,78,'わからない',1,30.0,'{"human_score": null, "age": "24"}',1,4.84223772475810609883e-01);
INSERT INTO "answers" VALUES(80,4,79,'わからない',1,30.0,'{"human_score": 0, "age": "24"}',1,3.09554710151383472016e-01);
INSERT INTO "answers" VALUES(81,5,80,'羽があるところ',2,30.0,'{"human_score": 2, "age": "21"}',1,3.84735537799486437826e-01);
INSERT INTO "answers" VALUES(82,5,81,'どちらも人を傷つける武器ところ',2,30.0,'{"human_score": 1, "age": "21"}',0,8.33931709950134880671e-01);
INSERT INTO "answers" VALUES(83,5,82,'形が丸い点',2,30.0,'{"human_score": null, "age": "21"}',1,1.77261843218982029224e-01);
INSERT INTO "answers" VALUES(84,5,83,'どちらも光って周りを照らすと思う',2,30.0,'{"human_score": 0, "age": "21"}',1,1.58174099715387539433e-01);
INSERT INTO "answers" VALUES(85,5,84,'薄くて平たい、道道花心',2,30.0,'{"human_score": 2, "age": "21"}',0,8.70958210902536111852e-01);
INSERT INTO "answers" VALUES(86,5,85,'先がとがっている、光光星土',2,30.0,'{"human_score": 1, "age": "21"}',1,2.19693283742133982361e-01);
INSERT INTO "answers" VALUES(87,5,86,'目的地まで続いている点',2,30.0,'{"human_score": null, "age": "21"}',1,1.76824344632857399783e-01);
INSERT INTO "answers" VALUES(88,5,87,'どちらも依存してやめられないと思う、空空光声',2,30.0,'{"human_score": 0, "age": "21"}',1,4.53875468836423656693e-01);
INSERT INTO "answers" VALUES(89,5,88,'両方とも乗り越えるものと思う、火月星声',2,30.0,'{"human_score": 2, "age": "21"}',1,8.33754327241057469066e-01);
INSERT INTO "answers" VALUES(90,5,89,'両方とも円の形でつながっている点、夢海月石',2,30.0,'{"human_score": 1, "age": "21"}',0,3.75614252893244293662e-01);
INSERT INTO "answers" VALUES(91,5,90,'どちらも子どもの頃を思い出す点、空夢星星',2,30.0,'{"human_score": null, "age": "21"}',1,7.2670531857596853964e-01);
INSERT INTO "answers" VALUES(92,5,91,'両方とも流れて戻らないところ',2,30.0,'{"human_score": 0, "age": "21"}',0,7.73242786087850797471e-01);
INSERT INTO "answers" VALUES(93,5,33,'どちらも成長して枝分かれすると思う',2,30.0,'{"human_score": 2, "age": "21"}',0,2.631074890702873037e-01);
INSERT INTO "answers" VALUES(94,5,93,'どちらも人が集まる場所',2,30.0,'{"human_score": 1, "age": "21"}',0,0.184934000963134);
INSERT INTO "answers" VALUES(95,5,94,'土台から組み立てる',2,30.0,'{"human_score": null, "age": "21"}',0,6.47614113377903199975e-01);
INSERT INTO "answers" VALUES(96,5,95,'結晶でできている',2,30.0,'{"human_score": 0, "age": "21"}',1,3.87583652019694357981e-01);
INSERT INTO "answers" VALUES(97,5,96,'どちらも閉じ込めておく',2,30.0,'{"human_score": 2, "age": "21"}',0,6.54949768921516684017e-01);
INSERT INTO "answers" VALUES(98,5,97,'固い、光石形空',2,30.0,'{"human_score": 1, "age": "21"}',1,9.82962105577062095207e-01);
INSERT INTO "answers" VALUES(99,5,98,'張り巡らせるところ、力光光石',2,30.0,'{"human_score": null, "age": "21"}',1,6.02453257553355436826e-01);
INSERT INTO "answers" VALUES(100,5,99,'過去のものを保存する、色風森夢',2,30.0,'{"human_score": 0, "age": "21"}',1,8.74136839218232708503e-01);
INSERT INTO "answers" VALUES(101,6,100,'両方とも羽があると思う',2,30.0,'{"human_score": 2, "age": "22"}',1,1.40315281517680023881e-01);
INSERT INTO "answers" VALUES(102,6,101,'色が似ている点',2,30.0,'{"human_score": 1, "age": "22"}',1,0.7758094277484);
INSERT INTO "answers" VALUES(103,6,102,'どちらも形が丸い、声道星声',2,30.0,'{"human_score": null, "age": "22"}',1,0.296519100494966);
INSERT INTO "answers" VALUES(104,6,103,'どちらも明るいところ、空石石空',2,30.0,'{"human_score": 0, "age": "22"}',1,4.57703374575115118361e-01);
INSERT INTO "answers" VALUES(105,6,104,'軽い、月水道夢',2,30.0,'{"human_score": 2, "age": "22"}',1,1.1076311824871687417e-01);
INSERT INTO "answers" VALUES(106,6,105,'先がとがっている',2,30.0,'{"human_score": 1, "age": "22"}',0,1.42899357524170877997e-01);
INSERT INTO "answers" VALUES(107,6,106,'目的地まで続いていると思う、声森土石',2,30.0,'{"human_score": null, "age": "22"}',1,8.5764823583274973906e-02);
INSERT INTO "answers" VALUES(108,6,107,'子どもの頃を思い出す点、音夢水形',2,30.0,'{"human_score": 0, "age": "22"}',1,4.59368260752228196874e-01);
CREATE TABLE audit (
    position INTEGER PRIMARY KEY,
    draw INTEGER NOT NULL, -- the event
    answer INTEGER NOT NULL REFERENCES answers ON DELETE CASCADE,
    text INTEGER NOT NULL,
    model_score INTEGER NOT NULL,
    model TEXT NOT NULL
);
INSERT INTO "audit" VALUES(1,6,32,32,0,'lexical-fc1bf79e39');
INSERT INTO "audit" VALUES(2,6,24,24,1,'lexical-fc1bf79e39');
INSERT INTO "audit" VALUES(3,6,36,36,2,'lexical-fc1bf79e39');
INSERT INTO "audit" VALUES(4,6,107,106,1,'lexical-fc1bf79e39');
INSERT INTO "audit" VALUES(5,6,105,104,1,'lexical-fc1bf79e39');
INSERT INTO "audit" VALUES(6,6,2,2,1,'lexical-fc1bf79e39');
INSERT INTO "audit" VALUES(7,6,101,100,1,'lexical-fc1bf79e39');
INSERT INTO "audit" VALUES(8,6,106,105,2,'lexical-fc1bf79e39');
INSERT INTO "audit" VALUES(9,6,84,83,2,'lexical-fc1bf79e39');
INSERT INTO "audit" VALUES(10,6,87,86,1,'lexical-fc1bf79e39');
INSERT INTO "audit" VALUES(11,6,83,82,1,'lexical-fc1bf79e39');
INSERT INTO "audit" VALUES(12,6,94,93,2,'lexical-fc1bf79e39');
INSERT INTO "audit" VALUES(13,6,16,16,1,'lexical-fc1bf79e39');
INSERT INTO "audit" VALUES(14,6,86,85,2,'lexical-fc1bf79e39');
INSERT INTO "audit" VALUES(15,6,23,23,1,'lexical-fc1bf79e39');
INSERT INTO "audit" VALUES(16,6,93,33,2,'lexical-fc1bf79e39');
INSERT INTO "audit" VALUES(17,6,39,39,2,'lexical-fc1bf79e39');
INSERT INTO "audit" VALUES(18,6,27,27,1,'lexical-fc1bf79e39');
INSERT INTO "audit" VALUES(19,6,103,102,1,'lexical-fc1bf79e39');
INSERT INTO "audit" VALUES(20,6,37,37,2,'lexical-fc1bf79e39');
INSERT INTO "audit" VALUES(21,6,34,34,2,'lexical-fc1bf79e39');
INSERT INTO "audit" VALUES(22,6,11,11,1,'lexical-fc1bf79e39');
INSERT INTO "audit" VALUES(23,6,29,29,2,'lexical-fc1bf79e39');
INSERT INTO "audit" VALUES(24,6,90,89,2,'lexical-fc1bf79e39');
CREATE TABLE decisions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    token TEXT NOT NULL UNIQUE,
    action TEXT NOT NULL, -- shared by the decisions that one undo takes back
    text INTEGER NOT NULL REFERENCES texts ON DELETE CASCADE,
    person_score INTEGER NOT NULL,
    source TEXT NOT NULL,
    blind INTEGER NOT NULL,
    settles INTEGER NOT NULL, -- it overrides everyone's decisions up to this ID
    export TEXT, -- into which it was typed; empty if that was of format 1
    reviewer TEXT NOT NULL,
    decided_at TEXT NOT NULL,
    model_score INTEGER NOT NULL,
    model TEXT NOT NULL,
    undone_at TEXT
);
INSERT INTO "decisions" VALUES(1,'024f2bba41496e0250a5d0aa','024f2bba41496e0250a5d0aa',32,2,'audit',1,0,NULL,'rater A','2027-01-02T12:34:59+00:00',0,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(2,'322d143ac40809e07fd7eaf4','322d143ac40809e07fd7eaf4',24,1,'audit',1,0,NULL,'rater A','2027-01-02T12:34:59+00:00',1,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(3,'951759f9e46967f2f3156a0c','951759f9e46967f2f3156a0c',36,0,'audit',1,0,NULL,'rater A','2027-01-02T12:34:59+00:00',2,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(4,'9feaf5e631eea4855af1a9b4','9feaf5e631eea4855af1a9b4',106,0,'audit',1,0,NULL,'rater A','2027-01-02T12:34:59+00:00',1,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(5,'cfc8563c0b75af3f37a83be6','cfc8563c0b75af3f37a83be6',104,1,'audit',1,0,NULL,'rater A','2027-01-02T12:34:59+00:00',1,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(6,'93d6141f17f49298c75e5f10','93d6141f17f49298c75e5f10',2,2,'audit',1,0,NULL,'rater A','2027-01-02T12:34:59+00:00',1,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(7,'26638d260263d3e18c3e3c6f','26638d260263d3e18c3e3c6f',100,2,'audit',1,0,NULL,'rater A','2027-01-02T12:34:59+00:00',1,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(8,'68a8d829e506aa5593dd01a6','68a8d829e506aa5593dd01a6',105,2,'audit',1,0,NULL,'rater A','2027-01-02T12:34:59+00:00',2,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(9,'579b53ff9b0553d46d6e8542','579b53ff9b0553d46d6e8542',83,1,'audit',1,0,NULL,'rater A','2027-01-02T12:34:59+00:00',2,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(10,'15ec8ff49e8deb506506dd08','15ec8ff49e8deb506506dd08',86,2,'audit',1,0,NULL,'rater A','2027-01-02T12:34:59+00:00',1,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(11,'cff155fd619f2a18c0fd8d11','cff155fd619f2a18c0fd8d11',82,2,'audit',1,0,NULL,'rater A','2027-01-02T12:34:59+00:00',1,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(12,'b03138cc68fa0191b876855d','b03138cc68fa0191b876855d',93,2,'audit',1,0,NULL,'rater A','2027-01-02T12:34:59+00:00',2,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(13,'4e7be40fe4949240797e2788','4e7be40fe4949240797e2788',16,1,'audit',1,0,NULL,'rater A','2027-01-02T12:34:59+00:00',1,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(14,'f75ec0d5284ad1fabb70e689','f75ec0d5284ad1fabb70e689',85,1,'audit',1,0,NULL,'rater A','2027-01-02T12:34:59+00:00',2,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(15,'8c684732b23960feb8d5e2f7','8c684732b23960feb8d5e2f7',23,1,'audit',1,0,NULL,'rater A','2027-01-02T12:34:59+00:00',1,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(16,'bee13429cc270d48357c325c','bee13429cc270d48357c325c',33,2,'audit',1,0,NULL,'rater A','2027-01-02T12:34:59+00:00',2,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(17,'5808b0c4f7bfa0d0e2e66974','5808b0c4f7bfa0d0e2e66974',39,2,'audit',1,0,NULL,'rater A','2027-01-02T12:34:59+00:00',2,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(18,'29ee4fd3e6ce25fbb430f282','29ee4fd3e6ce25fbb430f282',27,1,'audit',1,0,NULL,'rater A','2027-01-02T12:34:59+00:00',1,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(19,'9b0f27faada9c775708db3c5','9b0f27faada9c775708db3c5',102,1,'audit',1,0,NULL,'rater A','2027-01-02T12:34:59+00:00',1,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(20,'ba8c11e22c4eaa8fcc73d36a','ba8c11e22c4eaa8fcc73d36a',37,0,'audit',1,0,NULL,'rater A','2027-01-02T12:34:59+00:00',2,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(21,'43a1d5babc299c3e2ddaf0da','43a1d5babc299c3e2ddaf0da',34,1,'audit',1,0,NULL,'rater A','2027-01-02T12:34:59+00:00',2,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(22,'48f3cab24411c59e9e2c19ec','48f3cab24411c59e9e2c19ec',11,2,'audit',1,0,NULL,'rater A','2027-01-02T12:34:59+00:00',1,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(23,'ae6f458a4c9a400ef6457591','ae6f458a4c9a400ef6457591',29,2,'audit',1,0,NULL,'rater A','2027-01-02T12:34:59+00:00',2,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(24,'2f0032e706102249b71cdf91','2f0032e706102249b71cdf91',89,0,'audit',1,0,NULL,'rater A','2027-01-02T12:34:59+00:00',2,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(25,'c5bcc6e6f5d5b270e0043862','c5bcc6e6f5d5b270e0043862',32,2,'audit',1,0,NULL,'rater B','2027-01-02T12:34:59+00:00',0,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(26,'7fabfaa7b1b040702e9921ee','7fabfaa7b1b040702e9921ee',24,1,'audit',1,0,NULL,'rater B','2027-01-02T12:34:59+00:00',1,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(27,'3c7c05d62810dc4c393f9e5a','3c7c05d62810dc4c393f9e5a',36,0,'audit',1,0,NULL,'rater B','2027-01-02T12:34:59+00:00',2,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(28,'97d9293e68391a5a068f0a17','97d9293e68391a5a068f0a17',106,0,'audit',1,0,NULL,'rater B','2027-01-02T12:34:59+00:00',1,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(29,'343cfee2a9b51edd64c3c21d','343cfee2a9b51edd64c3c21d',104,1,'audit',1,0,NULL,'rater B','2027-01-02T12:34:59+00:00',1,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(30,'7454fb1dab5314614bfb1429','7454fb1dab5314614bfb1429',2,2,'audit',1,0,NULL,'rater B','2027-01-02T12:34:59+00:00',1,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(31,'0182e89cfcada5ffe3a38150','0182e89cfcada5ffe3a38150',100,1,'audit',1,0,NULL,'rater B','2027-01-02T12:34:59+00:00',1,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(32,'26e281cd3b8e4426d607859d','26e281cd3b8e4426d607859d',105,1,'audit',1,0,NULL,'rater B','2027-01-02T12:34:59+00:00',2,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(33,'7b9338767a413ef97808805f','7b9338767a413ef97808805f',83,1,'audit',1,0,NULL,'rater B','2027-01-02T12:34:59+00:00',2,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(34,'e63bf50d9fc3e1bbefc20595','e63bf50d9fc3e1bbefc20595',86,2,'audit',1,0,NULL,'rater B','2027-01-02T12:34:59+00:00',1,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(35,'7b8636e831f7baccc8f7298a','7b8636e831f7baccc8f7298a',82,2,'audit',1,0,NULL,'rater B','2027-01-02T12:34:59+00:00',1,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(36,'23f56d0c20e5d5beba97879d','23f56d0c20e5d5beba97879d',93,2,'audit',1,0,NULL,'rater B','2027-01-02T12:34:59+00:00',2,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(37,'0a8866adbae29f84822573a9','0a8866adbae29f84822573a9',16,1,'audit',1,0,NULL,'rater B','2027-01-02T12:34:59+00:00',1,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(38,'d97dc6554e4f85b21e2dada3','d97dc6554e4f85b21e2dada3',85,1,'audit',1,0,NULL,'rater B','2027-01-02T12:34:59+00:00',2,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(39,'d4ddd862b01ae3057bd78830','d4ddd862b01ae3057bd78830',23,1,'audit',1,0,NULL,'rater B','2027-01-02T12:34:59+00:00',1,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(40,'4036d6cb261cdbcce6942465','4036d6cb261cdbcce6942465',33,2,'audit',1,0,NULL,'rater B','2027-01-02T12:34:59+00:00',2,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(41,'36186bb3d21bb628b071aeea','36186bb3d21bb628b071aeea',39,2,'audit',1,0,NULL,'rater B','2027-01-02T12:34:59+00:00',2,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(42,'0f39425093753bf043a41325','0f39425093753bf043a41325',27,1,'audit',1,0,NULL,'rater B','2027-01-02T12:34:59+00:00',1,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(43,'e4e17e6f6b3becd73dfafa81','e4e17e6f6b3becd73dfafa81',102,1,'audit',1,0,NULL,'rater B','2027-01-02T12:34:59+00:00',1,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(44,'86686f4138c9afc694d83584','86686f4138c9afc694d83584',37,0,'audit',1,0,NULL,'rater B','2027-01-02T12:34:59+00:00',2,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(45,'c7fd5c7d1c4ae8c41478a32c','c7fd5c7d1c4ae8c41478a32c',34,1,'audit',1,0,NULL,'rater B','2027-01-02T12:34:59+00:00',2,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(46,'c73cb5ee7ba2907899d4419b','c73cb5ee7ba2907899d4419b',11,2,'audit',1,0,NULL,'rater B','2027-01-02T12:34:59+00:00',1,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(47,'90fa000fdb54e9c15b4c07b8','90fa000fdb54e9c15b4c07b8',29,2,'audit',1,0,NULL,'rater B','2027-01-02T12:34:59+00:00',2,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(48,'969f1d3e5dfd215f33e4f499','969f1d3e5dfd215f33e4f499',89,0,'audit',1,0,NULL,'rater B','2027-01-02T12:34:59+00:00',2,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(49,'06dc5b29c0e16d0d96f281e3','06dc5b29c0e16d0d96f281e3',100,2,'review',0,31,NULL,'rater A','2027-01-02T12:34:59+00:00',1,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(50,'d85b96392e0ca09be043302e','d85b96392e0ca09be043302e',127,1,'review',0,0,NULL,'rater A','2027-01-02T12:34:59+00:00',1,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(51,'b8002975ea82153b93a97022','b8002975ea82153b93a97022',101,1,'review',0,0,NULL,'rater A','2027-01-02T12:34:59+00:00',0,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(52,'59fa1c3e8d953f451757fa19','59fa1c3e8d953f451757fa19',103,1,'review',0,0,NULL,'rater A','2027-01-02T12:34:59+00:00',1,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(53,'feb4bb9f890cd498c534f371','feb4bb9f890cd498c534f371',4,1,'review',0,0,NULL,'rater A','2027-01-02T12:34:59+00:00',1,'lexical-fc1bf79e39','2027-01-02T12:34:59+00:00');
INSERT INTO "decisions" VALUES(54,'ea2ce8022e8d698d5dcee209','ea2ce8022e8d698d5dcee209',3,2,'search',0,0,NULL,'rater B','2027-01-02T12:34:59+00:00',0,'lexical-fc1bf79e39',NULL);
INSERT INTO "decisions" VALUES(55,'09e74e6b5b1b73e30932227d','0bf4f1b7830bb6a55d0b0e2f',4,0,'workbook',0,0,'1a2d66568db','rater B','2027-01-02T12:35:00+00:00',1,'lexical-fc1bf79e39',NULL);
CREATE TABLE earlier_answers (
    protocol INTEGER NOT NULL REFERENCES protocols ON DELETE CASCADE,
    text INTEGER NOT NULL REFERENCES texts,
    response TEXT NOT NULL,
    batch INTEGER NOT NULL
);
INSERT INTO "earlier_answers" VALUES(1,1,'見ていて飽きない点',1);
CREATE TABLE events (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at TEXT NOT NULL,
    person INTEGER REFERENCES people ON DELETE CASCADE,
    details TEXT NOT NULL
);
INSERT INTO "events" VALUES(1,'2027-01-02T12:34:58+00:00',NULL,'{"type":"Batch","model":{"identity":"lexical-fc1bf79e39","kind":"lexical","review_threshold":0.9129,"miss_rate":0.0176991150442478,"trained_on":"sst_ja","corrections":0,"held_out":{"n":1341,"measures":{"accuracy":0.918717375093214,"cohen_kappa":0.8585406075527464,"quadratic_kappa":0.8729805852019623},"intervals":{"accuracy":[0.904313267432067,0.932560645126635],"cohen_kappa":[0.8340935251540695,0.8815376823614727],"quadratic_kappa":[0.8483593497032338,0.895448326482053]},"method":"5 folds grouped by participant, on first sessions outside the pilot","reliable":true},"training_data_hash":"e39df13b9a10957f3cf65eb440392c08c747e7f65b01b8f4f0559686117faa79"},"people":4,"protocols":4,"changed":0,"answers":80}');
INSERT INTO "events" VALUES(2,'2027-01-02T12:34:58+00:00',NULL,'{"type":"Batch","model":{"identity":"lexical-fc1bf79e39","kind":"lexical","review_threshold":0.9129,"miss_rate":0.0176991150442478,"trained_on":"sst_ja","corrections":0,"held_out":{"n":1341,"measures":{"accuracy":0.918717375093214,"cohen_kappa":0.8585406075527464,"quadratic_kappa":0.8729805852019623},"intervals":{"accuracy":[0.904313267432067,0.932560645126635],"cohen_kappa":[0.8340935251540695,0.8815376823614727],"quadratic_kappa":[0.8483593497032338,0.895448326482053]},"method":"5 folds grouped by participant, on first sessions outside the pilot","reliable":true},"training_data_hash":"e39df13b9a10957f3cf65eb440392c08c747e7f65b01b8f4f0559686117faa79"},"people":0,"protocols":3,"changed":0,"answers":48}');
INSERT INTO "events" VALUES(3,'2027-01-02T12:34:59+00:00',NULL,'{"type":"Batch","model":{"identity":"lexical-fc1bf79e39","kind":"lexical","review_threshold":0.9129,"miss_rate":0.0176991150442478,"trained_on":"sst_ja","corrections":0,"held_out":{"n":1341,"measures":{"accuracy":0.918717375093214,"cohen_kappa":0.8585406075527464,"quadratic_kappa":0.8729805852019623},"intervals":{"accuracy":[0.904313267432067,0.932560645126635],"cohen_kappa":[0.8340935251540695,0.8815376823614727],"quadratic_kappa":[0.8483593497032338,0.895448326482053]},"method":"5 folds grouped by participant, on first sessions outside the pilot","reliable":true},"training_data_hash":"e39df13b9a10957f3cf65eb440392c08c747e7f65b01b8f4f0559686117faa79"},"people":0,"protocols":0,"changed":1,"answers":1}');
INSERT INTO "events" VALUES(4,'2027-01-02T12:34:59+00:00',NULL,'{"type":"Withdrawal","protocols":2,"answers":40,"models":[]}');
INSERT INTO "events" VALUES(5,'2027-01-02T12:34:59+00:00',4,'{"type":"Exclusion","reason":"課題を誤解した"}');
INSERT INTO "events" VALUES(6,'2027-01-02T12:34:59+00:00',NULL,'{"type":"Draw","size":24,"eligible":67}');
INSERT INTO "events" VALUES(7,'2027-01-02T12:35:25+00:00',NULL,'{"type":"Teaching","identity":"lexical-7eeb39a8c2","base":"lexical-fc1bf79e39","decisions":27,"accuracy_before":0.4444444444444444,"accuracy_after":0.4444444444444444}');
INSERT INTO "events" VALUES(8,'2027-01-02T12:35:26+00:00',NULL,'{"type":"Rescoring","model":{"identity":"lexical-7eeb39a8c2","kind":"lexical","review_threshold":0.9129,"miss_rate":0.0176991150442478,"trained_on":"sst_ja+user","corrections":27,"held_out":null,"training_data_hash":"d42855d805bb832ac7292148450fcb69234082cc08d279cafa7832bdd009b1de"}}');
INSERT INTO "events" VALUES(9,'2027-01-02T12:35:26+00:00',NULL,'{"type":"SettingsChange","blanks":"zero","review_everything":false}');
CREATE TABLE given_ids (
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    given_id TEXT NOT NULL,
    PRIMARY KEY (person, given_id)
);
INSERT INTO "given_ids" VALUES(1,'001');
INSERT INTO "given_ids" VALUES(2,'002');
INSERT INTO "given_ids" VALUES(4,'004');
CREATE TABLE measures (
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    session TEXT NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    UNIQUE (person, session, name)
);
INSERT INTO "measures" VALUES(1,'','vocabulary','41');
INSERT INTO "measures" VALUES(2,'','vocabulary','38');
CREATE TABLE models (id INTEGER PRIMARY KEY, identity TEXT NOT NULL, record TEXT NOT NULL UNIQUE);
INSERT INTO "models" VALUES(1,'lexical-fc1bf79e39','{"identity":"lexical-fc1bf79e39","kind":"lexical","review_threshold":0.9129,"miss_rate":0.0176991150442478,"trained_on":"sst_ja","corrections":0,"held_out":{"n":1341,"measures":{"accuracy":0.918717375093214,"cohen_kappa":0.8585406075527464,"quadratic_kappa":0.8729805852019623},"intervals":{"accuracy":[0.904313267432067,0.932560645126635],"cohen_kappa":[0.8340935251540695,0.8815376823614727],"quadratic_kappa":[0.8483593497032338,0.895448326482053]},"method":"5 folds grouped by participant, on first sessions outside the pilot","reliable":true},"training_data_hash":"e39df13b9a10957f3cf65eb440392c08c747e7f65b01b8f4f0559686117faa79"}');
INSERT INTO "models" VALUES(2,'lexical-7eeb39a8c2','{"identity":"lexical-7eeb39a8c2","kind":"lexical","review_threshold":0.9129,"miss_rate":0.0176991150442478,"trained_on":"sst_ja+user","corrections":27,"held_out":null,"training_data_hash":"d42855d805bb832ac7292148450fcb69234082cc08d279cafa7832bdd009b1de"}');
CREATE TABLE people (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    participant TEXT NOT NULL UNIQUE,
    group_name TEXT NOT NULL DEFAULT '',
    excluded TEXT NOT NULL DEFAULT '' -- the reason
);
INSERT INTO "people" VALUES(1,'001','患者','');
INSERT INTO "people" VALUES(2,'002','統制','');
INSERT INTO "people" VALUES(4,'004','患者','課題を誤解した');
CREATE TABLE protocols (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    session TEXT NOT NULL DEFAULT '',
    unfinished INTEGER NOT NULL DEFAULT 0,
    caution TEXT NOT NULL DEFAULT '',
    UNIQUE (person, session)
);
INSERT INTO "protocols" VALUES(1,1,'pre',0,'answers suit other items');
INSERT INTO "protocols" VALUES(2,2,'pre',0,'');
INSERT INTO "protocols" VALUES(4,4,'pre',0,'repeated answer; mostly zeros or unreadable');
INSERT INTO "protocols" VALUES(5,1,'post',0,'');
INSERT INTO "protocols" VALUES(6,2,'post',1,'');
CREATE TABLE raters (name_key TEXT PRIMARY KEY, name TEXT NOT NULL);
INSERT INTO "raters" VALUES('rater a','rater A');
INSERT INTO "raters" VALUES('rater b','rater B');
CREATE TABLE study (
    uid TEXT NOT NULL, -- random; copies of the file share it
    name TEXT NOT NULL,
    instrument TEXT NOT NULL,
    model INTEGER NOT NULL REFERENCES models, -- the last that scored anything
    settings TEXT NOT NULL,
    untidy INTEGER NOT NULL DEFAULT 0 -- a withdrawal has not yet cleared everything away
);
INSERT INTO "study" VALUES('ed882586','架空の研究','{"name": "the Japanese SST", "items": [{"id": "\u9ce5-\u98db\u884c\u6a5f", "words": ["\u9ce5", "\u98db\u884c\u6a5f"], "question": ""}, {"id": "\u5263-\u62f3\u9283", "words": ["\u5263", "\u62f3\u9283"], "question": ""}, {"id": "\u307f\u304b\u3093-\u30dc\u30fc\u30eb", "words": ["\u307f\u304b\u3093", "\u30dc\u30fc\u30eb"], "question": ""}, {"id": "\u592a\u967d-\u96fb\u7403", "words": ["\u592a\u967d", "\u96fb\u7403"], "question": ""}, {"id": "\u7d19-\u8449\u3063\u3071", "words": ["\u7d19", "\u8449\u3063\u3071"], "question": ""}, {"id": "\u5c71\u9802-\u91dd", "words": ["\u5c71\u9802", "\u91dd"], "question": ""}, {"id": "\u9053-\u5ddd", "words": ["\u9053", "\u5ddd"], "question": ""}, {"id": "\u611b-\u85ac\u7269", "words": ["\u611b", "\u85ac\u7269"], "question": ""}, {"id": "\u5c71-\u969c\u5bb3\u7269", "words": ["\u5c71", "\u969c\u5bb3\u7269"], "question": ""}, {"id": "\u8f2a\u3063\u304b-\u30cd\u30c3\u30af\u30ec\u30b9", "words": ["\u8f2a\u3063\u304b", "\u30cd\u30c3\u30af\u30ec\u30b9"], "question": ""}, {"id": "\u306a\u305e\u306a\u305e-\u8ff7\u5bae", "words": ["\u306a\u305e\u306a\u305e", "\u8ff7\u5bae"], "question": ""}, {"id": "\u6642\u9593-\u5ddd", "words": ["\u6642\u9593", "\u5ddd"], "question": ""}, {"id": "\u4f1a\u793e-\u6728", "words": ["\u4f1a\u793e", "\u6728"], "question": ""}, {"id": "\u9152\u5834-\u6559\u4f1a", "words": ["\u9152\u5834", "\u6559\u4f1a"], "question": ""}, {"id": "\u7406\u8ad6-\u5efa\u7269", "words": ["\u7406\u8ad6", "\u5efa\u7269"], "question": ""}, {"id": "\u30c0\u30a4\u30e4\u30e2\u30f3\u30c9-\u96ea\u7247", "words": ["\u30c0\u30a4\u30e4\u30e2\u30f3\u30c9", "\u96ea\u7247"], "question": ""}, {"id": "\u8a18\u61b6-\u7262\u7344", "words": ["\u8a18\u61b6", "\u7262\u7344"], "question": ""}, {"id": "\u7d50\u5a5a-\u5408\u91d1", "words": ["\u7d50\u5a5a", "\u5408\u91d1"], "question": ""}, {"id": "\u601d\u8003-\u7db2", "words": ["\u601d\u8003", "\u7db2"], "question": ""}, {"id": "\u7f8e\u8853\u9928-\u5893", "words": ["\u7f8e\u8853\u9928", "\u5893"], "question": ""}], "scale": [0, 1, 2], "language": "ja", "retired": [{"id": "\u5b64\u72ec-\u7802\u6f20", "words": ["\u5b64\u72ec", "\u7802\u6f20"], "question": ""}, {"id": "\u9375-\u7b54\u3048", "words": ["\u9375", "\u7b54\u3048"], "question": ""}, {"id": "\u5b66\u4f4d-\u6a4b", "words": ["\u5b66\u4f4d", "\u6a4b"], "question": ""}, {"id": "\u82e5\u8005-\u9ce5", "words": ["\u82e5\u8005", "\u9ce5"], "question": ""}]}',2,'{"blanks":"zero","review_everything":false,"reading":{"group_column":"group","keep":["age"]}}',0);
CREATE TABLE tally (sums TEXT NOT NULL);
INSERT INTO "tally" VALUES('[88.0, 30.0, 86.0, 41.0, 27.0, 1.0, 4.3248999999999995, 0.4971, 39.0]');
CREATE TABLE taught (
    model TEXT NOT NULL,
    text INTEGER NOT NULL REFERENCES texts ON DELETE CASCADE,
    decision INTEGER NOT NULL,
    PRIMARY KEY (text, model)
);
INSERT INTO "taught" VALUES('lexical-7eeb39a8c2',2,6);
INSERT INTO "taught" VALUES('lexical-7eeb39a8c2',4,55);
INSERT INTO "taught" VALUES('lexical-7eeb39a8c2',11,22);
INSERT INTO "taught" VALUES('lexical-7eeb39a8c2',16,13);
INSERT INTO "taught" VALUES('lexical-7eeb39a8c2',23,15);
INSERT INTO "taught" VALUES('lexical-7eeb39a8c2',24,2);
INSERT INTO "taught" VALUES('lexical-7eeb39a8c2',27,18);
INSERT INTO "taught" VALUES('lexical-7eeb39a8c2',29,23);
INSERT INTO "taught" VALUES('lexical-7eeb39a8c2',32,1);
INSERT INTO "taught" VALUES('lexical-7eeb39a8c2',33,16);
INSERT INTO "taught" VALUES('lexical-7eeb39a8c2',34,21);
INSERT INTO "taught" VALUES('lexical-7eeb39a8c2',36,3);
INSERT INTO "taught" VALUES('lexical-7eeb39a8c2',37,20);
INSERT INTO "taught" VALUES('lexical-7eeb39a8c2',39,17);
INSERT INTO "taught" VALUES('lexical-7eeb39a8c2',82,11);
INSERT INTO "taught" VALUES('lexical-7eeb39a8c2',83,9);
INSERT INTO "taught" VALUES('lexical-7eeb39a8c2',85,14);
INSERT INTO "taught" VALUES('lexical-7eeb39a8c2',86,10);
INSERT INTO "taught" VALUES('lexical-7eeb39a8c2',89,24);
INSERT INTO "taught" VALUES('lexical-7eeb39a8c2',93,12);
INSERT INTO "taught" VALUES('lexical-7eeb39a8c2',100,49);
INSERT INTO "taught" VALUES('lexical-7eeb39a8c2',101,51);
INSERT INTO "taught" VALUES('lexical-7eeb39a8c2',102,19);
INSERT INTO "taught" VALUES('lexical-7eeb39a8c2',103,52);
INSERT INTO "taught" VALUES('lexical-7eeb39a8c2',104,5);
INSERT INTO "taught" VALUES('lexical-7eeb39a8c2',106,4);
INSERT INTO "taught" VALUES('lexical-7eeb39a8c2',127,50);
CREATE TABLE texts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    item TEXT NOT NULL,
    answer_key TEXT NOT NULL,
    owner INTEGER NOT NULL, -- a blank's protocol, since blanks are not shared; otherwise 0
    first_score INTEGER NOT NULL, -- of the first model that scored it
    model INTEGER NOT NULL REFERENCES models,
    model_score INTEGER NOT NULL,
    confidence REAL NOT NULL,
    flagged INTEGER NOT NULL,
    expected_score REAL NOT NULL,
    note TEXT NOT NULL,
    probabilities TEXT NOT NULL,
    -- The rest follows from the other tables, and standing.py keeps it up to date.
    uses INTEGER NOT NULL DEFAULT 0,
    queued INTEGER NOT NULL DEFAULT 0,
    decision INTEGER,
    disputed INTEGER NOT NULL DEFAULT 0,
    ratings TEXT NOT NULL DEFAULT '',
    UNIQUE (item, answer_key, owner)
);
INSERT INTO "texts" VALUES(1,'鳥-飛行機','見ていて飽きない点',0,1,2,1,0.9771,0,0.9973,'','[0.0128, 0.9771, 0.0101]',0,0,NULL,0,'');
INSERT INTO "texts" VALUES(2,'剣-拳銃','危ない、心土森声',0,1,2,2,0.8429,1,1.7459,'word list','[0.097, 0.0601, 0.8429]',1,1,6,0,'rater A: 2; rater B: 2');
INSERT INTO "texts" VALUES(3,'みかん-ボール','',1,0,2,0,1.0,0,0.0,'empty','[1.0, 0.0, 0.0]',1,0,54,0,'rater B: 2');
INSERT INTO "texts" VALUES(4,'太陽-電球','明るいと思う、心石空夢',0,1,2,0,0.8852,1,0.1182,'doubtful feature','[0.8852, 0.1114, 0.0034]',1,1,55,0,'rater B: 0');
INSERT INTO "texts" VALUES(5,'紙-葉っぱ','色が似ているところ、水月火色',0,1,2,1,0.7052,1,0.7319,'doubtful feature','[0.2815, 0.7052, 0.0133]',1,1,NULL,0,'');
INSERT INTO "texts" VALUES(6,'山頂-針','高い',0,1,2,1,0.9168,0,0.9373,'','[0.073, 0.9168, 0.0102]',1,1,NULL,0,'');
INSERT INTO "texts" VALUES(7,'道-川','どちらも長いと思う',0,1,2,1,0.9962,0,0.9991,'','[0.0023, 0.9962, 0.0015]',1,1,NULL,0,'');
INSERT INTO "texts" VALUES(8,'愛-薬物','わからないところ、空月道土',0,0,2,0,0.7506,1,0.2923,'doubtful feature','[0.7506, 0.2066, 0.0429]',1,1,NULL,0,'');
INSERT INTO "texts" VALUES(9,'山-障害物','両方とも邪魔になる点',0,2,2,2,0.9963,0,1.9956,'','[0.0007, 0.0029, 0.9963]',1,1,NULL,0,'');
INSERT INTO "texts" VALUES(10,'輪っか-ネックレス','どちらもわからない、星声星土',0,0,2,0,0.9397,1,0.0632,'unfamiliar','[0.9397, 0.0575, 0.0028]',1,1,NULL,0,'');
INSERT INTO "texts" VALUES(11,'なぞなぞ-迷宮','迷うところ',0,1,2,2,0.5428,1,1.5341,'between scores','[0.0087, 0.4485, 0.5428]',1,1,22,0,'rater A: 2; rater B: 2');
INSERT INTO "texts" VALUES(12,'時間-川','両方とも止まらない、水色光道',0,0,2,0,0.4397,1,0.8217,'doubtful feature','[0.4397, 0.299, 0.2614]',1,1,NULL,0,'');
INSERT INTO "texts" VALUES(13,'会社-木','どちらも大きいと思う、道石森夢',0,1,2,1,0.803,1,0.8354,'doubtful feature','[0.1808, 0.803, 0.0162]',1,1,NULL,0,'');
INSERT INTO "texts" VALUES(14,'酒場-教会','わからないと思う',0,0,2,0,0.8963,1,0.123,'doubtful feature','[0.8963, 0.0844, 0.0193]',1,1,NULL,0,'');
INSERT INTO "texts" VALUES(15,'理論-建物','土台から組み立てる点',0,2,2,2,0.9998,0,1.9998,'','[0.0, 0.0001, 0.9998]',1,1,NULL,0,'');
INSERT INTO "texts" VALUES(16,'ダイヤモンド-雪片','両方ともきらきらしている点',0,1,2,1,0.9952,0,0.9986,'','[0.0031, 0.9952, 0.0017]',1,1,13,0,'rater A: 1; rater B: 1');
INSERT INTO "texts" VALUES(17,'記憶-牢獄','どちらもつらい点',0,1,2,1,0.9831,0,0.9962,'','[0.0103, 0.9831, 0.0065]',1,1,NULL,0,'');
INSERT INTO "texts" VALUES(18,'結婚-合金','固い',0,1,2,1,0.9946,0,0.9989,'','[0.0033, 0.9946, 0.0021]',1,1,NULL,0,'');
INSERT INTO "texts" VALUES(19,'思考-網','見ていて飽きない、色色声水',0,0,2,0,0.6455,1,0.377,'doubtful feature','[0.6455, 0.3321, 0.0224]',1,1,NULL,0,'');
INSERT INTO "texts" VALUES(20,'美術館-墓','過去のものを保存するところ、光火空石',0,2,2,2,0.9305,0,1.9222,'','[0.0083, 0.0612, 0.9305]',1,1,NULL,0,'');
INSERT INTO "texts" VALUES(21,'鳥-飛行機','どちらも空を飛んで移動する点、色土花光',0,2,2,2,0.964,0,1.9424,'','[0.0215, 0.0145, 0.964]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(22,'剣-拳銃','人を傷つける武器と思う、空水土色',0,2,2,2,0.9458,0,1.9388,'','[0.007, 0.0473, 0.9458]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(23,'みかん-ボール','両方とも転がると思う',0,1,2,1,0.9941,0,0.9986,'','[0.0036, 0.9941, 0.0023]',1,0,15,0,'rater A: 1; rater B: 1');
INSERT INTO "texts" VALUES(24,'太陽-電球','両方とも明るい',0,1,2,1,0.9895,0,0.9958,'','[0.0074, 0.9895, 0.0032]',1,0,2,0,'rater A: 1; rater B: 1');
INSERT INTO "texts" VALUES(25,'紙-葉っぱ','どちらも薄くて平たい点、火空心風',0,1,2,1,0.9861,1,1.0006,'sounds alike','[0.0066, 0.9861, 0.0073]',1,1,NULL,0,'');
INSERT INTO "texts" VALUES(26,'山頂-針','どちらも高い、火色心色',0,1,2,1,0.652,1,0.6758,'doubtful feature','[0.3361, 0.652, 0.0119]',1,1,NULL,0,'');
INSERT INTO "texts" VALUES(27,'道-川','両方とも人の手が入っている',0,1,2,1,0.9532,0,0.9844,'','[0.0312, 0.9532, 0.0156]',1,0,18,0,'rater A: 1; rater B: 1');
INSERT INTO "texts" VALUES(28,'愛-薬物','人の手が入っている点、形海心海',0,0,2,0,0.4792,1,0.5879,'doubtful feature','[0.4792, 0.4537, 0.0671]',1,1,NULL,0,'');
INSERT INTO "texts" VALUES(29,'山-障害物','両方とも乗り越えるものところ',0,2,2,2,0.9987,0,1.9985,'','[0.0002, 0.001, 0.9987]',1,0,23,0,'rater A: 2; rater B: 2');
INSERT INTO "texts" VALUES(30,'輪っか-ネックレス','両方とも円の形でつながっているところ、水風空声',0,2,2,2,0.7422,1,1.6612,'between scores','[0.081, 0.1768, 0.7422]',1,1,NULL,0,'');
INSERT INTO "texts" VALUES(31,'なぞなぞ-迷宮','解くのが難しいところ',0,2,2,2,0.9702,0,1.9683,'','[0.002, 0.0278, 0.9702]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(32,'時間-川','両方とも見ていて飽きないと思う、夢形光道',0,0,2,2,0.9822,0,1.9752,'','[0.007, 0.0108, 0.9822]',1,0,1,0,'rater A: 2; rater B: 2');
INSERT INTO "texts" VALUES(33,'会社-木','どちらも成長して枝分かれすると思う',0,2,2,2,0.9936,0,1.9928,'','[0.0007, 0.0057, 0.9936]',2,0,16,0,'rater A: 2; rater B: 2');
INSERT INTO "texts" VALUES(34,'酒場-教会','どちらも人が集まる場所ところ、水道声夢',0,2,2,1,0.864,1,1.0737,'between scores','[0.0311, 0.864, 0.1049]',1,1,21,0,'rater A: 1; rater B: 1');
INSERT INTO "texts" VALUES(35,'理論-建物','土台から組み立てるところ、形心声力',0,2,2,2,0.9893,0,1.9864,'','[0.0029, 0.0079, 0.9893]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(36,'ダイヤモンド-雪片','両方とも結晶でできている',0,2,2,0,0.4619,1,0.9948,'doubtful feature','[0.4619, 0.0814, 0.4567]',1,1,3,0,'rater A: 0; rater B: 0');
INSERT INTO "texts" VALUES(37,'記憶-牢獄','閉じ込めておくところ、火星音心',0,2,2,0,0.9362,0,0.0874,'','[0.9362, 0.0403, 0.0236]',1,0,20,0,'rater A: 0; rater B: 0');
INSERT INTO "texts" VALUES(38,'結婚-合金','二つが一つに結びつくところ、石形音心',0,2,2,2,0.9804,0,1.9738,'','[0.0066, 0.013, 0.9804]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(39,'思考-網','張り巡らせると思う、音光水夢',0,2,2,2,0.8975,1,1.7987,'word list','[0.0987, 0.0038, 0.8975]',1,1,17,0,'rater A: 2; rater B: 2');
INSERT INTO "texts" VALUES(40,'美術館-墓','両方とも過去のものを保存すると思う',0,2,2,2,0.9962,0,1.9958,'','[0.0004, 0.0034, 0.9962]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(60,'鳥-飛行機','わからない',0,0,2,0,0.9988,0,0.0014,'does not know','[0.9988, 0.0011, 0.0001]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(61,'剣-拳銃','わからない',0,0,2,0,0.9982,0,0.0019,'does not know','[0.9982, 0.0016, 0.0002]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(62,'みかん-ボール','わからない',0,0,2,0,0.9987,0,0.0014,'does not know','[0.9987, 0.0012, 0.0001]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(63,'太陽-電球','わからない',0,0,2,0,0.9991,0,0.0011,'does not know','[0.9991, 0.0008, 0.0001]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(64,'紙-葉っぱ','わからない',0,0,2,0,0.9986,0,0.0016,'does not know','[0.9986, 0.0013, 0.0002]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(65,'山頂-針','わからない',0,0,2,0,0.9982,0,0.002,'does not know','[0.9982, 0.0015, 0.0002]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(66,'道-川','わからない',0,0,2,0,0.992,0,0.0084,'does not know','[0.992, 0.0076, 0.0004]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(67,'愛-薬物','わからない',0,0,2,0,0.9978,0,0.0026,'does not know','[0.9978, 0.0017, 0.0005]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(68,'山-障害物','わからない',0,0,2,0,0.998,0,0.0022,'does not know','[0.998, 0.0018, 0.0002]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(69,'輪っか-ネックレス','わからない',0,0,2,0,0.9985,0,0.0017,'does not know','[0.9985, 0.0014, 0.0002]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(70,'なぞなぞ-迷宮','わからない',0,2,2,2,0.9839,0,1.9832,'','[0.0007, 0.0154, 0.9839]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(71,'時間-川','わからない',0,0,2,0,0.9946,0,0.0058,'does not know','[0.9946, 0.0051, 0.0004]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(72,'会社-木','わからない',0,0,2,0,0.9992,0,0.0009,'does not know','[0.9992, 0.0007, 0.0001]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(73,'酒場-教会','わからない',0,0,2,0,0.999,0,0.0012,'does not know','[0.999, 0.0008, 0.0002]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(74,'理論-建物','わからない',0,0,2,0,0.9981,0,0.0021,'does not know','[0.9981, 0.0017, 0.0002]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(75,'ダイヤモンド-雪片','わからない',0,0,2,0,0.9977,0,0.0025,'does not know','[0.9977, 0.0021, 0.0002]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(76,'記憶-牢獄','わからない',0,0,2,0,0.999,0,0.0011,'does not know','[0.999, 0.0009, 0.0001]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(77,'結婚-合金','わからない',0,0,2,0,0.9984,0,0.0017,'does not know','[0.9984, 0.0014, 0.0002]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(78,'思考-網','わからない',0,0,2,0,0.995,0,0.0054,'does not know','[0.995, 0.0045, 0.0005]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(79,'美術館-墓','わからない',0,0,2,0,0.9989,0,0.0013,'does not know','[0.9989, 0.001, 0.0001]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(80,'鳥-飛行機','羽があるところ',0,1,2,1,0.6589,1,1.3011,'between scores','[0.02, 0.6589, 0.3211]',1,1,NULL,0,'');
INSERT INTO "texts" VALUES(81,'剣-拳銃','どちらも人を傷つける武器ところ',0,2,2,2,0.9956,0,1.995,'','[0.0006, 0.0038, 0.9956]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(82,'みかん-ボール','形が丸い点',0,1,2,1,0.5928,1,1.3864,'between scores','[0.0104, 0.5928, 0.3968]',1,1,11,0,'rater A: 2; rater B: 2');
INSERT INTO "texts" VALUES(83,'太陽-電球','どちらも光って周りを照らすと思う',0,2,2,1,0.5827,1,1.3827,'between scores','[0.0173, 0.5827, 0.4]',1,1,9,0,'rater A: 1; rater B: 1');
INSERT INTO "texts" VALUES(84,'紙-葉っぱ','薄くて平たい、道道花心',0,1,2,1,0.9815,0,0.9921,'','[0.0132, 0.9815, 0.0053]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(85,'山頂-針','先がとがっている、光光星土',0,2,2,1,0.8897,1,1.0256,'between scores','[0.0423, 0.8897, 0.068]',1,1,14,0,'rater A: 1; rater B: 1');
INSERT INTO "texts" VALUES(86,'道-川','目的地まで続いている点',0,1,2,2,0.8964,1,1.8748,'between scores','[0.0216, 0.082, 0.8964]',1,1,10,0,'rater A: 2; rater B: 2');
INSERT INTO "texts" VALUES(87,'愛-薬物','どちらも依存してやめられないと思う、空空光声',0,2,2,2,0.9975,1,1.9968,'sounds alike','[0.0006, 0.0019, 0.9975]',1,1,NULL,0,'');
INSERT INTO "texts" VALUES(88,'山-障害物','両方とも乗り越えるものと思う、火月星声',0,2,2,2,0.9859,1,1.978,'sounds alike','[0.0079, 0.0062, 0.9859]',1,1,NULL,0,'');
INSERT INTO "texts" VALUES(89,'輪っか-ネックレス','両方とも円の形でつながっている点、夢海月石',0,2,2,0,0.9552,0,0.0586,'','[0.9552, 0.031, 0.0138]',1,0,24,0,'rater A: 0; rater B: 0');
INSERT INTO "texts" VALUES(90,'なぞなぞ-迷宮','どちらも子どもの頃を思い出す点、空夢星星',0,0,2,0,0.8874,1,0.1202,'doubtful feature','[0.8874, 0.105, 0.0076]',1,1,NULL,0,'');
INSERT INTO "texts" VALUES(91,'時間-川','両方とも流れて戻らないところ',0,2,2,2,0.998,0,1.9978,'','[0.0003, 0.0017, 0.998]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(93,'酒場-教会','どちらも人が集まる場所',0,2,2,2,0.9541,0,1.9515,'','[0.0025, 0.0434, 0.9541]',1,0,12,0,'rater A: 2; rater B: 2');
INSERT INTO "texts" VALUES(94,'理論-建物','土台から組み立てる',0,2,2,2,0.9998,0,1.9998,'','[0.0, 0.0001, 0.9998]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(95,'ダイヤモンド-雪片','結晶でできている',0,2,2,0,0.4619,1,0.9948,'doubtful feature','[0.4619, 0.0814, 0.4567]',1,1,NULL,0,'');
INSERT INTO "texts" VALUES(96,'記憶-牢獄','どちらも閉じ込めておく',0,2,2,2,0.9758,0,1.9665,'','[0.0093, 0.0149, 0.9758]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(97,'結婚-合金','固い、光石形空',0,1,2,1,0.9083,1,0.9453,'doubtful feature','[0.0732, 0.9083, 0.0185]',1,1,NULL,0,'');
INSERT INTO "texts" VALUES(98,'思考-網','張り巡らせるところ、力光光石',0,2,2,2,0.9473,0,1.92,'','[0.0273, 0.0254, 0.9473]',1,0,NULL,0,'');
INSERT INTO "texts" VALUES(99,'美術館-墓','過去のものを保存する、色風森夢',0,2,2,2,0.8422,1,1.7901,'between scores','[0.0521, 0.1057, 0.8422]',1,1,NULL,0,'');
INSERT INTO "texts" VALUES(100,'鳥-飛行機','両方とも羽があると思う',0,1,2,1,0.6589,1,1.3011,'between scores','[0.02, 0.6589, 0.3211]',1,1,49,0,'rater A: 2');
INSERT INTO "texts" VALUES(101,'剣-拳銃','色が似ている点',0,0,2,1,0.9805,0,0.9917,'','[0.0139, 0.9805, 0.0056]',1,0,51,0,'rater A: 1');
INSERT INTO "texts" VALUES(102,'みかん-ボール','どちらも形が丸い、声道星声',0,1,2,1,0.9376,0,1.0081,'','[0.0272, 0.9376, 0.0353]',1,0,19,0,'rater A: 1; rater B: 1');
INSERT INTO "texts" VALUES(103,'太陽-電球','どちらも明るいところ、空石石空',0,1,2,1,0.9074,1,0.9382,'doubtful feature','[0.0772, 0.9074, 0.0154]',1,1,52,0,'rater A: 1');
INSERT INTO "texts" VALUES(104,'紙-葉っぱ','軽い、月水道夢',0,1,2,1,0.9785,0,0.9924,'','[0.0146, 0.9785, 0.007]',1,0,5,0,'rater A: 1; rater B: 1');
INSERT INTO "texts" VALUES(105,'山頂-針','先がとがっている',0,2,2,2,0.9834,0,1.9824,'','[0.0009, 0.0157, 0.9834]',1,0,8,1,'rater A: 2; rater B: 1');
INSERT INTO "texts" VALUES(106,'道-川','目的地まで続いていると思う、声森土石',0,1,2,0,0.9639,0,0.0479,'','[0.9639, 0.0243, 0.0118]',1,0,4,0,'rater A: 0; rater B: 0');
INSERT INTO "texts" VALUES(107,'愛-薬物','子どもの頃を思い出す点、音夢水形',0,0,2,0,0.8935,1,0.1319,'personal story','[0.8935, 0.0811, 0.0254]',1,1,NULL,0,'');
INSERT INTO "texts" VALUES(127,'鳥-飛行機','見ていて飽きない点から',0,1,2,1,0.9771,0,0.9973,'','[0.0128, 0.9771, 0.0101]',1,1,50,0,'rater A: 1');
CREATE TABLE withdrawn (withdrawal INTEGER NOT NULL, kind TEXT NOT NULL, items TEXT NOT NULL, digest TEXT NOT NULL);
INSERT INTO "withdrawn" VALUES(4,'answers','["\u306a\u305e\u306a\u305e-\u8ff7\u5bae", "\u307f\u304b\u3093-\u30dc\u30fc\u30eb", "\u30c0\u30a4\u30e4\u30e2\u30f3\u30c9-\u96ea\u7247", "\u4f1a\u793e-\u6728", "\u5263-\u62f3\u9283", "\u592a\u967d-\u96fb\u7403", "\u5c71-\u969c\u5bb3\u7269", "\u5c71\u9802-\u91dd", "\u601d\u8003-\u7db2", "\u611b-\u85ac\u7269", "\u6642\u9593-\u5ddd", "\u7406\u8ad6-\u5efa\u7269", "\u7d19-\u8449\u3063\u3071", "\u7d50\u5a5a-\u5408\u91d1", "\u7f8e\u8853\u9928-\u5893", "\u8a18\u61b6-\u7262\u7344", "\u8f2a\u3063\u304b-\u30cd\u30c3\u30af\u30ec\u30b9", "\u9053-\u5ddd", "\u9152\u5834-\u6559\u4f1a", "\u9ce5-\u98db\u884c\u6a5f"]','92b62c912f3b1373636950229e2c287fb8459cdaf771b75f79a4644552de19ae');
INSERT INTO "withdrawn" VALUES(4,'answers','["\u306a\u305e\u306a\u305e-\u8ff7\u5bae", "\u307f\u304b\u3093-\u30dc\u30fc\u30eb", "\u30c0\u30a4\u30e4\u30e2\u30f3\u30c9-\u96ea\u7247", "\u4f1a\u793e-\u6728", "\u5263-\u62f3\u9283", "\u592a\u967d-\u96fb\u7403", "\u5c71-\u969c\u5bb3\u7269", "\u5c71\u9802-\u91dd", "\u601d\u8003-\u7db2", "\u611b-\u85ac\u7269", "\u6642\u9593-\u5ddd", "\u7406\u8ad6-\u5efa\u7269", "\u7d19-\u8449\u3063\u3071", "\u7d50\u5a5a-\u5408\u91d1", "\u7f8e\u8853\u9928-\u5893", "\u8a18\u61b6-\u7262\u7344", "\u8f2a\u3063\u304b-\u30cd\u30c3\u30af\u30ec\u30b9", "\u9053-\u5ddd", "\u9152\u5834-\u6559\u4f1a", "\u9ce5-\u98db\u884c\u6a5f"]','eaa64441ec1a2a5c09f6750864a3292d400abeb53abd0b91d8e1f2c5ba409925');
INSERT INTO "withdrawn" VALUES(4,'id','','338226b09d285edcd0c1d964ffbca0f99e4f1650bed98197a386e85bf21b9fa6');
INSERT INTO "withdrawn" VALUES(4,'loose_id','','db7389740a593a74f72ba5800df1293c4062d0c343ad8ce9027ab9089160476f');
INSERT INTO "withdrawn" VALUES(4,'named','','a0473fbb4821bec6b0bc69c5dfd17c101149cbac289674c1c4883c2854f087be');
INSERT INTO "withdrawn" VALUES(4,'named','','d67bfa8bff04c82a65522fc46d9835e1cf75d66e53e162b171707eefb5de8217');
INSERT INTO "withdrawn" VALUES(4,'part','["\u306a\u305e\u306a\u305e-\u8ff7\u5bae", "\u307f\u304b\u3093-\u30dc\u30fc\u30eb", "\u30c0\u30a4\u30e4\u30e2\u30f3\u30c9-\u96ea\u7247", "\u592a\u967d-\u96fb\u7403", "\u5c71-\u969c\u5bb3\u7269", "\u5c71\u9802-\u91dd", "\u6642\u9593-\u5ddd", "\u7406\u8ad6-\u5efa\u7269", "\u7d19-\u8449\u3063\u3071", "\u8a18\u61b6-\u7262\u7344", "\u8f2a\u3063\u304b-\u30cd\u30c3\u30af\u30ec\u30b9", "\u9053-\u5ddd"]','2afbede97de776df9a70312367220a2096e86fe4766fc5484a168628b265be7d');
INSERT INTO "withdrawn" VALUES(4,'part','["\u306a\u305e\u306a\u305e-\u8ff7\u5bae", "\u307f\u304b\u3093-\u30dc\u30fc\u30eb", "\u30c0\u30a4\u30e4\u30e2\u30f3\u30c9-\u96ea\u7247", "\u592a\u967d-\u96fb\u7403", "\u5c71-\u969c\u5bb3\u7269", "\u5c71\u9802-\u91dd", "\u6642\u9593-\u5ddd", "\u7406\u8ad6-\u5efa\u7269", "\u7d19-\u8449\u3063\u3071", "\u8a18\u61b6-\u7262\u7344", "\u8f2a\u3063\u304b-\u30cd\u30c3\u30af\u30ec\u30b9", "\u9053-\u5ddd"]','6c556688d1644f74606980dea7dca93128c01da32315354cf4f8b414023bdb2d');
INSERT INTO "withdrawn" VALUES(4,'part','["\u306a\u305e\u306a\u305e-\u8ff7\u5bae", "\u307f\u304b\u3093-\u30dc\u30fc\u30eb", "\u4f1a\u793e-\u6728", "\u592a\u967d-\u96fb\u7403", "\u5c71-\u969c\u5bb3\u7269", "\u601d\u8003-\u7db2", "\u6642\u9593-\u5ddd", "\u7406\u8ad6-\u5efa\u7269", "\u7d50\u5a5a-\u5408\u91d1", "\u8a18\u61b6-\u7262\u7344", "\u8f2a\u3063\u304b-\u30cd\u30c3\u30af\u30ec\u30b9", "\u9152\u5834-\u6559\u4f1a"]','c2d3e1d564782cdc8a712fe5697371d8ee714b841a17b60ab784a976f1378faf');
INSERT INTO "withdrawn" VALUES(4,'part','["\u306a\u305e\u306a\u305e-\u8ff7\u5bae", "\u307f\u304b\u3093-\u30dc\u30fc\u30eb", "\u4f1a\u793e-\u6728", "\u592a\u967d-\u96fb\u7403", "\u5c71-\u969c\u5bb3\u7269", "\u601d\u8003-\u7db2", "\u6642\u9593-\u5ddd", "\u7406\u8ad6-\u5efa\u7269", "\u7d50\u5a5a-\u5408\u91d1", "\u8a18\u61b6-\u7262\u7344", "\u8f2a\u3063\u304b-\u30cd\u30c3\u30af\u30ec\u30b9", "\u9152\u5834-\u6559\u4f1a"]','d9f5be075fc9403dbf913102615ab03c9074233293fabfc296e0cc82814aad41');
INSERT INTO "withdrawn" VALUES(4,'part','["\u306a\u305e\u306a\u305e-\u8ff7\u5bae", "\u307f\u304b\u3093-\u30dc\u30fc\u30eb", "\u5263-\u62f3\u9283", "\u592a\u967d-\u96fb\u7403", "\u5c71-\u969c\u5bb3\u7269", "\u611b-\u85ac\u7269", "\u6642\u9593-\u5ddd", "\u7406\u8ad6-\u5efa\u7269", "\u7f8e\u8853\u9928-\u5893", "\u8a18\u61b6-\u7262\u7344", "\u8f2a\u3063\u304b-\u30cd\u30c3\u30af\u30ec\u30b9", "\u9ce5-\u98db\u884c\u6a5f"]','4bbc5afe23b6abf24fc0c87c9dbf1736086bf2d3f2d0650bdfab7ac29e38d28a');
INSERT INTO "withdrawn" VALUES(4,'part','["\u306a\u305e\u306a\u305e-\u8ff7\u5bae", "\u307f\u304b\u3093-\u30dc\u30fc\u30eb", "\u5263-\u62f3\u9283", "\u592a\u967d-\u96fb\u7403", "\u5c71-\u969c\u5bb3\u7269", "\u611b-\u85ac\u7269", "\u6642\u9593-\u5ddd", "\u7406\u8ad6-\u5efa\u7269", "\u7f8e\u8853\u9928-\u5893", "\u8a18\u61b6-\u7262\u7344", "\u8f2a\u3063\u304b-\u30cd\u30c3\u30af\u30ec\u30b9", "\u9ce5-\u98db\u884c\u6a5f"]','a34139e14515783c9c038f70338d14ce1c778e7ac040766dcd2d37c081f00334');
INSERT INTO "withdrawn" VALUES(4,'part','["\u306a\u305e\u306a\u305e-\u8ff7\u5bae", "\u30c0\u30a4\u30e4\u30e2\u30f3\u30c9-\u96ea\u7247", "\u4f1a\u793e-\u6728", "\u592a\u967d-\u96fb\u7403", "\u5c71\u9802-\u91dd", "\u601d\u8003-\u7db2", "\u6642\u9593-\u5ddd", "\u7d19-\u8449\u3063\u3071", "\u7d50\u5a5a-\u5408\u91d1", "\u8a18\u61b6-\u7262\u7344", "\u9053-\u5ddd", "\u9152\u5834-\u6559\u4f1a"]','364558dd0d46152a94d012fc37100348608898789cfcc4ca4497b418d9c3f3e2');
INSERT INTO "withdrawn" VALUES(4,'part','["\u306a\u305e\u306a\u305e-\u8ff7\u5bae", "\u30c0\u30a4\u30e4\u30e2\u30f3\u30c9-\u96ea\u7247", "\u4f1a\u793e-\u6728", "\u592a\u967d-\u96fb\u7403", "\u5c71\u9802-\u91dd", "\u601d\u8003-\u7db2", "\u6642\u9593-\u5ddd", "\u7d19-\u8449\u3063\u3071", "\u7d50\u5a5a-\u5408\u91d1", "\u8a18\u61b6-\u7262\u7344", "\u9053-\u5ddd", "\u9152\u5834-\u6559\u4f1a"]','94e4ec814e8f4dd1e5b891e7308114c1f479b98247f1c3b40b93090befbd8391');
INSERT INTO "withdrawn" VALUES(4,'part','["\u306a\u305e\u306a\u305e-\u8ff7\u5bae", "\u30c0\u30a4\u30e4\u30e2\u30f3\u30c9-\u96ea\u7247", "\u5263-\u62f3\u9283", "\u592a\u967d-\u96fb\u7403", "\u5c71\u9802-\u91dd", "\u611b-\u85ac\u7269", "\u6642\u9593-\u5ddd", "\u7d19-\u8449\u3063\u3071", "\u7f8e\u8853\u9928-\u5893", "\u8a18\u61b6-\u7262\u7344", "\u9053-\u5ddd", "\u9ce5-\u98db\u884c\u6a5f"]','9f4f47488ae9fcb76a74b570afea29a1d1a6cd0cb3d66d4bed4fbe9c149591a4');
INSERT INTO "withdrawn" VALUES(4,'part','["\u306a\u305e\u306a\u305e-\u8ff7\u5bae", "\u30c0\u30a4\u30e4\u30e2\u30f3\u30c9-\u96ea\u7247", "\u5263-\u62f3\u9283", "\u592a\u967d-\u96fb\u7403", "\u5c71\u9802-\u91dd", "\u611b-\u85ac\u7269", "\u6642\u9593-\u5ddd", "\u7d19-\u8449\u3063\u3071", "\u7f8e\u8853\u9928-\u5893", "\u8a18\u61b6-\u7262\u7344", "\u9053-\u5ddd", "\u9ce5-\u98db\u884c\u6a5f"]','d87f91e174c139907b4d62048b331e85254128d37c6205a0aee9f7de5b58ebc7');
INSERT INTO "withdrawn" VALUES(4,'part','["\u306a\u305e\u306a\u305e-\u8ff7\u5bae", "\u4f1a\u793e-\u6728", "\u5263-\u62f3\u9283", "\u592a\u967d-\u96fb\u7403", "\u601d\u8003-\u7db2", "\u611b-\u85ac\u7269", "\u6642\u9593-\u5ddd", "\u7d50\u5a5a-\u5408\u91d1", "\u7f8e\u8853\u9928-\u5893", "\u8a18\u61b6-\u7262\u7344", "\u9152\u5834-\u6559\u4f1a", "\u9ce5-\u98db\u884c\u6a5f"]','b9e0cb32559c9ccedb239132b2f37652fa8e7387fa4686a9cf9f1721d40d3020');
INSERT INTO "withdrawn" VALUES(4,'part','["\u306a\u305e\u306a\u305e-\u8ff7\u5bae", "\u4f1a\u793e-\u6728", "\u5263-\u62f3\u9283", "\u592a\u967d-\u96fb\u7403", "\u601d\u8003-\u7db2", "\u611b-\u85ac\u7269", "\u6642\u9593-\u5ddd", "\u7d50\u5a5a-\u5408\u91d1", "\u7f8e\u8853\u9928-\u5893", "\u8a18\u61b6-\u7262\u7344", "\u9152\u5834-\u6559\u4f1a", "\u9ce5-\u98db\u884c\u6a5f"]','d9ce9ef45c04f2de7cb8e85735a58d38138a1a75aa2b3bcc6fde1fb1ce4bef04');
INSERT INTO "withdrawn" VALUES(4,'part','["\u307f\u304b\u3093-\u30dc\u30fc\u30eb", "\u30c0\u30a4\u30e4\u30e2\u30f3\u30c9-\u96ea\u7247", "\u4f1a\u793e-\u6728", "\u5c71-\u969c\u5bb3\u7269", "\u5c71\u9802-\u91dd", "\u601d\u8003-\u7db2", "\u7406\u8ad6-\u5efa\u7269", "\u7d19-\u8449\u3063\u3071", "\u7d50\u5a5a-\u5408\u91d1", "\u8f2a\u3063\u304b-\u30cd\u30c3\u30af\u30ec\u30b9", "\u9053-\u5ddd", "\u9152\u5834-\u6559\u4f1a"]','8140b3968b828685c0530027b65e8a759d913ea4cff51f4eee25d871f8fb0caa');
INSERT INTO "withdrawn" VALUES(4,'part','["\u307f\u304b\u3093-\u30dc\u30fc\u30eb", "\u30c0\u30a4\u30e4\u30e2\u30f3\u30c9-\u96ea\u7247", "\u4f1a\u793e-\u6728", "\u5c71-\u969c\u5bb3\u7269", "\u5c71\u9802-\u91dd", "\u601d\u8003-\u7db2", "\u7406\u8ad6-\u5efa\u7269", "\u7d19-\u8449\u3063\u3071", "\u7d50\u5a5a-\u5408\u91d1", "\u8f2a\u3063\u304b-\u30cd\u30c3\u30af\u30ec\u30b9", "\u9053-\u5ddd", "\u9152\u5834-\u6559\u4f1a"]','d981189773c9cf288763044928ff5d5ae7e66d41e962a14dc1914226fcbac559');
INSERT INTO "withdrawn" VALUES(4,'part','["\u307f\u304b\u3093-\u30dc\u30fc\u30eb", "\u30c0\u30a4\u30e4\u30e2\u30f3\u30c9-\u96ea\u7247", "\u5263-\u62f3\u9283", "\u5c71-\u969c\u5bb3\u7269", "\u5c71\u9802-\u91dd", "\u611b-\u85ac\u7269", "\u7406\u8ad6-\u5efa\u7269", "\u7d19-\u8449\u3063\u3071", "\u7f8e\u8853\u9928-\u5893", "\u8f2a\u3063\u304b-\u30cd\u30c3\u30af\u30ec\u30b9", "\u9053-\u5ddd", "\u9ce5-\u98db\u884c\u6a5f"]','d1fd9654d7f36f486bd880882812db318bff625df7748c168793f60223ef21cb');
INSERT INTO "withdrawn" VALUES(4,'part','["\u307f\u304b\u3093-\u30dc\u30fc\u30eb", "\u30c0\u30a4\u30e4\u30e2\u30f3\u30c9-\u96ea\u7247", "\u5263-\u62f3\u9283", "\u5c71-\u969c\u5bb3\u7269", "\u5c71\u9802-\u91dd", "\u611b-\u85ac\u7269", "\u7406\u8ad6-\u5efa\u7269", "\u7d19-\u8449\u3063\u3071", "\u7f8e\u8853\u9928-\u5893", "\u8f2a\u3063\u304b-\u30cd\u30c3\u30af\u30ec\u30b9", "\u9053-\u5ddd", "\u9ce5-\u98db\u884c\u6a5f"]','eea6f6e5992321f9beb30ce2602eb5a682a00d696436471613a63edcf9e288e9');
INSERT INTO "withdrawn" VALUES(4,'part','["\u307f\u304b\u3093-\u30dc\u30fc\u30eb", "\u4f1a\u793e-\u6728", "\u5263-\u62f3\u9283", "\u5c71-\u969c\u5bb3\u7269", "\u601d\u8003-\u7db2", "\u611b-\u85ac\u7269", "\u7406\u8ad6-\u5efa\u7269", "\u7d50\u5a5a-\u5408\u91d1", "\u7f8e\u8853\u9928-\u5893", "\u8f2a\u3063\u304b-\u30cd\u30c3\u30af\u30ec\u30b9", "\u9152\u5834-\u6559\u4f1a", "\u9ce5-\u98db\u884c\u6a5f"]','63515a3232c085dd509df65b020c07ca8289056149984837616ff7ab2b3832d5');
INSERT INTO "withdrawn" VALUES(4,'part','["\u307f\u304b\u3093-\u30dc\u30fc\u30eb", "\u4f1a\u793e-\u6728", "\u5263-\u62f3\u9283", "\u5c71-\u969c\u5bb3\u7269", "\u601d\u8003-\u7db2", "\u611b-\u85ac\u7269", "\u7406\u8ad6-\u5efa\u7269", "\u7d50\u5a5a-\u5408\u91d1", "\u7f8e\u8853\u9928-\u5893", "\u8f2a\u3063\u304b-\u30cd\u30c3\u30af\u30ec\u30b9", "\u9152\u5834-\u6559\u4f1a", "\u9ce5-\u98db\u884c\u6a5f"]','9b754bfc1401ec9ba75dbff66f110850aa259e79ade7d8d96cc2540a6cbb67ce');
INSERT INTO "withdrawn" VALUES(4,'part','["\u30c0\u30a4\u30e4\u30e2\u30f3\u30c9-\u96ea\u7247", "\u4f1a\u793e-\u6728", "\u5263-\u62f3\u9283", "\u5c71\u9802-\u91dd", "\u601d\u8003-\u7db2", "\u611b-\u85ac\u7269", "\u7d19-\u8449\u3063\u3071", "\u7d50\u5a5a-\u5408\u91d1", "\u7f8e\u8853\u9928-\u5893", "\u9053-\u5ddd", "\u9152\u5834-\u6559\u4f1a", "\u9ce5-\u98db\u884c\u6a5f"]','4f2a59342e09cf05d6bfb0d1f34196c053378f772553f45d0e6f1823e10305d6');
INSERT INTO "withdrawn" VALUES(4,'part','["\u30c0\u30a4\u30e4\u30e2\u30f3\u30c9-\u96ea\u7247", "\u4f1a\u793e-\u6728", "\u5263-\u62f3\u9283", "\u5c71\u9802-\u91dd", "\u601d\u8003-\u7db2", "\u611b-\u85ac\u7269", "\u7d19-\u8449\u3063\u3071", "\u7d50\u5a5a-\u5408\u91d1", "\u7f8e\u8853\u9928-\u5893", "\u9053-\u5ddd", "\u9152\u5834-\u6559\u4f1a", "\u9ce5-\u98db\u884c\u6a5f"]','a890a05c65dbb9311f1c4dc0b970b13eac4f24974da56ec387b1c2c436fbcc53');
INSERT INTO "withdrawn" VALUES(4,'session','','95fe431e39ff7bac486237dffa39220b27375df0c0587e1b7a22feadc444cf51');
INSERT INTO "withdrawn" VALUES(4,'session','','9e05cd2c524c6056e3abe782eafee0767f33630d8df7b1967a33b714a271af3f');
INSERT INTO "withdrawn" VALUES(4,'start','["\u9ce5-\u98db\u884c\u6a5f", "\u5263-\u62f3\u9283", "\u307f\u304b\u3093-\u30dc\u30fc\u30eb", "\u592a\u967d-\u96fb\u7403", "\u7d19-\u8449\u3063\u3071"]','6c71285fc24a8573c9d83fa0b7e5bd80cb7c08a2d8ce7df5349776def9331397');
INSERT INTO "withdrawn" VALUES(4,'start','["\u9ce5-\u98db\u884c\u6a5f", "\u5263-\u62f3\u9283", "\u307f\u304b\u3093-\u30dc\u30fc\u30eb", "\u592a\u967d-\u96fb\u7403", "\u7d19-\u8449\u3063\u3071"]','8deff03f9636aa3a41ce53e5a2db51d0b6a8dfbb515a37a793de603d05299b3b');
CREATE INDEX answers_by_text ON answers (text);
CREATE INDEX answers_by_protocol ON answers (protocol);
CREATE INDEX earlier_answers_by_text ON earlier_answers (text);
CREATE INDEX decisions_by_text ON decisions (text);
CREATE INDEX decisions_by_reviewer ON decisions (reviewer, blind);
CREATE INDEX audit_by_answer ON audit (answer);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('people',4);
INSERT INTO "sqlite_sequence" VALUES('protocols',7);
INSERT INTO "sqlite_sequence" VALUES('events',9);
INSERT INTO "sqlite_sequence" VALUES('texts',127);
INSERT INTO "sqlite_sequence" VALUES('answers',128);
INSERT INTO "sqlite_sequence" VALUES('decisions',55);
COMMIT;
