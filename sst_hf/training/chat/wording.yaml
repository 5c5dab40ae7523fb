prompt:
  en: |
    I am training an automatic scorer for a test of short written answers. Please write example answers, each with the score that an experienced human rater would give it under the rubric below.

    The scale is {scale}. Write the answers in {language}.

    What to write for each item
    {requests}
    - Write as real test takers do: mostly brief, some in full sentences, some casual, some with other spellings or small slips. Give the answers that many people would give first, then rarer ones.
    - Vary the vocabulary as much as you can. The scorer knows only the words that it has seen, so a new synonym is worth more than a new ending.
    - Score meaning, not wording. If an answer makes several points, the best one counts.

    How to reply
    - Put several answers with the same item and score on one line, with | between the fields. Use as many lines as you need:
      item | score | answer | answer | answer
    - Begin every line with the item's label, exactly as it stands in square brackets below.
    - Add no numbering or comments. After the last item, write END on a line of its own. If you run out of room, stop, and go on from there when I say "continue".

    The items and the rubric
    {items}
  ja: |
    短い自由記述の検査を自動採点するモデルを訓練します。下の採点基準に従って、回答例と、経験のある採点者がそれに付ける得点を書いてください。

    得点は {scale} です。回答例は{language}で書いてください。

    項目ごとに書くもの
    {requests}
    - 実際の受検者のように書いてください。多くは単語や短い句で、文で書く人、くだけた言い方の人、ひらがなやカタカナで書く人もいます。多くの人が書きそうな回答を先に、珍しい回答を後に挙げてください。
    - 語彙をできるだけ変えてください。モデルは見たことのある語しか分からないので、語尾の違いよりも新しい類義語のほうが役に立ちます。
    - 言い回しではなく意味で採点してください。複数の内容を含む回答は、最もよい内容で採点します。

    返答の形式
    - 項目と得点が同じ回答例を1行に並べ、| で区切ってください。何行になってもかまいません。
      項目 | 得点 | 回答例 | 回答例 | 回答例
    - どの行も、下の角かっこの中にある項目名で始めてください。
    - 番号や説明は付けないでください。最後の項目が終わったら、END とだけ書いた行を置いてください。書ききれないときはそこで止め、私が「続けて」と言ったら続きを書いてください。

    項目と採点基準
    {items}
prompt.pairs:
  en: |-
    - For a word pair, the test taker says how the two words are alike. Write about {count} answers: (a) for each criterion, its synonyms and paraphrases, and the particular ways in which people would put it; (b) other features that the two really share and that people would think of, scored like the nearest criteria; (c) about a third with the lowest score: a feature of only one of the words, something true of almost anything, a difference, a mere association, a personal experience.
  ja: |-
    - 単語ペアでは、受検者は2つの語がどのように似ているかを答えます。回答例を約{count}個書いてください。(a) 各基準の類義語、言い換え、具体的な言い方。(b) 基準にはないが2つの語に実際に共通し、人が思いつきそうな特徴（最も近い基準に合わせて採点）。(c) 全体の3分の1ほどは最低点の回答：片方の語だけの特徴、ほとんど何にでも当てはまること、相違点、単なる連想、個人的な経験。
prompt.questions:
  en: |-
    - For a question, write about {count} answers: (a) for each criterion, answers that say the same in other words, from a few words to a sentence or two; (b) answers for each score in between, if the scale has any; (c) about half with the lowest score: common misconceptions, answers that use the right terms wrongly or deny the right answer, answers that miss the main point, and answers that only repeat the question.
  ja: |-
    - 質問では、回答例を約{count}個書いてください。(a) 各基準と同じ内容を別の言葉で述べた回答（数語から1、2文まで）。(b) 中間の得点があれば、それぞれに当たる回答。(c) 全体の半分ほどは最低点の回答：よくある誤解、正しい用語を誤って使う回答や正答を否定する回答、要点が抜けた回答、質問を繰り返すだけの回答。
prompt.pair:
  en: 'Word pair: "{first}" and "{second}"'
  ja: 単語ペア：「{first}」と「{second}」
prompt.question:
  en: "Question: {question}"
  ja: 質問：{question}
prompt.criteria:
  en: "Score {score}: {criteria}"
  ja: "{score}点：{criteria}"
prompt.language:
  en: "the language of the items (ISO 639: {code})"
  ja: 日本語
reply.read:
  en: "Model-written examples: {count:,}, for {items:,} of the items. They are learnt from, and never tested on."
  ja: AIが書いた回答例：{count:,}個（{items:,}項目）。訓練にだけ使い、精度の測定には使いません。
reply.missing:
  en: 'Items without examples: {count:,}, such as {first}. Tell the chat model "continue", and add what it writes.'
  ja: 回答例のない項目が{count:,}個あります（{first} など）。チャットAIに「続けて」と伝え、その返答も加えてください。
reply.unread:
  en: "Lines left out, for want of an item of this test or a score of its scale: {count:,}, such as: {first}"
  ja: 項目名か得点がこの検査に合わない{count:,}行を除きました。例：{first}
reply.contradicted:
  en: "Answers left out because they were given two scores: {count:,}."
  ja: 2通りの得点が付いていた回答例を{count:,}個除きました。
reply.cut_off:
  en: "Answers left out because the reply breaks off there: {count:,}."
  ja: 返答が途切れた箇所の回答例を{count:,}個除きました。
reply.empty:
  en: "No examples were found. Paste the chat model's whole reply, whose lines look like this: {label} | 1 | an answer | another"
  ja: 回答例が見つかりません。チャットAIの返答をそのまま貼り付けてください。各行は次の形です：{label} | 1 | 回答例 | 回答例
reply.no_table:
  en: "{name} is not a table of examples, which has the columns {headers}. Save a pasted reply as a .txt file."
  ja: "{name} は回答例の表ではありません（必要な列：{headers}）。貼り付けた返答は .txt で保存してください。"
reply.too_long:
  en: "The reply is too long. The limit is {limit:,} characters."
  ja: 返答が長すぎます。上限は{limit:,}文字です。
