# A test for sst-hf. Replace the examples with your own, then run:
#   sst-hf train --kind lexical --instrument THIS_FILE --output my-model
format_version: 1
name: My similarities test
language: # told from the text if empty; or an ISO 639 code, such as ja, en or fr
scale: [0, 1, 2] # whole numbers; a blank answer gets the lowest

items:
  # A word pair. Under each score, list answers that earn it.
  - words: [candle, torch]
    criteria:
      2: [they give light, sources of light, they light up the dark]
      1: [you can carry them, they get hot, used in a power cut]

  - words: [map, recipe]
    criteria:
      2: [they guide you to a goal, they give instructions]
      1: [printed on paper, you read them]

  # A free question. Files of answers name it by its id or by its text.
  - id: Q3
    question: Why do people keep a diary?
    criteria:
      2: [to remember what happened, to sort out their thoughts and feelings]
      1: [it is a habit, they like writing]
      0: [it has pages]
