### This translation is model-made, and has not been checked by a native speaker.

## Glossary
##
## skiff = bote ("esquife" suggests a coffin), boat = barco, lantern = lampião, lamp = lanterna,
## hunter = caçador, district = bairro, ward = região, town = cidade, bell = sino, burrow = toca,
## wake = rastro, flotsam = achados, stamp = selo, shade = tampa (verb: tampar), candle = vela,
## gate = portão, quay = cais, reeds = juncos, par = meta, run = partida, voyage = viagem, echo = eco,
## crossing = travessia, streak = sequência, block = quarteirão, culvert = túnel, current = corrente,
## capsize = naufrágio, replay = replay, stage = fase, backup = backup, draft = rascunho,
## workshop = oficina, cell = célula, mark = símbolo, legend = legenda, wall = parede, pad = controle.
##
## Fluent counts zero as [one] in Portuguese, so a count that may be zero has a [0] form.

language-name = Português (Brasil)
number-grouped = { $thousands }.{ $units }
date = { $day } { $month ->
        [1] jan.
        [2] fev.
        [3] mar.
        [4] abr.
        [5] maio
        [6] jun.
        [7] jul.
        [8] ago.
        [9] set.
        [10] out.
        [11] nov.
       *[12] dez.
    } { $year }
seconds-exact = { $whole },{ $fraction } s
