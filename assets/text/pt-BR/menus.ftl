sound-off = Som desligado
sound-on = Som ligado

backup-failed = Não foi possível fazer o backup: { $cause }.

difficulty-gentle = Suave
difficulty-usual = Normal
difficulty-hard = Difícil
rules-earlier = Regras da 0.1.0

attract-keys = O robô está remando · aperte uma tecla
attract-pad = O robô está remando · aperte um botão
attract-touch = O robô está remando · toque para voltar

pad-button = controle { $button }
binding-swapped = { $button } já estava em uso, então “{ $action }” agora fica em: { $now }.
binding-needed = Isso deixaria “{ $action }” sem botão no controle.
binding-reserved = Essa tecla é do sistema e não pode ser atribuída.
binding-prompt = Aperte a nova tecla ou o botão do controle.
binding-wait = Para deixar como está, aperte Esc ou espere { $seconds } s.
restore-defaults = Restaurar o padrão
bindings-note = As setas, Enter e Esc sempre funcionam nos menus, assim como o direcional do controle e seus dois botões principais.

festival-words = A frota voltou, e a cidade acorda para a festa. Valeu por remar!
festival-heading = Todos os lampiões acesos
skip = Pular
your-figures = Seus números

map-voyage = A viagem
map-together = A viagem, em dupla
map-rivals = Bote e lontra
map-side-canal = canal lateral
map-set-piece = desfecho
map-needs-stamps = Este canal lateral se abre com selos. Ele pede { $needed }, e você tem { $held }.
map-best = recorde { $time }
map-par = meta { $time }
map-earlier = Na 0.1.0
set-off = Zarpar

needs-buttons = O segundo jogador precisa de um teclado ou controle.
mode-practice = Treino
about-practice = Qualquer bairro: rebobine, mude a velocidade e veja as intenções dos caçadores.
mode-echo = Eco
about-echo = Corra contra o barco da sua melhor partida ou do replay de um amigo.
mode-crossing = Travessia
about-crossing = Cruze a lagoa aberta na lancha a vapor.
mode-voyage-together = Em dupla: a viagem
about-voyage-together = Dois botes dividem o trabalho, os pontos e os barcos de reserva.
mode-endless-together = Em dupla: a longa noite
about-endless-together = Dois botes e, a cada noite, um bairro novo e um amuleto.
mode-rivals = Em dupla: bote e lontra
about-rivals = Um acende os lampiões. O outro guia a lontra.
your-districts = Seus bairros
about-districts = Os que você criou na oficina e qualquer arquivo de labirinto.
replays = Replays
about-replays = Veja suas melhores partidas, as mais recentes ou as de um amigo.

echo-further = Você foi mais longe que o eco
echo-ahead = { $gap } à frente do eco
echo-even = Lado a lado com o eco
echo-behind = { $gap } atrás do eco
echo-you-lead = Você está { $gap } à frente do eco
echo-level = Você está lado a lado com o eco
echo-leads = O eco lidera por { $gap }
echo-won-stages = O eco venceu por { $echo } { $echo ->
        [one] fase
       *[other] fases
    } a { $own }
echo-nobody = Nem você nem o eco terminaram
echo-beaten = Você venceu o eco por { $gap }
echo-dead-heat = Empate com o eco
echo-won = O eco venceu por { $gap }

name-question = { $rank }º lugar no placar. Seu nome?
your-name = Seu nome
sign = Assinar
watch-replay = Ver o replay
sign-table = Assinar o placar
leave = Sair

lesson-seen = Você está em água iluminada, onde fica à vista
lesson-break-sight = Ela viu você, e é mais rápida. Reme para o escuro!
lesson-lost-you = Ela perdeu você de vista. Vai procurar um pouco e depois cochilar
lesson-gate = Os sinos acordam todo mundo. Corra para o portão!
lesson-shade-ran-out = Sua tampa se esgotou. Cada lampião recarrega um pouco
lesson-shade-touch = Água iluminada à frente: segure ou toque na tampa para passar sem ninguém ver
lesson-shade = Água iluminada à frente: segure { $key } para tampar a luz e se esconder
lesson-candle-touch = Toque na vela, e eles vão atrás dela, não de você
lesson-candle = { $key } solta uma vela, e eles vão atrás dela, não de você
lesson-bell-touch = Toque o sino e depois esbarre nos caçadores atordoados
lesson-bell = { $key } toca o sino; depois esbarre nos caçadores atordoados

row-home = Remar para casa
next-difficulty = Próximo

row-on = Continuar
end-run = Encerrar partida
row-again = Remar de novo
paused = Pausa

rewind = Rebobinar
intents = Intenções

help-crossing-goal = Pegue { $bell } { $bell ->
        [one] lampião
       *[other] lampiões
    } e ganhe um sino; com todos os { $boat }, também um barco.
help-crossing-fog = Os lampiões estão na neblina, e os troncos também
help-crossing-tailrace = Duas correntes vão em sentidos opostos. Deixe-se levar
help-crossing-beam = Fuja do facho, ou você deixa cair um lampião
help-crossing-convoy = Os lampiões vão entre as barcaças
help-crossing-floes = Passe por entre o gelo. Os lampiões vêm de dois em dois
help-crossing-touch = Arraste para os lados para virar, para cima para avançar, para baixo para dar ré
help-crossing = { $left } e { $right } viram a proa · { $up } avança · { $down } dá ré
help-touch = Deslize o dedo para zarpar
help-otter = O jogador 2 guia a lontra com { $keys }
help-second = Jogador 2: { $keys } remar · { $shade } tampa · { $candle } vela · { $bell } sino
help-test = Escolha o rumo para zarpar · T volta à oficina
help-retry = Escolha o rumo para seguir · { $key } recomeça do início
help-first = Escolha o rumo para zarpar: { $up } { $left } { $down } { $right }
help-keys = Escolha o rumo para zarpar · { $shade } tampa · { $candle } vela · { $bell } sino

figure-time = Tempo
figure-near-misses = Por pouco
bonus-boats = { $boats } { $boats ->
        [0] barcos
        [one] barco
       *[other] barcos
    } a salvo
bonus-time = { $seconds } s abaixo da meta
bonus-unseen = { $percent }% às escondidas
bonus-gate = Corrida ao portão
district-lit = { $district }: tudo aceso
district-won = { $district }: bela remada
par-is = A meta é { $time }
crossed = Lagoa atravessada
prize-both = Todos os lampiões: você ganhou um sino e um barco
prize-bell = Boa travessia: você ganhou um sino
prize-none = Sem prêmio desta vez, mas sem prejuízo
run-lost = O último barco afundou
run-won = A cidade toda se iluminou
run-ended = Chega de remar por hoje
skiff-wins = O bote venceu
otter-wins = A lontra venceu

run-too-long = O jogo continua, mas a partida não cabe em um replay: só o começo fica guardado.
default-name = Acendedor

no-start = Não dá para jogar: o bairro não tem início.

replay-watch = Assistir
replay-race = Desafiar
replay-share = Compartilhar
delete = Excluir
replay-points = { $points } { $count ->
        [0] pontos
        [one] ponto
       *[other] pontos
    }
replay-unreadable = Este replay não pode ser aberto
gone-for-good = { $name } vai sumir para sempre.
delete-question = Excluir?
delete-failed = Não foi possível excluir { $name }: { $cause }.
share-failed = Não foi possível compartilhar o replay: { $cause }.

choose-echo = Escolha um eco rival
replays-empty = Nada ainda. Toda partida que você joga fica guardada aqui.
replays-place = Coloque o replay de um amigo em { $place }
replays-failed = Não foi possível listar os replays: { $cause }.

table-together = Em dupla
table-empty = Ainda não há pontuações.
top-ten = Top 10
played-on = Dificuldade
figure-stamps = Selos
some-of-all = { $some } de { $all }
figure-runs = Partidas
figure-lanterns = Lampiões
figure-streak = Maior sequência
figure-blocks = Quarteirões acesos
figure-shooed = Caçadores enxotados
figure-flotsam = Achados
figure-capsizes = Naufrágios
figure-time-seen = Tempo à vista
figure-time-afloat = Tempo na água
lifetime = Todas as suas noites

language-system = Automático
about-window = Vale na próxima vez que abrir o jogo. Você também pode arrastar a borda da janela.
section-picture = Texto e imagem
setting-language = Idioma
setting-text-size = Tamanho do texto
setting-window = Janela
setting-contrast = Alto contraste
setting-motion = Menos movimento
about-motion = Tira todo movimento que é só enfeite.
section-sound = Som
setting-music = Música
setting-effects = Efeitos
section-play = Jogo
difficulty = Dificuldade
about-difficulty = Vale a partir do próximo bairro. O Difícil é liberado ao fim da viagem.
setting-speed = Velocidade
about-speed = Pontuações em velocidade reduzida ficam marcadas “com ajuda”.
unlimited-boats = Barcos sem fim
about-boats = Vale a partir da próxima partida, cuja pontuação fica marcada “com ajuda”.
about-backup-desktop = Um arquivo com tudo o que é seu. Para mesclá-lo: skiffwick restore FILE
about-backup-web = Um arquivo com tudo o que é seu. Abra-o em Arquivos para mesclá-lo.
bindings = Teclas e botões
back-up = Fazer backup de tudo

stamp-cleared = Concluído
stamp-never-capsized = Sem naufrágio
stamp-under-par = Meta batida
stamp-unseen = Invisível

quit-unsaved = Ainda falta salvar: { $things }. Escolha Sair de novo para tentar outra vez e fechar.
mode-voyage = Viagem
mode-endless = Sem fim
mode-daily = Desafio do dia
more-modes = Mais modos
workshop = Oficina
scores = Placar
settings = Opções
quit = Sair

replay-position = Posição no replay
replay-play = Assistir
replay-earlier = −5 s
replay-later = +5 s
slower = Mais lento
faster = Mais rápido
more = Mais…

night = Noite { $number }
the-crossing = A Travessia
mode-echo-race = Contra o eco
party-rivals = bote e lontra
party-pair = dois botes
replay-shared = Recebido
replay-recent = Recente
replay-best = Recorde
rules-other = outras regras
assisted = com ajuda

unsaved-draft = o rascunho da oficina
