file-failed = { $file }: { $cause }
storage-browser = этот браузер, раздел «Файлы»

storage-not-found = такого файла нет
storage-denied = у игры нет к нему доступа
storage-full = не осталось места для сохранения
storage-too-large = файл слишком велик
storage-read-only = диск доступен только для чтения

replay-error-not-a-replay = это не повтор Skiffwick
replay-error-newer = повтор в формате { $version }, из более новой версии Skiffwick; эта читает форматы не новее { $known }
replay-error-cut-off = повтор оборван: не хватает как минимум { $count } { $count ->
        [one] байта
        [few] байт
       *[many] байт
    }
replay-error-altered = повтор изменён или повреждён: контрольная сумма не совпадает
replay-error-too-large = повтор больше допустимых { $limit } МиБ
replay-error-too-long = повтор длиннее допустимых 24 часов или { $limit } этапов игры
replay-error-malformed = содержимое повтора не удаётся разобрать

verify-earlier-rules = он записан по прежним правилам, в Skiffwick { $release }; смотреть его и состязаться с ним всё ещё можно
verify-other-rules = он записан по другим правилам, в Skiffwick { $release }; смотреть его и состязаться с ним всё же можно
verify-unearned-start = он начинается с незаработанными очками, лодками или колоколами
verify-diverged = этап { $stage } расходится с записью на { $second }-й секунде
verify-disjointed = этап { $stage } начинается не так, как закончился предыдущий
verify-wrong-score = в нём заявлен счёт { $claimed }, а записанные ходы дают { $actual }

save-error-newer = файл в формате { $version }, из более новой версии Skiffwick, и оставлен как есть
save-error-not-saved = его не удалось сохранить
backup-error-not-a-backup = это не резервная копия Skiffwick и не сохранение, которое можно прочитать
backup-error-newer = резервная копия в формате { $version }, из более новой версии Skiffwick
backup-error-too-large = резервная копия больше допустимых { $limit } МиБ
backup-error-damaged = резервная копия повреждена: { $cause }

save-cannot-save = Не удалось сохранить { $file }: { $cause }. Игра продолжается.
save-cannot-use = Не удалось использовать { $file }: { $cause }. Игра продолжается.
save-cannot-keep-replay = Пока не удаётся сохранить повтор: { $cause }. Игра продолжается.
save-latest-replays = последние повторы
save-damaged = Файл { $file } повреждён и не читается ({ $cause }). Оригинал сохранён как { $copy }.
save-mended = Файл { $file } прочитан весь, кроме неверных значений: { $places }. Оригинал сохранён как { $copy }.
save-mended-more = Файл { $file } прочитан весь, кроме неверных значений: { $places } и ещё { $count }. Оригинал сохранён как { $copy }.

restore-merged = С вашими данными объединено: { $saves } { $saves ->
        [one] файл сохранения
        [few] файла сохранений
       *[many] файлов сохранений
    }, { $replays } { $replays ->
        [one] повтор
        [few] повтора
       *[many] повторов
    } и { $districts } { $districts ->
        [one] файл квартала
        [few] файла кварталов
       *[many] файлов кварталов
    }.
restore-failed = Не удалось восстановить { $count } { $count ->
        [one] файл
        [few] файла
       *[many] файлов
    }. Первая ошибка — { $first }.

import-progress = Файл { $file } объединён с вашим прогрессом.
import-settings = Файл { $file } объединён с вашими настройками.
import-draft = Файл { $file } теперь в мастерской.
import-draft-as-district = Файл { $file } теперь среди ваших кварталов под именем { $copy }.
import-backup = { $file } — резервная копия.
import-replay-verifies = Повтор { $file } прошёл проверку: { $score } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }, контрольная сумма { $checksum }.
import-replay-fails = Повтор { $file } не прошёл проверку: { $cause }.
import-district = { $file } — квартал.
import-guessed = { $file } — лабиринт с угаданной легендой.
import-unplayable = В { $file } пока нельзя играть: { $cause }.
import-refused = { $fault }.
import-needs-tileset = откройте его вместе с картой
import-kept-with-replays = Файл сохранён среди ваших повторов.
import-kept-with-districts = Файл сохранён среди ваших кварталов.
import-not-kept = Не удалось сохранить копию: { $cause }.

draft-unreadable = Не удалось прочитать черновик из мастерской: { $cause }.
draft-set-aside = Несохранённая работа лежит среди ваших кварталов под именем { $file }.
draft-cannot-set-aside = Не удалось отложить несохранённую работу: { $cause }.
draft-taken = Черновик занят другой копией игры, поэтому работа лежит среди ваших кварталов под именем { $file }.

rating-calm = Тихий
rating-lively = Бойкий
rating-rough = Бурный
rating-fierce = Лютый
