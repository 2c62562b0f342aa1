page-toolbar = Сторінка
page-files = Файли
page-full-screen = На весь екран

page-files-help = Відкрийте повтори, лабіринти чи резервну копію або перетягніть їх у гру. Мапу Tiled відкривайте разом з її набором плиток. Резервну копію можна створити в параметрах.
page-open = Відкрити файл…
page-close = Закрити
page-districts = Ваші квартали
page-replays = Ваші повтори
page-saves = Поступ і параметри
page-download = Завантажити
page-version = Версія { $version }
page-licence = Ліцензія
page-libraries = Шрифт і бібліотеки
page-no-storage = Цей браузер не дає сторінці нічого зберігати.

page-file-too-large = { $name }: файл перевищує ліміт у { $mebibytes } МіБ
page-file-unreadable = { $name }: браузер не може прочитати цей файл

page-storage-full = сховище браузера заповнене
page-storage-forbidden = цей браузер не дає сторінці нічого зберігати

page-failure = Skiffwick не може працювати: { $cause }. Оновіть сторінку, щоб спробувати ще раз.
page-graphics-lost = браузер забрав у гри доступ до графіки
page-graphics-failed = не вдалося запустити WebGL ({ $cause })
