file-failed = { $file }: { $cause }

storage-browser = este navegador, en Archivos

storage-not-found = ese archivo no existe
storage-denied = el juego no tiene permiso para usarlo
storage-full = no queda espacio para guardar
storage-too-large = el archivo es demasiado grande
storage-read-only = el disco es de solo lectura

replay-error-not-a-replay = esto no es una repetición de Skiffwick
replay-error-newer = la repetición tiene el formato { $version }, de un Skiffwick más reciente; este lee hasta el formato { $known }
replay-error-cut-off =
    { $count ->
        [one] la repetición está cortada: falta al menos { $count } byte
       *[other] la repetición está cortada: faltan al menos { $count } bytes
    }
replay-error-altered = la repetición está alterada o dañada: su suma de control no coincide
replay-error-too-large = la repetición supera el límite de { $limit } MiB
replay-error-too-long = la repetición supera el límite de 24 horas o { $limit } etapas de juego
replay-error-malformed = el contenido de la repetición no tiene sentido

verify-earlier-rules = se grabó con reglas anteriores, en Skiffwick { $release }; aún puedes verla y competir contra ella
verify-other-rules = se grabó con otras reglas, en Skiffwick { $release }; aún puedes verla y competir contra ella
verify-unearned-start = empieza con puntos, botes o campanas que no ha ganado
verify-diverged = la etapa { $stage } se aparta de lo grabado en el segundo { $second }
verify-disjointed = la etapa { $stage } no empieza como terminó la anterior
verify-wrong-score = declara una puntuación de { $claimed }, pero sus movimientos suman { $actual }

save-error-newer = tiene el formato { $version }, de un Skiffwick más reciente, y se deja intacto
save-error-not-saved = no se pudo guardar
backup-error-not-a-backup = esto no es un respaldo de Skiffwick ni un archivo de guardado legible
backup-error-newer = el respaldo tiene el formato { $version }, de un Skiffwick más reciente
backup-error-too-large = el respaldo supera el límite de { $limit } MiB
backup-error-damaged = el respaldo está dañado: { $cause }

save-cannot-save = No se puede guardar { $file }: { $cause }. El juego sigue.
save-cannot-use = No se puede usar { $file }: { $cause }. El juego sigue.
save-cannot-keep-replay = Aún no se puede guardar la repetición: { $cause }. El juego sigue.
save-latest-replays = las últimas repeticiones
save-damaged = El archivo { $file } está dañado y no se pudo leer ({ $cause }). El original se conserva como { $copy }.
save-mended = Se leyó todo { $file }, salvo un valor incorrecto en { $places }. El original se conserva como { $copy }.
save-mended-more =
    Se leyó todo { $file }, salvo un valor incorrecto en { $places } y en { $count } { $count ->
        [one] lugar
       *[other] lugares
    } más. El original se conserva como { $copy }.

restore-merged =
    Se combinaron con tus datos { $saves ->
        [one] { $saves } archivo de guardado
       *[other] { $saves } archivos de guardado
    }, { $replays ->
        [one] { $replays } repetición
       *[other] { $replays } repeticiones
    } y { $districts ->
        [one] { $districts } archivo de barrio
       *[other] { $districts } archivos de barrio
    }.
restore-failed =
    { $count ->
        [one] { $count } archivo sin restaurar: { $first }.
       *[other] { $count } archivos sin restaurar; el primero es { $first }.
    }

import-progress = { $file } se combinó con tu progreso.
import-settings = { $file } se combinó con tus ajustes.
import-draft = { $file } ya está en el taller.
import-draft-as-district = { $file } ya está entre tus barrios como { $copy }.
import-backup = { $file } es un respaldo.
import-replay-verifies =
    { $points ->
        [one] { $file } pasa la verificación: { $score } punto, suma de control { $checksum }.
       *[other] { $file } pasa la verificación: { $score } puntos, suma de control { $checksum }.
    }
import-replay-fails = { $file } no pasa la verificación: { $cause }.
import-district = { $file } es un barrio.
import-guessed = { $file } es un laberinto cuya leyenda se dedujo.
import-unplayable = { $file } aún no se puede jugar: { $cause }.
import-refused = { $fault }.
import-needs-tileset = ábrelo junto con el mapa
import-kept-with-replays = Se guardó con tus repeticiones.
import-kept-with-districts = Se guardó con tus barrios.
import-not-kept = No se pudo guardar una copia: { $cause }.

draft-unreadable = No se puede leer el borrador del taller: { $cause }.
draft-set-aside = Tu trabajo sin guardar queda entre tus barrios como { $file }.
draft-cannot-set-aside = No se puede apartar tu trabajo sin guardar: { $cause }.
draft-taken = Otra copia del juego está usando el borrador, así que tu trabajo queda entre tus barrios como { $file }.

rating-calm = Tranquilo
rating-lively = Movido
rating-rough = Bravo
rating-fierce = Feroz
