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
