sound-off = Звук вимкнено
sound-on = Звук увімкнено

backup-failed = Не вдалося створити резервну копію: { $cause }.

difficulty-gentle = Легка
difficulty-usual = Звичайна
difficulty-hard = Висока
rules-earlier = Правила 0.1.0

attract-keys = Веслує бот · натисніть будь-яку клавішу
attract-pad = Веслує бот · натисніть будь-яку кнопку
attract-touch = Веслує бот · торкніться, щоб вийти

pad-button = геймпад: { $button }
binding-swapped = Кнопка «{ $button }» була зайнята, тож «{ $action }» тепер: { $now }.
binding-needed = Тоді дія «{ $action }» лишиться без кнопки на геймпаді.
binding-reserved = Ця клавіша належить системі, призначити її не можна.
binding-prompt = Натисніть нову клавішу або кнопку геймпада.
binding-wait = Щоб лишити як є, натисніть Esc або зачекайте { $seconds } с.
restore-defaults = Відновити типові
bindings-note = У меню завжди працюють стрілки, Enter і Esc, а також хрестовина та дві головні кнопки геймпада.

festival-words = Рибалки вдома, і місто прокидається до свята. Дякуємо, що взялися за весла.
festival-heading = Усі ліхтарі сяють
skip = Пропустити
your-figures = Підсумки

map-voyage = Мандрівка
map-together = Мандрівка вдвох
map-rivals = Човен і видра
map-side-canal = бічний канал
map-set-piece = фінал
map-needs-stamps = Цей бічний канал відкривають печатки. Треба { $needed }, а у вас { $held }.
map-best = рекорд { $time }
map-par = норма { $time }
map-earlier = У 0.1.0
set-off = Рушати

needs-buttons = Другому гравцеві потрібна клавіатура або геймпад.
mode-practice = Тренування
about-practice = Будь-який квартал із перемотуванням, вибором швидкості й намірами ловців.
mode-echo = Відлуння
about-echo = Змагайтеся з човном зі свого найкращого рейсу чи з повтору друзів.
mode-crossing = Переправа
about-crossing = Перетніть лагуну паровим катером.
mode-voyage-together = Удвох: мандрівка
about-voyage-together = Два човни, а робота, очки й запас човнів — спільні.
mode-endless-together = Удвох: довга ніч
about-endless-together = Два човни й щоночі новий квартал та оберіг.
mode-rivals = Удвох: човен і видра
about-rivals = Хтось засвічує ліхтарі, а хтось керує видрою.
your-districts = Ваші квартали
about-districts = Створені в майстерні та будь-які файли лабіринтів.
replays = Повтори
about-replays = Дивіться свої найкращі й останні рейси або рейси друзів.

echo-further = Ви дісталися далі за відлуння
echo-ahead = Ви попереду відлуння на { $gap }
echo-even = Нарівні з відлунням
echo-behind = Ви позаду відлуння на { $gap }
echo-you-lead = Ви випереджаєте відлуння на { $gap }
echo-level = Ви йдете нарівні з відлунням
echo-leads = Відлуння попереду на { $gap }
echo-won-stages = Відлуння перемогло: { $echo } { $echo ->
        [one] етап
        [few] етапи
       *[many] етапів
    } проти { $own }
echo-nobody = Ні ви, ні відлуння не дійшли до фінішу
echo-beaten = Ви випередили відлуння на { $gap }
echo-dead-heat = Нічия з відлунням
echo-won = Відлуння випередило вас на { $gap }

name-question = Місце № { $rank } у таблиці. Як вас звати?
your-name = Ваше ім’я
sign = Вписати
watch-replay = Дивитися повтор
sign-table = Вписати ім’я
leave = Вийти

lesson-seen = Ви на освітленій воді, тут вас видно
lesson-break-sight = Ловець вас помітив, і він швидший. Веслуйте в темряву!
lesson-lost-you = Він вас загубив. Роззирнеться й задрімає
lesson-gate = Дзвони будять усіх. Мерщій до брами!
lesson-shade-ran-out = Запас заслінки вичерпано. Кожен ліхтар трохи його поповнює
lesson-shade-touch = Попереду світло: натисніть або тримайте заслінку, щоб пройти потай
lesson-shade = Попереду світло: тримайте { $key }, щоб затулити лампу й пройти потай
lesson-candle-touch = Торкніться свічки — і ловці кинуться до неї
lesson-candle = { $key } пускає свічку на воду, і ловці кидаються до неї
lesson-bell-touch = Торкніться дзвона, а тоді штовхайте оглушених ловців
lesson-bell = { $key } б’є у дзвін; тоді штовхайте оглушених ловців

row-home = Додому
next-difficulty = Далі

row-on = Пливти далі
end-run = Завершити рейс
row-again = Спочатку
paused = Пауза

rewind = Відмотати
intents = Наміри

help-crossing-goal = Зберіть { $bell } { $bell ->
        [one] ліхтар
        [few] ліхтарі
       *[many] ліхтарів
    } і матимете дзвін, а за всі { $boat } — ще й човен.
help-crossing-fog = Ліхтарі ховаються в тумані, і колоди теж
help-crossing-tailrace = Дві течії йдуть назустріч. Хай вони вас несуть
help-crossing-beam = Не потрапляйте в промінь, бо впустите ліхтар
help-crossing-convoy = Ліхтарі пливуть між баржами
help-crossing-floes = Лавіруйте між крижин. Ліхтарі з’являються по два
help-crossing-touch = Тягніть убік — поворот, угору — повний уперед, униз — задній хід
help-crossing = { $left } і { $right } — поворот · { $up } — повний уперед · { $down } — задній хід
help-touch = Проведіть по екрану, щоб рушити
help-otter = Гравець 2 керує видрою: { $keys }
help-second = Гравець 2: { $keys } стерно · { $shade } заслінка · { $candle } свічка · { $bell } дзвін
help-test = Оберіть напрям, щоб рушити · T — назад до майстерні
help-retry = Оберіть напрям, щоб пливти далі · { $key } — спочатку
help-first = Оберіть напрям, щоб рушити: { $up } { $left } { $down } { $right }
help-keys = Оберіть напрям · { $shade } заслінка · { $candle } свічка · { $bell } дзвін

figure-time = Час
figure-near-misses = На волосині
bonus-boats = { $boats } { $boats ->
        [one] човен
        [few] човни
       *[many] човнів
    } у запасі
bonus-time = На { $seconds } с швидше за норму
bonus-unseen = { $percent }% шляху потай
bonus-gate = Ривок до брами
district-lit = { $district }: ліхтарі сяють
district-won = { $district }: гарна робота
par-is = Норма: { $time }
crossed = Лагуна позаду
prize-both = Усі ліхтарі зібрано: дзвін і човен ваші
prize-bell = Гарна переправа: дзвін ваш
prize-none = Цього разу без нагороди, та й без утрат
run-lost = Останній човен на дні
run-won = Усе місто сяє
run-ended = На сьогодні сушимо весла
skiff-wins = Переміг човен
otter-wins = Перемогла видра

run-too-long = Гра триває, але рейс задовгий для одного повтору: у ньому лишиться тільки початок.
default-name = Ліхтарник

no-start = Грати не можна: у кварталі немає старту.

replay-watch = Дивитися
replay-race = Змагатися
replay-share = Поділитися
delete = Видалити
replay-points = { $points } { $count ->
        [one] очко
        [few] очки
       *[many] очок
    }
replay-unreadable = Цей повтор не відкривається
gone-for-good = { $name } зникне назавжди.
delete-question = Видалити?
delete-failed = Не вдалося видалити { $name }: { $cause }.
share-failed = Не вдалося поділитися повтором: { $cause }.

choose-echo = Оберіть відлуння
replays-empty = Поки порожньо. Сюди потрапить кожен ваш рейс.
replays-place = Місце для повторів від друзів: { $place }
replays-failed = Не вдалося показати повтори: { $cause }.

table-together = Удвох
table-empty = Рекордів ще немає.
top-ten = Топ-10
played-on = Складність
figure-stamps = Печатки
some-of-all = { $some } з { $all }
figure-runs = Рейси
figure-lanterns = Ліхтарі
figure-streak = Рекорд серії
figure-blocks = Розбуджені двори
figure-shooed = Прогнано ловців
figure-flotsam = Знахідки
figure-capsizes = Аварії
figure-time-seen = На видноті
figure-time-afloat = На воді
lifetime = Усі ваші ночі

language-system = Системна
about-window = Подіє з наступного запуску. Можна також потягнути за край вікна.
section-picture = Текст і графіка
setting-language = Мова
setting-text-size = Розмір тексту
setting-window = Вікно
setting-contrast = Високий контраст
setting-motion = Менше руху
about-motion = Прибирає анімацію, яка ні про що не повідомляє.
section-sound = Звук
setting-music = Музика
setting-effects = Ефекти
section-play = Гра
difficulty = Складність
about-difficulty = Діє з наступного кварталу. Висока відкриється наприкінці мандрівки.
setting-speed = Швидкість гри
about-speed = Результати на зниженій швидкості мають позначку «з допомогою».
unlimited-boats = Безліч човнів
about-boats = Діє з наступного рейсу; результат матиме позначку «з допомогою».
about-backup-desktop = Усі ваші дані в одному файлі. Додати їх у гру: skiffwick restore FILE
about-backup-web = Усі ваші дані в одному файлі. Щоб додати їх у гру, відкрийте його в розділі «Файли».
bindings = Клавіші та кнопки
back-up = Резервна копія

stamp-cleared = Пройдено
stamp-never-capsized = Без аварій
stamp-under-par = Швидше за норму
stamp-unseen = Потай

quit-unsaved = Досі не збережено: { $things }. Натисніть «Вихід» ще раз, щоб повторити спробу й вийти.
mode-voyage = Мандрівка
mode-endless = Без кінця
mode-daily = Рейс дня
more-modes = Інші режими
workshop = Майстерня
scores = Рекорди
settings = Параметри
quit = Вихід

replay-position = Позиція в повторі
replay-play = Пуск
replay-earlier = −5 с
replay-later = +5 с
slower = Повільніше
faster = Швидше
more = Ще…

night = Ніч { $number }
the-crossing = Переправа
mode-echo-race = Гонка з відлунням
party-rivals = човен і видра
party-pair = два човни
replay-shared = Від друзів
replay-recent = Недавній
replay-best = Найкращий
rules-other = інші правила
assisted = з допомогою

unsaved-draft = чернетка з майстерні
