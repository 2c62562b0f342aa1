### This translation is model-made, and has not been checked by a native speaker.

## Glossary
##
## skiff and boat = лодка, lantern = фонарь, hunter = охотник, district = квартал, ward = район,
## bell = колокол, burrow = нора, wake = след, flotsam = находки, stamp = печать, shade = шторка,
## candle = свеча, gate = ворота, quay = берег, reeds = камыш, par = норма, run = рейс,
## voyage = плавание, echo = эхо, crossing = переправа, streak = серия, block = двор,
## culvert = туннель, current = течение, replay = повтор, stage = этап, draft = черновик,
## cell = клетка, mark = знак.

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
