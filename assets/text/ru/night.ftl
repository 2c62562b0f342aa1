mode-long-night = Долгая ночь
about-long-night = Продержитесь как можно больше ночей. После каждой выбирайте оберег и канал. Каждая пятая — финал.
your-boat = Ваша лодка
boat-locked =
    { $count ->
        [one] Получите в плавании ещё { $count } печать.
        [few] Получите в плавании ещё { $count } печати.
       *[many] Получите в плавании ещё { $count } печатей.
    }
boat-opened = Новая лодка для долгой ночи: { $boat }
enter-seed = Ввести код
seed-question = Код друга даст вам те же кварталы и тот же выбор. В нём шесть цифр.
seed-wrong = Код — это число не длиннее шести цифр.
seed-is = Код { $seed }
deepest-night = Ваш рекорд: ночь { $number }

daily-about = Сегодня у всех один рейс, с этой лодкой и этим правилом дня.
daily-streak =
    { $count ->
        [one] { $count } день подряд
        [few] { $count } дня подряд
       *[many] { $count } дней подряд
    }
daily-best = Рекорды дня
copy-result = Копировать итог
result-points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
result-copied = Итог скопирован, его можно вставить.
result-not-copied = Не удалось скопировать итог: { $cause }

choose-charm = Выберите оберег
hooks-used = Занято крючков: { $used } из { $all }
take-no-charm = Не брать
choose-let-go = Какой оберег снять?
let-go-about = Все крючки заняты. Нужно место для оберега «{ $charm }»
pairs-with = С оберегом «{ $charm }»:
choose-canal = Выберите канал
canal-set-piece = Финал
reward-points = Награда в очках: { $points }
reward-bells = Награда: полный запас колоколов
reward-spare-boat = Награда: запасная лодка
reward-hook = Награда: крючок для ещё одного оберега

way-taken = Ваш путь
way-night =
    { $capsizes ->
        [0] { $weather }
        [one] { $weather }, { $capsizes } крушение
        [few] { $weather }, { $capsizes } крушения
       *[many] { $weather }, { $capsizes } крушений
    }
charms = Обереги
sunk-by = Кто вас потопил
moth-queen = Королева мотыльков
run-opened = Новое в альманахе
furthest-yet = Дальше, чем когда-либо

continue = Продолжить
leave-for-now = Отложить рейс
run-restarted = Пока рейс был отложен, правила изменились, поэтому квартал начнётся заново. Всё добытое остаётся у вас.
run-cannot-continue = Не удалось продолжить рейс ({ $file }): { $cause }
run-has-no-mode = не указано, что это за рейс
run-cannot-save = Не удалось сохранить рейс на потом: { $cause }
run-unsaved = текущий рейс

almanac-weather = Погода
almanac-boats = Лодки

charm-slow-wick = Ленивый фитиль
charm-slow-wick-about = Новый огонь выдаёт вас втрое позже и порой оглушает охотника.
charm-oilcloth = Клеёнка
charm-oilcloth-about = Шторка держится вдвое дольше и пополняется вдвое быстрее.
charm-muffled-oars = Тихие вёсла
charm-muffled-oars-about = Охотники замечают вас лишь с половины расстояния.
charm-greased-keel = Смазанный киль
charm-greased-keel-about = Со шторкой вы скользите быстрее, чем на вёслах.
charm-great-clapper = Тяжёлое било
charm-great-clapper-about = Колокола слышны вдвое дальше и оглушают дольше.
charm-kindling-bell = Огненный звон
charm-kindling-bell-about = Каждая ночь начинается с колокола, а звон зажигает фонари далеко вокруг.
charm-sea-fire = Морской огонь
charm-sea-fire-about = Когда вы скрываетесь из виду, ваш след светится и отвлекает погоню.
charm-long-pole = Длинный шест
charm-long-pole-about = По пути вы освещаете и устья боковых каналов.
charm-ember-pot = Горшок углей
charm-ember-pot-about = Пока шторка опущена, угли зажигают фонари поблизости.
charm-cork-jacket = Пробковый жилет
charm-cork-jacket-about = Раз за ночь удержит на плаву, истратив шторку, если есть половина запаса.
charm-bell-rope = Верёвка звонаря
charm-bell-rope-about = Если есть колокол, он зазвонит сам, когда вас настигнет пловец.
charm-bell-metal = Звонкая бронза
charm-bell-metal-about = За каждые несколько разбуженных дворов — колокол.
charm-squib = Хлопушка
charm-squib-about = Догорев, свеча взрывается и оглушает всех, кого приманила.
charm-flint = Кремень
charm-flint-about = Когда шторка на исходе, за борт падает даровая свеча.
charm-mirror = Зеркальце
charm-mirror-about = Открывая лампу, вы оглушаете охотников на одной прямой с вами.
charm-owl-feather = Совиное перо
charm-owl-feather-about = На тёмной воде вы гребёте быстрее, а шторка восполняется.
charm-cats-whisker = Кошачий ус
charm-cats-whisker-about = Пройдя на волоске, вы пополняете шторку и ускоряетесь.
charm-door-knocker = Дверной молоток
charm-door-knocker-about = Разбудив двор, вы оглушаете охотников поблизости.
charm-smoke-pot = Дымарь
charm-smoke-pot-about = Разбудите охотника — и вас ненадолго укроет дым.
charm-brass-hare = Латунный заяц
charm-brass-hare-about = Пока вас видно, вы гребёте гораздо быстрее.
charm-curfew-horn = Рожок сторожа
charm-curfew-horn-about = В начале рывка к воротам все пловцы оглушены.
charm-lullaby = Колыбельная
charm-lullaby-about = Бросив поиски, охотник замирает оглушённым.
charm-firefly-jar = Банка светлячков
charm-firefly-jar-about = Последние фонари квартала зажигаются сами.
charm-fish-scale = Чешуйка
charm-fish-scale-about = Со шторкой вы скользите над любым пловцом, если он не в погоне.
charm-rocket = Ракета
charm-rocket-about = Через каждые двенадцать фонарей освещает канал по курсу и оглушает всех в нём.
charm-echo-shell = Гулкая ракушка
charm-echo-shell-about = Каждый колокол чуть позже звонит снова — там, где вы будете.

pairing-fireworks = Фейерверк
pairing-fireworks-about = Взрыв свечи зажигает фонари вокруг.
pairing-marsh-gas = Болотный газ
pairing-marsh-gas-about = Угасая, морской огонь взрывается и оглушает всех, кого приманил.
pairing-poppy-smoke = Маковый дым
pairing-poppy-smoke-about = Ваш дым оглушает заплывших в него охотников.
pairing-burning-glass = Жгучая линза
pairing-burning-glass-about = Вспышка зеркальца освещает каналы на одной прямой с вами.
pairing-keelhaul = Под килем
pairing-keelhaul-about = Пловец, над которым вы скользнули, отправляется домой.
pairing-bell-buoy = Звонкий буй
pairing-bell-buoy-about = Спасая вас, жилет звонит в даровой колокол.
pairing-sparks = Искры
pairing-sparks-about = Пройдя на волоске, вы пускаете даровую свечу.

weather-clear = Ясное небо
weather-clear-about = Ничто не помогает и ничто не мешает.
weather-mist = Дымка
weather-mist-about = Плывёт полосами и прячет вас даже на освещённой воде.
weather-snow = Снег
weather-snow-about = Сонные охотники едва шевелятся.
weather-shooting-stars = Звездопад
weather-shooting-stars-about = Упавшие звёзды зажигают фонари и манят охотников.
weather-rain = Дождь
weather-rain-about = Гасит фонари позади вас и смывает ваш след.
weather-thunder = Гроза
weather-thunder-about = После каждого раската молния выдаёт вас, где бы вы ни были.
weather-full-moon = Полнолуние
weather-full-moon-about = Новые огни выдают вас раньше и с большего расстояния.
weather-gale = Шквал
weather-gale-about = Подгоняет вас вправо и мешает плыть влево.
weather-frost = Лютый мороз
weather-frost-about = Фонари не пополняют шторку, зато колокола слышны вдвое дальше.
weather-fireflies = Светлячки
weather-fireflies-about = Пролетают роями и выдают вас даже на тёмной воде.

boat-skiff = Лодка
boat-skiff-about = Верная лодка фонарщика, хороша во всём.
boat-punt = Плоскодонка
boat-punt-about = Медленная, зато шторка у неё большая и не сбавляет ход.
boat-wherry = Гичка
boat-wherry-about = Самая быстрая, но шторка у неё маленькая и медленная.
boat-coracle = Коракл
boat-coracle-about = В него трудно попасть, и следа нет. Течения его швыряют, а колокол влезает один.
boat-tub = Лохань
boat-tub-about = Получает колокол каждую ночь и не боится течений. Медленная и видна издалека.

twist-last-boat = Последняя лодка
twist-last-boat-about = Вначале лодка одна, зато запасные достаются втрое чаще.
twist-heirlooms = Наследство
twist-heirlooms-about = Вы начинаете с парой оберегов, которые действуют сообща.
twist-silent-bells = Немые колокола
twist-silent-bells-about = Колоколов нет, зато каждый разбуженный двор даёт свечу.
twist-spring-tide = Большая вода
twist-spring-tide-about = И вы, и охотники плаваете быстрее.
twist-foul-weather = Ненастье
twist-foul-weather-about = В каждом канале суровая погода и щедрая награда.
twist-shoals = Косяки рыб
twist-shoals-about = Охотников гораздо больше, но они медленнее.
twist-short-wick = Короткий фитиль
twist-short-wick-about = Новые огни выдают вас почти сразу, а фонари дают вдвое больше очков.

file-is-run = это часть незаконченного рейса, перенести его можно только в резервной копии
