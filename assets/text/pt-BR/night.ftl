mode-long-night = A longa noite
about-long-night = Reme quantas noites puder. Após cada uma, escolha um amuleto e um canal. A cada cinco, há um desfecho.
your-boat = Seu barco
boat-locked =
    { $count ->
        [one] Abre com mais { $count } selo da viagem.
       *[other] Abre com mais { $count } selos da viagem.
    }
boat-opened = Novo barco para a longa noite: { $boat }
enter-seed = Usar semente
seed-question = A semente de um amigo dá os mesmos bairros e escolhas. Ela tem seis dígitos.
seed-wrong = A semente é um número de até seis dígitos.
seed-is = Semente { $seed }
deepest-night = Seu recorde: noite { $number }

daily-about = Hoje todos remam a mesma partida, com este barco e esta variante.
daily-streak =
    { $count ->
        [0] { $count } dias seguidos
        [one] { $count } dia seguido
       *[other] { $count } dias seguidos
    }
daily-best = Recordes de hoje
copy-result = Copiar resultado
result-points =
    { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
result-copied = Seu resultado está pronto para colar.
result-not-copied = Não foi possível copiar seu resultado: { $cause }

choose-charm = Escolha um amuleto
hooks-used = Ganchos em uso: { $used } de { $all }
take-no-charm = Nenhum
choose-let-go = Largar qual amuleto?
let-go-about = Não há gancho livre. É preciso abrir espaço para: { $charm }
pairs-with = Com “{ $charm }”:
choose-canal = Escolha um canal
canal-set-piece = Desfecho
reward-points = Prêmio: { $points } pontos
reward-bells = Prêmio: todos os sinos que você puder levar
reward-spare-boat = Prêmio: um barco extra
reward-hook = Prêmio: um gancho para mais um amuleto

way-taken = Seu caminho
way-night =
    { $capsizes ->
        [0] { $weather }
        [one] { $weather }, { $capsizes } naufrágio
       *[other] { $weather }, { $capsizes } naufrágios
    }
charms = Amuletos
sunk-by = Quem afundou você
moth-queen = A Rainha Mariposa
run-opened = Novo no almanaque
furthest-yet = Mais longe do que nunca

continue = Retomar
leave-for-now = Sair por ora
run-restarted = As regras mudaram desde que você deixou esta partida, então o bairro recomeça. Você fica com tudo o que ganhou.
run-cannot-continue = Não foi possível retomar a partida em { $file }: { $cause }
run-has-no-mode = ela não diz que tipo de partida é
run-cannot-save = Não foi possível salvar esta partida para depois: { $cause }
run-unsaved = a partida em andamento

almanac-weather = Clima
almanac-boats = Barcos

charm-slow-wick = Pavio lento
charm-slow-wick-about = Chamas novas levam o triplo do tempo para entregar você, e às vezes atordoam um caçador.
charm-oilcloth = Oleado
charm-oilcloth-about = Sua tampa dura o dobro e recarrega duas vezes mais rápido.
charm-muffled-oars = Remos abafados
charm-muffled-oars-about = Os caçadores só notam você à metade da distância.
charm-greased-keel = Quilha ensebada
charm-greased-keel-about = Com a tampa, você desliza mais rápido do que rema.
charm-great-clapper = Grande badalo
charm-great-clapper-about = Os sinos têm o dobro do alcance e atordoam por mais tempo.
charm-kindling-bell = Sino ardente
charm-kindling-bell-about = Cada noite começa com um sino, e o toque acende lampiões até bem longe.
charm-sea-fire = Ardentia
charm-sea-fire-about = Quando você some de vista, seu rastro brilha e atrai os perseguidores.
charm-long-pole = Vara longa
charm-long-pole-about = Você também acende as bocas dos canais laterais por que passa.
charm-ember-pot = Pote de brasas
charm-ember-pot-about = Com a tampa, as brasas acendem os lampiões por perto.
charm-cork-jacket = Colete de cortiça
charm-cork-jacket-about = Uma vez por noite, gasta uma tampa com meia carga para você não afundar.
charm-bell-rope = Corda de sino
charm-bell-rope-about = Se você tem um sino, ele toca sozinho quando um nadador alcança o barco.
charm-bell-metal = Bronze
charm-bell-metal-about = A cada poucos quarteirões acesos, você ganha um sino.
charm-squib = Bombinha
charm-squib-about = A vela estoura ao se apagar e atordoa todos os que atraiu.
charm-flint = Pederneira
charm-flint-about = Quando sua tampa está no fim, uma vela grátis cai na água.
charm-mirror = Espelho
charm-mirror-about = Destampar a lanterna atordoa os caçadores em linha com você.
charm-owl-feather = Pena de coruja
charm-owl-feather-about = Na água escura você rema mais rápido, e a tampa se recarrega.
charm-cats-whisker = Bigode de gato
charm-cats-whisker-about = Escapar por pouco recarrega sua tampa e dá um impulso.
charm-door-knocker = Aldrava
charm-door-knocker-about = Acender um quarteirão atordoa os caçadores por perto.
charm-smoke-pot = Fumigador
charm-smoke-pot-about = Acordar um caçador solta uma fumaça que esconde você por um tempo.
charm-brass-hare = Lebre de latão
charm-brass-hare-about = Enquanto está à vista, você rema bem mais rápido.
charm-curfew-horn = Toque de recolher
charm-curfew-horn-about = A corrida ao portão começa com todos os nadadores atordoados.
charm-lullaby = Acalanto
charm-lullaby-about = O caçador que desiste de procurar fica atordoado.
charm-firefly-jar = Pote de vaga-lumes
charm-firefly-jar-about = Os últimos lampiões do bairro se acendem sozinhos.
charm-fish-scale = Escama
charm-fish-scale-about = Com a tampa, você passa por cima de todo nadador que não está caçando.
charm-rocket = Rojão
charm-rocket-about = A cada doze lampiões, acende o canal à frente e atordoa quem estiver nele.
charm-echo-shell = Búzio do eco
charm-echo-shell-about = Cada sino toca de novo pouco depois, onde você estiver.

pairing-fireworks = Foguetório
pairing-fireworks-about = A vela que estoura acende os lampiões em volta.
pairing-marsh-gas = Gás do brejo
pairing-marsh-gas-about = A ardentia estoura ao sumir e atordoa todos os que atraiu.
pairing-poppy-smoke = Fumaça de papoula
pairing-poppy-smoke-about = Os caçadores que entram na sua fumaça ficam atordoados.
pairing-burning-glass = Lente de fogo
pairing-burning-glass-about = O clarão do espelho acende os canais em linha com você.
pairing-keelhaul = Sob a quilha
pairing-keelhaul-about = Passar por cima de um nadador o manda para casa.
pairing-bell-buoy = Boia de sino
pairing-bell-buoy-about = Ao salvar você, o colete toca um sino grátis.
pairing-sparks = Faíscas
pairing-sparks-about = Escapar por pouco solta uma vela grátis.

weather-clear = Céu limpo
weather-clear-about = Nada ajuda e nada atrapalha.
weather-mist = Bruma
weather-mist-about = Bancos de bruma passam e escondem você até na água iluminada.
weather-snow = Neve
weather-snow-about = Os caçadores sonolentos mal se mexem.
weather-shooting-stars = Estrelas cadentes
weather-shooting-stars-about = Onde caem, acendem lampiões e atraem os caçadores.
weather-rain = Chuva
weather-rain-about = Apaga lampiões atrás de você e desfaz seu rastro.
weather-thunder = Trovoada
weather-thunder-about = Após cada trovão, um relâmpago mostra você onde estiver.
weather-full-moon = Lua cheia
weather-full-moon-about = Chamas novas entregam você mais cedo, e de mais longe.
weather-gale = Ventania
weather-gale-about = Empurra você para a direita e freia para a esquerda.
weather-frost = Geada forte
weather-frost-about = Os lampiões não recarregam a tampa, mas os sinos têm o dobro do alcance.
weather-fireflies = Vaga-lumes
weather-fireflies-about = Enxames passam e entregam você até na água escura.

boat-skiff = Bote
boat-skiff-about = O barco do acendedor, bom em tudo.
boat-punt = Chalana
boat-punt-about = Lenta, com uma tampa grande que não tira velocidade.
boat-wherry = Iole
boat-wherry-about = O barco mais rápido, mas sua tampa é pequena e lenta.
boat-coracle = Coracle
boat-coracle-about = Difícil de acertar, e sem rastro. As correntes o arrastam, e só leva um sino.
boat-tub = Tina
boat-tub-about = Ganha um sino por noite e ignora as correntes. É lenta e se vê de longe.

twist-last-boat = Barco único
twist-last-boat-about = Você começa com um só barco, mas os extras vêm com o triplo da frequência.
twist-heirlooms = Herança
twist-heirlooms-about = Você começa com dois amuletos que se combinam.
twist-silent-bells = Sinos mudos
twist-silent-bells-about = Não há sinos, mas cada quarteirão aceso rende uma vela.
twist-spring-tide = Maré viva
twist-spring-tide-about = Você e os caçadores ficam mais rápidos.
twist-foul-weather = Tempo feio
twist-foul-weather-about = Todo canal tem mau tempo e um belo prêmio.
twist-shoals = Cardumes
twist-shoals-about = Há muito mais caçadores, mas eles são mais lentos.
twist-short-wick = Pavio curto
twist-short-wick-about = Chamas novas entregam você quase na hora, e os lampiões valem o dobro.

file-is-run = isto é parte de uma partida inacabada, que só pode ser transferida em um backup
