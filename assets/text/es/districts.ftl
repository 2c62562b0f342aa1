district-wick-lane = Callejón del Pabilo
district-wick-lane-hint = Enciende todos los faroles y rema hasta el portón. El agua iluminada te delata.
district-bellfounders-yard = Patio del Campanero
district-bellfounders-yard-hint = Cada patio tiene un solo acceso. Tapa tu lámpara para volver.
district-tallow-steps = Gradas del Sebo
district-tallow-steps-hint = Si despierta, el lucio se encoge y embiste en línea recta. Hazte a un lado.
district-bittern-beds = Juncal del Avetoro
district-bittern-beds-hint = Los juncos te ocultan, y el lucio no ve a través de ellos.
district-eelpie-bends = Recodo de la Anguila
district-eelpie-bends-hint = Si te pierde de vista, la anguila sigue tu estela. Córtala en los juncos.
district-claw-holm = Islote de la Pinza
district-claw-holm-hint = El cangrejo vigila los faroles apagados. Déjate ver para alejarlo de ellos.
district-pilings = La Estacada
district-pilings-hint = Las filas de estacas también son paredes. Los cazadores no las atraviesan.
district-undershot-race = Acequia Brava
district-undershot-race-hint = Con la corriente a favor, nadie te alcanza. Además, corta tu estela.
district-millwheel = Rueda del Molino
district-millwheel-hint = Si despierta, la nutria puede hallarte a oscuras. Ve por los circuitos largos.
district-twin-basins = Dársenas Gemelas
district-twin-basins-hint = Sal por el túnel de un lado y entrarás por el otro.
district-heron-stairs = Bajada de la Garza
district-heron-stairs-hint = Cuando te ven, la garza se posa delante de ti. Fíjate en su sombra.
district-the-long-harbour = El Puerto Largo
district-the-long-harbour-hint = El puerto entero. Sigue la flecha hasta el farol apagado más cercano.

district-footbridge-row = Calle de los Puentes
district-footbridge-row-hint = Un puente te oculta y recarga tu tapa. Cruza la luz de puente en puente.
district-bunting-street = Calle del Banderín
district-bunting-street-hint = Pasa por una mecha para encender su guirnalda. La llama aleja a los cazadores.
district-fairground-cut = Canal de la Feria
district-fairground-cut-hint = Hay guirnaldas en tu camino de vuelta. Tapa tu luz en las mechas y préndelas al final.
district-duckpond-close = Rincón de los Patos
district-duckpond-close-hint = Lleva a los patitos al portón, de cuatro en cuatro. En agua iluminada te delatan.
district-grandmother-pike = La Abuela Lucio
district-grandmother-pike-hint = Déjate ver en una recta que acabe en un poste con campana. Cuando emerja, desvíate.
district-mist-meadows = Prados de Niebla
district-mist-meadows-hint = La niebla te oculta en agua iluminada. Espera un banco y cruza con él.
district-whisker-drain = Zanja del Bigote
district-whisker-drain-hint = Encender un farol junto a un siluro lo despierta, y te siente incluso a oscuras.
district-sleepers-fen = Ciénaga del Ronquido
district-sleepers-fen-hint = Tapa tu luz junto a los que duermen, y deja sus faroles para el final.
district-moth-hollow = Hoya de las Polillas
district-moth-hollow-hint = Las polillas apagan los faroles. Embístelas con la luz destapada para espantarlas.
district-the-moth-queen = La Reina Polilla
district-the-moth-queen-hint = Vuela hacia tu lámpara, y se detiene si la tapas. Pon una red de por medio.
district-lever-lock = Paso de la Palanca
district-lever-lock-hint = Pasa por la palanca para invertir las esclusas y encerrar a quien te siga.
district-three-pounds = Las Tres Esclusas
district-three-pounds-hint = Con la luz tapada no mueves la palanca. Destápala solo para invertir las esclusas.
district-oil-wharf = Muelle del Aceite
district-oil-wharf-hint = La gabarra solo avanza por agua iluminada, y solo si estás cerca.
district-duckling-weir = Presa de los Patitos
district-duckling-weir-hint = Sube por los faroles, y baja con los patitos por las corrientes oscuras.
district-the-great-wheel = La Gran Rueda
district-the-great-wheel-hint = Ilumina el patio de la bandera izada. La rueda se acelera mientras te ven.
district-cockle-flats = Bajío del Berberecho
district-cockle-flats-hint = Con marea alta, los bajíos son atajos oscuros. Sal de ellos antes de que baje.
district-ferry-parade = Paseo de la Balsa
district-ferry-parade-hint = Junto a una balsa nocturna nadie te ve, ni siquiera en agua iluminada.
district-pilots-light = Faro del Práctico
district-pilots-light-hint = El haz te delata incluso en agua oscura. Rema tras él, de puente en puente.
district-ebb-tow = Sirga de Bajamar
district-ebb-tow-hint = La gabarra va por el canal hondo. Ataja por los bajíos para adelantarla.
district-the-storm = La Tormenta
district-the-storm-hint = Lleva la llama al gran faro. Te delata a oscuras, igual que los relámpagos.
district-rat-run = Pasaje de las Ratas
district-rat-run-hint = Las ratas cruzan las manzanas sin luz. Ilumina todo su contorno para impedirlo.
district-lamplit-vaults = Bóvedas Encendidas
district-lamplit-vaults-hint = Todo brilla. Tapa tu luz de puente en puente, recoge todas las llaves y escapa.
district-pillar-hall = Sala de los Pilares
district-pillar-hall-hint = Las paredes largas te ocultan de todos menos de las ratas, que ven por encima.
district-watch-cellar = Sótano de la Guardia
district-watch-cellar-hint = El reloj corre si hay bastante luz. Cuida tres sótanos y deja uno a las polillas.
district-siphon-stairs = Escalera del Sifón
district-siphon-stairs-hint = Abre una bóveda, despierta a su siluro y vuelve a la palanca para encerrarlo.
district-moth-eaten-gallery = Galería Apolillada
district-moth-eaten-gallery-hint = Aquí las polillas son amigas. Tapa tu luz y sigue la oscuridad que dejan.
district-powder-conduit = Caño de la Pólvora
district-powder-conduit-hint = Una mecha reenciende toda su galería. Haz la ronda más rápido que las polillas.
district-old-whiskers = El Viejo Bigotes
district-old-whiskers-hint = Cada farol lo inquieta. Si se agita, tapa tu lámpara hasta que se calme.
district-swan-mere = Estanque del Cisne
district-swan-mere-hint = El cisne ataca lo más cercano en agua iluminada. Procura que sea un cazador.
district-rime-walk = Paseo del Relente
district-rime-walk-hint = Las avenidas están iluminadas. Espera a oscuras y cruza cuando pase la niebla.
district-the-swannery = Corte de los Cisnes
district-the-swannery-hint = Los cisnes echan del centro a los cazadores. Ilumínalo rápido, o vuelve con la tapa.
district-royal-progress = Cortejo Real
district-royal-progress-hint = Las polillas roen el camino de la gabarra, y los cisnes rondan lo que aún brilla.
district-two-towers = Torres Hermanas
district-two-towers-hint = Dos haces barren el agua. Rema junto a una balsa y ninguno te encontrará.
district-ice-house = Pozo de la Nieve
district-ice-house-hint = Las islas solo se unen con marea alta. Las ratas no esperan a la marea.
district-the-queens-ducklings = Patitos de la Reina
district-the-queens-ducklings-hint = Un puente te oculta del haz, pero no oculta el final de tu fila.
district-the-long-frost = La Gran Helada
district-the-long-frost-hint = Une cada fuente al fogón con una línea de luz. La luz que queda aislada se hiela.

tile-quay = muelle
tile-lantern = farol
tile-water = agua
tile-start = inicio
tile-gate = portón
tile-bell = campana
tile-burrow = guarida
tile-reeds = juncos
tile-current-left = corriente ←
tile-current-right = corriente →
tile-current-up = corriente ↑
tile-current-down = corriente ↓
tile-catfish = siluro
tile-moth = nido de polilla
tile-swan = nido de cisne
tile-rat = nido de rata
tile-shut-lock = esclusa cerrada
tile-open-lock = esclusa abierta
tile-lever = palanca
tile-tide-flat = bajío
tile-lighthouse = faro
tile-bridge = puente
tile-fog = niebla
tile-ferry = balsa nocturna
tile-fuse = mecha
tile-string-lantern = farolillo
tile-wire = cable
tile-barge = gabarra
tile-duckling = patito
tile-key = llave
tile-watch-clock = reloj
tile-first-mark = marca 1
tile-second-mark = marca 2
tile-third-mark = marca 3
tile-boathouse = caseta vieja
tile-willow = sauce hueco
tile-wheel-hub = eje de rueda
tile-great-light = gran faro
tile-sleeper = Viejo Bigotes
tile-hearth = fogón

problem-no-start = no hay inicio
problem-no-lanterns = no hay faroles que encender
problem-no-burrow = los cazadores necesitan una guarida junto al agua del esquife
problem-no-gate-in-reach = no se llega a ningún portón desde el inicio
problem-lanterns-out-of-reach =
    { $count ->
        [one] no se puede llegar a { $count } farol
       *[other] no se puede llegar a { $count } faroles
    }
problem-too-many-hunters =
    { $count ->
        [one] hay { $count } cazador, y el límite es { $limit }
       *[other] hay { $count } cazadores, y el límite es { $limit }
    }
problem-gates-out-of-reach =
    { $count ->
        [one] no se puede llegar a { $count } portón
       *[other] no se puede llegar a { $count } portones
    }
problem-bells-out-of-reach =
    { $count ->
        [one] no se puede llegar a { $count } campana
       *[other] no se puede llegar a { $count } campanas
    }
problem-starts-out-of-reach =
    { $count ->
        [one] { $count } inicio aislado del primero
       *[other] { $count } inicios aislados del primero
    }
problem-spare-starts =
    { $count ->
        [one] { $count } inicio de sobra para cuatro jugadores
       *[other] { $count } inicios de sobra para cuatro jugadores
    }
problem-sealed-burrows =
    { $count ->
        [one] { $count } guarida sin salida hacia el esquife
       *[other] { $count } guaridas sin salida hacia el esquife
    }
problem-burrows-beside-start =
    { $count ->
        [one] { $count } guarida muy cerca del inicio
       *[other] { $count } guaridas muy cerca del inicio
    }
problem-hunters-in-corridor = el agua es un solo pasillo, sin forma de esquivar a un cazador: añade un circuito o una campana

problem-no-room-for-hunters = no se añadieron cazadores: el agua es un solo pasillo, sin forma de esquivarlos
problem-locks-without-lever = una esclusa no tiene ninguna palanca accesible: añade una, que se escribe /
problem-levers-without-lock = una palanca no tiene esclusa que mover: añade una, que se escribe L o J
problem-fuses-without-string = una mecha no tiene al lado ningún farolillo ni cable
problem-catfish-never-wakes = un siluro no puede despertar: no se llega a ningún farol a su lado
problem-too-many = hay más de { $limit } casillas de este tipo: { $cell }
problem-mixed-goals = un barrio tiene un solo objetivo: patitos, llaves, una gabarra, un reloj o una pieza central
problem-goal-needs-gate = la gabarra o los patitos necesitan un portón al que ir
problem-barge-has-no-way = la gabarra no llega a ningún portón: no pasa por juncos, puentes, bajíos ni corrientes
problem-goal-out-of-reach = un patito, una llave o una marca del final queda fuera del alcance del esquife
problem-vigil-without-moths = nada apagará la luz de esta guardia: añade un nido de polilla, que se escribe M
problem-no-marks = el final necesita una marca por fase, y le falta la { $mark }
problem-marks-without-set-piece = las marcas 1, 2 y 3 no hacen nada sin la pieza central de un final
problem-no-room-for-wheel = la rueda necesita dos casillas de agua en torno a todo su eje
problem-added-start = no había inicio, así que se añadió uno
problem-added-burrows =
    { $count ->
        [one] no había ninguna guarida útil: se añadió { $count }
       *[other] no había ninguna guarida útil: se añadieron { $count }
    }
problem-added-lanterns =
    { $count ->
        [one] se puso { $count } farol en el agua accesible
       *[other] se pusieron { $count } faroles en el agua accesible
    }
problem-added-hunters =
    { $count ->
        [one] no había cazadores: se añadió { $count }
       *[other] no había cazadores: se añadieron { $count }
    }
problem-added-par = no había tiempo par: se fijó en { $seconds } s
