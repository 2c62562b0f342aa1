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
