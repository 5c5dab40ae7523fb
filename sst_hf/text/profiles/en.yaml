# English. sst_hf/text/profile.py explains the fields.
# Examples are prepared text: normalised, with ① and ② for the pair's words.
pair_word: '\bWORD(?:e?s)?\b'
spellings:
  - to: ''
    patterns:
      - {regex: "[’']", example: "don't"}
  - to: 'nt '
    patterns:
      - {regex: ' nt ', example: do nt fly}
zero_rules:
  no words:
    - {regex: '[^\w①②]*', example: '???'}
  repeats the pair:
    - {regex: '[\W①②]*', example: '①, ②'}
  gives up:
    - regex: '(?:sorry\W*)?(?:i(?: am|m| have)? )?(?:really )?(?:(?:dont|do not) know|dunno|idk|no (?:idea|clue)|not sure|pass|skip)\W*'
      example: sorry, i really dont know
words:
  tokens:
    - {regex: '[①②.,;!?]', example: ';'}
    - {regex: '[^\W①②]+', example: wings}
  classes:
    - role: NEGATION
      surfaces: [not, 'no', never, neither, nor, cannot, without, dont, doesnt, didnt, isnt, arent, wasnt, werent, cant,
        couldnt, wont, wouldnt, hasnt, havent, hadnt]
    - {role: BREAK, surfaces: ['.', ',', ';', '!', '?', but, and, because, so]}
    - {role: WRAPPING, surfaces: [a, an, the, both]}
    - role: WORD # these say little by themselves
      weight: 0.4
      surfaces: [they, them, their, theyre, it, its, you, your, we, our, is, are, am, be, been, being, have, has, do,
        does, can, to, of, in, 'on', at, for, with, as, by, that, this, these, those, there, very, really]
  endings:
    - {regex: '(?<=\w{3})(?:ing|ed|es|(?<!s)s|e)$', example: floating}
  shares: [0.15, 0.15, 0.15, 0.1, 0.05, 0.01]
  pieces:
    - {of: surface, sizes: [2, 3], share: 0.5}
    - {of: surface, sizes: [4, 5], share: 0.12}
  evidence: [length, wordless, contrast, negated share, known share]
  cues:
    contrast: {}
  denials:
    - {pattern: {regex: '^', example: alive}, to: ['not ']}
  canaries: ['Both are floating things, but they don’t swim.', '① and ② have NO handles', 'no']
