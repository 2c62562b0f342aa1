### This translation is model-made, and has not been checked by a native speaker.

## Glossary
##
## skiff = Kahn, boat = Boot, lantern = Laterne, hunter = Jäger, district = Viertel, ward = Stadtteil,
## bell = Glocke, burrow = Höhle, wake = Kielspur, flotsam = Treibgut, stamp = Stempel, shade = Blende,
## candle = Kerze, gate = Tor, quay = Kai, reeds = Schilf, par = Zielzeit, run = Fahrt, voyage = Reise,
## echo = Echo, crossing = Überfahrt, streak = Serie, block = Block, culvert = Durchlass,
## current = Strömung, replay = Replay, stage = Etappe, workshop = Werkstatt, draft = Entwurf,
## maze = Labyrinth, cell = Feld, mark = Zeichen, save = Spielstand, backup = Backup,
## side canal = Seitenkanal, set piece = Finale, its phase = Teil, its mark = Marke,
## centrepiece = Herzstück, goal = Aufgabe, feat = Glanztat, almanac = Almanach, works = Bauten,
## catfish = Wels, moth = Motte, roost = Nest, lock = Schleuse, lever = Hebel, tide flat = Watt,
## lighthouse = Leuchtturm, beam = Strahl, great light = Leuchtfeuer, brazier = Feuerkorb,
## night ferry = Nachtfähre, fuse = Lunte, string = Girlande, string lantern = Lampion, barge = Schute,
## duckling = Küken, vigil = Nachtwache, watch clock = Wachuhr, bell post = Glockenpfahl, vault = Gewölbe,
## hearth = Herd, fountain = Fontäne, well = Brunnen, Grandmother Pike = Großmutter Hecht,
## Moth Queen = Mottenkönigin, Old Whiskers = der Alte Bartel.
##
## the long night = die lange Nacht, charm = Talisman, hook = Haken, seed = Startzahl, twist = Sonderregel.

language-name = Deutsch
number-grouped = { $thousands }.{ $units }
date = { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    } { $year }
seconds-exact = { $whole },{ $fraction } s
