desktop-backup-written = Ваша резервна копія: { $path }
desktop-backup-failed = Не вдалося записати резервну копію: { $cause }.
desktop-share-written = Повтор для друзів: { $path }
desktop-share-failed = Не вдалося записати повтор: { $cause }.
desktop-recording-failed = Запис неповний. { $cause }.
