### This translation is model-made, and has not been checked by a native speaker.

## Glossary
##
## skiff = bote ("esquife" suggests a coffin), boat = barco, lantern = lampião, lamp = lanterna,
## hunter = caçador, district = bairro, ward = região, town = cidade, bell = sino, burrow = toca,
## wake = rastro, flotsam = achados, stamp = selo, shade = tampa (verb: tampar), candle = vela,
## gate = portão, quay = cais, reeds = juncos, par = meta, run = partida, voyage = viagem, echo = eco,
## crossing = travessia, streak = sequência, block = quarteirão, culvert = túnel, current = corrente,
## capsize = naufrágio, replay = replay, stage = fase, backup = backup, draft = rascunho,
## workshop = oficina, cell = célula, mark = símbolo, legend = legenda, wall = parede, pad = controle,
## almanac = almanaque, feat = façanha, goal = objetivo, side canal = canal lateral, fleet = frota,
## set piece = desfecho, its phase = etapa, its mark = marco, centrepiece = peça central,
## catfish = bagre, moth = mariposa, swan = cisne, water rat = rato-d’água, duckling = patinho,
## lock = comporta, lever = alavanca, tide flat = baixio, ebb = vazante, fog = neblina, ferry = balsa,
## lighthouse = farol, beam = facho, fuse = estopim, string = varal, string lantern = luz de varal,
## wire = arame, barge = barcaça, vigil = vigília, watch clock = relógio, vault = câmara, yard = pátio,
## bell post = poste de sino, hearth = lareira, Grandmother Pike = Vovó Lúcia (from "lúcio"),
## Moth Queen = Rainha Mariposa, Old Whiskers = Velho Bigode, Mother Tansy = Dona Macela,
## Osk Withy = Zeca Taboa, Bettany Quern = Betânia da Mó, Dob Plumb = Bento Prumo.
##
## the long night = a longa noite, charm = amuleto, hook = gancho, seed = semente, twist = variante.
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
