file-failed = { $file }: { $cause }
storage-browser = цей браузер, розділ «Файли»

storage-not-found = такого файлу немає
storage-denied = гра не має до нього доступу
storage-full = не лишилося місця для збереження
storage-too-large = файл завеликий
storage-read-only = диск доступний лише для читання

replay-error-not-a-replay = це не повтор Skiffwick
replay-error-newer = повтор має формат { $version }, з новішої версії Skiffwick; ця читає формати до { $known } включно
replay-error-cut-off = повтор обірвано: бракує щонайменше { $count } { $count ->
        [one] байта
        [few] байтів
       *[many] байтів
    }
replay-error-altered = повтор змінено або пошкоджено: контрольна сума не збігається
replay-error-too-large = повтор перевищує ліміт у { $limit } МіБ
replay-error-too-long = повтор перевищує ліміт у 24 години або { $limit } етапів гри
replay-error-malformed = вміст повтору не має сенсу

verify-earlier-rules = його записано за давнішими правилами, у Skiffwick { $release }; його й далі можна дивитися та змагатися з ним
verify-other-rules = його записано за іншими правилами, у Skiffwick { $release }; його все одно можна дивитися та змагатися з ним
verify-unearned-start = він починається з незаробленими очками, човнами чи дзвонами
verify-diverged = етап { $stage } розходиться із записом на { $second }-й секунді
verify-disjointed = етап { $stage } починається не так, як закінчився попередній
verify-wrong-score = у ньому заявлено рахунок { $claimed }, а записані ходи дають { $actual }

save-error-newer = файл має формат { $version }, з новішої версії Skiffwick, тож його лишено без змін
save-error-not-saved = його не вдалося зберегти
backup-error-not-a-backup = це не резервна копія Skiffwick і не збереження, яке можна прочитати
backup-error-newer = резервна копія має формат { $version }, з новішої версії Skiffwick
backup-error-too-large = резервна копія перевищує ліміт у { $limit } МіБ
backup-error-damaged = резервну копію пошкоджено: { $cause }

save-cannot-save = Не вдалося зберегти { $file }: { $cause }. Гра триває.
save-cannot-use = Не вдалося використати { $file }: { $cause }. Гра триває.
save-cannot-keep-replay = Поки не вдається зберегти повтор: { $cause }. Гра триває.
save-latest-replays = останні повтори
save-damaged = Файл { $file } пошкоджений і не читається ({ $cause }). Оригінал збережено як { $copy }.
save-mended = Файл { $file } прочитано повністю, крім хибних значень: { $places }. Оригінал збережено як { $copy }.
save-mended-more = Файл { $file } прочитано повністю, крім хибних значень: { $places } і ще { $count }. Оригінал збережено як { $copy }.

restore-merged = З вашими даними об’єднано { $saves } { $saves ->
        [one] файл збереження
        [few] файли збережень
       *[many] файлів збережень
    }, { $replays } { $replays ->
        [one] повтор
        [few] повтори
       *[many] повторів
    } і { $districts } { $districts ->
        [one] файл кварталу
        [few] файли кварталів
       *[many] файлів кварталів
    }.
restore-failed = Не відновлено { $count } { $count ->
        [one] файл
        [few] файли
       *[many] файлів
    }. Перша помилка — { $first }.

import-progress = Файл { $file } об’єднано з вашим поступом.
import-settings = Файл { $file } об’єднано з вашими параметрами.
import-draft = Файл { $file } тепер у майстерні.
import-draft-as-district = Файл { $file } тепер серед ваших кварталів під назвою { $copy }.
import-backup = { $file } — резервна копія.
import-replay-verifies = Повтор { $file } пройшов перевірку: { $score } { $points ->
        [one] очко
        [few] очки
       *[many] очок
    }, контрольна сума { $checksum }.
import-replay-fails = Повтор { $file } не пройшов перевірки: { $cause }.
import-district = { $file } — квартал.
import-guessed = { $file } — лабіринт із вгаданою легендою.
import-unplayable = У { $file } ще не можна грати: { $cause }.
import-refused = { $fault }.
import-needs-tileset = відкрийте його разом із мапою
import-kept-with-replays = Файл збережено серед ваших повторів.
import-kept-with-districts = Файл збережено серед ваших кварталів.
import-not-kept = Не вдалося зберегти копію: { $cause }.

draft-unreadable = Не вдалося прочитати чернетку з майстерні: { $cause }.
draft-set-aside = Незбережену роботу відкладено до ваших кварталів як { $file }.
draft-cannot-set-aside = Не вдалося відкласти незбережену роботу: { $cause }.
draft-taken = Чернетку зайняла інша копія гри, тож роботу відкладено до ваших кварталів як { $file }.

rating-calm = Тихий
rating-lively = Жвавий
rating-rough = Бурхливий
rating-fierce = Лютий
