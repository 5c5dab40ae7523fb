# Any language without a profile of its own, read by its characters. sst_hf/text/profile.py explains the fields.
# Examples are prepared text: normalised, with ① and ② for the pair's words.
pair_word: '(?<!\w)WORD(?!\w)'
zero_rules:
  no words:
    - {regex: '[^\w①②]*', example: '???'}
  repeats the pair:
    - {regex: '[\W①②]*', example: '①, ②'}
words:
  tokens:
    - {regex: '[①②.,;!?、。\u3400-\u9fff]', example: 飞}
    - {regex: '[^\s①②\x03\u3400-\u9fff!-/:-@\[-`{-~、。]+', example: légères}
  classes:
    - {role: BREAK, surfaces: ['.', ',', ';', '!', '?', 、, 。]}
  shares: [0.15, 0.15, 0.15, 0.1, 0.05, 0.01]
  pieces:
    - {of: surface, sizes: [2, 3], share: 0.5}
    - {of: surface, sizes: [4, 5], share: 0.12}
  evidence: [length, wordless, contrast, negated share, known share]
  cues:
    contrast: {}
  canaries: ['① et ② sont très légers, non ?', 'Оба ЛЕТАЮТ', 都会飞。]
