desktop-backup-written = Dein Backup: { $path }
desktop-backup-failed = Das Backup lässt sich nicht schreiben: { $cause }.
desktop-share-written = Das Replay zum Teilen: { $path }
desktop-share-failed = Das Replay lässt sich nicht schreiben: { $cause }.
desktop-recording-failed = Die Aufnahme ist unvollständig. { $cause }.
