# The default recipe, made for the SST and its many model-written examples.
# Copy it and edit the copy: keys that a recipe omits are taken from here.

base_model: # a Hub ID or a folder, or one for each language
  en: sentence-transformers/all-MiniLM-L12-v2
  other: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
mecab_dictionary: null # for Japanese BERTs: ipadic or unidic_lite. null: the one that the checkpoint names, else ipadic
input_format: compact # compact: 鳥飛行機:飛ぶ. paper: 鳥[SEP]飛行機[SEP]飛ぶ
item_tokens: true # under compact, 鳥飛行機: becomes one new token, which the classifier reads
trim_vocabulary: true # for a Japanese test, drop other languages' words from a SentencePiece vocabulary
layers: 4 # keep only the lowest so many of a BERT, RoBERTa or MPNet. null: all
trained_layers: null # train only the top so many of those. null: everything, the embeddings too

epochs: 6
batch_size: 32 # over all devices together
learning_rate: 2.0e-4
head_learning_rate: 2.0e-3 # for the classifier and the item tokens. null: the same as the rest
embedding_learning_rate: 1.0e-4 # for the other tokens' embeddings. null: the same as the rest
warmup: 0.06 # the share of the steps in which the rate rises; it then falls linearly to 0
weight_decay: 0.01
dropout: 0.0 # null: the encoder's own
label_smoothing: 0.03
class_weights: false # weigh each score by its inverse frequency
merge_duplicates: true # an answer that n people gave is one example of weight √n
group_by_length: false # batch answers of like length. It saves time with encoders other than BERT and RoBERTa
extra_examples: 16000 # model-written and derived ones, added to each epoch in turn
teacher_share: 0.7 # of an extra example's target, the share that comes from the lexical scorer and not from its label

validation_share: 0.125 # of the people, held out to calibrate and measure the model. 0: train on all
patience: null # stop after so many epochs without a lower validation loss, and keep the best. null: never
mixed_precision: true # where the device has it
seed: 0
