desktop-backup-written = Twoja kopia zapasowa: { $path }
desktop-backup-failed = Nie można zapisać kopii zapasowej: { $cause }.
desktop-share-written = Powtórka do udostępnienia: { $path }
desktop-share-failed = Nie można zapisać powtórki: { $cause }.
desktop-recording-failed = Nagranie jest niepełne. { $cause }.
