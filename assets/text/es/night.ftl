mode-long-night = La larga noche
about-long-night = Rema tantas noches como puedas. Tras cada una, elige un amuleto y un canal. Una de cada cinco es un final.
your-boat = Tu bote
boat-locked =
    { $count ->
        [one] Se abre con { $count } sello más del viaje.
       *[other] Se abre con { $count } sellos más del viaje.
    }
boat-opened = Nuevo bote para la larga noche: { $boat }
enter-seed = Usar semilla
seed-question = La semilla de un amigo te da los mismos barrios y opciones. Tiene seis cifras.
seed-wrong = Una semilla es un número de hasta seis cifras.
seed-is = Semilla { $seed }
deepest-night = Tu récord: noche { $number }

daily-about = Hoy todos reman la misma partida, con este bote y esta variante.
daily-streak =
    { $count ->
        [one] { $count } día seguido
       *[other] { $count } días seguidos
    }
daily-best = Récords de hoy
copy-result = Copiar resultado
result-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
result-copied = Tu resultado está listo para pegar.
result-not-copied = No se pudo copiar tu resultado: { $cause }

choose-charm = Elige un amuleto
hooks-used = Ganchos en uso: { $used } de { $all }
take-no-charm = Ninguno
choose-let-go = ¿Qué amuleto dejas?
let-go-about = No quedan ganchos libres. Hay que hacer sitio para: { $charm }
pairs-with = Con «{ $charm }»:
choose-canal = Elige un canal
canal-set-piece = Final
reward-points = Premio: { $points } puntos
reward-bells = Premio: todas las campanas que puedas llevar
reward-spare-boat = Premio: un bote extra
reward-hook = Premio: un gancho para otro amuleto

way-taken = Tu recorrido
way-night =
    { $capsizes ->
        [0] { $weather }
        [one] { $weather }, { $capsizes } vuelco
       *[other] { $weather }, { $capsizes } vuelcos
    }
charms = Amuletos
sunk-by = Te hundió
moth-queen = La Reina Polilla
run-opened = Nuevo en el almanaque
furthest-yet = Más lejos que nunca

continue = Continuar
leave-for-now = Salir por ahora
run-restarted = Las reglas cambiaron desde que dejaste esta partida, así que su barrio empieza de nuevo. Conservas todo lo ganado.
run-cannot-continue = No se puede continuar la partida en { $file }: { $cause }
run-has-no-mode = no indica qué tipo de partida es
run-cannot-save = No se pudo guardar esta partida para después: { $cause }
run-unsaved = la partida en curso

almanac-weather = Clima
almanac-boats = Botes

charm-slow-wick = Mecha lenta
charm-slow-wick-about = Las llamas nuevas tardan el triple en delatarte, y a veces aturden a un cazador.
charm-oilcloth = Hule
charm-oilcloth-about = Tu tapa dura el doble y se recarga el doble de rápido.
charm-muffled-oars = Remos sordos
charm-muffled-oars-about = Los cazadores solo te notan a la mitad de distancia.
charm-greased-keel = Quilla engrasada
charm-greased-keel-about = Con la luz tapada, te deslizas más rápido que remando.
charm-great-clapper = Gran badajo
charm-great-clapper-about = Las campanas llegan el doble de lejos y aturden más tiempo.
charm-kindling-bell = Campana ardiente
charm-kindling-bell-about = Empiezas cada noche con una campana, y su toque enciende los faroles hasta muy lejos.
charm-sea-fire = Fuego de mar
charm-sea-fire-about = Cuando te pierden de vista, tu estela brilla y atrae a quien te persigue.
charm-long-pole = Pértiga
charm-long-pole-about = También enciendes las bocas de los canales por los que pasas de largo.
charm-ember-pot = Olla de brasas
charm-ember-pot-about = Con la luz tapada, las brasas encienden los faroles cercanos.
charm-cork-jacket = Chaleco de corcho
charm-cork-jacket-about = Una vez por noche, gasta una tapa a media carga para mantenerte a flote.
charm-bell-rope = Soga de campana
charm-bell-rope-about = Si tienes una campana, suena sola cuando te alcanza un nadador.
charm-bell-metal = Bronce
charm-bell-metal-about = Cada pocas manzanas que iluminas, ganas una campana.
charm-squib = Petardo
charm-squib-about = Una vela estalla al consumirse y aturde a todos los que atrajo.
charm-flint = Pedernal
charm-flint-about = Cuando te queda poca tapa, cae al agua una vela gratis.
charm-mirror = Espejo
charm-mirror-about = Destapar tu lámpara aturde a los cazadores que están en línea contigo.
charm-owl-feather = Pluma de búho
charm-owl-feather-about = En agua oscura remas más rápido, y tu tapa se recarga.
charm-cats-whisker = Bigote de gato
charm-cats-whisker-about = Librarte por poco recarga tu tapa y te da un impulso.
charm-door-knocker = Aldaba
charm-door-knocker-about = Iluminar una manzana aturde a los cazadores cercanos.
charm-smoke-pot = Ahumador
charm-smoke-pot-about = Despertar a un cazador te envuelve en humo, que te oculta un rato.
charm-brass-hare = Liebre de latón
charm-brass-hare-about = Mientras te ven, remas mucho más rápido.
charm-curfew-horn = Toque de queda
charm-curfew-horn-about = La carrera al portón empieza con todos los nadadores aturdidos.
charm-lullaby = Canción de cuna
charm-lullaby-about = El cazador que deja de buscarte queda aturdido.
charm-firefly-jar = Tarro de luciérnagas
charm-firefly-jar-about = Los últimos faroles de un barrio se encienden solos.
charm-fish-scale = Escama
charm-fish-scale-about = Con la luz tapada, pasas sobre todo nadador que no esté persiguiendo.
charm-rocket = Cohete
charm-rocket-about = Cada doce faroles, ilumina el canal que tienes delante y aturde a quien haya en él.
charm-echo-shell = Caracola
charm-echo-shell-about = Cada campana vuelve a sonar poco después, allí donde estés.

pairing-fireworks = Pirotecnia
pairing-fireworks-about = Una vela que estalla enciende los faroles de alrededor.
pairing-marsh-gas = Gas de pantano
pairing-marsh-gas-about = El fuego de mar estalla al apagarse y aturde a todos los que atrajo.
pairing-poppy-smoke = Humo de amapola
pairing-poppy-smoke-about = Los cazadores que entran en tu humo quedan aturdidos.
pairing-burning-glass = Lupa
pairing-burning-glass-about = El destello del espejo ilumina los canales que están en línea contigo.
pairing-keelhaul = Por la quilla
pairing-keelhaul-about = Si pasas sobre un nadador, lo mandas a casa.
pairing-bell-buoy = Boya de campana
pairing-bell-buoy-about = Al salvarte, el chaleco toca una campana gratis.
pairing-sparks = Chispas
pairing-sparks-about = Librarte por poco suelta una vela gratis.

weather-clear = Cielo raso
weather-clear-about = Nada te ayuda y nada te estorba.
weather-mist = Bruma
weather-mist-about = Pasan bancos de bruma, que te ocultan incluso en agua iluminada.
weather-snow = Nieve
weather-snow-about = Los cazadores que dormitan apenas se mueven.
weather-shooting-stars = Estrellas fugaces
weather-shooting-stars-about = Donde caen, encienden faroles y atraen a los cazadores.
weather-rain = Lluvia
weather-rain-about = Apaga faroles a tu espalda y borra tu estela.
weather-thunder = Truenos
weather-thunder-about = Tras cada trueno, un relámpago te delata estés donde estés.
weather-full-moon = Luna llena
weather-full-moon-about = Las llamas nuevas te delatan antes y desde más lejos.
weather-gale = Vendaval
weather-gale-about = Te empuja hacia la derecha y te frena hacia la izquierda.
weather-frost = Helada negra
weather-frost-about = Los faroles no recargan la tapa, pero las campanas llegan el doble de lejos.
weather-fireflies = Luciérnagas
weather-fireflies-about = Pasan enjambres, que te delatan incluso en agua oscura.

boat-skiff = Esquife
boat-skiff-about = El bote del farolero, bueno en todo.
boat-punt = Chalana
boat-punt-about = Lenta, con una gran tapa que no resta velocidad.
boat-wherry = Yola
boat-wherry-about = El bote más veloz, pero su tapa es pequeña y lenta.
boat-coracle = Coracle
boat-coracle-about = Difícil de alcanzar, y sin estela. Las corrientes lo zarandean, y solo lleva una campana.
boat-tub = Tina
boat-tub-about = Gana una campana cada noche e ignora las corrientes. Es lenta y se ve de lejos.

twist-last-boat = Último bote
twist-last-boat-about = Empiezas con un solo bote, pero los extra llegan con el triple de frecuencia.
twist-heirlooms = Herencia
twist-heirlooms-about = Empiezas con dos amuletos que se combinan.
twist-silent-bells = Campanas mudas
twist-silent-bells-about = No hay campanas, pero cada manzana que iluminas te da una vela.
twist-spring-tide = Marea viva
twist-spring-tide-about = Los cazadores van más rápido, y tú también.
twist-foul-weather = Tiempo de perros
twist-foul-weather-about = Cada canal trae mal tiempo y un gran premio.
twist-shoals = Cardúmenes
twist-shoals-about = Hay muchos más cazadores, pero son más lentos.
twist-short-wick = Mecha corta
twist-short-wick-about = Las llamas nuevas te delatan casi al instante, y los faroles valen el doble.

file-is-run = es parte de una partida sin terminar, que solo se puede trasladar en un respaldo
