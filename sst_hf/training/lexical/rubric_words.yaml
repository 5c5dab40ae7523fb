# What the rubric match needs to know of a language, when it is fitted.
en:
  # Words that say little of a criterion, beyond those that the language profile marks.
  slight: was were had did will would could should may might must i me my he she his her him or if then than when while
    which who what why how where from into about also just still such some any each something things thing get gets got
  # Ways to write one number.
  numbers: 0=zero 1=one 2=two 3=three 4=four 5=five 6=six 7=seven 8=eight 9=nine 10=ten 11=eleven 12=twelve 13=thirteen
    14=fourteen 15=fifteen 16=sixteen 17=seventeen 18=eighteen 19=nineteen 20=twenty 30=thirty 40=forty 50=fifty 60=sixty
    70=seventy 80=eighty 90=ninety 100=hundred 1000=thousand 1st=first 2nd=second 3rd=third 4th=fourth 5th=fifth
  # Everyday words that can stand for one another, with the forms that the profile's endings miss. Model-written.
  synonyms:
    stop=stopped=stopping=halt=cease=terminate=end=finish=quit begin=beginning=began=start=commence=initiate
    make=made=create=produce=generate=form=build=built=construct change=alter=modify=convert=transform=translate=turn
    increase=rise=raise=grow=gain decrease=reduce=lower=lessen=decline=diminish=shrink
    fall=fell=drop=dropped=dropping=descend=sink big=bigger=biggest=large=larger=largest=huge=great=greater
    small=smaller=smallest=little=tiny fast=faster=quick=quicker=quickly=rapid=rapidly=speedy
    slow=slower=slowly=gradual=gradually hot=hotter=warm=warmer=warmth=heat=thermal cold=colder=cool=cooler=chill=chilly
    strong=stronger=strength=powerful weak=weaker=feeble heavy=heavier=weight=weigh easy=easier=easily=simple=simpler
    difficult=hard=harder=tough same=equal=equally=identical=equivalent=alike
    different=differ=difference=distinct=unequal near=nearer=nearby=close=closer far=farther=further=distant
    middle=centre=center=central=midpoint top=peak=summit edge=border=boundary
    part=piece=portion=section=segment=component whole=entire=complete=total many=multiple=several=numerous
    forever=endless=endlessly=infinite=infinitely=indefinitely always=constant=constantly=continuous=continually
    before=earlier=prior=previous after=later=afterwards=subsequent move=movement=motion=travel=flow
    carry=carries=carried=transport=transfer=transmit=convey send=sent=deliver receive=obtain=acquire
    give=gave=given=provide=supply=supplies absorb=soak=uptake release=emit remove=delete=discard=eliminate=erase
    add=insert=append keep=kept=store=hold=held=retain=save=preserve=maintain contain=include=comprise
    join=connect=link=attach separate=split=divide mix=combine=merge=blend break=broke=broken=damage=crack destroy=kill
    die=died=dead=death live=alive=living=life protect=defend=guard=shield prevent=avoid=block allow=let=permit=enable
    help=aid=assist=support need=require=necessary want=wish=desire use=utilise=utilize=employ
    find=found=locate=search=seek choose=chose=chosen=select=pick decide=determine check=test=verify=examine=inspect
    show=shown=display=indicate=reveal=demonstrate hide=hid=hidden=conceal see=saw=seen=look=watch=view=observe=notice
    hear=heard=listen say=said=tell=told=speak=talk ask=request answer=reply=respond=response
    think=thought=believe=assume=suppose know=knew=known=understand=realise=realize=aware remember=recall=memory
    learn=learnt=study teach=taught=instruct=educate guide=lead=direct control=regulate=manage=govern
    repeat=loop=iterate return=restore arrange=sort=order=organise=organize measure=calculate=compute
    buy=bought=purchase cost=price money=cash cheap=cheaper=inexpensive expensive=costly job=work=task
    goal=aim=purpose=target=objective result=outcome=effect=consequence method=way=technique=procedure
    rule=law=regulation problem=issue=trouble error=mistake=fault=bug right=correct=accurate=true
    wrong=incorrect=false=untrue good=better=best bad=worse=worst=poor safe=safety=secure
    danger=dangerous=risk=risky=hazard=unsafe harm=harmful=hurt=injure ill=illness=sick=sickness=disease cure=heal=treat
    medicine=medication=drug food=nutrient=nourishment=nutrition eat=ate=eaten=consume=edible animal=creature
    person=people=human=individual child=children=kid country=countries=nation town=city=cities house=home
    road=street=path=route car=vehicle=automobile ship=boat=vessel sea=ocean earth=world=planet=globe
    ground=soil=land=dirt air=atmosphere=atmospheric sun=solar=sunlight=sunshine moon=lunar rain=rainfall=precipitation
    light=bright=shine=glow=illuminate dark=darkness=dim sound=noise smell=odour=odor=scent liquid=fluid
    vapour=vapor=steam melt=thaw freeze=froze=frozen=solidify burn=burnt=combustion=fire=flame wet=damp=moist=moisture
    dry=dried=dries clean=wash energy=power pull=attract=attraction push=repel spin=spinning=rotate=rotation=revolve
    tilt=lean=slant=incline=angle bend=bent=curve round=circle=circular=sphere=spherical expand=stretch=swell
    squeeze=compress hit=strike=collide=collision spread=diffuse=scatter=disperse reflect=bounce
    copy=copies=duplicate=replicate amount=quantity size=length speed=velocity=pace place=location=position=site
    kind=type=category item=element=entry information=data picture=image=photo tool=instrument=device=implement
    clothes=clothing=garment happy=glad=pleased=joy sad=unhappy=upset angry=mad=cross=annoyed
    afraid=scared=frightened=fear worry=worried=anxious=nervous surprise=shock embarrassed=ashamed feeling=emotion
    lie=lying=lied=deceive=trick=fool pretend=fake steal=stole=stolen=rob=theft fight=fought=battle=war=conflict
    escape=flee try=tried=attempt improve=enhance important=essential=vital
ja:
  slight: できる 出来る 使う ため よる られる れる せる
  numbers: 0=零 1=一 2=二 3=三 4=四 5=五 6=六 7=七 8=八 9=九 10=十 100=百 1000=千
