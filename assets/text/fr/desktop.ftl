desktop-backup-written = Ton archive : { $path }
desktop-backup-failed = Impossible d’écrire l’archive : { $cause }.
desktop-share-written = Le replay à partager : { $path }
desktop-share-failed = Impossible d’écrire le replay : { $cause }.
desktop-recording-failed = L’enregistrement est incomplet. { $cause }.
