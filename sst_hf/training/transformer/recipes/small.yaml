# No extra examples, for many runs on a CPU.

item_tokens: false
layers: 12
trained_layers: 8

epochs: 4
batch_size: 16
learning_rate: 2.0e-4
head_learning_rate: 1.0e-3
warmup: 0.1
label_smoothing: 0.05
group_by_length: true
extra_examples: 0
