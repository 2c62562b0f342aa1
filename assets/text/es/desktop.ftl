desktop-backup-written = Tu respaldo está en { $path }
desktop-backup-failed = No se puede escribir el respaldo: { $cause }.
desktop-share-written = La repetición para compartir está en { $path }
desktop-share-failed = No se puede escribir la repetición: { $cause }.
desktop-recording-failed = La grabación está incompleta. { $cause }.
