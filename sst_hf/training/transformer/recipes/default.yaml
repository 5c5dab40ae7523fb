# The default recipe. Copy it and edit the copy: keys that a recipe omits are taken from here.

base_model: # a Hub ID or a folder, or one for each language
  en: sentence-transformers/all-mpnet-base-v2
  other: sentence-transformers/paraphrase-multilingual-mpnet-base-v2
mecab_dictionary: null # for Japanese BERTs: ipadic or unidic_lite. null: the one that the checkpoint names, else ipadic
input_format: compact # compact: 鳥飛行機:飛ぶ. paper: 鳥[SEP]飛行機[SEP]飛ぶ
layers: 6 # keep only the lowest so many of a BERT, RoBERTa or MPNet. null: all
trained_layers: 3 # train only the top so many of those. null: everything, the embeddings too

epochs: 4
batch_size: 16 # over all devices together
learning_rate: 2.0e-4
head_learning_rate: 1.0e-3 # for the classifier. null: the same as the rest
warmup: 0.1 # the share of the steps in which the rate rises; it then falls linearly to 0
weight_decay: 0.01
dropout: 0.0 # null: the encoder's own
label_smoothing: 0.05
class_weights: false # weigh each score by its inverse frequency
merge_duplicates: true # an answer that n people gave is one example of weight √n
group_by_length: true # batch answers of like length, which saves padding
extra_examples: 4000 # model-written and derived ones, fresh for each epoch; none in the last, given 200 real answers

validation_share: 0.125 # of the people, held out to calibrate and measure the model. 0: train on all
patience: null # stop after so many epochs without a lower validation loss, and keep the best. null: never
mixed_precision: true # where the device has it
seed: 0
