# Tohoku's newer BERT, fine-tuned whole at a rate that is usual for BERT. It has not been measured.

base_model: tohoku-nlp/bert-base-japanese-v3
mecab_dictionary: unidic_lite
input_format: paper
layers: null
trained_layers: null

epochs: 6
batch_size: 32
learning_rate: 5.0e-5
embedding_learning_rate: null
dropout: null
extra_examples: 4000
teacher_share: 0.0
