# Oka, Kusumi & Utsumi (2024). What the paper leaves unsaid is the default of `transformers.Trainer`.

base_model: cl-tohoku/bert-base-japanese
mecab_dictionary: ipadic
input_format: paper
item_tokens: false
trim_vocabulary: false
layers: null
trained_layers: null

epochs: 10
batch_size: 32
learning_rate: 2.0e-4
head_learning_rate: null
embedding_learning_rate: null
warmup: 0.0
weight_decay: 0.01
dropout: null
label_smoothing: 0.0
class_weights: true
merge_duplicates: false
group_by_length: false
extra_examples: 0
teacher_share: 0.0

validation_share: 0.125
patience: 3
