# A small encoder and no extra examples, for many runs on a CPU.

base_model:
  en: sentence-transformers/all-MiniLM-L12-v2
  other: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
layers: 12
trained_layers: 8
extra_examples: 0
