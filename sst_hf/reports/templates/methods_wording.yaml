# The Methods paragraph's sentences. They are worded so that a count of 1 needs no other form.
methods.and: {en: "; ", ja: "，"}
methods.count: {en: "{name}, n = {count:,}", ja: "{name} n = {count:,}"}
methods.kappa: {en: " (Cohen's κ = {kappa})", ja: "（Cohenのκ = {kappa}）"}

# Participants
methods.sst:
  en: >-
    Participants (N = {people:,}) took the Japanese version of the Semantic Similarity Test (Oka et al., 2024; original:
    Stamenković et al., 2019), which asks how the two words of each of {items} pairs are alike. Each answer earns {lowest}
    to {highest} points.
  ja: 参加者（N = {people:,}）は日本語版Semantic Similarity Test（Oka et al., 2024; 原版はStamenković et al., 2019）を受検し，{items}組の単語ペアそれぞれについて類似点を答えた。各回答は{lowest}点から{highest}点で採点された。
methods.test:
  en: Participants (N = {people:,}) gave open-ended answers to a {items}-item test ({name}). Each answer earns {lowest} to {highest} points.
  ja: 参加者（N = {people:,}）は{items}項目の自由回答式課題（{name}）に回答した。各回答は{lowest}点から{highest}点で採点された。
methods.withdrawn:
  en: A further {count:,} withdrew, and their data were erased.
  ja: このほかに{count:,}名が参加を撤回し，そのデータは消去された。
methods.excluded:
  en: We excluded {count:,} ({reasons}), which left {left:,} for all that follows.
  ja: "{count:,}名を除外し（{reasons}），以下では残る{left:,}名を対象とした。"
methods.groups: {en: "The groups were: {groups}.", ja: "群の内訳は，{groups}であった。"}
methods.no_group: {en: no group, ja: 群の指定なし}
methods.repeated:
  en: Of the participants, {count:,} took the test more than once, which gave {protocols:,} protocols (one person's answers in one session).
  ja: 参加者のうち{count:,}名は複数回受検し，プロトコル（1名の1回分の回答）は計{protocols:,}件であった。
methods.sessions: {en: "The sessions were: {sessions}.", ja: "実施回ごとの人数は，{sessions}であった。"}

# The models
kind.lexical: {en: a classifier of words and characters, ja: 語と文字の特徴に基づく分類器}
kind.transformer: {en: a fine-tuned transformer, ja: ファインチューニングしたTransformer}
kind.ensemble: {en: a lexical classifier combined with a fine-tuned transformer, ja: 語彙的分類器とTransformerのアンサンブル}
methods.software:
  en: Answers were scored automatically with sst-hf (The sst-hf developers, n.d.), and analysed with its version {version}.
  ja: 回答はソフトウェアsst-hf（The sst-hf developers, n.d.）で自動採点し，同バージョン{version}で分析した。
methods.model: {en: "The model ({identity}) was {kind}.", ja: "採点モデル（{identity}）は{kind}であった。"}
methods.one_of_models:
  en: One model ({identity}, {kind}) scored {count:,} of the answers.
  ja: 回答のうち{count:,}件は，モデル{identity}（{kind}）が採点した。
methods.published_data:
  en: It was trained on data that Oka et al. (2024) made public, but is not their model.
  ja: このモデルはOka et al.（2024）の公開データで学習したものであるが，同論文のモデルとは異なる。
methods.taught:
  en: It was also trained on distinct answers that raters had reviewed (n = {count:,}).
  ja: このモデルには，評定者が採点した回答{count:,}種類も学習させた。
methods.held_out:
  en: On {n:,} distinct answers held out during its development, its exact agreement with human scores was {agreed}.
  ja: 開発時に学習から除いて評価した回答{n:,}種類では，人による採点との一致率は{agreed}であった。
methods.held_out_before:
  en: Before that further training, on {n:,} distinct answers held out during its development, its exact agreement with human scores was {agreed}.
  ja: この追加学習の前のモデルでは，開発時に学習から除いて評価した回答{n:,}種類における人による採点との一致率は{agreed}であった。
methods.refitted:
  en: It was refitted on the raters' scores as the review went on (refits, n = {refits:,}), last on {count:,} distinct answers.
  ja: このモデルは確認の進行にあわせて評定者の得点で{refits:,}回再学習したもので，最後の学習には回答{count:,}種類を用いた。
methods.refit_measured:
  en: >-
    Its errors were estimated from {blind:,} of those, which were drawn at random and scored blind, and its threshold was
    set to aim at {target:.1%} agreement with the raters once the flagged answers were reviewed.
  ja: そのうち無作為に抽出してモデルの得点を伏せて採点した{blind:,}種類から誤りの数を推定し，要確認の回答を確認し終えたときに評定者との一致率が{target:.1%}となることを目標に閾値を定めた。
methods.never_measured:
  en: Its accuracy had not been established on held-out answers.
  ja: このモデルの精度は，学習に用いていない回答では事前に検証されていない。
methods.held_out_unknown:
  en: The study's records do not give its accuracy on held-out answers.
  ja: 学習に用いていない回答に対するこのモデルの精度は，本研究の記録には残っていない。

# Flags and review
methods.flag_rule:
  en: >-
    An answer was flagged for review if the model's confidence was below {threshold}, if its wording or form was one that
    the model cannot judge, or if the participant's answers as a whole looked invalid.
  ja: モデルの確信度が{threshold}未満の回答，モデルが判断できない表現や形式の回答，および回答全体の妥当性が疑われる参加者の回答を要確認とした。
methods.thresholds:
  en: the threshold in use (from {lowest} to {highest} in the course of the study)
  ja: その時点の閾値（研究期間を通じて{lowest}～{highest}）
methods.flag_everything: {en: Every answer that was not blank was flagged for review., ja: 空欄以外のすべての回答を要確認とした。}
methods.flag_everything_once:
  en: For part of the study, every answer that was not blank was flagged.
  ja: 研究の一部の期間は，空欄以外のすべての回答を要確認とした。
methods.none_flagged: {en: "Of {answers:,} answers, none was flagged.", ja: "全{answers:,}件の回答に要確認となったものはなかった。"}
methods.none_reviewed:
  en: Of {answers:,} answers, the flagged ones (n = {flagged:,}) kept the model's score without review.
  ja: 全{answers:,}件の回答のうち要確認となった{flagged:,}件は，評定者による確認を経ずにモデルの得点を用いた。
methods.all_reviewed:
  en: Of {answers:,} answers, the flagged ones (n = {flagged:,}) were all reviewed.
  ja: 全{answers:,}件の回答のうち要確認となった{flagged:,}件は，すべて評定者が確認した。
methods.some_reviewed:
  en: Of {answers:,} answers, {flagged:,} were flagged; raters reviewed {reviewed:,} of these, and the rest (n = {left:,}) kept the model's score.
  ja: 全{answers:,}件の回答のうち{flagged:,}件が要確認となり，{reviewed:,}件は評定者が確認し，残る{left:,}件はモデルの得点を用いた。
methods.released:
  en: Of those not reviewed, {count:,} had ceased to be flagged by the end of the study.
  ja: 未確認の回答のうち{count:,}件は，最終的には要確認の対象から外れていた。
methods.migrated:
  en: The study began in an earlier version, which kept only its latest flags, so any before those are not counted.
  ja: なお，本研究は最新の要確認の判定のみを保存する旧バージョンで開始したため，それ以前の判定は件数に含まれない。
methods.unreviewed: {en: All totals rest on the model's scores alone., ja: 合計点はすべてモデルの得点のみから算出した。}
methods.one_rater: {en: one rater, ja: 評定者1名}
methods.raters: {en: "{count:,} raters", ja: "評定者{count:,}名"}
methods.reviewed:
  en: >-
    In all, {who} scored {count:,} of the answers ({share:.1%}; identical answers together), and these scores replaced the
    model's; for {changed:,} they differed from the model's score at the time.
  ja: 全体では{who}が{count:,}件（{share:.1%}）を採点し（同一の回答は一括して採点），評定者の得点を採用した。このうち{changed:,}件は，その時点のモデルの得点と異なっていた。

# Agreement
methods.pair_blind:
  en: On the distinct answers that raters {first} and {second} both scored blind (n = {n:,}), their exact agreement was {agreed}.
  ja: 評定者{first}と評定者{second}が他の得点を伏せた状態でともに採点した回答{n:,}種類について，両者の一致率は{agreed}であった。
methods.pair_open:
  en: >-
    On the distinct answers that raters {first} and {second} both scored (n = {n:,}), their exact agreement was {agreed},
    but other scores were in view, so these ratings were not independent.
  ja: 評定者{first}と評定者{second}がともに採点した回答{n:,}種類について，両者の一致率は{agreed}であったが，他の得点が見える状態での採点であり，独立した評定ではない。
methods.no_pairs: {en: Inter-rater agreement was not assessed., ja: 評定者間の一致度は算出していない。}
methods.settling:
  en: Answers on which raters differed were sent back for review, with both scores in view.
  ja: 評定者間で得点が異なった回答は，両方の得点を示したうえで再確認の対象とした。
methods.disputed:
  en: Where the disagreement was not settled (n = {count:,} answers, {distinct:,} distinct), the score of whoever rated first was used.
  ja: 不一致が解消されていない回答{distinct:,}種類（{count:,}件）には，先に採点した評定者の得点を用いた。
methods.rater: {en: "Rater {number}", ja: "評定者{number}"}
methods.the_rater: {en: The rater, ja: 評定者}
methods.audit:
  en: "{who} scored a random sample of {n:,} of the study's answers with the model's score hidden; exact agreement with the model was {agreed}."
  ja: "本研究の回答から無作為に抽出した{n:,}件を，モデルの得点を伏せて{who}が採点したところ，モデルとの一致率は{agreed}であった。"
methods.audit_of_part:
  en: "{who} scored {n:,} answers, drawn at random from part of the data, with the model's score hidden; exact agreement with the model was {agreed}."
  ja: "データの一部から無作為に抽出した{n:,}件を，モデルの得点を伏せて{who}が採点したところ，モデルとの一致率は{agreed}であった。"
methods.audit_trained:
  en: "{who} scored a sample of {n:,} answers blind, but it was drawn from answers that include the model's training data, so its agreement with the model is no evidence of validity and is not reported."
  ja: "{who}は抽出した{n:,}件をモデルの得点を伏せて採点したが，抽出元にモデルの学習データが含まれるため，モデルとの一致度は妥当性の根拠とならず，報告しない。"
methods.audit_unknown:
  en: "{who} scored a sample of {n:,} answers blind, but it cannot be shown that they were held out from the model's training, so its agreement with the model is not reported."
  ja: "{who}は抽出した{n:,}件をモデルの得点を伏せて採点したが，それらがモデルの学習に使われていないことを確認できないため，モデルとの一致度は報告しない。"
methods.part_of_study:
  en: Answers that entered the study after the draw could not be in that sample.
  ja: 抽出の後に分析対象に加わった回答は，この標本の抽出対象になっていない。
methods.seen:
  en: Of that sample, {count:,} had been reviewed earlier with the model's score in view.
  ja: ただし，抽出した回答のうち{count:,}件は，それ以前にモデルの得点が見える状態で確認されていた。
methods.earlier_model: {en: "That sample tested an earlier model ({identity}).", ja: "この一致度は以前のモデル（{identity}）に対するものである。"}
methods.taught_sample:
  en: The sample includes answers on which the model was trained, which would inflate agreement.
  ja: 抽出した回答には追加学習に用いたものが含まれるため，この一致度は過大である。
methods.file:
  en: On the answers that had human scores beforehand (n = {n:,}), exact agreement with the model was {agreed}.
  ja: あらかじめ人が採点していた{n:,}件について，モデルとの一致率は{agreed}であった。
methods.file_without:
  en: That leaves out the participants whose answers belong to the data that the model was trained from (n = {count:,}).
  ja: この算出では，モデルの学習元のデータに回答が含まれる{count:,}名を除いた。
methods.file_taught:
  en: For the answers that the model was later taught (n = {count:,}), it uses the score first given.
  ja: 後にモデルに学習させた{count:,}件については，最初に与えられた得点を用いた。
methods.file_trained:
  en: >-
    Human scores were available beforehand, but those answers belong to the data that the model was trained from, so its
    agreement with them is no evidence of validity and is not reported.
  ja: あらかじめ人が採点した得点もあったが，それらの回答はモデルの学習元のデータに含まれるため，モデルとの一致度は妥当性の根拠とならず，報告しない。
methods.file_unknown:
  en: >-
    Human scores were available beforehand, but it cannot be shown that those answers were held out from the model's
    training, so its agreement with them is not reported.
  ja: あらかじめ人が採点した得点もあったが，それらの回答がモデルの学習に使われていないことを確認できないため，モデルとの一致度は報告しない。

# Blanks, cautions and results
methods.blanks:
  en: >-
    Blank answers (n = {count:,}) scored {lowest}. A protocol received no total if it was unfinished, lacked an item, or
    had a quarter or more of its items blank.
  ja: 空欄（{count:,}件）は{lowest}点とした。回答が途中で終わっている場合，項目が欠けている場合，および空欄が全項目の4分の1以上の場合は，合計点を算出しないこととした。
methods.blanks_zero:
  en: Blank answers (n = {count:,}) were taken as failures to answer and scored {lowest}, however many a participant left.
  ja: 空欄（{count:,}件）は答えられなかったものとみなし，その数にかかわらず{lowest}点とした。
methods.blanks_decided:
  en: A rater gave {count:,} of the blanks a score, which was used instead; these counted as answered.
  ja: ただし，空欄のうち{count:,}件には評定者が得点を与え，回答があったものとして扱った。
methods.incomplete:
  en: Of {protocols:,} protocols, {count:,} received no total, being incomplete.
  ja: "{protocols:,}件のプロトコルのうち，不完全であった{count:,}件については合計点を算出しなかった。"
methods.cautioned:
  en: The software marked {count:,} of the complete protocols as possibly invalid ({reasons}); these were retained.
  ja: 合計点のあるプロトコルのうち{count:,}件は，ソフトウェアにより妥当性に疑いがあるとされたが（{reasons}），分析に含めた。
methods.everyone: {en: The, ja: ""}
methods.earliest: {en: "Counting each participant once, by their earliest complete session, the", ja: 各参加者の最初の完答回のみを用いると，}
methods.uncautioned: {en: "Without the participants who had a possibly invalid protocol, the", ja: 妥当性に疑いのあるプロトコルをもつ参加者を除くと，}
methods.totals:
  en: "{opening} mean total was {mean} (SD = {sd}, n = {n:,})."
  ja: "{opening}合計点の平均は{mean}（SD = {sd}，n = {n:,}）であった。"
methods.omega: {en: " McDonald's ω total (one factor) was {omega};", ja: "McDonaldのω係数（1因子）はω = {omega}，"}
methods.alpha:
  en: Cronbach's α was {alpha};{omega} the standard error of measurement was {sem}.
  ja: Cronbachのα係数はα = {alpha}，{omega}測定の標準誤差は{sem}であった。
methods.retest:
  en: >-
    Between sessions {first} and {second} (n = {n:,}), the retest correlation was r = {r}; ICC(2,1) was {icc}; and the
    mean change was {gain}.
  ja: 実施回「{first}」と「{second}」の間（n = {n:,}）の再検査相関はr = {r}，ICC(2,1)は{icc}，平均変化量は{gain}であった。
