# Why an answer was flagged, or got no points: the `note` column's keys.
note.empty: {en: (blank), ja: （空欄）}

# The scoring guide's zeros
note.no words: {en: No words, ja: 言葉になっていない}
note.repeats the pair: {en: Only repeats the pair, ja: 単語の繰り返し}
note.unfinished: {en: Unfinished, ja: 書きかけ}
note.does not know: {en: Does not know, ja: 「わからない」という回答}
note.gives up: {en: Gives up, ja: 回答の放棄}

# The sentence's form
note.one word only: {en: May speak of only one of the two words, ja: 片方の単語だけについて述べている可能性}
note.each word apart: {en: 'May describe each word by itself, or how they differ', ja: 各単語の個別の説明や相違点の可能性}
note.personal story: {en: May be a personal experience, ja: 個人的な経験の可能性}
note.aside: {en: 'May be a remark to the examiner, and no answer', ja: 検査者への発言など、回答ではない可能性}
note.links the words: {en: May link the two words without saying how they are alike, ja: 共通点ではなく2語の関係を述べている可能性}
note.word list: {en: May be a list of words or a chain of associations, ja: 単語の羅列や連想の可能性}
note.breaks off: {en: May break off before saying anything, ja: 途中で終わっている可能性}

# The words
note.other language: {en: In another language, ja: 別の言語での回答}
note.sounds alike: {en: 'Only sounds like a known word: perhaps a wrong kanji', ja: 読みだけが一致（誤変換の可能性）}
note.unfamiliar: {en: Words that the model does not know, ja: モデルが知らない表現}

# The model's confidence
note.doubtful feature: {en: Unsure whether this earns any points, ja: 得点になる回答か判断が難しい}
note.between scores: {en: 'Earns points, but unsure how many', ja: 得点はあるが、何点か判断が難しい}
note.all are reviewed: {en: Every answer is sent to review, ja: すべての回答が確認の対象}
