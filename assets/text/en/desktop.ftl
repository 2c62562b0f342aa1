### What the desktop programs say of the files that they write.
### A $path is a file's whole name. A $cause is a few words, which may come from the system.

desktop-backup-written = Your backup is { $path }
desktop-backup-failed = Cannot write the backup: { $cause }.
desktop-share-written = The replay to share is { $path }
desktop-share-failed = Cannot write the replay: { $cause }.
desktop-recording-failed = The recording is not whole. { $cause }.
