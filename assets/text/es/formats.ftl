### This translation is model-made, and has not been checked by a native speaker.

## Glossary
##
## skiff = esquife, boat = bote, lantern = farol, lamp = lámpara, hunter = cazador, district = barrio,
## ward = zona, town = ciudad, bell = campana, burrow = guarida, wake = estela, flotsam = hallazgos,
## stamp = sello, shade = tapa (verb: tapar), candle = vela, gate = portón, quay = muelle,
## reeds = juncos, par = par, run = partida, voyage = viaje, echo = eco, crossing = travesía,
## streak = racha, block = manzana, culvert = túnel, current = corriente, capsize = vuelco,
## replay = repetición, stage = etapa, backup = respaldo, draft = borrador, workshop = taller,
## cell = casilla, mark = símbolo, legend = leyenda, wall = pared, pad = mando, Tiled's tile = patrón,
## almanac = almanaque, feat = hazaña, goal = objetivo, side canal = canal lateral, set piece = final,
## centrepiece = pieza central, a set piece's mark = marca, piles = estacas, catfish = siluro,
## moth = polilla, swan = cisne, water rat = rata de agua, duckling = patito, lock = esclusa,
## lever = palanca, tide flat = bajío, lighthouse = faro, beam = haz, fog = niebla, ferry = balsa,
## barge = gabarra, fuse = mecha, string = guirnalda, string lantern = farolillo, wire = cable,
## vigil = guardia, watch clock = reloj, vault = bóveda, hearth = fogón, bell post = poste con campana,
## Grandmother Pike = Abuela Lucio, Moth Queen = Reina Polilla, Old Whiskers = Viejo Bigotes.
##
## the long night = la larga noche, charm = amuleto, hook = gancho, seed = semilla, twist = variante.

language-name = Español
number-grouped = { $thousands } { $units }
date = { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    } { $year }
seconds-exact = { $whole },{ $fraction } s
