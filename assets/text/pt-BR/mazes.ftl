maze-at-cell = { $file }: célula ({ $x }, { $y })
maze-fault = { $place }: { $cause }
maze-fault-in-row = { $place }: { $cause } (em `{ $row }`)

maze-unreadable = não foi possível ler: { $cause }
maze-file-too-large = o arquivo passa do limite de { $limit } MiB
maze-file-empty = o arquivo está vazio
maze-no-cells = o labirinto não tem células
maze-too-large = o labirinto tem { $width }x{ $height } células, e o limite é { $limit }x{ $limit }
maze-too-wide = o labirinto é largo demais: o limite é de { $limit }x{ $limit } células
maze-too-tall = o labirinto é alto demais: o limite é de { $limit }x{ $limit } células
maze-unknown-format = isto não é um labirinto em nenhum formato que o jogo leia
maze-uneven-cells =
    { $count ->
        [0] { $count } células não formam
        [one] { $count } célula não forma
       *[other] { $count } células não formam
    } { $rows } { $rows ->
        [one] fileira
       *[other] fileiras
    } de { $width }

maze-is-replay = isto é um replay, não um labirinto
maze-is-backup = isto é um backup ou outro arquivo gzip, não um labirinto
maze-is-progress = isto é um arquivo de progresso, não um labirinto
maze-is-settings = isto é um arquivo de opções, não um labirinto
maze-is-draft = isto é um rascunho da oficina, não um labirinto
maze-is-other-picture = isto não é texto nem PNG: salve a imagem como PNG
maze-is-ldtk = isto é um arquivo do LDtk: ative nele a exportação para o Tiled ou a “super simple” e abra o .tmx ou o .csv de um nível
maze-is-collection = isto é uma coleção de níveis: coloque o que você quer em um arquivo separado
maze-is-collection-or-split = isto é uma coleção de níveis: coloque o que você quer em um arquivo separado, ou remova esta linha se for um só labirinto

maze-unknown-symbol = { $symbol } não está na legenda
maze-unknown-symbol-among = { $symbol } não está na legenda, que tem { $known } e o espaço
maze-blank-line = há uma linha em branco dentro do labirinto: remova-a, ou escreva a água como ~
maze-stray-line = esta linha dentro do labirinto não é uma de suas fileiras
maze-row-open = esta fileira foi considerada aberta até a borda direita
maze-row-padded = esta fileira curta foi completada com cais: se ela deve terminar em um túnel, escreva ~ ali
maze-row-uneven =
    esta fileira tem { $count } { $count ->
        [0] células
        [one] célula
       *[other] células
    }, e outras têm { $width }
maze-lines-passed-over =
    a grade foi lida como { $rows } { $rows ->
        [one] fileira
       *[other] fileiras
    } a partir daqui, deixando de fora { $count } { $count ->
        [one] linha
       *[other] linhas
    }
maze-split-by-tabs = as tabulações foram lidas como separadores de células
maze-split-by-commas = as vírgulas foram lidas como separadores de células
maze-split-by-semicolons = os sinais de ponto e vírgula foram lidos como separadores de células
maze-split-by-bars = as barras verticais foram lidas como separadores de células
maze-split-by-spaces = os espaços foram lidos como separadores de células
maze-wide-cells =
    cada célula foi lida com { $count } { $count ->
        [one] caractere
       *[other] caracteres
    } de largura

maze-thin-walls = os traços foram lidos como paredes finas entre as células
maze-thin-no-posts = eram esperados postes com paredes entre eles
maze-thin-no-bottom = o labirinto deve terminar com uma linha de postes, abaixo das últimas células
maze-thin-expected-posts = era esperada uma linha de postes aqui
maze-thin-expected-post = era esperado um poste, não { $symbol }
maze-thin-expected-dash = era esperado - ou um espaço, não { $symbol }
maze-thin-expected-bar = era esperado | ou um espaço, não { $symbol }
maze-thin-wall-out-of-line = esta parede não está alinhada com um poste
maze-thin-second-mark = esta célula já tem outro símbolo
maze-thin-line-too-long = esta linha é mais longa que a parede de cima

maze-other-version = este bairro está na versão { $version }, e o jogo lê até a versão { $known }
maze-needs-version = { $symbol } é uma célula da versão { $version }: para usá-la, comece um labirinto em texto com a linha { $line }, ou dê essa versão a um bairro em JSON
maze-caption-too-long = era esperada uma linha de até { $limit } caracteres
maze-bad-percentage = `{ $key }` é uma porcentagem de { $least } a { $most }
maze-bad-wall-bits = uma célula é um número inteiro de 0 a 31
maze-key-missing = falta `{ $key }`
maze-grid-key = a grade foi tirada de `{ $key }`
maze-key-left-out = `{ $other }` ficou de fora: só a grade em `{ $key }` é lida
maze-bad-cell = uma célula deve ser um número ou um símbolo
maze-bad-cell-or-collection = uma célula deve ser um número ou um símbolo. Se não, isto é uma coleção de níveis: coloque o que você quer em um arquivo separado
maze-list-needs-width = esta lista simples não indica sua largura: escreva { $example }
maze-list-cut = a lista não tem `width` e foi cortada em fileiras de { $width }

maze-header-lacks-line = o cabeçalho não tem a linha `{ $key } NUMBER`
maze-header-width =
    o cabeçalho diz que cada fileira tem { $width } { $width ->
        [one] célula
       *[other] células
    }
maze-header-height =
    o cabeçalho indica { $height } { $height ->
        [one] fileira
       *[other] fileiras
    }, e há { $rows }
maze-unknown-terrain = { $symbol } não é um dos terrenos do Moving AI, que são . G S @ O T W

maze-png-damaged = não foi possível ler o PNG: { $cause }
maze-picture-too-large = a imagem passa do limite de 4096x4096 pixels
maze-picture-not-a-maze = esta imagem não é um labirinto, que teria paredes de uma cor e chão de outra
maze-picture-margin = a borda clara foi lida como margem
maze-picture-scaled = { $pixels } pixels foram lidos como { $cells } células
maze-picture-blurred = as células da imagem estão borradas ou desiguais, e { $pixels } pixels foram lidos como { $cells } células

maze-legend-guessed = legenda deduzida: '{ $legend }'
maze-legend-unused = o símbolo `{ $mark }` da legenda não foi usado
maze-too-many-marks = isto não é um labirinto: tem mais de { $limit } símbolos diferentes
maze-cannot-guess = isto não é um labirinto que dê para deduzir
maze-no-wall = nenhum símbolo parece uma parede
maze-wall-has-rival = `{ $mark }` foi lido como cais, mas `{ $rival }` é quase tão provável quanto ele
maze-wall-doubtful = `{ $mark }` foi lido como cais, com poucos indícios
maze-unknown-mark-quay = `{ $mark }` não tem significado usual e foi lido como cais
maze-unknown-mark-water = `{ $mark }` não tem significado usual e foi lido como água
maze-own-legend = `{ $mark }` foi lido pela legenda do próprio jogo
maze-edges-joined =
    { $count ->
        [one] as aberturas em bordas opostas foram unidas em { $count } túnel
       *[other] as aberturas em bordas opostas foram unidas em { $count } túneis
    }
maze-edges-closed = a água em bordas opostas não foi unida: paredes finas a fecham

tiled-not-a-map = este arquivo do Tiled não é um mapa
tiled-not-a-tileset = isto não é um tileset
tiled-not-a-template = isto não é um modelo de objeto
tiled-ends-too-soon = o arquivo termina antes da hora
tiled-bad-value = `{ $key }` não pode ser “{ $value }”
tiled-not-orthogonal = o mapa é do tipo { $orientation }, e deve ser ortogonal
tiled-no-tile-size = o mapa precisa de `tilewidth` e `tileheight`
tiled-wrong-tile-count =
    { $rows ->
        [one] era esperada { $rows } fileira
       *[other] eram esperadas { $rows } fileiras
    } de { $width } { $width ->
        [one] tile
       *[other] tiles
    }
tiled-bad-tile-number = era esperado o número de um tile
tiled-cannot-unpack = não foi possível descompactar a camada: { $cause }
tiled-unknown-compression = compressão desconhecida: `{ $name }`
tiled-unknown-encoding = codificação desconhecida: `{ $name }`
tiled-bad-link = { $file } não é um caminho relativo para um tileset ou modelo
tiled-too-many-links = o limite de arquivos vinculados é de { $count }, com { $limit } MiB no total
tiled-too-many-tilesets = o limite é de { $limit } tilesets
tiled-too-many-tiles = as camadas descompactadas passam do limite de { $limit } MiB
tiled-too-many-objects = o limite é de { $limit } camadas, blocos e objetos
tiled-too-much-covered = os objetos cobrem mais que o limite de { $limit } células
tiled-groups-too-deep = o limite é de { $limit } níveis de grupos
tiled-groups-too-large = os grupos estão aninhados além do limite para um arquivo deste tamanho
tiled-no-types = nenhum tile ou objeto tem um tipo que nomeie uma célula, como `quay` ou `lantern`, e nenhuma camada se chama `walls`
tiled-unknown-type = o tipo `{ $name }` não nomeia nenhuma célula, então ficou de fora
tiled-polygon = um polígono não pode nomear células: use retângulos ou pontos
tiled-outside-map = o que está fora do mapa foi ignorado
tiled-blanks-quay = as células vazias ao lado da água foram lidas como cais
tiled-blanks-water = as células vazias ao lado da água foram lidas como água

advice-watch-replay = { $finding }: assista com `replay FILE`
advice-restore-backup = { $finding }: importe-o com `restore FILE`, ou descompacte-o
advice-merge-save = { $finding }: mescle-o ao seu com `restore FILE`
advice-add-mark = { $finding }; dá para adicioná-lo com --legend
advice-name-marks = { $finding }: defina os símbolos com --legend
advice-name-wall = { $finding }: indique um com --legend
advice-say-which = { $finding }: diga qual, por exemplo com --legend '{ $mark }=quay'
advice-say-what = { $finding }: diga o que é, por exemplo com --legend '{ $mark }={ $meaning }'
advice-if-walls = { $finding }: se ele desenha paredes, adicione --legend '{ $mark }=quay'
advice-if-edge-is-wall = { $finding }: se for uma parede, adicione --legend 'white=quay'
advice-if-blanks-are-water = { $finding }: se forem água, adicione --legend 'blank=water'
advice-if-blanks-are-quay = { $finding }: se forem cais, adicione --legend 'blank=quay'
