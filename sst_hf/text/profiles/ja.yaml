# Japanese, analysed by MeCab with UniDic. sst_hf/text/profile.py explains the fields.
# Examples are prepared text: normalised, with ① and ② for the pair's words.
fragments: # a name in angle brackets, within single quotes below, stands for its text here
  KANJI: '[^\W\d_a-zぁ-ヿ①②]' # as what it is not: the range of kanji takes milliseconds to compile
  FILLER: '(?:[\W①②]|どちら|どっち|いずれ|両方|両者|[二2]つ|この|とも|共通(?:点|している)?|共|似ている|えー?っ?と|うーん|点|ところ|[はもとのにが]|です)'
  SORRY: '(?:\W|すみません|すいません|ごめんなさい|ちょっと|よく|全く|まったく|全然|特に|とくに|何も|なにも|正直)'
  MUST: '(?:ならな[いく]|いけな[いく]|なりません|いけません|ならぬ|だめ|ダメ|駄目|あかん|いかん|いけん|おえん|ならん)'
  IS_IT_NOT: '(?:な[いく]|ありません)(?:か(?!ら)|っ?すか|でしょう|だろう|ですか|の?\?)'
  PARDON: '(?:すみません|ごめん(?:なさい)?)'
  NOT_BUT: '(?:らない|りません|んない)(?:です)?(?:が|けど|けれど)'
  AS_FOR: '(?:の(?:考え|意見|答え)(?:で|として)?|として|的に)は'
  TWO: 'つ(?:とも|共|は|の(?:共通|類似|言葉|単語))'

pair_word: WORD
pair_letter: '(?<!<KANJI>)WORD(?!<KANJI>)' # 道 in 道筋 is another word
to_hiragana:
  - {regex: '[ァ-ー\W]+', example: ソラヲトブ}
names_doubts: true
other_language:
  - regex: '[a-z](?<![a-z]{2})(?=[a-z]*[aeiouy])(?![a-z]*[b-df-hj-np-tv-xz]{5})(?:[a-z]{3}|[a-z]+ [a-z]|(?<=^.)[a-z]{2}[.!。]?$)'
    example: they shine
  - {regex: '[\u0400-\u0eff\uac00-\ud7a3们这]', example: 둘 다 빛난다}
  - {regex: '都(?:[是能有可很]|会(?!.*[ぁ-ヿ]).)', example: 都会发光}

zero_rules:
  no words:
    - {regex: '[^\w①②]*', example: '???'}
    - {regex: '(?P<letter>[ぁ-んa-zー])(?P=letter)*\W*', example: あああ}
  repeats the pair:
    - {regex: '(?=.*[①②])<FILLER>*+', example: ①と②です}
  unfinished:
    - {regex: '<FILLER>++', example: どちらも}
    - {regex: '<FILLER>*+<KANJI>{1,2}[がをの]\W*', example: 両方とも形が}
  does not know: # "hard to know" is also a feature, of riddles for one, so the plain form is a rule of its own
    - {regex: '<SORRY>*+(?:わか|分か|分|判|解)らない\W*', example: よく分からない}
  gives up:
    - regex: '(?:<SORRY>|<FILLER>)*+(?:(?:わか|分か|分|判|解|知|し)(?:りません|りかねます|らん|んない|らないです)|知らない|(?:思いつ|思い付|おもいつ|思い?浮|浮|見つ|見当た|見当もつ)[かばらりきび]*(?:ない|ません)|似てい?(?:ない|ません)|なし|無し|ない|無い|ありません|不明|ぱす|パス|降参|のーこめんと)(?:です|でした|と思います|と思う|<SORRY>)*'
      example: すみません、共通点は思いつきませんでした

words:
  rewrites: # each alternative starts with a plain character, which makes the search several times faster
    - to: ない # dialects' negations
      patterns:
        - {regex: 'あらへん|あらしまへん|あれせん|あれへん|ありゃ[あー]?せん', example: 角があらへん}
        - {regex: 'へん(?<=[かがさたなばまらわれけげてでねべめえせきみや見出寝来ー]へん)(?<!こらへん)(?!か[すしん]|けい|げ)', example: 光らへん}
        - {regex: 'ひん(?<=[きみいりーぃ見]ひん)', example: できひん}
        - {regex: 'あせん(?<=ゃあせん)|せん(?<=[ゃやー]せん)', example: 光りゃせん}
        - {regex: 'なか(?<=[うくゃはやかがら]なか)(?<!なかなか)(?=ばい|たい|と|よ|ね|けん|ろ|\W|$)', example: 丸うなかばい}
        - {regex: 'ね(?<=[ぐゃ]ね)[えぇー]|ね(?<=ぐね)(?=\W|$)|にゃあ(?<=[くゃ]にゃあ)', example: 丸ぐねえ}
    - to: 一
      patterns:
        - {regex: '1(?<!\d1)(?=[つ個人方本])', example: 1つになる}
    - to: 二
      patterns:
        - {regex: '2(?<!\d2)(?=[つ個人種])', example: 2つが合わさる}
    - to: '' # the auxiliary, but not the verb for putting away
      patterns:
        - {regex: 'しま(?<=[てで]しま)[ういっわえ]', example: 溶けてしまう}
    - to: ではない
      patterns:
        - {regex: 'と(?<!んと)は?ちゃ(?:う(?![かの?])|いま)', example: 道具とちゃう}
    - to: 、必要 # obligations, whose negative form denies nothing
      patterns:
        - {regex: 'な(?:ければ|くては|くちゃ|いと|きゃ)<MUST>|無(?:ければ|くては|くちゃ|いと|きゃ)<MUST>|ねば<MUST>', example: 磨かなければならない}
        - {regex: 'な(?:あかん|いかん|かん)|ん[とば]<MUST>|にゃ<MUST>', example: 磨かなあかん}
    - to: 、 # hedges of several words
      patterns:
        - {regex: 'ん(?:じゃ|では)ない(?!.)|の(?:じゃ|では)ない(?!.)', example: 丸いんじゃない}
        - {regex: 'じゃ<IS_IT_NOT>|では<IS_IT_NOT>', example: 道具ではないでしょうか}
        - {regex: 'んと?ちゃう|とちゃう|っちゃない|やないか', example: 丸いんとちゃうか}
        - {regex: 'てかなわん|でかなわん', example: 重うてかなわん}
        - {regex: 'かも(?:しれ|知れ)(?:ない|ません|ん)', example: 丸いかもしれない}
        - {regex: 'に(?:違い|ちがい)(?:ない|ありません)', example: 丸いに違いない}
        - {regex: 'だけ(?:で[はも]?|じゃ)なく|ばかりで[はも]?なく|のみならず', example: 丸いだけでなく軽い}
        - {regex: 'しか(?<![づずた]しか)(?![しけくた])[^、。\n]{0,7}?(?:ない|ません)|以外[^、。\n]{0,7}?(?:ない|ません)', example: 道具でしかない}
        - {regex: 'に(?:は)?変わり[はが]?(?:ない|ありません)|は変わ(?<=[との]は変わ)らない', example: 丸いことに変わりはない}
        - {regex: '思いませんか', example: 丸いと思いませんか}
        - {regex: 'なんとなく(?=.{3})|何となく(?=.{3})', example: なんとなく丸い形}
        - {regex: '自信[はが]?(?:ない|無い|ありません)', example: 自信はないが丸い}
        - {regex: '間違って[い]?たら<PARDON>|まちがって[い]?たら<PARDON>', example: 間違っていたらすみません}
        - {regex: 'よく(?:わか|分か)<NOT_BUT>|わか<NOT_BUT>|分か<NOT_BUT>', example: よく分からないけど丸い}
        - {regex: '気が(?:する|します)', example: 丸い気がする}
        - {regex: 'と(?:考え|かんがえ)(?:る|ます|ました|られ)', example: 道具だと考えます}
        - {regex: 'という(?:意味|特徴|性質|部分|面)', example: 丸いという特徴}
        - {regex: '私<AS_FOR>|わたし<AS_FOR>|僕<AS_FOR>|自分<AS_FOR>|個人<AS_FOR>', example: 個人的には丸い}
        - {regex: '\((?:検査者|検者|面接者|実験者|質問)[^)\n]{0,80}\)', example: '(検査者:丸いですか)さあ'}
        - {regex: '答え:|回答:', example: '答え:丸い'}
        - {regex: '何か(?!ら)|な[にん]か(?!ら)', example: なんか丸い}
    - to: ・ # MeCab would drop the spaces of a list
      patterns:
        - {regex: ' (?<=[一-鿿ァ-ー①②] )(?=[^ -~])', example: 箱 箱根 こねこ}
    - to: 、両方、
      patterns:
        - {regex: 'この(?:二|ふた)<TWO>|二<TWO>|ふた<TWO>', example: この二つは丸い}

  negation_comes_first: false
  classes:
    - {role: WORD, surfaces: [①, ②]}
    - {role: NEGATION, lemmas: [ない, 無い, ず, へん, 無し, 皆無, 無縁]}
    - {role: BREAK, parts: [補助記号, 接続詞, 空白]}
    - {role: BREAK, subparts: [接続助詞]} # けど, ので
    - {role: BREAK, surfaces: [で]} # 丸い形で角がない denies the corners alone
    - {role: BREAK, parts: [助動詞], form: 仮定} # たら, なら
    - {role: WRAPPING, parts: [助詞, 助動詞], except_lemmas: [れる, られる, せる, させる, たい, べし]}
    - role: WRAPPING # these frame an answer without adding to it
      lemmas: [何方, 両方, 両者, 双方, 共, 何れ, 御互い, 互い, 此の, 其の, 此れ, 其れ, 其々, 言う, 点, 所, 物, 事, 奴, 様, 訳, 方, 的, 性, さ,
        つ, 御, 達, 等, 有る, 居る, 為る, 成る, 行く, 来る, 呉れる, 御座る, 似る, 類似, 共通, 同じ, 思う, 感ずる, 感じ,
        多分, 恐らく, 矢張り, 迚も, 凄い, 非常, 強いて, えー, えーと, あー, うーん, まあ, 一寸, 笑, 笑い, w, ww, www]

  shares: [0.15, 0.15, 0.15, 0.1, 0.05, 0.01]
  pieces:
    - {of: sound, prefix: '=~', share: 0.04}
    - {of: kanji, share: 0.5}
    - {of: reading, sizes: [2, 3], prefix: '~', share: 0.12}
    - {of: surface, sizes: [2, 3], end: '', share: 0.15}

  evidence: [length, wordless, negated share, known share, sound-alike share]

  shapes:
    both: [何方, 両方, 両者, 双方, 共, 何れ, 御互い, 互い]
    alike: [似る, 類似, 共通, 同じ, 同様, 一緒]
    one: [一方, 片方, 他方, 前者, 後者, 彼方, 此方, 其方, 片や]
    unlike: [違う, 異なる, 別物, 別々, 正反対, 反対, 逆]
    speaker: [私, 僕, 俺, 儂, 我が, 己]
    relative: [父, 母, 親父, 御袋, 両親, 祖父, 祖母, 爺, 婆, 兄, 姉, 弟, 妹, 息子, 娘, 倅, 孫, 主人, 夫, 旦那, 亭主, 妻, 家内, 女房, 嫁, 婿,
      姑, 舅, 叔父, 叔母, 伯父, 伯母, 甥, 姪, 従兄弟, 親戚, パパ, ママ, 友達, 友人, 実家]
    listener: [先生, 貴方, 看護, 検査, 質問, アンケート, テスト]
    occasion: [昨日, 今日, 今朝, 夕べ, 昨夜, 明日, 去年, 昨年, 今年, 先日, 先週, 先月, 来週, 来月, 最近, 頃, 時分, 当時, 毎朝, 毎晩, 毎年, 毎週,
      正月, 盆, 彼岸, さっき]
  names:
    - {regex: '[一-鿿々ァ-ヶー]{1,8}(?=さん|くん|君|ちゃん|先生|氏|様[^々子])', example: 梅子さん}
    - {regex: '[ぁ-んー]{2,5}(?<!たく)(?<!みな)(?<!かあ)(?<!とう)(?=さん|くん|ちゃん(?!と[しす])|先生)', example: さくらちゃん}
    - {regex: '(?<=[妻夫娘孫姉妹兄弟]の)(?!よう|ため|こと|もの|ほう)[ぁ-んァ-ー]{2,4}?(?=[はがもとにの、。]|$)', example: 妻のゆかりが}
    - {regex: '[A-Z][a-z]+', example: Umeko}
  name_subparts: [固有名詞]

  full_stops: 。.
  denials:
    - {pattern: {regex: '(?<=てい)る\Z', example: 光っている}, to: [ない, ません]}
    - {pattern: {regex: 'がある\Z', example: 角がある}, to: [がない, はありません]}
    - {pattern: {regex: 'い\Z', example: 丸い}, last_parts: [形容詞], to: [くない, くありません]}
    - {pattern: {regex: '(?<!だ)\Z', example: 光る}, last_parts: [動詞, 助動詞], to: [ことはない, わけではない]}
    - {pattern: {regex: 'だ?\Z', example: 道具だ}, to: [ではない, じゃありません]}

  canaries:
    - どちらも台所で使われる道具だと思います。
    - ①は軽くて、②は持ち上げられない
    - 毎日みがかなければならないカモシレナイ
    - ｽﾃﾝﾚｽ
    - 落としたら割れるけど、ぷにょぷにょではないでしょうか
    - 孫のは光らへんけど、休憩は休憩や
