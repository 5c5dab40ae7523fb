caution.repeated answer:
  ja: 同じ回答の繰り返し
  en: The same answer is repeated
caution.mostly zeros or unreadable:
  ja: 0点か読めない回答が大半
  en: Most answers are zeros or unreadable
caution.another language:
  ja: 検査と異なる言語での回答
  en: Answered in another language
caution.keyword lists:
  ja: 単語の羅列
  en: Lists of keywords
caution.chatbot text:
  ja: チャットボットの文章らしい回答
  en: Text that reads like a chatbot's
caution.implausible speed:
  ja: 回答時間が不自然に短い
  en: Implausibly fast
caution.answers suit other items:
  ja: 別の項目に合う回答（ずれの疑い）
  en: Answers suit other items
