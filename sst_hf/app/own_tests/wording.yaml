# The sentences of a lab's own tests. Braces are Python format fields; in the form's own they are plain names.
tab.own: {en: Your own test, ja: 独自の検査}
own.choose: {en: "Test:", ja: 検査：}
own.new: {en: Make a new test, ja: 新しい検査を作る}
own.edit: {en: Edit this test, ja: この検査を編集する}
own.another: {en: Make another test, ja: 別の検査を作る}
own.about:
  en: Any test of short written answers can be scored, with word pairs or questions. Fill in the form, or the Excel template.
  ja: 単語ペアでも質問でも、短い自由記述の検査を採点できます。下の欄か、Excel のひな形に記入してください。
own.template: {en: Download the Excel template, ja: Excel のひな形をダウンロード}
own.upload: {en: Fill the form from a file, ja: 記入したファイルを読み込む}
own.upload_sure: {en: "Replace everything in the form, examples too, with this file?", ja: 回答例を含む入力内容を、すべてこのファイルの内容に置き換えますか。}
own.uploaded: {en: "Items read: {count}. Check them below, and save.", ja: "{count} 項目を読み込みました。下で確かめてから保存してください。"}
own.too_large: {en: "The file is too large. The limit is {megabytes} MB.", ja: "ファイルが大きすぎます。上限は {megabytes} MB です。"}
own.unreachable: {en: The app does not answer. Your form is still here; try again., ja: アプリが応答しません。入力内容は残っています。もう一度お試しください。}
own.step_items: {en: 1. The items and the rubric, ja: 1. 項目と採点基準}
own.name: {en: Name of the test, ja: 検査の名前}
own.language: {en: Language of the answers, ja: 回答の言語}
own.language_: {en: Tell from the text, ja: 自動で判定}
own.language_ja: {en: Japanese, ja: 日本語}
own.language_en: {en: English, ja: 英語}
own.language_und: {en: Another language, ja: その他の言語}
own.lowest: {en: Lowest score, ja: 最低点}
own.highest: {en: Highest score, ja: 最高点}
own.word: {en: "Word {number}", ja: "単語{number}"}
own.question: {en: Question, ja: 質問}
own.id: {en: "Its name in your files, if other", ja: 回答ファイルでの項目名（任意）}
own.criteria: {en: "Answers that earn {score}, one on each line", ja: "{score}点になる回答（1行に1つ）"}
own.remove: {en: Remove, ja: 削除}
own.remove_item: {en: "Remove item {number}", ja: "項目{number}を削除"}
own.add_pair: {en: Add a word pair, ja: 単語ペアを追加}
own.add_question: {en: Add a question, ja: 質問を追加}
own.step_examples: {en: 2. Examples from a chat model (optional), ja: 2. チャットAIに回答例を書かせる（任意）}
own.about_examples:
  en: >-
    The model knows only the words that it was shown, so examples make its first scores better. Paste the prompt into any
    chat model, and its reply here. The prompt holds your items and rubric, and nobody's answers. This app sends nothing.
  ja: モデルは見たことのある語しか分からないため、回答例があると最初の採点がよくなります。依頼文をお使いのチャットAIに貼り付け、返答をここに貼り付けてください。依頼文に含まれるのは項目と採点基準だけで、参加者の回答は含まれません。このアプリからは何も送信しません。
own.write_prompt: {en: Write and copy the prompt, ja: 依頼文を作ってコピー}
own.prompt: {en: The prompt appears here., ja: ここに依頼文が表示されます。}
own.copied: {en: The prompt is copied. Paste it into a chat model., ja: 依頼文をコピーしました。チャットAIに貼り付けてください。}
own.not_copied: {en: "The prompt is selected. Copy it, and paste it into a chat model.", ja: 依頼文を選択しました。コピーして、チャットAIに貼り付けてください。}
own.read_reply: {en: Read the pasted reply, ja: 貼り付けた返答を読み込む}
own.pasted: {en: "Paste the reply here, whole or in parts.", ja: ここに返答を貼り付けます（何回かに分けてもかまいません）。}
own.look_over: {en: You can look them over and edit them under each item above., ja: 上の各項目の下で、回答例を確かめたり直したりできます。}
own.examples: {en: "Model-written examples: {count}", ja: "AIが書いた回答例：{count}個"}
own.examples_for: {en: "Examples that earn {score}", ja: "{score}点の回答例"}
own.step_save: {en: 3. Save, ja: 3. 保存}
own.about_save:
  en: >-
    Saving opens the test's own page, where you score a study as usual. At first a person should check every answer. The
    model learns from your decisions in the Review tab, and says when the rest can be left to it. After an edit,
    studies that are still under review are scored again; your decisions stay.
  ja: 保存するとこの検査のページが開き、「まとめて採点」で採点できます。はじめはすべての回答が要確認になります。モデルは「確認」タブでの判定から学習し、残りを任せられるようになるとお知らせします。検査を編集すると、確認の途中の研究は採点し直されます（人の判定は残ります）。
own.save: {en: Save and open the test, ja: 保存して検査を開く}
own.delete: {en: Delete this test, ja: この検査を削除}
own.delete_sure: {en: "Delete this test, with its rubric and examples?", ja: この検査を、採点基準や回答例ごと削除しますか。}

own.fault.name: {en: Give the test a name., ja: 検査の名前を入力してください。}
own.fault.scale:
  en: The highest score must be above the lowest, by at most 100.
  ja: 最高点は最低点より大きくしてください（差は100まで）。
own.fault.no_items: {en: The test needs at least one word pair or question., ja: 単語ペアか質問を1つ以上入力してください。}
own.fault.item: {en: "Item {number} needs two words, or a question.", ja: "項目{number}には、2つの単語か質問が必要です。"}
own.fault.off_scale:
  en: "Item {number} has answers that earn {score}, which is not on the scale. Move or remove them."
  ja: "項目{number}に{score}点の回答がありますが、その得点は範囲外です。移すか消してください。"
own.fault.contradicted:
  en: "The example “{text}” stands under two scores. Remove one."
  ja: 回答例「{text}」に2通りの得点が付いています。どちらかを消してください。
own.fault.is_sst: {en: "These are the SST's items, for which the app has a model already.", ja: これは SST の項目です。SST には専用のモデルがあります。}
own.fault.name_taken: {en: Another test has this name. Choose a new one., ja: 同じ名前の検査があります。別の名前にしてください。}
own.fault.in_use:
  en: Studies were scored with this test's items and scale. To change those, give it a new name, and it is saved as a new test.
  ja: この検査の項目と得点範囲で採点した研究があります。変更する場合は名前を変えてください。新しい検査として保存します。
own.fault.has_studies: {en: This test has studies. Delete those first., ja: この検査で採点した研究があります。先に研究を削除してください。}
own.fault.gone: {en: That test is no longer there., ja: その検査は見つかりません。}
own.fault.no_model:
  en: This test's model is not here, so it cannot score new answers. Start the app with that model, or save the test under “Your own test”.
  ja: この検査のモデルがないため、新しい回答は採点できません。そのモデルを指定してアプリを起動するか、「独自の検査」タブでこの検査を保存してください。

try.model: {en: "Scored by the model {identity}.", ja: "採点に使うモデル：{identity}"}
try.model.first:
  en: It has learnt nothing from your studies' decisions; a study's own model is in the Review tab.
  ja: 研究での判定は学習していません。研究ごとのモデルは「確認」タブにあります。
unmeasured:
  en: This model was never measured against people's scores. Its scores are a first guess, and totals have no interval.
  ja: このモデルの精度は、人の採点と比べて測定されていません。得点は目安で、合計点に区間は付きません。
own.elsewhere:
  en: "That study is of another test, “{name}”. Choose that test at the top of the page, and it is open there."
  ja: これは別の検査「{name}」の研究です。ページ上部でその検査を選ぶと表示されます。

learning.unmeasured:
  en: >-
    The model refits as you decide (decisions learnt: {learnt:,}). Until it is measured, every answer is flagged. Every fifth
    card is drawn at random and hides the model's score, to measure it: {blind} of the {needed} that it needs first.
  ja: モデルは判定から自動で学習します（学習済み {learnt:,} 件）。精度を測定できるまでは、すべての回答が要確認です。測定のため、5枚に1枚は無作為に選び、モデルの得点を隠して出します（まず必要な {needed} 件のうち {blind} 件）。
learning.measured:
  en: >-
    About {accuracy:.1%} of all scores are right by now, as measured with {blind:,} blind cards. The pile shrinks as the
    model learns, and ends when at least {target:.0%} is likely.
  ja: 得点を隠して判定した {blind:,} 件からの推定では、現在、全体の約 {accuracy:.1%} が正しい得点です。学習が進むと要確認は減り、{target:.0%} 以上と見込めた時点で終わります。
learning.done:
  en: >-
    You can leave the other {rest:,} answers to the model. About {accuracy:.1%} of all scores are right, as measured with
    {blind:,} blind cards.
  ja: 残りの {rest:,} 件はモデルに任せられます。得点を隠して判定した {blind:,} 件からの推定では、全体の約 {accuracy:.1%} が正しい得点です。
