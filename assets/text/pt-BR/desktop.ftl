desktop-backup-written = Seu backup está em { $path }
desktop-backup-failed = Não foi possível gravar o backup: { $cause }.
desktop-share-written = O replay para compartilhar está em { $path }
desktop-share-failed = Não foi possível gravar o replay: { $cause }.
desktop-recording-failed = A gravação está incompleta. { $cause }.
