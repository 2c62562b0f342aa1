file-failed = { $file } : { $cause }

storage-browser = ce navigateur, sous Fichiers

storage-not-found = ce fichier n’existe pas
storage-denied = le jeu n’a pas le droit d’y accéder
storage-full = il n’y a plus de place pour enregistrer
storage-too-large = le fichier est trop gros
storage-read-only = le disque est en lecture seule

replay-error-not-a-replay = ce n’est pas un replay de Skiffwick
replay-error-newer = le replay est au format { $version }, d’un Skiffwick plus récent ; celui-ci lit jusqu’au format { $known }
replay-error-cut-off = le replay est tronqué : il manque au moins { $count } { $count ->
        [one] octet
       *[other] octets
    }
replay-error-altered = le replay a été modifié ou abîmé : sa somme de contrôle ne correspond pas
replay-error-too-large = le replay dépasse la limite de { $limit } Mio
replay-error-too-long = le replay dépasse la limite de 24 heures ou de { $limit } étapes de jeu
replay-error-malformed = le contenu du replay est incohérent

verify-earlier-rules = il a été créé avec d’anciennes règles, par Skiffwick { $release } ; tu peux quand même le voir et le défier
verify-other-rules = il a été créé avec d’autres règles, par Skiffwick { $release } ; tu peux quand même le voir et le défier
verify-unearned-start = il commence avec des points, des barques ou des cloches qu’il n’a pas gagnés
verify-diverged = l’étape { $stage } s’écarte de son enregistrement à la seconde { $second }
verify-disjointed = l’étape { $stage } ne commence pas comme la précédente a fini
verify-wrong-score = il annonce un score de { $claimed }, mais ses commandes donnent { $actual }

save-error-newer = le fichier est au format { $version }, d’un Skiffwick plus récent, et reste intact
save-error-not-saved = le fichier n’a pas pu être enregistré
backup-error-not-a-backup = ce n’est ni une archive de Skiffwick ni une sauvegarde lisible
backup-error-newer = l’archive est au format { $version }, d’un Skiffwick plus récent
backup-error-too-large = l’archive dépasse la limite de { $limit } Mio
backup-error-damaged = l’archive est abîmée : { $cause }

save-cannot-save = Impossible d’enregistrer { $file } : { $cause }. Le jeu continue.
save-cannot-use = Impossible d’utiliser { $file } : { $cause }. Le jeu continue.
save-cannot-keep-replay = Impossible de garder le replay pour l’instant : { $cause }. Le jeu continue.
save-latest-replays = les derniers replays
save-damaged = Le fichier { $file } est abîmé et illisible ({ $cause }). L’original est gardé sous { $copy }.
save-mended = Le fichier { $file } a été lu en entier, sauf une valeur incorrecte à { $places }. L’original est gardé sous { $copy }.
save-mended-more = Le fichier { $file } a été lu en entier, sauf des valeurs incorrectes à { $places } et à { $count } { $count ->
        [one] autre endroit
       *[other] autres endroits
    }. L’original est gardé sous { $copy }.

restore-merged =
    Fusion faite avec tes données : { $saves ->
        [one] { $saves } sauvegarde
       *[other] { $saves } sauvegardes
    }, { $replays ->
        [one] { $replays } replay
       *[other] { $replays } replays
    } et { $districts ->
        [one] { $districts } fichier de quartier
       *[other] { $districts } fichiers de quartier
    }.
restore-failed =
    { $count ->
        [one] { $count } fichier non restauré, à savoir { $first }.
       *[other] { $count } fichiers non restaurés, à commencer par { $first }.
    }

import-progress = Le fichier { $file } a été fusionné avec ta progression.
import-settings = Le fichier { $file } a été fusionné avec tes réglages.
import-draft = { $file } est maintenant à l’atelier.
import-draft-as-district = { $file } est maintenant parmi tes quartiers, sous le nom { $copy }.
import-backup = { $file } est une archive.
import-replay-verifies =
    { $points ->
        [one] { $file } est conforme : { $score } point, somme de contrôle { $checksum }.
       *[other] { $file } est conforme : { $score } points, somme de contrôle { $checksum }.
    }
import-replay-fails = { $file } n’est pas conforme : { $cause }.
import-district = { $file } est un quartier.
import-guessed = { $file } est un labyrinthe dont la légende a été devinée.
import-unplayable = { $file } n’est pas encore jouable : { $cause }.
import-refused = { $fault }.
import-needs-tileset = ouvre le jeu de tuiles avec la carte
import-kept-with-replays = Il est rangé avec tes replays.
import-kept-with-districts = Il est rangé avec tes quartiers.
import-not-kept = Impossible d’en garder une copie : { $cause }.

draft-unreadable = Impossible de lire le brouillon de l’atelier : { $cause }.
draft-set-aside = Ton travail non enregistré est gardé parmi tes quartiers, sous le nom { $file }.
draft-cannot-set-aside = Impossible de mettre de côté ton travail non enregistré : { $cause }.
draft-taken = Une autre fenêtre du jeu a le brouillon : ton travail est gardé parmi tes quartiers, sous le nom { $file }.

rating-calm = Calme
rating-lively = Animé
rating-rough = Houleux
rating-fierce = Déchaîné
