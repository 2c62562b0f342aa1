page-toolbar = Página
page-files = Arquivos
page-full-screen = Tela cheia

page-files-help = Abra replays, labirintos ou um backup, ou solte-os sobre o jogo. Abra os mapas do Tiled junto com o tileset. Faça um backup em Opções.
page-open = Abrir um arquivo…
page-close = Fechar
page-districts = Seus bairros
page-replays = Seus replays
page-saves = Progresso e opções
page-download = Baixar
page-version = Versão { $version }
page-licence = Licença
page-libraries = Fonte e bibliotecas
page-no-storage = Este navegador não deixa a página guardar nada.

page-file-too-large = { $name }: passa do limite de { $mebibytes } MiB
page-file-unreadable = { $name }: não é um arquivo que o navegador consiga ler

page-storage-full = o armazenamento deste navegador está cheio
page-storage-forbidden = este navegador não deixa a página guardar nada

page-failure = Não foi possível rodar Skiffwick: { $cause }. Recarregue a página para tentar de novo.
page-graphics-lost = o navegador desativou os gráficos do jogo
page-graphics-failed = o WebGL não iniciou ({ $cause })
