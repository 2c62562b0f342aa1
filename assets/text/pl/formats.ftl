### This translation is model-made, and has not been checked by a native speaker.

## Glossary
##
## skiff and boat = łódka, lantern = latarnia, hunter = łowca, district = rewir, ward = dzielnica,
## bell = dzwonek, burrow = nora, wake = ślad, flotsam = znaleziska, stamp = pieczątka,
## shade = osłona, candle = świeczka, gate = brama, quay = nabrzeże, reeds = trzciny, par = norma,
## run = rejs, voyage = podróż, echo = echo, crossing = przeprawa, streak = seria, block = kwartał,
## culvert = przepust, current = nurt, replay = powtórka, stage = etap, draft = szkic, cell = pole,
## mark = znak, side canal = boczny kanał, set piece = finał, its phase = część, its mark = znacznik,
## centrepiece = serce finału, goal = cel, feat = wyczyn, almanac = almanach, works = budowle,
## catfish = sum, moth = ćma, roost = gniazdo, lock = śluza, lever = dźwignia, tide flat = mielizna,
## lighthouse = latarnia morska, beam = snop światła, great light = Wielka Latarnia,
## brazier = kosz z ogniem, night ferry = nocny prom, fuse = lont, string = girlanda,
## string lantern = lampion, barge = barka, duckling = kaczątko, vigil = warta, watch clock = zegar warty,
## bell post = słup z dzwonem, vault = loch, hearth = palenisko, Grandmother Pike = Babka Szczupakowa,
## Moth Queen = Królowa Ciem, Old Whiskers = Stary Wąsacz.
##
## the long night = długa noc, charm = amulet, hook = haczyk, seed = ziarno, twist = reguła dnia.

language-name = Polski
number-grouped = { $thousands } { $units }
date = { $day } { $month ->
        [1] sty
        [2] lut
        [3] mar
        [4] kwi
        [5] maj
        [6] cze
        [7] lip
        [8] sie
        [9] wrz
        [10] paź
        [11] lis
       *[12] gru
    } { $year }
seconds-exact = { $whole },{ $fraction } s
