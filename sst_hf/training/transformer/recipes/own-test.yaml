# For tests other than the SST. They have few examples, so this leans on what a larger encoder already knows.

base_model:
  en: sentence-transformers/all-mpnet-base-v2
  other: sentence-transformers/paraphrase-multilingual-mpnet-base-v2
item_tokens: false
layers: 6
trained_layers: 3

epochs: 4
batch_size: 16
learning_rate: 2.0e-4
head_learning_rate: 1.0e-3
warmup: 0.1
label_smoothing: 0.05
group_by_length: true
extra_examples: 4000
teacher_share: 0.0
