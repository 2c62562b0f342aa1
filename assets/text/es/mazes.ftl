maze-at-cell = { $file }: casilla ({ $x }, { $y })
maze-fault = { $place }: { $cause }
maze-fault-in-row = { $place }: { $cause } (en `{ $row }`)

maze-unreadable = no se puede leer: { $cause }
maze-file-too-large = el archivo supera el límite de { $limit } MiB
maze-file-empty = el archivo está vacío
maze-no-cells = el laberinto no tiene casillas
maze-too-large = el laberinto mide { $width }x{ $height } casillas, y el límite es { $limit }x{ $limit }
maze-too-wide = el laberinto es demasiado ancho: el límite es de { $limit }x{ $limit } casillas
maze-too-tall = el laberinto es demasiado alto: el límite es de { $limit }x{ $limit } casillas
maze-unknown-format = esto no es un laberinto en ninguno de los formatos que lee el juego
maze-uneven-cells =
    { $count ->
        [one] { $count } casilla no forma
       *[other] { $count } casillas no forman
    } { $rows } { $rows ->
        [one] fila
       *[other] filas
    } de { $width }

maze-is-replay = esto es una repetición, no un laberinto
maze-is-backup = esto es un respaldo u otro archivo gzip, no un laberinto
maze-is-progress = esto es un archivo de progreso, no un laberinto
maze-is-settings = esto es un archivo de ajustes, no un laberinto
maze-is-draft = esto es un borrador del taller, no un laberinto
maze-is-other-picture = esto no es texto ni PNG: guarda la imagen como PNG
maze-is-ldtk = esto es un archivo de LDtk: activa su exportación a Tiled o la «super simple», y abre el .tmx o el .csv de un nivel
maze-is-collection = esto es una colección de niveles: pon el que quieras en un archivo aparte
maze-is-collection-or-split = esto es una colección de niveles: pon el que quieras en un archivo aparte, o quita esta línea si es un solo laberinto

maze-unknown-symbol = { $symbol } no está en la leyenda
maze-unknown-symbol-among = { $symbol } no está en la leyenda, que incluye { $known } y el espacio
maze-blank-line = hay una línea en blanco dentro del laberinto: quítala, o escribe el agua como ~
maze-stray-line = esta línea dentro del laberinto no es una de sus filas
maze-row-open = esta fila se tomó como abierta hasta el borde derecho
maze-row-padded = esta fila corta se completó con muelle: si debe acabar en un túnel, escribe ~ ahí
maze-row-uneven =
    esta fila tiene { $count } { $count ->
        [one] casilla
       *[other] casillas
    }, y otras tienen { $width }
maze-lines-passed-over =
    se tomó como cuadrícula un tramo de { $rows } { $rows ->
        [one] fila
       *[other] filas
    } a partir de aquí, dejando fuera { $count } { $count ->
        [one] línea
       *[other] líneas
    }
maze-split-by-tabs = las tabulaciones se tomaron como separadores de casillas
maze-split-by-commas = las comas se tomaron como separadores de casillas
maze-split-by-semicolons = los signos de punto y coma se tomaron como separadores de casillas
maze-split-by-bars = las barras verticales se tomaron como separadores de casillas
maze-split-by-spaces = los espacios se tomaron como separadores de casillas
maze-wide-cells =
    se supuso que cada casilla tiene { $count } { $count ->
        [one] carácter
       *[other] caracteres
    } de ancho

maze-thin-walls = las líneas se tomaron como paredes finas entre casillas
maze-thin-no-posts = se esperaban postes con paredes entre ellos
maze-thin-no-bottom = el laberinto debe acabar con una línea de postes, bajo sus últimas casillas
maze-thin-expected-posts = aquí se esperaba una línea de postes
maze-thin-expected-post = se esperaba un poste, no { $symbol }
maze-thin-expected-dash = se esperaba - o un espacio, no { $symbol }
maze-thin-expected-bar = se esperaba | o un espacio, no { $symbol }
maze-thin-wall-out-of-line = esta pared no está alineada con un poste
maze-thin-second-mark = esta casilla ya tiene otro símbolo
maze-thin-line-too-long = esta línea es más larga que la pared superior

maze-other-version = este barrio es de la versión { $version }, y el juego lee hasta la versión { $known }
maze-needs-version = { $symbol } es una casilla de la versión { $version }: para usarla, empieza un laberinto de texto con la línea { $line }, o dale esa versión a un barrio JSON
maze-caption-too-long = se esperaba una línea de hasta { $limit } caracteres
maze-bad-percentage = `{ $key }` es un porcentaje de { $least } a { $most }
maze-bad-wall-bits = una casilla es un número entero de 0 a 31
maze-key-missing = falta `{ $key }`
maze-grid-key = la cuadrícula se tomó de `{ $key }`
maze-key-left-out = se omitió `{ $other }`: solo se lee la cuadrícula de `{ $key }`
maze-bad-cell = una casilla debe ser un número o un símbolo
maze-bad-cell-or-collection = una casilla debe ser un número o un símbolo. Si no, esto es una colección de niveles: pon el que quieras en un archivo aparte
maze-list-needs-width = esta lista plana no indica su ancho: escribe { $example }
maze-list-cut = la lista no tiene `width`, y se cortó en filas de { $width }

maze-header-lacks-line = al encabezado le falta la línea `{ $key } NUMBER`
maze-header-width =
    el encabezado dice que cada fila tiene { $width } { $width ->
        [one] casilla
       *[other] casillas
    }
maze-header-height =
    el encabezado indica { $height } { $height ->
        [one] fila
       *[other] filas
    }, y hay { $rows }
maze-unknown-terrain = { $symbol } no es uno de los terrenos de Moving AI, que son . G S @ O T W

maze-png-damaged = no se puede leer el PNG: { $cause }
maze-picture-too-large = la imagen supera el límite de 4096x4096 píxeles
maze-picture-not-a-maze = esta imagen no es un laberinto, que tendría paredes de un color y suelo de otro
maze-picture-margin = el borde claro se tomó como margen
maze-picture-scaled = { $pixels } píxeles se tomaron como { $cells } casillas
maze-picture-blurred = las casillas de la imagen son borrosas o desiguales, y { $pixels } píxeles se tomaron como { $cells } casillas

maze-legend-guessed = se dedujo la leyenda '{ $legend }'
maze-legend-unused = no se usó el símbolo `{ $mark }` de la leyenda
maze-too-many-marks = esto no es un laberinto: tiene más de { $limit } símbolos distintos
maze-cannot-guess = esto no es un laberinto que se pueda deducir
maze-no-wall = ningún símbolo parece una pared
maze-wall-has-rival = `{ $mark }` se tomó como muelle, pero `{ $rival }` es casi igual de probable
maze-wall-doubtful = `{ $mark }` se tomó como muelle, con pocos indicios
maze-unknown-mark-quay = `{ $mark }` no tiene un significado habitual, y se tomó como muelle
maze-unknown-mark-water = `{ $mark }` no tiene un significado habitual, y se tomó como agua
maze-own-legend = `{ $mark }` se leyó según la leyenda del propio juego
maze-edges-joined =
    { $count ->
        [one] los huecos de bordes opuestos se unieron en { $count } túnel
       *[other] los huecos de bordes opuestos se unieron en { $count } túneles
    }
maze-edges-closed = el agua de bordes opuestos no se unió: la cierran paredes finas

tiled-not-a-map = este archivo de Tiled no es un mapa
tiled-not-a-tileset = esto no es un conjunto de patrones
tiled-not-a-template = esto no es una plantilla de objeto
tiled-ends-too-soon = el archivo termina antes de tiempo
tiled-bad-value = `{ $key }` no puede ser «{ $value }»
tiled-not-orthogonal = el mapa es de tipo { $orientation }, y debe ser ortogonal
tiled-no-tile-size = el mapa necesita `tilewidth` y `tileheight`
tiled-wrong-tile-count =
    { $rows ->
        [one] se esperaba { $rows } fila
       *[other] se esperaban { $rows } filas
    } de { $width } { $width ->
        [one] patrón
       *[other] patrones
    }
tiled-bad-tile-number = se esperaba el número de un patrón
tiled-cannot-unpack = no se puede descomprimir la capa: { $cause }
tiled-unknown-compression = compresión desconocida: `{ $name }`
tiled-unknown-encoding = codificación desconocida: `{ $name }`
tiled-bad-link = { $file } no es una ruta relativa a un conjunto de patrones o a una plantilla
tiled-too-many-links = el límite de archivos vinculados es de { $count }, con { $limit } MiB en total
tiled-too-many-tilesets = el límite es de { $limit } conjuntos de patrones
tiled-too-many-tiles = las capas descomprimidas superan el límite de { $limit } MiB
tiled-too-many-objects = el límite es de { $limit } capas, fragmentos y objetos
tiled-too-much-covered = los objetos cubren más del límite de { $limit } casillas
tiled-groups-too-deep = el límite es de { $limit } niveles de grupos
tiled-groups-too-large = los grupos se anidan más de lo permitido en un archivo de este tamaño
tiled-no-types = ningún patrón u objeto tiene un tipo que nombre una casilla, como `quay` o `lantern`, y ninguna capa se llama `walls`
tiled-unknown-type = el tipo `{ $name }` no nombra ninguna casilla, así que se omitió
tiled-polygon = un polígono no puede nombrar casillas: usa rectángulos o puntos
tiled-outside-map = se omitió lo que queda fuera del mapa
tiled-blanks-quay = las casillas vacías junto al agua se tomaron como muelle
tiled-blanks-water = las casillas vacías junto al agua se tomaron como agua

advice-watch-replay = { $finding }: mírala con `replay FILE`
advice-restore-backup = { $finding }: impórtalo con `restore FILE`, o descomprímelo
advice-merge-save = { $finding }: combínalo con el tuyo mediante `restore FILE`
advice-add-mark = { $finding }; puedes añadirlo con --legend
advice-name-marks = { $finding }: define sus símbolos con --legend
advice-name-wall = { $finding }: indica uno con --legend
advice-say-which = { $finding }: indica cuál, por ejemplo con --legend '{ $mark }=quay'
advice-say-what = { $finding }: indica qué es, por ejemplo con --legend '{ $mark }={ $meaning }'
advice-if-walls = { $finding }: si dibuja paredes, añade --legend '{ $mark }=quay'
advice-if-edge-is-wall = { $finding }: si es una pared, añade --legend 'white=quay'
advice-if-blanks-are-water = { $finding }: si son agua, añade --legend 'blank=water'
advice-if-blanks-are-quay = { $finding }: si son muelle, añade --legend 'blank=quay'
