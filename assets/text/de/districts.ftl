district-wick-lane = Dochtgasse
district-wick-lane-hint = Zünde alle Laternen an, dann rudere zum Tor. Helles Wasser verrät dich.
district-bellfounders-yard = Hof der Gießer
district-bellfounders-yard-hint = Jeder Hof hat nur eine Zufahrt. Blende auf dem Rückweg die Lampe ab.
district-tallow-steps = Talgstiege
district-tallow-steps-hint = Aufgeschreckt krümmt sich der Hecht und schießt geradeaus. Weich aus!
district-bittern-beds = Dommelried
district-bittern-beds-hint = Schilf verbirgt dich, und der Hecht kann nicht hindurchsehen.
district-eelpie-bends = Aalsuppen-Winkel
district-eelpie-bends-hint = Sieht dich der Aal nicht mehr, folgt er deiner Kielspur. Im Schilf reißt sie ab.
district-claw-holm = Scherenwerder
district-claw-holm-hint = Die Krabbe bewacht die dunklen Laternen. Zeig dich, um sie wegzulocken.
district-pilings = Tausend Pfähle
district-pilings-hint = Auch Pfahlreihen sind Wände. Kein Jäger greift hindurch.
district-undershot-race = Am Mühlgraben
district-undershot-race-hint = Mit der Strömung hängst du jeden ab. Sie verwischt auch deine Kielspur.
district-millwheel = Mühlrad
district-millwheel-hint = Aufgeschreckt findet dich der Otter auch im Dunkeln. Fahr weite Schleifen.
district-twin-basins = Doppelbecken
district-twin-basins-hint = Fahr durch einen Durchlass hinaus, und du kommst gegenüber wieder herein.
district-heron-stairs = Reihertreppe
district-heron-stairs-hint = Wirst du gesehen, landet der Reiher vor dir. Achte auf seinen Schatten.
district-the-long-harbour = Der Lange Hafen
district-the-long-harbour-hint = Der ganze Hafen. Folge dem Pfeil zur nächsten dunklen Laterne.

district-footbridge-row = Brückenzeile
district-footbridge-row-hint = Brücken verbergen dich und laden die Blende. Fahr im Hellen von Brücke zu Brücke.
district-bunting-street = Wimpelstraße
district-bunting-street-hint = Rudere über eine Lunte, und ihre Girlande brennt. Die Flamme lockt Jäger fort.
district-fairground-cut = Kirmesgraben
district-fairground-cut-hint = Girlanden säumen deine Rückwege. Blende an jeder Lunte ab und zünde sie zuletzt.
district-duckpond-close = Am Ententeich
district-duckpond-close-hint = Führ die Küken zum Tor, je vier auf einmal. Auf hellem Wasser verraten sie dich.
district-grandmother-pike = Großmutter Hecht
district-grandmother-pike-hint = Zeig dich auf einer Geraden, die am Glockenpfahl endet. Taucht sie auf, bieg ab.
district-mist-meadows = Nebelwiesen
district-mist-meadows-hint = Nebel verbirgt dich im Hellen. Warte auf eine Nebelbank und quere in ihr den Damm.
district-whisker-drain = Bartelsiel
district-whisker-drain-hint = Eine Laterne neben dem Wels weckt ihn. Wach spürt er dich auch im Dunkeln.
district-sleepers-fen = Schläferbruch
district-sleepers-fen-hint = Blende bei den Schläfern ab und zünde die Laternen neben ihnen zuletzt an.
district-moth-hollow = Mottensenke
district-moth-hollow-hint = Motten löschen Laternen. Rudere mit offener Lampe hinein, um sie zu verscheuchen.
district-the-moth-queen = Die Mottenkönigin
district-the-moth-queen-hint = Sie fliegt zu deiner Lampe und hält, wenn du abblendest. Bring ein Netz zwischen euch.
district-lever-lock = Hebelschleuse
district-lever-lock-hint = Rudere über den Hebel: Das stellt die Schleusen um und sperrt die Jäger hinter dir ein.
district-three-pounds = Drei Kammern
district-three-pounds-hint = Abgeblendet gleitest du über Hebel hinweg. Öffne die Lampe nur zum Umstellen.
district-oil-wharf = Ölkai
district-oil-wharf-hint = Die Schute fährt nur auf helles Wasser, und nur, solange du in ihrer Nähe bist.
district-duckling-weir = Kükenwehr
district-duckling-weir-hint = Rudere an den Laternen hinauf und bring die Küken in der dunklen Strömung hinab.
district-the-great-wheel = Das Große Rad
district-the-great-wheel-hint = Erleuchte den Hof, dessen Flagge dran ist. Das Rad rast, solange man dich sieht.
district-cockle-flats = Muschelwatt
district-cockle-flats-hint = Bei Flut ist das Watt eine dunkle Abkürzung. Verlass es vor der Ebbe.
district-ferry-parade = Fährpromenade
district-ferry-parade-hint = Neben einer Nachtfähre bist du verborgen, auch auf hellem Wasser.
district-pilots-light = Lotsenfeuer
district-pilots-light-hint = Der Strahl zeigt dich auch im Dunkeln. Rudere hinter ihm her, von Brücke zu Brücke.
district-ebb-tow = Schlepp bei Ebbe
district-ebb-tow-hint = Die Schute bleibt in der tiefen Rinne. Kürz übers Watt ab, um sie zu überholen.
district-the-storm = Der Sturm
district-the-storm-hint = Bring die Flamme zum Leuchtfeuer. Sie verrät dich im Dunkeln, und Blitze auch.
district-rat-run = Rattengang
district-rat-run-hint = Ratten laufen über jeden dunklen Block. Erleuchte ihn ringsum, dann bleiben sie weg.
district-lamplit-vaults = Helle Gewölbe
district-lamplit-vaults-hint = Alles hell! Fahr abgeblendet von Brücke zu Brücke, hol alle Schlüssel und verschwinde.
district-pillar-hall = Säulenhalle
district-pillar-hall-hint = Die langen Mauern verbergen dich. Nur die Ratten sehen darüber hinweg.
district-watch-cellar = Wachkeller
district-watch-cellar-hint = Die Uhr läuft, solange das meiste brennt. Halte drei Keller, lass den Motten einen.
district-siphon-stairs = Dükertreppe
district-siphon-stairs-hint = Öffne ein Gewölbe, weck seinen Schläfer und sperr ihn mit dem Hebel wieder ein.
district-moth-eaten-gallery = Mottenstollen
district-moth-eaten-gallery-hint = Hier sind Motten Freunde. Blende ab und folge dem Dunkel, das sie ins Licht fressen.
district-powder-conduit = Pulverrinne
district-powder-conduit-hint = Eine Lunte erhellt ihren ganzen Stollen neu. Dreh die Runde schneller als die Motten.
district-old-whiskers = Der Alte Bartel
district-old-whiskers-hint = Jede Laterne stört ihn. Wird er unruhig, blende ab, bis er sich beruhigt.
district-swan-mere = Schwanenweiher
district-swan-mere-hint = Ein Schwan greift im Hellen den Nächstbesten an. Sorg dafür, dass es ein Jäger ist.
district-rime-walk = Raureifallee
district-rime-walk-hint = Die Alleen sind hell. Warte im Dunkeln und quere sie im ziehenden Nebel.
district-the-swannery = Der Schwanenhof
district-the-swannery-hint = Schwäne halten die Mitte von Jägern frei. Sei flink oder komm abgeblendet wieder.
district-royal-progress = Königliche Ausfahrt
district-royal-progress-hint = Motten fressen den Weg vor der Schute, und Schwäne bewachen, was noch hell ist.
district-two-towers = Turm und Turm
district-two-towers-hint = Zwei Strahlen streichen übers Wasser. Neben einer Fähre findet dich keiner.
district-ice-house = Eiskeller
district-ice-house-hint = Die Inseln sind nur bei Flut verbunden. Ratten warten nicht auf die Gezeiten.
district-the-queens-ducklings = Die Küken der Königin
district-the-queens-ducklings-hint = Eine Brücke verbirgt dich vor dem Strahl, aber nicht das Ende deiner Kükenschar.
district-the-long-frost = Der Lange Frost
district-the-long-frost-hint = Verbinde jede Fontäne durch lückenloses Licht mit dem Herd. Abgetrenntes Licht erfriert.

tile-quay = Kai
tile-lantern = Laterne
tile-water = Wasser
tile-start = Start
tile-gate = Tor
tile-bell = Glocke
tile-burrow = Höhle
tile-reeds = Schilf
tile-current-left = Strömung ←
tile-current-right = Strömung →
tile-current-up = Strömung ↑
tile-current-down = Strömung ↓
tile-catfish = Wels
tile-moth = Mottennest
tile-swan = Schwanennest
tile-rat = Rattenloch
tile-shut-lock = Schleuse (zu)
tile-open-lock = Schleuse (auf)
tile-lever = Hebel
tile-tide-flat = Watt
tile-lighthouse = Leuchtturm
tile-bridge = Brücke
tile-fog = Nebelbank
tile-ferry = Nachtfähre
tile-fuse = Lunte
tile-string-lantern = Lampion
tile-wire = Draht
tile-barge = Ölschute
tile-duckling = Küken
tile-key = Schlüssel
tile-watch-clock = Wachuhr
tile-first-mark = erste Marke
tile-second-mark = zweite Marke
tile-third-mark = dritte Marke
tile-boathouse = Bootshaus
tile-willow = hohle Weide
tile-wheel-hub = Radnabe
tile-great-light = Leuchtfeuer
tile-sleeper = Alter Bartel
tile-hearth = Herd

problem-no-start = es gibt keinen Start
problem-no-lanterns = es gibt keine Laternen zum Anzünden
problem-no-burrow = die Jäger brauchen eine Höhle am Fahrwasser des Kahns
problem-no-gate-in-reach = vom Start aus ist kein Tor erreichbar
problem-lanterns-out-of-reach =
    { $count ->
        [one] { $count } Laterne ist unerreichbar
       *[other] { $count } Laternen sind unerreichbar
    }
problem-too-many-hunters = es gibt { $count } Jäger, erlaubt sind { $limit }
problem-gates-out-of-reach =
    { $count ->
        [one] { $count } Tor ist unerreichbar
       *[other] { $count } Tore sind unerreichbar
    }
problem-bells-out-of-reach =
    { $count ->
        [one] { $count } Glocke ist unerreichbar
       *[other] { $count } Glocken sind unerreichbar
    }
problem-starts-out-of-reach =
    { $count ->
        [one] { $count } Start ist vom ersten abgeschnitten
       *[other] { $count } Starts sind vom ersten abgeschnitten
    }
problem-spare-starts =
    { $count ->
        [one] { $count } Start mehr, als vier Spieler brauchen
       *[other] { $count } Starts mehr, als vier Spieler brauchen
    }
problem-sealed-burrows =
    { $count ->
        [one] { $count } Höhle ohne Weg zum Kahn
       *[other] { $count } Höhlen ohne Weg zum Kahn
    }
problem-burrows-beside-start =
    { $count ->
        [one] { $count } Höhle sehr nah am Start
       *[other] { $count } Höhlen sehr nah am Start
    }
problem-hunters-in-corridor = in dem einen Kanal kommt man an keinem Jäger vorbei: Füge eine Schleife oder Glocke hinzu

problem-no-room-for-hunters = keine Jäger ergänzt: In dem einen Kanal käme man an keinem vorbei
problem-locks-without-lever = eine Schleuse hat keinen erreichbaren Hebel: Füge einen hinzu, mit /
problem-levers-without-lock = ein Hebel hat keine Schleuse: Füge eine hinzu, mit L oder J
problem-fuses-without-string = neben einer Lunte ist weder Lampion noch Draht
problem-catfish-never-wakes = ein Wels kann nie aufwachen: Keine Laterne neben ihm ist erreichbar
problem-too-many = dieses Feld kommt mehr als { $limit }-mal vor: { $cell }
problem-mixed-goals = ein Viertel hat nur eine Aufgabe: Küken, Schlüssel, eine Schute, eine Wachuhr oder ein Herzstück
problem-goal-needs-gate = die Schute oder die Küken brauchen ein Tor als Ziel
problem-barge-has-no-way = die Schute kommt zu keinem Tor: Schilf, Brücken, Watt und Strömungen halten sie auf
problem-goal-out-of-reach = ein Küken, ein Schlüssel oder eine Marke des Finales liegt für den Kahn unerreichbar
problem-vigil-without-moths = nichts löscht das Licht dieser Nachtwache: Füge ein Mottennest hinzu, mit M
problem-no-marks = das Finale braucht für jeden Teil eine Marke, und es fehlt: { $mark }
problem-marks-without-set-piece = die Marken 1, 2 und 3 bewirken nichts ohne das Herzstück eines Finales
problem-no-room-for-wheel = das Rad braucht rings um seine Nabe zwei Felder Wasser
problem-added-start = der Start fehlte und wurde ergänzt
problem-added-burrows =
    { $count ->
        [one] es gab keine brauchbare Höhle: { $count } Höhle ergänzt
       *[other] es gab keine brauchbare Höhle: { $count } Höhlen ergänzt
    }
problem-added-lanterns =
    { $count ->
        [one] { $count } Laterne auf erreichbares Wasser gesetzt
       *[other] { $count } Laternen auf erreichbares Wasser gesetzt
    }
problem-added-hunters = es gab keine Jäger: { $count } ergänzt
problem-added-par = die Zielzeit fehlte: auf { $seconds } s gesetzt
