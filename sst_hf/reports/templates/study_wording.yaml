# The study report's sentences. Braces are Python format fields.
sst: {en: Japanese Semantic Similarity Test, ja: 日本語版 Semantic Similarity Test}
report: {en: Scoring report, ja: 採点レポート}
participants: {en: Participants, ja: 参加者}
complete: {en: "{count:,} completed the test", ja: "うち完答 {count:,} 名"}
mean_total: {en: Mean total, ja: 合計点の平均}
alpha: {en: "Cronbach's α", ja: α係数}
too_few: {en: too little data, ja: データ不足}
by_person: {en: Reviewed, ja: 人が確認}
of_answers: {en: "{count:,} of {answers:,} answers", ja: "{answers:,} 件中 {count:,} 件"}
waiting: {en: Still flagged, ja: 要確認の残り}
waiting_note: {en: "answers, with repeats", ja: 件（同じ回答を含む）}
distribution: {en: Distribution of totals, ja: 合計点の分布}
axes: {en: "Total score (height: share of participants)", ja: 合計点（縦軸：参加者の割合）}
group.study: {en: This study, ja: 本研究}
group.reference: {en: Published pilot and Study 1, ja: 公開データ：予備調査と研究1}
group.pilot: {en: Published pilot, ja: 公開データ：予備調査}
group.study1: {en: Published Study 1, ja: 公開データ：研究1}
group.study2: {en: Published Study 2 (a retest), ja: 公開データ：研究2（再検査）}
cohorts_note:
  en: >-
    The published cohorts are adults who took the test online, scored by the test's authors (Oka et al., 2024). They
    are not population norms. Of Study 2's 80 people, 77 had taken Study 1.
  ja: 公開データは、オンラインで受検した成人の回答を検査の作成者が採点したものです（Oka et al., 2024）。母集団の標準値ではありません。研究2の80名のうち77名は研究1も受けています。
nobody_complete: {en: "Nobody completed the test, so there are no totals.", ja: 完答した参加者がいないため、合計点はありません。}
mean: {en: Mean, ja: 平均}
range: {en: Range, ja: 範囲}
items: {en: Items, ja: 項目分析}
item: {en: Item, ja: 項目}
scores: {en: Scores, ja: 得点の内訳}
points: {en: "Score {score}", ja: "{score}点"}
difficulty: {en: Difficulty (p), ja: 困難度（得点率）}
item_total: {en: Item–total r, ja: I-T相関}
alpha_without: {en: α if dropped, ja: 削除時のα}
items_note:
  en: >-
    From each person's earliest complete session. Difficulty is the mean, from 0 (the lowest score) to 1 (the highest), so a low value
    marks a hard item. The correlation is with the total of the other items.
  ja: 各参加者の最初の完答回から算出。困難度は、最低点を0、満点を1としたときの平均点で、小さいほど難しい項目です。I-T相関は、その項目を除いた合計点との相関です。
review_and_agreement: {en: Review and agreement, ja: 人による確認と一致度}
review_counts:
  en: "A person scored {reviewed:,} of {answers:,} answers, {changed:,} of them differently from the model at the time. Still in need of review, being flagged or disputed: {waiting:,}."
  ja: "{answers:,} 件のうち {reviewed:,} 件を人が採点し、そのうち {changed:,} 件がその時点のモデルの得点と異なりました。要確認のまま残っている回答は {waiting:,} 件です。"
agreement.audit: {en: Blind audit, ja: ブラインド評定}
agreement.file: {en: Human scores in the file, ja: ファイル内の人による採点}
accuracy: {en: Exact agreement, ja: 一致率}
cohen_kappa: {en: "Cohen's κ", ja: Cohenのκ}
quadratic_kappa: {en: Quadratic weighted κ, ja: 重み付きκ（2次）}
model_gave: {en: "Model {score}", ja: "モデル {score}点"}
person_gave: {en: "Person {score}", ja: "人 {score}点"}
agreement_note:
  en: >-
    The model's own scores, before any correction, on answers that are not blank. Intervals are bootstrapped over
    participants, if there are at least ten.
  ja: 空欄を除く回答について、修正前のモデルの得点と比べています。区間は参加者単位のブートストラップによります（10名以上の場合）。
no_agreement:
  en: >-
    Agreement between a person and the model has not been measured on held-out answers in this study. Reviewed answers cannot give it: they
    are the hard ones, and the model's score was in view. Run a blind audit, with sst-hf on your own computer.
  ja: この研究では、学習に使われていない回答での人とモデルの一致度をまだ測っていません。確認済みの回答は難しいものに偏り、モデルの得点も見えているため、一致度の算出には使えません。お使いのコンピュータの sst-hf でブラインド評定を行ってください。
methods: {en: "Methods, ready to paste", ja: 論文の「方法」に使える文章}
references: {en: References, ja: 引用文献}

protocols: {en: "{count:,} sessions in all", ja: "延べ {count:,} 回"}
excluded_note: {en: "Excluded people are in none of the figures: {count:,}.", ja: "除外した {count:,} 名は、どの値にも含まれません。"}
cautioned_note:
  en: "Complete protocols that carry a caution, and so may be invalid: {count:,}. They are kept, and the figures that they change are also given without those people."
  ja: "妥当性に注意が必要なプロトコル（1名の1回分の回答）が {count:,} 件あります。分析には含め、値が変わるものには、該当する参加者を除いた値も示します。"
uncautioned: {en: Without cautioned, ja: 要注意の参加者を除く}
everyone: {en: Everyone, ja: 全員}
earliest: {en: "Each person's earliest session", ja: 各人の最初の完答回}
once_note: {en: "Each person counts once, by their earliest complete session.", ja: 各参加者は、最初の完答回で1回だけ数えています。}

reliability: {en: Reliability, ja: 信頼性}
omega: {en: "McDonald's ω", ja: ω係数}
sem: {en: Standard error of measurement, ja: 測定の標準誤差}
reliability_note:
  en: >-
    From the final scores. All brackets hold 95% intervals: Feldt's for α, a bootstrap over people for ω, and χ² for the
    standard error, which is SD × √(1 − α). α is the raw one. ω is ω total, from one factor (minimum residual) of the items'
    Pearson correlations, with no item reversed.
  ja: 最終得点から算出。角括弧はすべて95%信頼区間です（αはFeldt法、ωは参加者単位のブートストラップ、標準誤差はχ²分布による）。標準誤差は SD × √(1 − α)、αは素点によるものです。ωは、項目間のPearson相関の1因子解（最小残差法、項目の逆転なし）による ω total です。

session: {en: Session, ja: 実施回}
sessions: {en: "Sessions: retest and practice", ja: 実施回間の比較（再検査信頼性と練習効果）}
named_session: {en: "Session {name}", ja: "実施回 {name}"}
kind_of.total: {en: Final scores, ja: 最終得点}
kind_of.model_total: {en: "Model's scores", ja: モデルの得点}
kind_of.human_total: {en: Human scores in the file, ja: ファイル内の人による得点}
retest_r: {en: Retest r, ja: 再検査相関 r}
gain: {en: Mean change, ja: 平均変化量}
sessions_note:
  en: >-
    From the people with a total in both sessions. ICC(2,1) is for absolute agreement and ICC(3,1) for consistency, both of
    a single session (Shrout & Fleiss, 1979). The change is the second session minus the first. It is the practice effect
    only if nothing else happened between them. dz is the change over its own SD.
  ja: 両実施回の合計点がある参加者から算出。ICC(2,1)は絶対一致、ICC(3,1)は一貫性の級内相関です（単一測定、Shrout & Fleiss, 1979）。変化量は後の実施回から前の実施回を引いた値で、その間に介入などがなければ練習効果にあたります。dzは変化量をそのSDで割った値です。
scatter_note:
  en: The plot has the final totals. A larger dot is more people, and those above the dashed line gained.
  ja: 図は最終得点の合計点です。点が大きいほど人数が多く、破線より上は得点が上がった人です。
no_retest:
  en: No sessions are compared. That needs from 2 to 12 sessions, and 4 people with a total in two that follow each other.
  ja: 実施回間の比較には、2～12の実施回と、連続する2回の両方に合計点がある参加者4名以上が必要です。
trained_note:
  en: The model was trained from data that include these people's answers, so its totals are closer to the human ones than they would be for new people.
  ja: モデルの学習元のデータにこれらの参加者の回答が含まれるため、モデルの合計点は、新しい参加者の場合よりも人による合計点に近くなっています。
taught_note:
  en: The model was taught raters' scores of these answers, so its totals are not independent of the final ones.
  ja: モデルはこの研究の評定者の得点を学習しているため、モデルの合計点は、最終得点と独立ではありません。

group: {en: Group, ja: 群}
groups: {en: Groups, ja: 群間の比較}
change_between: {en: "Change, {first} → {second}", ja: "変化量 {first} → {second}"}
difference: {en: Difference in means, ja: 平均値の差}
hedges: {en: "Hedges' g", ja: Hedgesのg}
groups_note:
  en: >-
    From the final scores. A box spans the middle half, with the median; its line spans the range. The difference has Welch's
    interval, and g one from the noncentral t distribution. Neither is adjusted for multiple comparisons.
  ja: 最終得点から算出。箱は四分位範囲と中央値、線は範囲です。差の区間はWelch法、gの区間は非心t分布によります。多重比較の補正はしていません。

measures: {en: Other measures, ja: 他の指標との相関}
correlation_with: {en: "Pearson's r with the total", ja: 合計点とのPearsonのr}
measures_note:
  en: >-
    Each person counts once, by their earliest complete session that has the measure. If the columns agree, the result does
    not depend on who scored. Fisher's intervals are not adjusted for the number of measures. A correlation with a coded
    category, such as 1 and 2 for sex, has no meaning beyond two codes.
  ja: 各参加者は、その指標がある最初の完答回で1回だけ数えています。列の間で値が近ければ、結果は採点の方法に左右されません。区間はFisherのz変換により、多重比較の補正はしていません。3つ以上のカテゴリを数値で表した列との相関には意味がありません。

agreement.raters: {en: Between raters, ja: 評定者間の一致度}
blind: {en: blind, ja: ブラインド}
not_blind: {en: not blind, ja: 他の得点が見える状態}
on_audit: {en: the blind audit's sample only, ja: ブラインド評定の標本のみ}
raters_note:
  en: >-
    On the answers that both scored, before any dispute was settled. If these are the flagged ones, they are harder than
    the rest. Ratings that were not blind are not independent.
  ja: 両者が採点した回答について、不一致を解消する前の得点から算出。要確認の回答だけの場合、他の回答より難しいものに偏ります。ブラインドでない評定は独立ではありません。
standing.trained:
  en: The model was trained on answers of this study, so these figures are too high, and no evidence of validity.
  ja: モデルは本研究の回答で学習しているため、これらの値は過大であり、妥当性の根拠になりません。
standing.unknown:
  en: It cannot be shown that the model was not trained on these answers, so these figures are no evidence of validity.
  ja: モデルがこれらの回答で学習していないことを確認できないため、これらの値は妥当性の根拠になりません。

oddities: {en: Figures that may look odd, ja: 値を読むときの注意}
odd.few_people: {en: "With fewer than 30 people, α and ω are very uncertain. Read their intervals.", ja: 30名未満では、αとωは非常に不安定です。信頼区間を見てください。}
odd.negative_alpha:
  en: α is below zero, because the items correlate negatively on average. That happens by chance with few or very similar people. Read it as no evidence of reliability.
  ja: 項目間の相関が平均して負であるため、αが負になっています。人数が少ないか参加者がよく似ていると偶然に起こります。信頼性の根拠がないと解釈してください。
odd.low_alpha:
  en: α is low. It depends on how much people differ, so a uniform sample lowers it. The standard error of measurement depends on that less.
  ja: αが低めです。αは個人差の大きさに左右されるため、均質な標本では低くなります。測定の標準誤差はその影響を受けにくい指標です。
odd.no_omega: {en: "ω is not given. It needs from 3 to 100 items that vary, and more people than items.", ja: ωは算出していません。得点にばらつきのある項目が3～100あり、人数が項目数より多いことが必要です。}
odd.omega_apart:
  en: ω differs from α. ω gives every item the same variance and lets their loadings differ, so it can lie on either side of α when some items are weak.
  ja: ωとαに差があります。ωは各項目を標準化し、因子負荷の違いを認めるため、弱い項目があるとαより高くも低くもなります。
odd.cautions_matter:
  en: α is clearly higher with the cautioned protocols. A few people who score low on every item make the items correlate. Check those protocols before you report it.
  ja: 要注意のプロトコルを含めるとαが明らかに高くなります。全項目で低得点の人が少数いると、項目間の相関が見かけ上高まります。報告の前にそれらの回答を確認してください。
odd.constant_item: {en: "An item on which everyone has the same score has no correlation (–), and is left out of ω.", ja: 全員が同じ得点の項目には相関がなく（–）、ωの算出からも除いています。}
odd.negative_item:
  en: An item has a negative correlation with the rest. A small one is usually chance. For a large one, check that item's column and scores.
  ja: 他の項目の合計と負の相関をもつ項目があります。小さい値はたいてい偶然です。大きい場合は、その項目の列と採点を確認してください。
odd.icc_below_r:
  en: ICC(2,1) is below the retest r, because it counts a change in the mean or the spread as disagreement.
  ja: ICC(2,1)は平均やばらつきの変化も不一致とみなすため、再検査相関より低くなっています。
odd.negative_icc:
  en: An ICC is below zero, because totals differ more between sessions than between people. Check that the IDs mean the same people in both.
  ja: 個人差より実施回間の差のほうが大きいため、ICCが負になっています。両実施回で同じIDが同じ人を指しているか確認してください。
odd.no_kappa: {en: "κ is undefined (–) where both sides gave every answer one and the same score.", ja: 双方がすべての回答に同じ1つの得点をつけた場合、κは定義されません（–）。}
odd.low_kappa: {en: "κ is low though agreement is high, because nearly all answers have one score, and chance would then agree often.", ja: ほとんどの回答が同じ得点であるため偶然の一致が多く、一致率が高くてもκは低くなっています。}
