### This translation is model-made, and has not been checked by a native speaker.

## Glossary
##
## skiff and boat = barque, lantern = lanterne, hunter = chasseur, district = quartier, ward = faubourg,
## bell = cloche, burrow = terrier, wake = sillage, flotsam = trouvailles, stamp = tampon, shade = volet,
## candle = bougie, gate = porte, quay = quai, reeds = roseaux, par = objectif, run = partie,
## voyage = voyage, echo = écho, crossing = traversée, streak = série, block = îlot, culvert = tunnel,
## current = courant, replay = replay, stage = étape, workshop = atelier, draft = brouillon,
## maze = labyrinthe, cell = case, mark = signe, save = sauvegarde, backup = archive,
## almanac = almanach, feat = exploit, goal = mission, side canal = canal annexe, set piece = finale,
## centrepiece = pièce maîtresse, a set piece's mark = repère, lamplighter = porte-falot, piles = pieux,
## catfish = silure, moth = phalène, swan = cygne, water rat = rat d’eau, duckling = caneton,
## lock = écluse, lever = levier, tide flat = vasière, lighthouse = phare, beam = faisceau, fog = brume,
## ferry = bac, barge = péniche, fuse = mèche, string = guirlande, string lantern = lampion, wire = fil,
## vigil = veille, watch clock = horloge, vault = voûte, hearth = âtre, bell post = poteau à cloche,
## Grandmother Pike = Mémé Brochet, Moth Queen = Reine des Phalènes, Old Whiskers = Vieux Moustachu.
##
## the long night = la longue nuit, charm = talisman, hook = crochet, seed = graine, twist = variante.

language-name = Français
number-grouped = { $thousands } { $units }
date = { $day } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }
seconds-exact = { $whole },{ $fraction } s
