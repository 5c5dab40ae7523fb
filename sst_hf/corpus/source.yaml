# The authors' files that are used: each one's path in their repository, and its SHA-256.
pilot:
  path: 1_PreExp_SST/Analysis/edited_dat/20230213_PreExp_SST_ClassifyAnswer_v5.1.xlsx
  sha256: ac74dea6ddbd3235930d7640ea0f6abde641c7d3968835495492e124f3915ff1
rubric:
  path: 1_PreExp_SST/Analysis/scoring_key/CreateSST_PreExp_SST_20230103_1258_ScoringKey_v5.1.xlsx
  sha256: 0d2b32ff8f20b653b2527b39f3d2fabc6ee2102df01e8c62706a45f49f9c3335
guide:
  path: 1_PreExp_SST/Analysis/scoring_key/CreateSST_PreExp_SST_20230103_1258_採点方法_v5.1.docx
  sha256: 1afdff30edad7d2ddfa010d80e28ee730f081c45745a8e0a3618e18fb9b768b6
demographics:
  path: 2_ExpA_SST/Analysis/edited_dat/20230313_dat_target_start_to_demographic.xlsx
  sha256: b56960eada9647b387fd4273d99f178ca56daff0a56e5da24ab2639353124d47
study1:
  path: 2_ExpA_SST/Analysis/edited_dat/20230412_edited_dat_after_aggregate_v0.1.xlsx
  sha256: 111c6e56146e26bde7f248e46c320dd085c98584491f38c8bb0978ff5ae745f5
study2:
  path: 3_ExpB_SST/Analysis/data/edited_dat/edited_dat_after_aggregate/data/20230516_edited_dat_aggregated_v0.1.xlsx
  sha256: 3f8140f0c456a219553b34ea9a945f4000feb39ea6a7a02493c082936fd6f7c6
