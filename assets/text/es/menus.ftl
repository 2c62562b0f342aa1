sound-off = Sin sonido
sound-on = Con sonido

backup-failed = No se puede crear el respaldo: { $cause }.

difficulty-gentle = Suave
difficulty-usual = Normal
difficulty-hard = Difícil
rules-earlier = Reglas de 0.1.0

attract-keys = Rema el bot · pulsa cualquier tecla
attract-pad = Rema el bot · pulsa cualquier botón
attract-touch = Rema el bot · toca para volver

pad-button = mando { $button }
binding-swapped = { $button } ya estaba en uso, así que «{ $action }» pasa a: { $now }.
binding-needed = Eso dejaría «{ $action }» sin botón en el mando.
binding-reserved = Esa tecla es del sistema y no se puede asignar.
binding-prompt = Pulsa la nueva tecla o el botón del mando.
binding-wait = Para dejarlo como está, pulsa Esc o espera { $seconds } s.
restore-defaults = Restablecer todo
bindings-note = Las flechas, Enter y Esc siempre funcionan en los menús, igual que la cruceta del mando y sus dos botones principales.

festival-words = La flota está en casa, y la ciudad despierta a su fiesta. Gracias por remar.
festival-heading = Brillan todos los faroles
skip = Saltar
your-figures = Tus cifras

map-voyage = El viaje
map-together = El viaje, a dúo
map-rivals = Esquife y nutria
map-side-canal = canal lateral
map-set-piece = final
map-needs-stamps = Este canal lateral se abre con sellos. Pide { $needed }, y tienes { $held }.
map-best = récord { $time }
map-par = par { $time }
map-earlier = En 0.1.0
set-off = Zarpar

needs-buttons = El segundo jugador necesita un teclado o un mando.
mode-practice = Práctica
about-practice = Cualquier barrio, con rebobinado, otras velocidades y el rumbo de los cazadores.
mode-echo = Eco
about-echo = Compite con el bote de tu mejor partida o de la repetición de un amigo.
mode-crossing = Travesía
about-crossing = Cruza la laguna abierta en la lancha de vapor.
mode-voyage-together = A dúo: el viaje
about-voyage-together = Dos esquifes comparten el trabajo, los puntos y los botes.
mode-endless-together = A dúo: la larga noche
about-endless-together = Dos esquifes, y cada noche un barrio nuevo y un amuleto.
mode-rivals = A dúo: esquife y nutria
about-rivals = Uno enciende los faroles. El otro guía a la nutria.
your-districts = Tus barrios
about-districts = Los que creaste en el taller y cualquier archivo de laberinto.
replays = Repeticiones
about-replays = Mira tus mejores partidas, las últimas o las de un amigo.

echo-further = Llegaste más lejos que el eco
echo-ahead = { $gap } por delante del eco
echo-even = A la altura del eco
echo-behind = { $gap } por detrás del eco
echo-you-lead = Le llevas { $gap } al eco
echo-level = Vas a la altura del eco
echo-leads = El eco te lleva { $gap }
echo-won-stages = Ganó el eco, por { $echo } { $echo ->
        [one] etapa
       *[other] etapas
    } a { $own }
echo-nobody = No terminaste, y el eco tampoco
echo-beaten = Le ganaste al eco por { $gap }
echo-dead-heat = Empate con el eco
echo-won = Ganó el eco por { $gap }

name-question = Puesto { $rank } de la tabla. ¿Tu nombre?
your-name = Tu nombre
sign = Firmar
watch-replay = Ver la repetición
sign-table = Firmar la tabla
leave = Salir

lesson-seen = Estás en agua iluminada, donde pueden verte
lesson-break-sight = Te vio, y es más veloz que tú. ¡Rema hacia la oscuridad!
lesson-lost-you = Te perdió de vista. Buscará un poco y volverá a dormitar
lesson-gate = Las campanas despiertan a todos. ¡Corre al portón!
lesson-shade-ran-out = Tu tapa se agotó. Cada farol la recarga un poco
lesson-shade-touch = Agua iluminada: mantén o toca la tapa para cruzar sin que te vean
lesson-shade = Agua iluminada: mantén { $key } para tapar tu luz y que no te vean
lesson-candle-touch = Toca la vela y la perseguirán en vez de a ti
lesson-candle = { $key } suelta una vela, y la persiguen en vez de a ti
lesson-bell-touch = Toca la campana y luego empuja a los cazadores aturdidos
lesson-bell = { $key } toca la campana; luego empuja a los cazadores aturdidos

row-home = Remar a casa
next-difficulty = Siguiente

row-on = Seguir
end-run = Terminar partida
row-again = Reintentar
paused = En pausa

rewind = Rebobinar
intents = Rumbos

help-crossing-goal = Recoge { $bell } { $bell ->
        [one] farol
       *[other] faroles
    } y gana una campana; con los { $boat }, también un bote.
help-crossing-fog = Los faroles están en la niebla, y los troncos también
help-crossing-tailrace = Dos corrientes van en sentidos opuestos. Déjate llevar
help-crossing-beam = Evita el haz, o se te caerá un farol
help-crossing-convoy = Los faroles flotan entre las gabarras
help-crossing-floes = Sortea el hielo. Los faroles salen de dos en dos
help-crossing-touch = Arrastra a los lados para virar, arriba para avanzar, abajo para retroceder
help-crossing = { $left } y { $right } viran · { $up } avanza · { $down } da marcha atrás
help-touch = Desliza el dedo para zarpar
help-otter = El jugador 2 guía a la nutria con { $keys }
help-second = Jugador 2: { $keys } remar · { $shade } tapar · { $candle } vela · { $bell } campana
help-test = Elige rumbo para zarpar · T vuelve al taller
help-retry = Elige rumbo para seguir · { $key } reintenta desde el principio
help-first = Elige rumbo para zarpar: { $up } { $left } { $down } { $right }
help-keys = Elige rumbo para zarpar · { $shade } tapar · { $candle } vela · { $bell } campana

figure-time = Tiempo
figure-near-misses = Por poco
bonus-boats = { $boats } { $boats ->
        [one] bote
       *[other] botes
    } a salvo
bonus-time = { $seconds } s bajo par
bonus-unseen = { $percent } % de sigilo
bonus-gate = Carrera al portón
district-lit = Ya hay luz en { $district }
district-won = { $district }: bien remado
par-is = El par es { $time }
crossed = Laguna cruzada
prize-both = Todos los faroles: ganas una campana y un bote
prize-bell = Buena travesía: ganas una campana
prize-none = Esta vez no hay premio, pero no pierdes nada
run-lost = Se hundió el último bote
run-won = Toda la ciudad brilla
run-ended = Basta de remar por hoy
skiff-wins = Gana el esquife
otter-wins = Gana la nutria

run-too-long = El juego sigue, pero la partida no cabe en una repetición: solo se guarda el principio.
default-name = Farolero

no-start = No se puede jugar: el barrio no tiene inicio.

replay-watch = Ver
replay-race = Competir
replay-share = Compartir
delete = Eliminar
replay-points = { $points } { $count ->
        [one] punto
       *[other] puntos
    }
replay-unreadable = Esta repetición no se puede abrir
gone-for-good = Se eliminará para siempre: { $name }.
delete-question = ¿Eliminar?
delete-failed = No se puede eliminar { $name }: { $cause }.
share-failed = No se puede compartir la repetición: { $cause }.

choose-echo = Elige un eco rival
replays-empty = Aún no hay nada. Aquí se guarda cada partida que juegas.
replays-place = Pon la repetición de un amigo en { $place }
replays-failed = No se pueden mostrar las repeticiones: { $cause }.

table-together = A dúo
table-empty = Aún no hay puntuaciones.
top-ten = Top 10
played-on = Dificultad
figure-stamps = Sellos
some-of-all = { $some } de { $all }
figure-runs = Partidas
figure-lanterns = Faroles
figure-streak = Mejor racha
figure-blocks = Manzanas con luz
figure-shooed = Cazadores echados
figure-flotsam = Hallazgos
figure-capsizes = Vuelcos
figure-time-seen = A la vista
figure-time-afloat = Tiempo a flote
lifetime = Todas tus noches

language-system = Automático
about-window = Se aplica al volver a abrir el juego. También puedes arrastrar el borde de la ventana.
section-picture = Texto e imagen
setting-language = Idioma
setting-text-size = Tamaño de letra
setting-window = Ventana
setting-contrast = Alto contraste
setting-motion = Menos movimiento
about-motion = Quita todo el movimiento que solo es adorno.
section-sound = Sonido
setting-music = Música
setting-effects = Efectos
section-play = Juego
difficulty = Dificultad
about-difficulty = Se aplica desde el próximo barrio. Difícil se desbloquea al terminar el viaje.
setting-speed = Velocidad
about-speed = Las puntuaciones a velocidad reducida se marcan «con ayuda».
unlimited-boats = Botes sin fin
about-boats = Se aplica desde la próxima partida, cuya puntuación se marca «con ayuda».
about-backup-desktop = Un archivo con todo lo tuyo. Para incorporarlo: skiffwick restore FILE
about-backup-web = Un archivo con todo lo tuyo. Ábrelo en Archivos para incorporarlo.
bindings = Teclas y botones
back-up = Respaldar todo

stamp-cleared = Superado
stamp-never-capsized = Sin volcar
stamp-under-par = Bajo par
stamp-unseen = Sigilo

quit-unsaved = Aún sin guardar: { $things }. Elige Salir otra vez para reintentarlo y cerrar.
mode-voyage = Viaje
mode-endless = Sin fin
mode-daily = Reto diario
more-modes = Más modos
workshop = Taller
scores = Récords
settings = Ajustes
quit = Salir

replay-position = Posición en la repetición
replay-play = Ver
replay-earlier = −5 s
replay-later = +5 s
slower = Más lento
faster = Más rápido
more = Más…

night = Noche { $number }
the-crossing = La Travesía
mode-echo-race = Contra el eco
party-rivals = esquife y nutria
party-pair = dos esquifes
replay-shared = Compartida
replay-recent = Reciente
replay-best = Récord
rules-other = otras reglas
assisted = con ayuda

unsaved-draft = el borrador del taller
