# What the rubric match needs to know of a language, when it is fitted.
en:
  # Words that say little of a criterion, beyond those that the language profile marks.
  slight: was were had did will would could should may might must i me my he she his her him or if then than when while
    which who what why how where from into about also just still such some any each something things thing get gets got
  # Ways to write one number.
  numbers: 0=zero 1=one 2=two 3=three 4=four 5=five 6=six 7=seven 8=eight 9=nine 10=ten 11=eleven 12=twelve 13=thirteen
    14=fourteen 15=fifteen 16=sixteen 17=seventeen 18=eighteen 19=nineteen 20=twenty 30=thirty 40=forty 50=fifty 60=sixty
    70=seventy 80=eighty 90=ninety 100=hundred 1000=thousand 1st=first 2nd=second 3rd=third 4th=fourth 5th=fifth
ja:
  slight: できる 出来る 使う ため よる られる れる せる
  numbers: 0=零 1=一 2=二 3=三 4=四 5=五 6=六 7=七 8=八 9=九 10=十 100=百 1000=千
