### This translation is model-made, and has not been checked by a native speaker.

## Glossary
##
## skiff and boat = лодка, lantern = фонарь, hunter = охотник, district = квартал, ward = район,
## bell = колокол, burrow = нора, wake = след, flotsam = находки, stamp = печать, shade = шторка,
## candle = свеча, gate = ворота, quay = берег, reeds = камыш, par = норма, run = рейс,
## voyage = плавание, echo = эхо, crossing = переправа, streak = серия, block = двор,
## culvert = туннель, current = течение, replay = повтор, stage = этап, draft = черновик,
## cell = клетка, mark = знак (in a file) or метка (of a set piece).
##
## almanac = альманах, feat = подвиг, creatures = живность, works = постройки, side canal = боковой канал,
## set piece = финал, centrepiece = центр финала, phase = часть, lock = шлюз, lever = рычаг,
## tide flat = отмель, bridge = мост, fog = туман, ferry = паром, lighthouse = маяк, beam = луч,
## great light = большой маяк, fuse = запал, string = гирлянда, wire = шнур, barge = баржа,
## duckling = утёнок, vigil = дозор, watch clock = часы дозора, bell post = столб с колоколом, net = сеть,
## the wheel's yard = подворье, vault = зал, hearth = очаг, catfish = сом, moth = мотылёк, swan = лебедь,
## rat = крыса, Grandmother Pike = Бабушка Щука, Moth Queen = Королева мотыльков, Old Whiskers = Старый Усач.
##
## the long night = долгая ночь, charm = оберег, hook = крючок, seed = код, twist = правило дня.
##
## Everyone says вы to the player, which needs no gender.

language-name = Русский
number-grouped = { $thousands } { $units }
date = { $day } { $month ->
        [1] янв.
        [2] февр.
        [3] марта
        [4] апр.
        [5] мая
        [6] июня
        [7] июля
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
       *[12] дек.
    } { $year }
seconds-exact = { $whole },{ $fraction } с
