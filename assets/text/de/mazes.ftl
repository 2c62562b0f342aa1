maze-at-cell = { $file }: Feld ({ $x }, { $y })
maze-fault = { $place }: { $cause }
maze-fault-in-row = { $place }: { $cause } (in `{ $row }`)

maze-unreadable = nicht lesbar: { $cause }
maze-file-too-large = die Datei ist größer als die erlaubten { $limit } MiB
maze-file-empty = die Datei ist leer
maze-no-cells = das Labyrinth hat keine Felder
maze-too-large = das Labyrinth hat { $width }x{ $height } Felder, erlaubt sind { $limit }x{ $limit }
maze-too-wide = das Labyrinth ist zu breit: Erlaubt sind { $limit }x{ $limit } Felder
maze-too-tall = das Labyrinth ist zu hoch: Erlaubt sind { $limit }x{ $limit } Felder
maze-unknown-format = das ist kein Labyrinth in einem Format, das das Spiel liest
maze-uneven-cells =
    { $count ->
        [one] { $count } Feld ergibt
       *[other] { $count } Felder ergeben
    } nicht { $rows ->
        [one] { $rows } Reihe
       *[other] { $rows } Reihen
    } der Breite { $width }

maze-is-replay = das ist ein Replay, kein Labyrinth
maze-is-backup = das ist ein Backup oder eine andere gzip-Datei, kein Labyrinth
maze-is-progress = das ist ein Spielstand, kein Labyrinth
maze-is-settings = das sind gespeicherte Optionen, kein Labyrinth
maze-is-draft = das ist ein Entwurf aus der Werkstatt, kein Labyrinth
maze-is-other-picture = das ist weder Text noch PNG: Speichere Bilder als PNG
maze-is-ldtk = das ist eine LDtk-Datei: Schalte dort den Export für Tiled oder „super simple“ ein und öffne die .tmx oder .csv eines Levels
maze-is-collection = das ist eine Level-Sammlung: Leg das gewünschte Level in eine eigene Datei
maze-is-collection-or-split = das ist eine Level-Sammlung: Leg das gewünschte Level in eine eigene Datei, oder entferne diese Zeile, falls es ein einziges Labyrinth ist

maze-unknown-symbol = { $symbol } steht nicht in der Legende
maze-unknown-symbol-among = { $symbol } steht nicht in der Legende, die { $known } und das Leerzeichen kennt
maze-blank-line = eine Leerzeile im Labyrinth: Entferne sie oder schreibe Wasser als ~
maze-stray-line = diese Zeile im Labyrinth ist keine seiner Reihen
maze-row-open = diese Reihe wurde als zum rechten Rand offen gedeutet
maze-row-padded = diese kurze Reihe wurde mit Kai aufgefüllt: Soll sie in einem Durchlass enden, schreibe dort ~
maze-row-uneven = diese Reihe hat { $count } { $count ->
        [one] Feld
       *[other] Felder
    }, andere haben { $width }
maze-lines-passed-over =
    das Raster wurde ab hier mit { $rows ->
        [one] { $rows } Reihe
       *[other] { $rows } Reihen
    } gelesen, ohne { $count ->
        [one] { $count } weitere Zeile
       *[other] { $count } weitere Zeilen
    }
maze-split-by-tabs = Tabulatoren wurden als Feldtrenner gedeutet
maze-split-by-commas = Kommas wurden als Feldtrenner gedeutet
maze-split-by-semicolons = Semikolons wurden als Feldtrenner gedeutet
maze-split-by-bars = senkrechte Striche wurden als Feldtrenner gedeutet
maze-split-by-spaces = Leerzeichen wurden als Feldtrenner gedeutet
maze-wide-cells = jedes Feld wurde als { $count } Zeichen breit gedeutet

maze-thin-walls = die Linien wurden als dünne Wände zwischen Feldern gedeutet
maze-thin-no-posts = erwartet wurden Pfosten mit Wänden dazwischen
maze-thin-no-bottom = das Labyrinth muss unter den letzten Feldern mit einer Pfostenzeile enden
maze-thin-expected-posts = hier wurde eine Pfostenzeile erwartet
maze-thin-expected-post = erwartet wurde ein Pfosten, nicht { $symbol }
maze-thin-expected-dash = erwartet wurde - oder ein Leerzeichen, nicht { $symbol }
maze-thin-expected-bar = erwartet wurde | oder ein Leerzeichen, nicht { $symbol }
maze-thin-wall-out-of-line = diese Wand steht mit keinem Pfosten in einer Linie
maze-thin-second-mark = dieses Feld hat schon ein anderes Zeichen
maze-thin-line-too-long = diese Zeile ist länger als die obere Wand

maze-other-version = dieses Viertel hat Version { $version }, das Spiel liest nur bis Version { $known }
maze-needs-version = { $symbol } ist ein Feld aus Version { $version }: Beginne dafür ein Text-Labyrinth mit der Zeile { $line } oder gib einem JSON-Viertel diese Version
maze-caption-too-long = erwartet wurde eine Zeile mit höchstens { $limit } Zeichen
maze-bad-percentage = `{ $key }` ist ein Prozentwert von { $least } bis { $most }
maze-bad-wall-bits = ein Feld ist eine ganze Zahl von 0 bis 31
maze-key-missing = `{ $key }` fehlt
maze-grid-key = das Raster wurde aus `{ $key }` gelesen
maze-key-left-out = `{ $other }` wurde ausgelassen: Gelesen wird nur das Raster in `{ $key }`
maze-bad-cell = ein Feld muss eine Zahl oder ein Zeichen sein
maze-bad-cell-or-collection = ein Feld muss eine Zahl oder ein Zeichen sein. Sonst ist das eine Level-Sammlung: Leg das gewünschte Level in eine eigene Datei
maze-list-needs-width = diese flache Liste verrät ihre Breite nicht: Schreibe { $example }
maze-list-cut = die Liste hat kein `width` und wurde in Reihen der Breite { $width } geteilt

maze-header-lacks-line = im Dateikopf fehlt die Zeile `{ $key } NUMBER`
maze-header-width = laut Dateikopf hat eine Reihe { $width } { $width ->
        [one] Feld
       *[other] Felder
    }
maze-header-height = der Dateikopf nennt { $height } { $height ->
        [one] Reihe
       *[other] Reihen
    }, es gibt aber { $rows }
maze-unknown-terrain = { $symbol } ist kein Gelände von Moving AI; dort gibt es . G S @ O T W

maze-png-damaged = das PNG ist nicht lesbar: { $cause }
maze-picture-too-large = das Bild ist größer als die erlaubten 4096x4096 Pixel
maze-picture-not-a-maze = dieses Bild ist kein Labyrinth mit Wänden in einer Farbe und Boden in einer anderen
maze-picture-margin = der helle Rand wurde als bloße Umrandung gedeutet
maze-picture-scaled = { $pixels } Pixel wurden als { $cells } Felder gedeutet
maze-picture-blurred = die Felder im Bild sind unscharf oder ungleich, und { $pixels } Pixel wurden als { $cells } Felder gedeutet

maze-legend-guessed = die Legende '{ $legend }' wurde erraten
maze-legend-unused = `{ $mark }` aus der Legende wurde nicht verwendet
maze-too-many-marks = das ist kein Labyrinth: Es hat über { $limit } verschiedene Zeichen
maze-cannot-guess = das ist kein Labyrinth, das sich erraten lässt
maze-no-wall = kein Zeichen sieht nach einer Wand aus
maze-wall-has-rival = `{ $mark }` wurde als Kai gedeutet, aber `{ $rival }` ist etwa ebenso wahrscheinlich
maze-wall-doubtful = `{ $mark }` wurde als Kai gedeutet, auch wenn wenig dafür spricht
maze-unknown-mark-quay = `{ $mark }` hat keine übliche Bedeutung und wurde als Kai gedeutet
maze-unknown-mark-water = `{ $mark }` hat keine übliche Bedeutung und wurde als Wasser gedeutet
maze-own-legend = `{ $mark }` wurde nach der Legende des Spiels gelesen
maze-edges-joined =
    { $count ->
        [one] Lücken an gegenüberliegenden Rändern wurden zu { $count } Durchlass verbunden
       *[other] Lücken an gegenüberliegenden Rändern wurden zu { $count } Durchlässen verbunden
    }
maze-edges-closed = Wasser an gegenüberliegenden Rändern wurde nicht verbunden: Dünne Wände schließen es ab

tiled-not-a-map = diese Tiled-Datei ist keine Karte
tiled-not-a-tileset = das ist kein Kachelsatz
tiled-not-a-template = das ist keine Objektvorlage
tiled-ends-too-soon = die Datei endet zu früh
tiled-bad-value = `{ $key }` darf nicht „{ $value }“ sein
tiled-not-orthogonal = die Karte ist „{ $orientation }“, muss aber orthogonal sein
tiled-no-tile-size = die Karte braucht `tilewidth` und `tileheight`
tiled-wrong-tile-count =
    erwartet { $rows ->
        [one] wurde { $rows } Reihe
       *[other] wurden { $rows } Reihen
    } mit { $width ->
        [one] { $width } Kachel
       *[other] { $width } Kacheln
    }
tiled-bad-tile-number = erwartet wurde die Nummer einer Kachel
tiled-cannot-unpack = die Ebene lässt sich nicht entpacken: { $cause }
tiled-unknown-compression = unbekannte Kompression `{ $name }`
tiled-unknown-encoding = unbekannte Kodierung `{ $name }`
tiled-bad-link = { $file } ist kein relativer Pfad zu einem Kachelsatz oder einer Vorlage
tiled-too-many-links = die Grenze für verknüpfte Dateien liegt bei { $count } und insgesamt { $limit } MiB
tiled-too-many-tilesets = erlaubt sind { $limit } Kachelsätze
tiled-too-many-tiles = die Ebenen sind entpackt größer als die erlaubten { $limit } MiB
tiled-too-many-objects = erlaubt sind { $limit } Ebenen, Chunks und Objekte
tiled-too-much-covered = Objekte bedecken mehr als die erlaubten { $limit } Felder
tiled-groups-too-deep = Gruppen dürfen höchstens { $limit } Stufen tief liegen
tiled-groups-too-large = die Gruppen sind für eine Datei dieser Größe zu tief verschachtelt
tiled-no-types = keine Kachel und kein Objekt hat einen Typ, der ein Feld benennt, etwa `quay` oder `lantern`, und keine Ebene heißt `walls`
tiled-unknown-type = der Typ `{ $name }` benennt kein Feld und wurde ausgelassen
tiled-polygon = ein Polygon kann keine Felder benennen: Nimm Rechtecke oder Punkte
tiled-outside-map = was außerhalb der Karte liegt, wurde ausgelassen
tiled-blanks-quay = leere Felder am Wasser wurden als Kai gedeutet
tiled-blanks-water = leere Felder am Wasser wurden als Wasser gedeutet

advice-watch-replay = { $finding }: Sieh es dir mit `replay FILE` an
advice-restore-backup = { $finding }: Spiel die Datei mit `restore FILE` ein oder entpacke sie
advice-merge-save = { $finding }: Führe die Datei per `restore FILE` mit deiner zusammen
advice-add-mark = { $finding }; mit --legend lässt es sich ergänzen
advice-name-marks = { $finding }: Benenne die Zeichen mit --legend
advice-name-wall = { $finding }: Benenne eines mit --legend
advice-say-which = { $finding }: Gib an, welches, etwa mit --legend '{ $mark }=quay'
advice-say-what = { $finding }: Gib an, was es ist, etwa mit --legend '{ $mark }={ $meaning }'
advice-if-walls = { $finding }: Falls es Wände zeichnet, ergänze --legend '{ $mark }=quay'
advice-if-edge-is-wall = { $finding }: Falls er eine Wand ist, ergänze --legend 'white=quay'
advice-if-blanks-are-water = { $finding }: Falls sie Wasser sind, ergänze --legend 'blank=water'
advice-if-blanks-are-quay = { $finding }: Falls sie Kai sind, ergänze --legend 'blank=quay'
