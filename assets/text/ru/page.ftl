page-toolbar = Страница
page-files = Файлы
page-full-screen = Во весь экран

page-files-help = Откройте повторы, лабиринты или резервную копию либо перетащите их в игру. Карту Tiled открывайте вместе с её набором тайлов. Резервная копия создаётся в настройках.
page-open = Открыть файл…
page-close = Закрыть
page-districts = Ваши кварталы
page-replays = Ваши повторы
page-saves = Прогресс и настройки
page-download = Скачать
page-version = Версия { $version }
page-licence = Лицензия
page-libraries = Шрифт и библиотеки
page-no-storage = Этот браузер не даёт странице ничего сохранять.

page-file-too-large = { $name }: файл больше допустимых { $mebibytes } МиБ
page-file-unreadable = { $name }: браузер не может прочитать этот файл

page-storage-full = хранилище браузера заполнено
page-storage-forbidden = этот браузер не даёт странице ничего сохранять

page-failure = Skiffwick не может работать: { $cause }. Обновите страницу, чтобы попробовать снова.
page-graphics-lost = браузер отключил игре графику
page-graphics-failed = не удалось запустить WebGL ({ $cause })
