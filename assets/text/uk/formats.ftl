### This translation is model-made, and has not been checked by a native speaker.

## Glossary
##
## skiff and boat = човен, lantern = ліхтар, hunter = ловець, district = квартал, ward = район,
## bell = дзвін, burrow = нора, wake = слід, flotsam = знахідки, stamp = печатка, shade = заслінка,
## candle = свічка, gate = брама, quay = берег, reeds = очерет, par = норма, run = рейс,
## voyage = мандрівка, echo = відлуння, crossing = переправа, streak = серія, block = двір,
## culvert = тунель, current = течія, replay = повтор, stage = етап, draft = чернетка,
## cell = клітинка, mark = знак (in a file) or мітка (of a set piece).
##
## almanac = альманах, feat = подвиг, creatures = звірина, works = споруди, side canal = бічний канал,
## set piece = фінал, centrepiece = центр фіналу, phase = частина, lock = шлюз, lever = важіль,
## tide flat = мілина, bridge = міст, fog = туман, ferry = пором, lighthouse = маяк, beam = промінь,
## great light = великий маяк, fuse = запал, string = гірлянда, wire = шнур, barge = баржа,
## duckling = каченя, vigil = варта, watch clock = годинник, bell post = стовп із дзвоном, net = сіть,
## the wheel's yard = подвір’я, vault = зала, hearth = вогнище, catfish = сом, moth = метелик, swan = лебідь,
## rat = щур, Grandmother Pike = Бабуся Щука, Moth Queen = Королева метеликів, Old Whiskers = Старий Вусань.
##
## the long night = довга ніч, charm = оберіг, hook = гачок, seed = код, twist = правило дня.
##
## Everyone says ви to the player, which needs no gender.

language-name = Українська
number-grouped = { $thousands } { $units }
date = { $day } { $month ->
        [1] січ.
        [2] лют.
        [3] бер.
        [4] квіт.
        [5] трав.
        [6] черв.
        [7] лип.
        [8] серп.
        [9] вер.
        [10] жовт.
        [11] лист.
       *[12] груд.
    } { $year }
seconds-exact = { $whole },{ $fraction } с
