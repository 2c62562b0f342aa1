maze-at-cell = { $file } : case ({ $x }, { $y })
maze-fault = { $place } : { $cause }
maze-fault-in-row = { $place } : { $cause } (dans `{ $row }`)

maze-unreadable = lecture impossible : { $cause }
maze-file-too-large = le fichier dépasse la limite de { $limit } Mio
maze-file-empty = le fichier est vide
maze-no-cells = le labyrinthe n’a aucune case
maze-too-large = le labyrinthe fait { $width }x{ $height } cases, et la limite est de { $limit }x{ $limit }
maze-too-wide = le labyrinthe est trop large : la limite est de { $limit }x{ $limit } cases
maze-too-tall = le labyrinthe est trop haut : la limite est de { $limit }x{ $limit } cases
maze-unknown-format = ce n’est pas un labyrinthe dans un format que le jeu sait lire
maze-uneven-cells =
    { $count ->
        [one] { $count } case ne fait
       *[other] { $count } cases ne font
    } pas { $rows ->
        [one] { $rows } rangée
       *[other] { $rows } rangées
    } de { $width }

maze-is-replay = c’est un replay, pas un labyrinthe
maze-is-backup = c’est une archive ou un autre fichier gzip, pas un labyrinthe
maze-is-progress = c’est une sauvegarde de progression, pas un labyrinthe
maze-is-settings = c’est une sauvegarde de réglages, pas un labyrinthe
maze-is-draft = c’est un brouillon de l’atelier, pas un labyrinthe
maze-is-other-picture = ce n’est ni du texte ni un PNG : enregistre l’image en PNG
maze-is-ldtk = c’est un fichier LDtk : active son export Tiled ou « super simple », puis ouvre le .tmx ou le .csv d’un niveau
maze-is-collection = c’est un recueil de niveaux : mets celui que tu veux dans un fichier à part
maze-is-collection-or-split = c’est un recueil de niveaux : mets celui que tu veux dans un fichier à part, ou retire cette ligne s’il s’agit d’un seul labyrinthe

maze-unknown-symbol = { $symbol } n’est pas dans la légende
maze-unknown-symbol-among = { $symbol } n’est pas dans la légende, qui contient { $known } et l’espace
maze-blank-line = une ligne vide dans le labyrinthe : retire-la, ou note l’eau avec ~
maze-stray-line = cette ligne au milieu du labyrinthe n’est pas une de ses rangées
maze-row-open = cette rangée a été lue comme ouverte sur le bord droit
maze-row-padded = cette rangée trop courte a été complétée par du quai : si elle doit finir en tunnel, écris-y ~
maze-row-uneven = cette rangée a { $count } { $count ->
        [one] case
       *[other] cases
    }, et d’autres en ont { $width }
maze-lines-passed-over =
    la grille a été lue sur { $rows ->
        [one] { $rows } rangée
       *[other] { $rows } rangées
    } à partir d’ici, en ignorant { $count ->
        [one] { $count } autre ligne
       *[other] { $count } autres lignes
    }
maze-split-by-tabs = les tabulations ont été lues comme séparateurs de cases
maze-split-by-commas = les virgules ont été lues comme séparateurs de cases
maze-split-by-semicolons = les points-virgules ont été lus comme séparateurs de cases
maze-split-by-bars = les barres verticales ont été lues comme séparateurs de cases
maze-split-by-spaces = les espaces ont été lus comme séparateurs de cases
maze-wide-cells = chaque case a été lue sur { $count } { $count ->
        [one] caractère
       *[other] caractères
    } de large

maze-thin-walls = les traits ont été lus comme des cloisons entre les cases
maze-thin-no-posts = il faut des poteaux reliés par des murs
maze-thin-no-bottom = le labyrinthe doit finir par une ligne de poteaux, sous ses dernières cases
maze-thin-expected-posts = il faut ici une ligne de poteaux
maze-thin-expected-post = il faut un poteau, et non { $symbol }
maze-thin-expected-dash = il faut - ou un espace, et non { $symbol }
maze-thin-expected-bar = il faut | ou un espace, et non { $symbol }
maze-thin-wall-out-of-line = ce mur n’est pas aligné sur un poteau
maze-thin-second-mark = cette case a déjà un autre signe
maze-thin-line-too-long = cette ligne est plus longue que le mur du haut

maze-other-version = ce quartier est en version { $version }, et le jeu lit jusqu’à la version { $known }
maze-needs-version = { $symbol } est une case de la version { $version } : pour l’utiliser, commence un labyrinthe texte par la ligne { $line }, ou donne cette version à un quartier JSON
maze-caption-too-long = il faut une seule ligne de { $limit } caractères au plus
maze-bad-percentage = `{ $key }` est un pourcentage de { $least } à { $most }
maze-bad-wall-bits = une case est un nombre entier de 0 à 31
maze-key-missing = il manque `{ $key }`
maze-grid-key = la grille a été lue dans `{ $key }`
maze-key-left-out = `{ $other }` a été ignoré : seule la grille de `{ $key }` est lue
maze-bad-cell = une case doit être un nombre ou un signe
maze-bad-cell-or-collection = une case doit être un nombre ou un signe. Sinon, c’est un recueil de niveaux : mets celui que tu veux dans un fichier à part
maze-list-needs-width = cette liste à plat n’indique pas sa largeur : écris { $example }
maze-list-cut = la liste n’a pas de `width`, et a été coupée en rangées de { $width }

maze-header-lacks-line = l’en-tête n’a pas de ligne `{ $key } NUMBER`
maze-header-width = l’en-tête annonce { $width } { $width ->
        [one] case
       *[other] cases
    } par rangée
maze-header-height = l’en-tête annonce { $height } { $height ->
        [one] rangée
       *[other] rangées
    }, et il y en a { $rows }
maze-unknown-terrain = { $symbol } n’est pas un des terrains de Moving AI, qui sont . G S @ O T W

maze-png-damaged = le PNG est illisible : { $cause }
maze-picture-too-large = l’image dépasse la limite de 4096x4096 pixels
maze-picture-not-a-maze = cette image n’est pas un labyrinthe, avec des murs d’une couleur et un sol d’une autre
maze-picture-margin = le bord clair a été lu comme une marge
maze-picture-scaled = { $pixels } pixels ont été lus comme { $cells } cases
maze-picture-blurred = les cases de l’image sont floues ou inégales, et { $pixels } pixels ont été lus comme { $cells } cases

maze-legend-guessed = la légende '{ $legend }' a été devinée
maze-legend-unused = le signe `{ $mark }` de la légende n’a pas servi
maze-too-many-marks = ce n’est pas un labyrinthe : il y a plus de { $limit } signes différents
maze-cannot-guess = ce n’est pas un labyrinthe que l’on puisse deviner
maze-no-wall = aucun signe ne ressemble à un mur
maze-wall-has-rival = `{ $mark }` a été lu comme du quai, mais `{ $rival }` est à peu près aussi probable
maze-wall-doubtful = `{ $mark }` a été lu comme du quai, sans grande certitude
maze-unknown-mark-quay = `{ $mark }` n’a pas de sens habituel, et a été lu comme du quai
maze-unknown-mark-water = `{ $mark }` n’a pas de sens habituel, et a été lu comme de l’eau
maze-own-legend = `{ $mark }` a été lu selon la légende du jeu
maze-edges-joined =
    { $count ->
        [one] les ouvertures des bords opposés ont été reliées en { $count } tunnel
       *[other] les ouvertures des bords opposés ont été reliées en { $count } tunnels
    }
maze-edges-closed = l’eau des bords opposés n’a pas été reliée : des cloisons la ferment

tiled-not-a-map = ce fichier Tiled n’est pas une carte
tiled-not-a-tileset = ce n’est pas un jeu de tuiles
tiled-not-a-template = ce n’est pas un modèle d’objet
tiled-ends-too-soon = le fichier s’arrête trop tôt
tiled-bad-value = `{ $key }` ne peut pas valoir « { $value } »
tiled-not-orthogonal = la carte est de type « { $orientation } », et doit être orthogonale
tiled-no-tile-size = il faut à la carte un `tilewidth` et un `tileheight`
tiled-wrong-tile-count =
    il faut { $rows ->
        [one] { $rows } rangée
       *[other] { $rows } rangées
    } de { $width ->
        [one] { $width } tuile
       *[other] { $width } tuiles
    }
tiled-bad-tile-number = il faut un numéro de tuile
tiled-cannot-unpack = impossible de décompresser le calque : { $cause }
tiled-unknown-compression = compression `{ $name }` inconnue
tiled-unknown-encoding = encodage `{ $name }` inconnu
tiled-bad-link = { $file } n’est pas un chemin relatif vers un jeu de tuiles ou un modèle
tiled-too-many-links = les fichiers liés sont limités à { $count }, et à { $limit } Mio en tout
tiled-too-many-tilesets = la limite est de { $limit } jeux de tuiles
tiled-too-many-tiles = les calques décompressés dépassent la limite de { $limit } Mio
tiled-too-many-objects = la limite est de { $limit } calques, blocs et objets
tiled-too-much-covered = les objets couvrent plus que la limite de { $limit } cases
tiled-groups-too-deep = la limite est de { $limit } niveaux de groupes
tiled-groups-too-large = les groupes sont trop imbriqués pour un fichier de cette taille
tiled-no-types = aucune tuile ni aucun objet n’a de type qui désigne une case, comme `quay` ou `lantern`, et aucun calque ne s’appelle `walls`
tiled-unknown-type = le type `{ $name }` ne désigne aucune case, et a donc été ignoré
tiled-polygon = un polygone ne peut pas désigner de cases : utilise des rectangles ou des points
tiled-outside-map = ce qui dépasse de la carte a été ignoré
tiled-blanks-quay = les cases vides au bord de l’eau ont été lues comme du quai
tiled-blanks-water = les cases vides au bord de l’eau ont été lues comme de l’eau

advice-watch-replay = { $finding } : regarde-le avec `replay FILE`
advice-restore-backup = { $finding } : importe ce fichier avec `restore FILE`, ou décompresse-le
advice-merge-save = { $finding } : fusionne ce fichier avec le tien grâce à `restore FILE`
advice-add-mark = { $finding } ; --legend permet de l’ajouter
advice-name-marks = { $finding } : précise ses signes avec --legend
advice-name-wall = { $finding } : désignes-en un avec --legend
advice-say-which = { $finding } : précise lequel, par exemple avec --legend '{ $mark }=quay'
advice-say-what = { $finding } : précise ce que c’est, par exemple avec --legend '{ $mark }={ $meaning }'
advice-if-walls = { $finding } : s’il dessine des murs, ajoute --legend '{ $mark }=quay'
advice-if-edge-is-wall = { $finding } : si c’est un mur, ajoute --legend 'white=quay'
advice-if-blanks-are-water = { $finding } : si c’est de l’eau, ajoute --legend 'blank=water'
advice-if-blanks-are-quay = { $finding } : si c’est du quai, ajoute --legend 'blank=quay'
