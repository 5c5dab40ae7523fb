# Japanese, analysed by MeCab with UniDic. sst_hf/text/profile.py explains the fields.
# Examples are prepared text: normalised, with ① and ② for the pair's words.
fragments: # a name in angle brackets, within single quotes below, stands for its text here
  KANJI: '[^\W\d_a-zぁ-ヿ①②]' # as what it is not: the range of kanji takes milliseconds to compile
  FILLER: '(?:[\W①②]|どちら|どっち|いずれ|両方|両者|[二2]つ|この|とも|共通(?:点|している)?|共|似ている|えー?っ?と|うーん|点|ところ|[はもとのにが]|です)'
  SORRY: '(?:\W|すみません|すいません|ごめんなさい|ちょっと|よく|全く|まったく|全然|特に|とくに|何も|なにも|正直)'

pair_word: WORD
pair_letter: '(?<!<KANJI>)WORD(?!<KANJI>)' # 道 in 道筋 is another word
to_hiragana:
  - {regex: '[ァ-ー\W]+', example: ソラヲトブ}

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
  rewrites:
    - to: 、必要 # obligations, whose negative form denies nothing
      patterns:
        - regex: '(?:[な無](?:ければ|くては|くちゃ|いと|きゃ)|ねば)(?:ならな[いく]|いけな[いく]|なりません|いけません|ならぬ|だめ|ダメ|駄目)'
          example: 磨かなければならない
    - to: 、 # hedges of several words
      patterns:
        - {regex: '[んの](?:じゃ|では)ない(?!.)', example: 丸いんじゃない}
        - {regex: '(?:じゃ|では)(?:な[いく]|ありません)(?:か(?!ら)|っ?すか|でしょう|だろう|ですか|の?\?)', example: 道具ではないでしょうか}
        - {regex: 'かも(?:しれ|知れ)(?:ない|ません|ん)', example: 丸いかもしれない}
        - {regex: 'に(?:違い|ちがい)(?:ない|ありません)', example: 丸いに違いない}
        - {regex: '(?:だけ|ばかり)で[はも]?なく|のみならず', example: 丸いだけでなく軽い}
        - {regex: 'でしか(?:ない|ありません)', example: 道具でしかない}
        - {regex: '思いませんか', example: 丸いと思いませんか}
        - {regex: '(?:なんと|何と)なく(?=.{3})', example: なんとなく丸い形}
        - {regex: '自信[はが]?(?:ない|無い|ありません)', example: 自信はないが丸い}
        - {regex: '(?:間違|まちが)って[い]?たら(?:すみません|ごめん(?:なさい)?)', example: 間違っていたらすみません}
        - {regex: '(?:よく)?(?:わか|分か)(?:らない|りません|んない)(?:です)?(?:が|けど|けれど)', example: よく分からないけど丸い}
        - {regex: '気が(?:する|します)', example: 丸い気がする}
        - {regex: 'と(?:考え|かんがえ)(?:る|ます|ました|られ)', example: 道具だと考えます}
        - {regex: 'という(?:意味|特徴|性質|部分|面)', example: 丸いという特徴}
        - {regex: '(?:私|わたし|僕|自分|個人)(?:の(?:考え|意見|答え)(?:で|として)?|として|的に)は', example: 個人的には丸い}
        - {regex: '(?:答え|回答):', example: '答え:丸い'}
        - {regex: '(?:何|なに|なん)か(?!ら)', example: なんか丸い}
        - {regex: '(?:この)?(?:二|2|ふた)つ(?:とも|共|は|の(?:共通|類似|言葉|単語))', example: この二つは丸い}

  negation_comes_first: false
  classes:
    - {role: WORD, surfaces: [①, ②]}
    - {role: NEGATION, lemmas: [ない, 無い, ず, 無し, 皆無, 無縁]}
    - {role: BREAK, parts: [補助記号, 接続詞, 空白]}
    - {role: BREAK, subparts: [接続助詞]} # けど, ので
    - {role: BREAK, parts: [助動詞], form: 仮定} # たら, なら
    - {role: WRAPPING, parts: [助詞, 助動詞], except_lemmas: [れる, られる, せる, させる, たい, べし]}
    - role: WRAPPING # these frame an answer without adding to it
      lemmas: [何方, 両方, 両者, 双方, 共, 何れ, 御互い, 互い, 此の, 其の, 此れ, 其れ, 其々, 言う, 点, 所, 物, 事, 奴, 様, 訳, 方, 的, 性, さ,
        つ, 御, 達, 等, 有る, 居る, 為る, 成る, 仕舞う, 行く, 来る, 呉れる, 御座る, 似る, 類似, 共通, 同じ, 思う, 感ずる, 感じ,
        多分, 恐らく, 矢張り, 迚も, 凄い, 非常, 強いて, えー, えーと, あー, うーん, まあ, 一寸, 笑, 笑い, w, ww, www]

  shares: [0.15, 0.15, 0.15, 0.1, 0.05, 0.01]
  pieces:
    - {of: kanji, share: 0.5}
    - {of: reading, sizes: [2, 3], prefix: '~', share: 0.12}
    - {of: surface, sizes: [2, 3], end: '', share: 0.15}

  evidence: [length, wordless, contrast, negated share, known share]
  cues:
    contrast: # the two words are described separately
      needs: は
      when:
        - {regex: '[①②]と?は(?![①②]).+[①②]と?は', example: ①は軽くて②は重い}
        - {regex: '(?:一方|片方|前者)は.+(?:一方|片方|他方|後者)は', example: 前者は軽く後者は重い}
      unless:
        - {regex: 'どちらも|どっちも|両方|ともに|共に|似て|共通|同じ', example: ①は軽く②は重いがどちらも丸い}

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
