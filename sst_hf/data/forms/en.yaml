# Model-written sentence frames, from which the form reader learns English.
# ① and ② are the pair's words, in either order. A name in braces is filled from `slots`; a 2 after it means another
# entry, and without it the same one again. Entries are separated by |.
slots:
  V: give warmth|hold water|have wheels|grow over time|keep you safe|make a noise|need looking after|can be opened|carry people|come from plants|float|move fast|cost money|tell a story|help you find things|break easily|protect what is inside|have a handle|are used for cutting|are made of metal|are round|are alive|can be dangerous|take a long time to build|show you where you are|get hot|run on power|store information|bring people together|let you see further|wear out|are found outdoors|stop you from falling|do not last|never end|are hard to get out of|can't be stopped|change shape when heated|were invented by people|go up and down|are kept in a cupboard|look alike|feel soft|are painted
  S: gives warmth|holds water|has wheels|grows over time|keeps you safe|makes a noise|needs looking after|can be opened|carries people|comes from plants|floats|moves fast|costs money|tells a story|helps you find things|breaks easily|protects what is inside|has a handle|is used for cutting|is made of metal|is round|is alive|can be dangerous|takes a long time to build|shows you where you are|gets very hot|runs on power|stores information|is for eating|is a machine|is an animal|lives in the sea|is big|doesn't move|has a lid
  N: tools|animals|a kind of food|containers|means of transport|sources of heat|furniture|works of art|living things|things you wear|ways of sending a message|shelter|round shape|sharp edges|energy|growth|a barrier|something to sit on|used in the kitchen|made by hand|heavy|soft and warm|protection from the weather
  M: wood|steam|people|words|a motor|water|string|the wind|money|glass|children|a key|the garden|music|sand
  DO: open|carry|wash|hold|buy|read|break|climb|fill|follow|share|lose|ride|turn on|fold
  DID: bought|lost|broke|carried|painted|found|saw|had|made|dropped|used to keep|always wanted|never liked|fixed|climbed|sold|gave me|worked with|burnt
  K: round|water|fly|tool|grow|heat|sharp|food|move|metal|bright|hold|alive|paper|long|sound|cat|hat|bat|rain|train|brain|moon|spoon
  A: a|a|an|the|the|
  BOTH: both|both|they both|they|they|both of them|the two|these both|each of them can be said to|you could say they
  HEDGE: I think|I guess|maybe|um,|well,|I'd say|not sure, but|I suppose|I don't know, maybe|my teacher said|in my opinion|I believe|er, I mean,|they look different but|I would say that|I feel like
  BUT: ' but|, but| and|, and|,|;|.| while|, whereas| although'
  WHO: I|I|I|we|my wife|my husband|my mother|my dad|my son|my daughter|our neighbour|my grandson|my friend|she|he|grandma|my brother
  WHEN: last year|yesterday|when I was a child|in the war|on holiday|every Sunday|this morning|years ago|for my birthday|at school|once|
  PLEASE: can we stop now|can I go home|could you say that again|please be quiet|is it lunch time yet|how many more are there|what is this test for|can I have some water|leave me alone|next question please|do I have to answer this|where is the toilet|are we nearly done|could you close the window|who are you|why are you asking me
  WEARY: I'm tired|my head hurts|sorry|doctor|it's cold in here|this is silly|I can't hear you|oh dear|I've had enough|I need my glasses|this is too hard|nurse
  STOP: "||.|!"
frames:
  answer:
    - '{BOTH} {V}{STOP}|{BOTH} {V}{STOP}|{V}|{V}|{N}|{N}|{S}|both are {N}{STOP}|they are {N}|they''re both {N}|things that {V}|something that {S}|it {S}'
    - '{HEDGE} {BOTH} {V}{STOP}|{HEDGE} they are {N}|{HEDGE} {N}|you can {DO} them|you {DO} them both|you have to {DO} them|people {DO} them|we {DO} them|we use them for {M}'
    - '{A} ① and {A} ② both {V}{STOP}|①s and ②s {V}|both {A} ① and {A} ② are {N}|{A} ① and {A} ② are alike because they {V}|you can {DO} {A} ① and {A} ②'
    - '{A} ① {S} and so does {A} ②|{A} ① {S}{BUT} {A} ② {S} too|{A} ① {S}{BUT} {A} ② does as well|{A} ① {S}{BUT} {A} ② also {S}|{A} ① {S}{BUT} {A} ② {S}'
    - '{A} ① {S} with {M}{BUT} {A} ② {S} with {M2}|{A} ① {S} with {M}, {A} ② with {M2}|{A} ① is like {A} ② because it {S}|like {A} ①, {A} ② {S}|{A} ① {S} just as {A} ② does'
    - 'one is {M} and one is {M2}, but both {V}|{A} ① {S}{BUT} {A} ② {S2}, but they both {V}|each {S}|each one {S}|neither {S}|neither of them {S}|either one {S}'
    - '{BOTH} {V} and {V2}{STOP}|{V}, {V2}|{N}, {N2}|{N}, {N2} and they {V}|they {V}, don''t they|don''t they both {V}?|because they {V}|they {V} when you {DO} them'
    - '{WHO} {DID} one {WHEN}, and they both {V}|the similarity is that they {V}|what they have in common is {M}|both were made from {M}|how they {V}|the way they {V}|{M}|for {M}'
    - 'they are both {N}{STOP}|they are both {K}|they are both {M}|{BOTH} have a {K}|{BOTH} can {DO}|both are used to {DO} {M}|{A} ① and {A} ② are {N}|they are the same {K}'
    - '{A} ① is a {K} and so is {A} ②|{A} ① is {N}{BUT} so is {A} ②|{A} ① has {M} and so has {A} ②|{A} ① is a {K}{BUT} {A} ② is too'
  one word only:
    - '{A} ① {S}{STOP}|{A} ① {S}{STOP}|{A} ① {S}{STOP}|①s {V}{STOP}|①s are {N}|well, {A} ① {S}|you can {DO} {A} ①|you {DO} {A} ① with {M}|only {A} ① {S}'
    - '{HEDGE} {A} ① {S}|{A} ① {S} and {S2}|just one of them {S}|the first one {S}|{A} ① {S}, I don''t know about {A} ②'
  each word apart:
    - '{A} ① {S}{BUT} {A} ② {S2}{STOP}|{A} ① {S}{BUT} {A} ② {S2}{STOP}|①s {V}{BUT} ②s {V2}|{A} ① {S} but {A} ② doesn''t|①s {V} but ②s don''t|{A} ① is for {M}{BUT} {A} ② is for {M2}'
    - 'one {S}{BUT} the other {S2}|not alike, one {S} and one {S2}|they are different, {A} ① {S}|you {DO} {A} ①{BUT} {A} ② {S}|you {DO} one and you {DO2} the other'
  personal story:
    - '{WHO} {DID} one {WHEN}{STOP}|{WHO} {DID} {A} ① {WHEN}{STOP}|{WHEN} {WHO} {DID} {M}|my ① {S}|{WHO} {DID} {A} ① that {S}|{WHO} {DID} {M} {WHEN} and {DID2} it'
    - 'I like {N}|I love ①s|I hate them|it reminds me of {M} {WHEN}|mine {S}|my house {S}|{WHO} {S}|{WHO} used to {DO} {M} {WHEN}|I {DO} my ① {WHEN}'
  aside:
    - '{PLEASE}|{PLEASE}?|{WEARY}, {PLEASE}|{WEARY}|this room {S}, {PLEASE}|could you {DO} that for me|can I {DO} this|do we have to {DO} this|what does ① mean|your pen {S}, doesn''t it'
  links the words:
    - 'you {DO} {A} ① with {A} ②|{A} ① is in {A} ②|you put {A} ① on {A} ②|you use {A} ① to {DO} {A} ②|{A} ① {S} next to {A} ②|{A} ① of ②s|you need {A} ① for {A} ②'
  breaks off:
    - '{BOTH} have a|they are both|both are used to|{BOTH} can|{A} ① and {A} ② are|{HEDGE} they are the'
  word list:
    - '{K}, {K}, {K}, {K}, {K}, {K}, {K}|{K} {K} {K} {K} {K} {K} {K}|①, {K}, {K}, {K}, {K}, ②|{K}, {K}, {K}, {K}, {K}, {K}, {K}, {K}, {K}, {K}, {K}, {K}'
