district-wick-lane = Beco do Pavio
district-wick-lane-hint = Acenda todos os lampiões e reme até o portão. A água iluminada entrega você.
district-bellfounders-yard = Pátio dos Sineiros
district-bellfounders-yard-hint = Cada pátio tem uma só passagem. Tampe a lanterna na volta.
district-tallow-steps = Ladeira dos Círios
district-tallow-steps-hint = Quando acorda, o lúcio se encolhe e dispara em linha reta. Saia da frente.
district-bittern-beds = Brejo do Socó
district-bittern-beds-hint = Os juncos escondem você, e o lúcio não enxerga através deles.
district-eelpie-bends = Voltas da Enguia
district-eelpie-bends-hint = Se perde você de vista, a enguia segue seu rastro. Corte-o nos juncos.
district-claw-holm = Ilhota da Pinça
district-claw-holm-hint = O caranguejo vigia os lampiões apagados. Apareça para tirá-lo de lá.
district-pilings = Estacada
district-pilings-hint = Fileiras de estacas também são paredes. Os caçadores não passam por elas.
district-undershot-race = Levada Ligeira
district-undershot-race-hint = A favor da corrente, ninguém alcança você. Ela também corta seu rastro.
district-millwheel = Roda-d’Água
district-millwheel-hint = Depois que acorda, a lontra acha você até no escuro. Prefira as voltas longas.
district-twin-basins = Docas Gêmeas
district-twin-basins-hint = Saia pelo túnel de um lado e você entra pelo outro.
district-heron-stairs = Escadaria da Garça
district-heron-stairs-hint = Se você está à vista, a garça pousa à sua frente. Fique de olho na sombra dela.
district-the-long-harbour = Porto Comprido
district-the-long-harbour-hint = O porto inteiro. Siga a seta até o lampião apagado mais próximo.

district-footbridge-row = Rua das Pontes
district-footbridge-row-hint = A ponte esconde você e recarrega a tampa. Cruze a luz de ponte em ponte.
district-bunting-street = Rua das Bandeirinhas
district-bunting-street-hint = Passe pelo estopim para acender o varal. A chama corre e atrai os caçadores.
district-fairground-cut = Canal da Quermesse
district-fairground-cut-hint = Há varais no caminho de volta. Passe com a tampa pelos estopins e acenda-os no fim.
district-duckpond-close = Largo dos Patos
district-duckpond-close-hint = Leve os patinhos ao portão, quatro por vez. Na água iluminada, eles entregam você.
district-grandmother-pike = Vovó Lúcia
district-grandmother-pike-hint = Apareça em uma reta que termine em um poste de sino. Quando ela emergir, desvie.
district-mist-meadows = Várzea da Neblina
district-mist-meadows-hint = A neblina esconde você na água iluminada. Espere por ela e atravesse junto.
district-whisker-drain = Vala dos Bigodes
district-whisker-drain-hint = Um lampião aceso ao lado acorda o bagre. Acordado, ele sente você até no escuro.
district-sleepers-fen = Charco da Soneca
district-sleepers-fen-hint = Passe pelos bagres com a tampa, e acenda por último os lampiões ao lado deles.
district-moth-hollow = Grota das Mariposas
district-moth-hollow-hint = As mariposas apagam lampiões. Passe por elas sem a tampa para espantá-las.
district-the-moth-queen = A Rainha Mariposa
district-the-moth-queen-hint = Ela voa até sua lanterna, e para quando você a tampa. Deixe uma rede entre vocês.
district-lever-lock = Eclusa da Alavanca
district-lever-lock-hint = Passe pela alavanca para inverter as comportas e prender os caçadores lá atrás.
district-three-pounds = Três Eclusas
district-three-pounds-hint = Com a tampa, você não aciona a alavanca. Destampe só para inverter as comportas.
district-oil-wharf = Trapiche do Óleo
district-oil-wharf-hint = A barcaça só avança para a água iluminada, e só com você por perto.
district-duckling-weir = Açude dos Patinhos
district-duckling-weir-hint = Suba pelos lampiões e desça com os patinhos pelas correntes escuras.
district-the-great-wheel = A Grande Roda
district-the-great-wheel-hint = Acenda o pátio da bandeira da vez. A roda dispara enquanto você está à vista.
district-cockle-flats = Baixio dos Mariscos
district-cockle-flats-hint = Na maré alta, os baixios são atalhos escuros. Saia deles antes da vazante.
district-ferry-parade = Avenida das Balsas
district-ferry-parade-hint = Ao lado de uma balsa noturna ninguém vê você, nem na água iluminada.
district-pilots-light = Farol do Prático
district-pilots-light-hint = O facho entrega você até na água escura. Reme atrás dele, de ponte em ponte.
district-ebb-tow = Reboque na Vazante
district-ebb-tow-hint = A barcaça segue o canal fundo. Corte pelos baixios para passar à frente dela.
district-the-storm = A Tempestade
district-the-storm-hint = Leve a chama ao grande farol. Ela entrega você no escuro, e o relâmpago também.
district-rat-run = Trilha dos Ratos
district-rat-run-hint = Os ratos cruzam quarteirões apagados. Acenda tudo ao redor de um para barrá-los.
district-lamplit-vaults = Câmaras Acesas
district-lamplit-vaults-hint = Tudo está aceso. Use a tampa de ponte em ponte, pegue todas as chaves e saia.
district-pillar-hall = Salão dos Pilares
district-pillar-hall-hint = As paredes longas escondem você de todos, menos dos ratos, que veem por cima.
district-watch-cellar = Porão da Ronda
district-watch-cellar-hint = O relógio anda com a maior parte acesa. Defenda três porões e ceda um às mariposas.
district-siphon-stairs = Escadaria do Sifão
district-siphon-stairs-hint = Abra uma câmara, acorde o bagre e acione a alavanca de novo para prendê-lo.
district-moth-eaten-gallery = Galeria Roída
district-moth-eaten-gallery-hint = Aqui as mariposas são amigas. Mantenha a tampa e siga o escuro que elas deixam.
district-powder-conduit = Duto da Pólvora
district-powder-conduit-hint = Cada estopim reacende uma galeria inteira. Faça a ronda à frente das mariposas.
district-old-whiskers = Velho Bigode
district-old-whiskers-hint = Cada lampião o agita. Se ele ficar inquieto, tampe a lanterna até ele sossegar.
district-swan-mere = Remanso dos Cisnes
district-swan-mere-hint = O cisne ataca quem estiver mais perto na água iluminada. Que seja um caçador.
district-rime-walk = Alameda de Cristal
district-rime-walk-hint = As alamedas estão acesas. Espere no escuro e atravesse quando a neblina passar.
district-the-swannery = Viveiro dos Cisnes
district-the-swannery-hint = Os cisnes afastam os caçadores do centro. Acenda-o depressa, ou volte com a tampa.
district-royal-progress = Cortejo Real
district-royal-progress-hint = As mariposas apagam o caminho da barcaça, e os cisnes patrulham o que segue aceso.
district-two-towers = Torres de Vigia
district-two-towers-hint = Dois fachos varrem a água. Reme ao lado de uma balsa, e nenhum deles acha você.
district-ice-house = Casa do Gelo
district-ice-house-hint = As ilhas só se ligam na maré alta. Os ratos não esperam a maré.
district-the-queens-ducklings = Patinhos da Rainha
district-the-queens-ducklings-hint = A ponte esconde você do facho, mas não esconde o fim da sua fila.
district-the-long-frost = A Longa Geada
district-the-long-frost-hint = Ligue cada fonte à lareira com uma linha contínua de luz. A luz isolada congela.

tile-quay = cais
tile-lantern = lampião
tile-water = água
tile-start = início
tile-gate = portão
tile-bell = sino
tile-burrow = toca
tile-reeds = juncos
tile-current-left = corrente ←
tile-current-right = corrente →
tile-current-up = corrente ↑
tile-current-down = corrente ↓
tile-catfish = bagre
tile-moth = mariposa
tile-swan = ninho de cisne
tile-rat = toca de rato
tile-shut-lock = comporta fechada
tile-open-lock = comporta aberta
tile-lever = alavanca
tile-tide-flat = baixio
tile-lighthouse = farol
tile-bridge = ponte
tile-fog = neblina
tile-ferry = balsa noturna
tile-fuse = estopim
tile-string-lantern = luz de varal
tile-wire = arame
tile-barge = barcaça
tile-duckling = patinho
tile-key = chave
tile-watch-clock = relógio
tile-first-mark = 1º marco
tile-second-mark = 2º marco
tile-third-mark = 3º marco
tile-boathouse = galpão velho
tile-willow = salgueiro oco
tile-wheel-hub = eixo da roda
tile-great-light = grande farol
tile-sleeper = Velho Bigode
tile-hearth = lareira

problem-no-start = não há início
problem-no-lanterns = não há lampiões para acender
problem-no-burrow = os caçadores precisam de uma toca junto à água do bote
problem-no-gate-in-reach = não dá para chegar a nenhum portão a partir do início
problem-lanterns-out-of-reach =
    { $count ->
        [one] { $count } lampião está fora de alcance
       *[other] { $count } lampiões estão fora de alcance
    }
problem-too-many-hunters =
    { $count ->
        [one] há { $count } caçador, e o limite é { $limit }
       *[other] há { $count } caçadores, e o limite é { $limit }
    }
problem-gates-out-of-reach =
    { $count ->
        [one] { $count } portão está fora de alcance
       *[other] { $count } portões estão fora de alcance
    }
problem-bells-out-of-reach =
    { $count ->
        [one] { $count } sino está fora de alcance
       *[other] { $count } sinos estão fora de alcance
    }
problem-starts-out-of-reach =
    { $count ->
        [one] { $count } início isolado do primeiro
       *[other] { $count } inícios isolados do primeiro
    }
problem-spare-starts =
    { $count ->
        [one] { $count } início a mais do que quatro jogadores usam
       *[other] { $count } inícios a mais do que quatro jogadores usam
    }
problem-sealed-burrows =
    { $count ->
        [one] { $count } toca sem saída até o bote
       *[other] { $count } tocas sem saída até o bote
    }
problem-burrows-beside-start =
    { $count ->
        [one] { $count } toca muito perto do início
       *[other] { $count } tocas muito perto do início
    }
problem-hunters-in-corridor = a água é um só corredor, sem como desviar de um caçador: adicione uma volta ou um sino

problem-no-room-for-hunters = nenhum caçador foi adicionado: a água é um só corredor, sem como desviar deles
problem-locks-without-lever = uma comporta não tem alavanca ao alcance: adicione uma, que é /
problem-levers-without-lock = uma alavanca não tem comporta para acionar: adicione uma, que é L ou J
problem-fuses-without-string = um estopim não tem luz de varal nem arame ao lado
problem-catfish-never-wakes = um bagre nunca vai acordar: nenhum lampião ao lado dele está ao alcance
problem-too-many = há mais de { $limit } desta célula: { $cell }
problem-mixed-goals = um bairro tem um só objetivo: patinhos, chaves, uma barcaça, um relógio ou uma peça central
problem-goal-needs-gate = a barcaça ou os patinhos precisam de um portão aonde ir
problem-barge-has-no-way = a barcaça não tem caminho até um portão: ela não passa por juncos, pontes, baixios nem correntes
problem-goal-out-of-reach = um patinho, uma chave ou um marco do desfecho está fora do alcance do bote
problem-vigil-without-moths = nada vai apagar a luz desta vigília: adicione uma mariposa, que é M
problem-no-marks = o desfecho precisa de um marco para cada etapa, e falta este: { $mark }
problem-marks-without-set-piece = os marcos 1, 2 e 3 não fazem nada sem a peça central de um desfecho
problem-no-room-for-wheel = a roda precisa de duas células de água em toda a volta do eixo
problem-added-start = não havia início, então um foi adicionado
problem-added-burrows =
    { $count ->
        [one] não havia toca utilizável: { $count } foi adicionada
       *[other] não havia toca utilizável: { $count } foram adicionadas
    }
problem-added-lanterns =
    { $count ->
        [one] { $count } lampião foi posto na água ao alcance
       *[other] { $count } lampiões foram postos na água ao alcance
    }
problem-added-hunters =
    { $count ->
        [one] não havia caçadores: { $count } foi adicionado
       *[other] não havia caçadores: { $count } foram adicionados
    }
problem-added-par = não havia meta de tempo: ficou em { $seconds } s
