sound-off = Звук выключен
sound-on = Звук включён

backup-failed = Не удалось создать резервную копию: { $cause }.

difficulty-gentle = Лёгкая
difficulty-usual = Обычная
difficulty-hard = Высокая
rules-earlier = Правила 0.1.0

attract-keys = На вёслах бот · нажмите любую клавишу
attract-pad = На вёслах бот · нажмите любую кнопку
attract-touch = На вёслах бот · коснитесь, чтобы выйти

pad-button = геймпад: { $button }
binding-swapped = Кнопка «{ $button }» была занята, поэтому «{ $action }» теперь: { $now }.
binding-needed = Тогда действие «{ $action }» останется без кнопки на геймпаде.
binding-reserved = Это системная клавиша, назначить её нельзя.
binding-prompt = Нажмите новую клавишу или кнопку геймпада.
binding-wait = Чтобы ничего не менять, нажмите Esc или подождите { $seconds } с.
restore-defaults = Вернуть исходные
bindings-note = В меню всегда работают стрелки, Enter и Esc, а на геймпаде — крестовина и две главные кнопки.

festival-words = Рыбаки дома, и город просыпается к празднику. Спасибо, что сели на вёсла.
festival-heading = Все фонари горят
skip = Пропустить
your-figures = Ваши итоги

map-voyage = Плавание
map-together = Плавание вдвоём
map-rivals = Лодка и выдра
map-side-canal = боковой канал
map-set-piece = финал
map-needs-stamps = Этот боковой канал открывают печати. Нужно { $needed }, а у вас { $held }.
map-best = рекорд { $time }
map-par = норма { $time }
map-earlier = В 0.1.0
set-off = В путь

needs-buttons = Второму игроку нужна клавиатура или геймпад.
mode-practice = Тренировка
about-practice = Любой квартал: перемотка, выбор скорости и замыслы охотников.
mode-echo = Эхо
about-echo = Гонка с лодкой из вашего лучшего рейса или из повтора друга.
mode-crossing = Переправа
about-crossing = Пересеките лагуну на паровом катере.
mode-voyage-together = Вдвоём: плавание
about-voyage-together = Две лодки, а работа, очки и запас лодок — общие.
mode-endless-together = Вдвоём: долгая ночь
about-endless-together = Две лодки и каждую ночь новый квартал и оберег.
mode-rivals = Вдвоём: лодка и выдра
about-rivals = Один игрок зажигает фонари, другой управляет выдрой.
your-districts = Ваши кварталы
about-districts = Созданные в мастерской, а также любые файлы лабиринтов.
replays = Повторы
about-replays = Смотрите свои лучшие и последние рейсы или рейсы друзей.

echo-further = Вы прошли дальше, чем эхо
echo-ahead = Вы впереди эха на { $gap }
echo-even = Вровень с эхом
echo-behind = Вы позади эха на { $gap }
echo-you-lead = Вы опережаете эхо на { $gap }
echo-level = Вы идёте вровень с эхом
echo-leads = Эхо впереди на { $gap }
echo-won-stages = Эхо победило: { $echo } { $echo ->
        [one] этап
        [few] этапа
       *[many] этапов
    } против { $own }
echo-nobody = Ни вы, ни эхо не дошли до финиша
echo-beaten = Вы обошли эхо на { $gap }
echo-dead-heat = Ничья с эхом
echo-won = Эхо обошло вас на { $gap }

name-question = { $rank }-е место в таблице. Как вас зовут?
your-name = Ваше имя
sign = Вписать
watch-replay = Смотреть повтор
sign-table = Вписать имя
leave = Выйти

lesson-seen = Вы на освещённой воде: здесь вас видно
lesson-break-sight = Вас заметили, а охотник быстрее. Гребите в темноту!
lesson-lost-you = Охотник вас потерял. Он осмотрится и задремлет
lesson-gate = Колокола будят всех. Скорее к воротам!
lesson-shade-ran-out = Запас шторки иссяк. Каждый фонарь его немного пополняет
lesson-shade-touch = Впереди свет: нажмите или держите шторку, чтобы пройти незаметно
lesson-shade = Впереди свет: держите { $key }, чтобы прикрыть лампу и пройти тайком
lesson-candle-touch = Коснитесь свечи — и охотники бросятся к ней
lesson-candle = { $key } пускает свечу по воде, и охотники бросаются к ней
lesson-bell-touch = Коснитесь колокола, а потом толкайте оглушённых охотников
lesson-bell = { $key } — звонить в колокол; потом толкайте оглушённых охотников

row-home = Домой
next-difficulty = Дальше

row-on = Продолжить
end-run = Закончить рейс
row-again = Заново
paused = Пауза

rewind = Отмотать
intents = Замыслы

help-crossing-goal = За { $bell } { $bell ->
        [one] фонарь
        [few] фонаря
       *[many] фонарей
    } вы получите колокол, а за все { $boat } — ещё и лодку.
help-crossing-fog = Фонари прячутся в тумане, и брёвна тоже
help-crossing-tailrace = Два течения идут навстречу. Пусть они вас несут
help-crossing-beam = Не попадайте в луч, иначе уроните фонарь
help-crossing-convoy = Фонари плывут между баржами
help-crossing-floes = Лавируйте меж льдин. Фонари появляются по два
help-crossing-touch = Тяните вбок — поворот, вверх — полный вперёд, вниз — задний ход
help-crossing = { $left } и { $right } — поворот · { $up } — полный вперёд · { $down } — задний ход
help-touch = Проведите по экрану, чтобы отплыть
help-otter = Игрок 2 управляет выдрой: { $keys }
help-second = Игрок 2: { $keys } руль · { $shade } шторка · { $candle } свеча · { $bell } колокол
help-test = Задайте курс, чтобы отплыть · T — назад в мастерскую
help-retry = Задайте курс, чтобы плыть дальше · { $key } — начать заново
help-first = Задайте курс, чтобы отплыть: { $up } { $left } { $down } { $right }
help-keys = Задайте курс · { $shade } шторка · { $candle } свеча · { $bell } колокол

figure-time = Время
figure-near-misses = На волоске
bonus-boats = { $boats } { $boats ->
        [one] лодка
        [few] лодки
       *[many] лодок
    } в запасе
bonus-time = На { $seconds } с быстрее нормы
bonus-unseen = { $percent } % пути тайком
bonus-gate = Рывок к воротам
district-lit = { $district } в огнях
district-won = { $district }: славная работа
par-is = Норма: { $time }
crossed = Лагуна позади
prize-both = Все фонари собраны: колокол и лодка ваши
prize-bell = Славная переправа: колокол ваш
prize-none = На этот раз без награды, но и без потерь
run-lost = Последняя лодка на дне
run-won = Весь город в огнях
run-ended = На сегодня сушим вёсла
skiff-wins = Победила лодка
otter-wins = Победила выдра

run-too-long = Игра продолжается, но рейс слишком долог для одного повтора: в нём останется только начало.
default-name = Фонарщик

no-start = Играть нельзя: в квартале нет старта.

replay-watch = Смотреть
replay-race = Гонка
replay-share = Поделиться
delete = Удалить
replay-points = { $points } { $count ->
        [one] очко
        [few] очка
       *[many] очков
    }
replay-unreadable = Этот повтор не открывается
gone-for-good = { $name } исчезнет навсегда.
delete-question = Удалить?
delete-failed = Не удалось удалить { $name }: { $cause }.
share-failed = Не удалось поделиться повтором: { $cause }.

choose-echo = Выберите эхо для гонки
replays-empty = Пока пусто. Сюда попадёт каждый ваш рейс.
replays-place = Место для повторов друзей: { $place }
replays-failed = Не удалось показать повторы: { $cause }.

table-together = Вдвоём
table-empty = Рекордов пока нет.
top-ten = Топ-10
played-on = Сложность
figure-stamps = Печати
some-of-all = { $some } из { $all }
figure-runs = Рейсы
figure-lanterns = Фонари
figure-streak = Лучшая серия
figure-blocks = Дворы в огнях
figure-shooed = Отогнано
figure-flotsam = Находки
figure-capsizes = Крушения
figure-time-seen = На виду
figure-time-afloat = На воде
lifetime = Все ваши ночи

language-system = Системный
about-window = Применится при следующем запуске. Можно и потянуть за край окна.
section-picture = Текст и графика
setting-language = Язык
setting-text-size = Размер текста
setting-window = Окно
setting-contrast = Высокий контраст
setting-motion = Меньше движения
about-motion = Убирает анимацию, которая ни о чём не сообщает.
section-sound = Звук
setting-music = Музыка
setting-effects = Эффекты
section-play = Игра
difficulty = Сложность
about-difficulty = Действует со следующего квартала. Высокая откроется в конце плавания.
setting-speed = Скорость игры
about-speed = Результаты на сниженной скорости получают пометку «с помощью».
unlimited-boats = Лодки без счёта
about-boats = Действует со следующего рейса; результат получит пометку «с помощью».
about-backup-desktop = Все ваши данные в одном файле. Добавить их в игру: skiffwick restore FILE
about-backup-web = Все ваши данные в одном файле. Чтобы добавить их в игру, откройте его в разделе «Файлы».
bindings = Клавиши и кнопки
back-up = Резервная копия

stamp-cleared = Пройден
stamp-never-capsized = Без крушений
stamp-under-par = Быстрее нормы
stamp-unseen = Тайком

quit-unsaved = Ещё не сохранено: { $things }. Нажмите «Выход» снова, чтобы повторить попытку и выйти.
mode-voyage = Плавание
mode-endless = Без конца
mode-daily = Рейс дня
more-modes = Другие режимы
workshop = Мастерская
scores = Рекорды
settings = Настройки
quit = Выход

replay-position = Позиция в повторе
replay-play = Пуск
replay-earlier = −5 с
replay-later = +5 с
slower = Медленнее
faster = Быстрее
more = Ещё…

night = Ночь { $number }
the-crossing = Переправа
mode-echo-race = Гонка с эхом
party-rivals = лодка и выдра
party-pair = две лодки
replay-shared = От друга
replay-recent = Недавний
replay-best = Лучший
rules-other = другие правила
assisted = с помощью

unsaved-draft = черновик из мастерской
