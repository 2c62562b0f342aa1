file-failed = { $file }: { $cause }

storage-browser = Arquivos, neste navegador

storage-not-found = esse arquivo não existe
storage-denied = o jogo não tem permissão para usá-lo
storage-full = não há mais espaço para salvar
storage-too-large = o arquivo é grande demais
storage-read-only = o disco é somente leitura

replay-error-not-a-replay = isto não é um replay de Skiffwick
replay-error-newer = o replay está no formato { $version }, de um Skiffwick mais novo; este lê até o formato { $known }
replay-error-cut-off =
    { $count ->
        [one] o replay está cortado: falta pelo menos { $count } byte
       *[other] o replay está cortado: faltam pelo menos { $count } bytes
    }
replay-error-altered = o replay foi alterado ou danificado: a soma de verificação não confere
replay-error-too-large = o replay passa do limite de { $limit } MiB
replay-error-too-long = o replay passa do limite de 24 horas ou { $limit } fases de jogo
replay-error-malformed = o conteúdo do replay não faz sentido

verify-earlier-rules = foi gravado com regras anteriores, no Skiffwick { $release }; ainda dá para assistir e correr contra ele
verify-other-rules = foi gravado com outras regras, no Skiffwick { $release }; ainda dá para assistir e correr contra ele
verify-unearned-start = começa com pontos, barcos ou sinos que não ganhou
verify-diverged = a fase { $stage } se desvia da gravação no segundo { $second }
verify-disjointed = a fase { $stage } não começa como a anterior terminou
verify-wrong-score = declara uma pontuação de { $claimed }, mas seus comandos somam { $actual }

save-error-newer = está no formato { $version }, de um Skiffwick mais novo, e fica intacto
save-error-not-saved = não foi possível salvá-lo
backup-error-not-a-backup = isto não é um backup de Skiffwick nem um jogo salvo que possa ser lido
backup-error-newer = o backup está no formato { $version }, de um Skiffwick mais novo
backup-error-too-large = o backup passa do limite de { $limit } MiB
backup-error-damaged = o backup está danificado: { $cause }

save-cannot-save = Não foi possível salvar { $file }: { $cause }. O jogo continua.
save-cannot-use = Não foi possível usar { $file }: { $cause }. O jogo continua.
save-cannot-keep-replay = Ainda não foi possível guardar o replay: { $cause }. O jogo continua.
save-latest-replays = os últimos replays
save-damaged = O arquivo { $file } está danificado e não pôde ser lido ({ $cause }). O original foi guardado como { $copy }.
save-mended = O arquivo { $file } foi lido por inteiro, exceto por um valor inválido em { $places }. O original foi guardado como { $copy }.
save-mended-more =
    O arquivo { $file } foi lido por inteiro, exceto por um valor inválido em { $places } e em mais { $count } { $count ->
        [one] lugar
       *[other] lugares
    }. O original foi guardado como { $copy }.

restore-merged =
    Seus dados foram mesclados com { $saves ->
        [0] { $saves } jogos salvos
        [one] { $saves } jogo salvo
       *[other] { $saves } jogos salvos
    }, { $replays ->
        [0] { $replays } replays
        [one] { $replays } replay
       *[other] { $replays } replays
    } e { $districts ->
        [0] { $districts } arquivos de bairro
        [one] { $districts } arquivo de bairro
       *[other] { $districts } arquivos de bairro
    }.
restore-failed =
    { $count ->
        [one] { $count } arquivo não restaurado: { $first }.
       *[other] { $count } arquivos não restaurados; o primeiro é { $first }.
    }

import-progress = O arquivo { $file } foi mesclado ao seu progresso.
import-settings = O arquivo { $file } foi mesclado às suas opções.
import-draft = { $file } já está na oficina.
import-draft-as-district = { $file } já está entre os seus bairros como { $copy }.
import-backup = { $file } é um backup.
import-replay-verifies =
    { $file } confere: { $score } { $points ->
        [0] pontos
        [one] ponto
       *[other] pontos
    }, soma de verificação { $checksum }.
import-replay-fails = { $file } não confere: { $cause }.
import-district = { $file } é um bairro.
import-guessed = { $file } é um labirinto cuja legenda foi deduzida.
import-unplayable = Ainda não dá para jogar { $file }: { $cause }.
import-refused = { $fault }.
import-needs-tileset = abra-o junto com o mapa
import-kept-with-replays = Ficou guardado com os seus replays.
import-kept-with-districts = Ficou guardado com os seus bairros.
import-not-kept = Não foi possível guardar uma cópia: { $cause }.

draft-unreadable = Não foi possível ler o rascunho da oficina: { $cause }.
draft-set-aside = Seu trabalho não salvo ficou entre os seus bairros como { $file }.
draft-cannot-set-aside = Não foi possível guardar à parte seu trabalho não salvo: { $cause }.
draft-taken = Outra cópia do jogo está com o rascunho, então seu trabalho ficou entre os seus bairros como { $file }.

rating-calm = Calmo
rating-lively = Agitado
rating-rough = Bravo
rating-fierce = Feroz
