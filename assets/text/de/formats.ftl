### This translation is model-made, and has not been checked by a native speaker.

## Glossary
##
## skiff = Kahn, boat = Boot, lantern = Laterne, hunter = Jäger, district = Viertel, ward = Stadtteil,
## bell = Glocke, burrow = Höhle, wake = Kielspur, flotsam = Treibgut, stamp = Stempel, shade = Blende,
## candle = Kerze, gate = Tor, quay = Kai, reeds = Schilf, par = Zielzeit, run = Fahrt, voyage = Reise,
## echo = Echo, crossing = Überfahrt, streak = Serie, block = Block, culvert = Durchlass,
## current = Strömung, replay = Replay, stage = Etappe, workshop = Werkstatt, draft = Entwurf,
## maze = Labyrinth, cell = Feld, mark = Zeichen, save = Spielstand, backup = Backup.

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
