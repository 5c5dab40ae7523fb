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
names_doubts: true
other_language:
  - {regex: '[\u0400-\u0eff\u3041-\u30ff\u4e00-\u9fff\uac00-\ud7a3]', example: どちらも光る}
  - {regex: '\b(?:l[ao]s dos|amb[ao]s|les deux|on peut|beide[ns]?|entramb[ei]|os dois|allebei)\b', example: las dos dan luz}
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
        couldnt, wont, wouldnt, hasnt, havent, hadnt, aint, dinnae, disnae, cannae, isnae, nae, nowt]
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
  shapes:
    both: [both, each, either, neither, two, too, also]
    alike: [alike, similar, same, like, common, share]
    one: [one, other, former, latter, first, second]
    unlike: [different, differ, opposite, unlike, whereas, while, only, just]
    speaker: [i, im, ive, id, me, my, mine]
    third: [he, she, his, her, him, hes, shes]
    relative: [mother, mum, mom, father, dad, wife, husband, son, daughter, brother, sister, grandson, granddaughter,
      grandma, grandad, grandpa, grandmother, grandfather, nan, gran, aunt, uncle, cousin, niece, nephew, friend,
      neighbour, neighbor]
    past: [was, were, had, did, went, got, saw, took, gave, came, lost, fell, bought, told, said, wrote, broke, ate]
    occasion: [yesterday, today, tomorrow, last, ago, once, sunday, christmas, birthday, holiday, years]
    asking: [what, why, who, where, how, please, could, would, will, sorry, doctor, nurse, question, test]
  names:
    - {regex: '(?<=[a-z,] )[A-Z][a-z]+|(?<=M[rs]\. )[A-Z][a-z]+|(?<=Mrs\. )[A-Z][a-z]+|[A-Z][a-z]+(?= [A-Z][a-z])', example: my wife Enid}
  denials:
    - {pattern: {regex: '^', example: alive}, to: ['not ']}
  canaries: ['Both are floating things, but they don’t swim.', '① and ② have NO handles', 'no']
