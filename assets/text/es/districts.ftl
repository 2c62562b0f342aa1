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
