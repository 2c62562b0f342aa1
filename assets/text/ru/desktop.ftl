desktop-backup-written = Ваша резервная копия: { $path }
desktop-backup-failed = Не удалось записать резервную копию: { $cause }.
desktop-share-written = Повтор для друзей: { $path }
desktop-share-failed = Не удалось записать повтор: { $cause }.
desktop-recording-failed = Запись неполная. { $cause }.
