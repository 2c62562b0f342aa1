district-wick-lane = Фитильный проулок
district-wick-lane-hint = Зажгите все фонари и гребите к воротам. Освещённая вода вас выдаёт.
district-bellfounders-yard = Колокольный двор
district-bellfounders-yard-hint = В каждый двор один вход. На обратном пути закройте лампу шторкой.
district-tallow-steps = Восковой спуск
district-tallow-steps-hint = Разбуженная щука изгибается и бросается по прямой. Сверните вбок.
district-bittern-beds = Камышовые плавни
district-bittern-beds-hint = Камыш прячет вас, и щука сквозь него не видит.
district-eelpie-bends = Угриные излучины
district-eelpie-bends-hint = Потеряв вас из виду, угорь идёт по следу. Оборвите след в камыше.
district-claw-holm = Остров Клешня
district-claw-holm-hint = Краб стережёт тёмные фонари. Покажитесь, чтобы его выманить.
district-pilings = Старые сваи
district-pilings-hint = Ряды свай — тоже стены. Сквозь них охотникам вас не достать.
district-undershot-race = Быстрина
district-undershot-race-hint = По течению вы уйдёте от любого. А ещё оно смывает след.
district-millwheel = Мельничное колесо
district-millwheel-hint = Разбуженная выдра найдёт вас и в темноте. Ходите большими кругами.
district-twin-basins = Доки-близнецы
district-twin-basins-hint = Заплывите в туннель с одной стороны — и выплывете с другой.
district-heron-stairs = Цаплины ступени
district-heron-stairs-hint = Когда вас видно, цапля садится прямо по курсу. Следите за её тенью.
district-the-long-harbour = Долгая пристань
district-the-long-harbour-hint = Перед вами вся гавань. Стрелка ведёт к ближайшему тёмному фонарю.

district-footbridge-row = Улица Мостиков
district-footbridge-row-hint = Мост прячет вас и пополняет запас шторки. Идите по свету от моста к мосту.
district-bunting-street = Флажковая улица
district-bunting-street-hint = Пройдите по запалу, и гирлянда вспыхнет. Бегущий огонь уведёт охотников.
district-fairground-cut = Ярмарочный канал
district-fairground-cut-hint = Над обратным путём — гирлянды. Минуйте запалы со шторкой, а зажгите в конце.
district-duckpond-close = Утиный тупик
district-duckpond-close-hint = Ведите утят к воротам, по четыре за раз. На освещённой воде они вас выдают.
district-grandmother-pike = Бабушка Щука
district-grandmother-pike-hint = Покажитесь на прямой, что ведёт к столбу с колоколом. Всплывёт — сверните.
district-mist-meadows = Туманные луга
district-mist-meadows-hint = Туман прячет и на свету. Дождитесь его и пройдите гать под его покровом.
district-whisker-drain = Усатая канава
district-whisker-drain-hint = Фонарь, зажжённый возле сома, будит его. Проснувшись, он чует вас и в темноте.
district-sleepers-fen = Сонная трясина
district-sleepers-fen-hint = Минуйте спящих со шторкой, а фонари возле них зажгите последними.
district-moth-hollow = Мотыльковый лог
district-moth-hollow-hint = Мотыльки гасят фонари. Наплывите на мотылька с открытой лампой, чтобы спугнуть.
district-the-moth-queen = Королева мотыльков
district-the-moth-queen-hint = Она летит на лампу и замирает, если закрыть шторку. Пусть между вами будет сеть.
district-lever-lock = Рычажный шлюз
district-lever-lock-hint = Пройдите по рычагу: шлюзы переключатся и запрут охотников у вас за кормой.
district-three-pounds = Три запруды
district-three-pounds-hint = Со шторкой рычаг не сработает. Открывайте лампу, лишь чтобы переключить шлюзы.
district-oil-wharf = Масляный причал
district-oil-wharf-hint = Баржа идёт только по освещённой воде и только пока вы рядом.
district-duckling-weir = Утиная плотина
district-duckling-weir-hint = Поднимайтесь вдоль фонарей, а утят ведите вниз по тёмным течениям.
district-the-great-wheel = Большое колесо
district-the-great-wheel-hint = Осветите подворье, где поднят флаг. Пока вас видно, колесо крутится быстрее.
district-cockle-flats = Ракушечные отмели
district-cockle-flats-hint = В прилив по тёмным отмелям можно срезать путь. Уйдите с них до отлива.
district-ferry-parade = Паромный проспект
district-ferry-parade-hint = Рядом с ночным паромом вас не видно даже на освещённой воде.
district-pilots-light = Лоцманский маяк
district-pilots-light-hint = Луч выдаёт вас даже на тёмной воде. Гребите вслед за ним, от моста к мосту.
district-ebb-tow = Буксир в отлив
district-ebb-tow-hint = Баржа держится глубокого русла. Срежьте по отмелям, чтобы её опередить.
district-the-storm = Шторм
district-the-storm-hint = Несите огонь к большому маяку. Огонь выдаёт вас в темноте, и молния тоже.
district-rat-run = Крысиный лаз
district-rat-run-hint = Крысы бегают через тёмные дворы. Осветите двор кругом, и путь им закрыт.
district-lamplit-vaults = Светлые залы
district-lamplit-vaults-hint = Всё в огнях. Идите со шторкой от моста к мосту, соберите ключи и ускользните.
district-pillar-hall = Колонный зал
district-pillar-hall-hint = Длинные стены прячут вас от всех, кроме крыс: те видят поверх стен.
district-watch-cellar = Дозорный погреб
district-watch-cellar-hint = Часы идут, пока почти всё горит. Берегите три погреба, один отдайте мотылькам.
district-siphon-stairs = Сифонная лестница
district-siphon-stairs-hint = Откройте зал, разбудите сома и снова пройдите рычаг, чтобы запереть его.
district-moth-eaten-gallery = Траченая галерея
district-moth-eaten-gallery-hint = Здесь мотыльки — друзья. Держите шторку и идите по тьме, которую они проедают.
district-powder-conduit = Пороховой ход
district-powder-conduit-hint = Запал заново зажигает всю галерею. Идите по кругу и обгоняйте мотыльков.
district-old-whiskers = Старый Усач
district-old-whiskers-hint = Каждый фонарь его тревожит. Заворочался — закройте шторку, пока не утихнет.
district-swan-mere = Лебяжий плёс
district-swan-mere-hint = Лебедь бьёт того, кто ближе всех на освещённой воде. Пусть это будет охотник.
district-rime-walk = Аллея Инея
district-rime-walk-hint = Аллеи освещены. Ждите в темноте и пересекайте их вместе с туманом.
district-the-swannery = Лебединые гнёзда
district-the-swannery-hint = Лебеди не пускают охотников в середину. Зажгите её быстро или вернитесь со шторкой.
district-royal-progress = Королевский выезд
district-royal-progress-hint = Мотыльки гасят путь перед баржей, а лебеди стерегут то, что ещё горит.
district-two-towers = Две башни
district-two-towers-hint = По воде шарят два луча. Гребите рядом с паромом, и ни один вас не найдёт.
district-ice-house = Старый ледник
district-ice-house-hint = Острова связаны только в прилив. Крысы прилива не ждут.
district-the-queens-ducklings = Утята королевы
district-the-queens-ducklings-hint = Мост прячет от луча вас, но не хвост вашей вереницы.
district-the-long-frost = Долгая стужа
district-the-long-frost-hint = Соедините все фонтаны с очагом цепочкой огней. Отрезанный свет замерзает.

tile-quay = берег
tile-lantern = фонарь
tile-water = вода
tile-start = старт
tile-gate = ворота
tile-bell = колокол
tile-burrow = нора
tile-reeds = камыш
tile-current-left = течение ←
tile-current-right = течение →
tile-current-up = течение ↑
tile-current-down = течение ↓
tile-catfish = сом
tile-moth = дом мотылька
tile-swan = гнездо лебедя
tile-rat = лаз крысы
tile-shut-lock = закрытый шлюз
tile-open-lock = открытый шлюз
tile-lever = рычаг
tile-tide-flat = отмель
tile-lighthouse = маяк
tile-bridge = мост
tile-fog = туман
tile-ferry = ночной паром
tile-fuse = запал
tile-string-lantern = гирлянда
tile-wire = шнур
tile-barge = баржа
tile-duckling = утёнок
tile-key = ключ
tile-watch-clock = часы дозора
tile-first-mark = первая метка
tile-second-mark = вторая метка
tile-third-mark = третья метка
tile-boathouse = старый эллинг
tile-willow = ива с дуплом
tile-wheel-hub = ось колеса
tile-great-light = большой маяк
tile-sleeper = Старый Усач
tile-hearth = очаг

problem-no-start = нет старта
problem-no-lanterns = нет ни одного фонаря
problem-no-burrow = охотникам нужна нора у воды, по которой ходит лодка
problem-no-gate-in-reach = от старта не доплыть ни до одних ворот
problem-lanterns-out-of-reach = не доплыть до { $count } { $count ->
        [one] фонаря
        [few] фонарей
       *[many] фонарей
    }
problem-too-many-hunters = { $count } { $count ->
        [one] охотник
        [few] охотника
       *[many] охотников
    }, а можно не больше { $limit }
problem-gates-out-of-reach = ворот, до которых не доплыть: { $count }
problem-bells-out-of-reach = не доплыть до { $count } { $count ->
        [one] колокола
        [few] колоколов
       *[many] колоколов
    }
problem-starts-out-of-reach = { $count } { $count ->
        [one] старт отрезан
        [few] старта отрезаны
       *[many] стартов отрезано
    } от первого
problem-spare-starts = на { $count } { $count ->
        [one] старт
        [few] старта
       *[many] стартов
    } больше, чем нужно четверым игрокам
problem-sealed-burrows = { $count } { $count ->
        [one] нора
        [few] норы
       *[many] нор
    } без выхода к лодке
problem-burrows-beside-start = { $count } { $count ->
        [one] нора
        [few] норы
       *[many] нор
    } у самого старта
problem-hunters-in-corridor = вся вода — один коридор, с охотником не разминуться: добавьте кольцо или колокол

problem-no-room-for-hunters = охотники не добавлены: вся вода — один коридор, с ними не разминуться
problem-locks-without-lever = у шлюза нет рычага, до которого можно доплыть: добавьте его, это знак /
problem-levers-without-lock = у рычага нет шлюза: добавьте его, это знак L или J
problem-fuses-without-string = рядом с запалом нет ни гирлянды, ни шнура
problem-catfish-never-wakes = сом никогда не проснётся: не доплыть ни до одного фонаря рядом с ним
problem-too-many = таких клеток больше { $limit }: { $cell }
problem-mixed-goals = у квартала одна цель: утята, ключи, одна баржа, одни часы дозора или один центр финала
problem-goal-needs-gate = барже или утятам нужны ворота, к которым плыть
problem-barge-has-no-way = барже не дойти до ворот: она не проходит камыш, мосты, отмели и течения
problem-goal-out-of-reach = утёнок, ключ или метка финала находится там, куда лодке не добраться
problem-vigil-without-moths = в этом дозоре некому гасить свет: добавьте дом мотылька, это знак M
problem-no-marks = финалу нужна метка для каждой части, а нет метки { $mark }
problem-marks-without-set-piece = метки 1, 2 и 3 ничего не делают без центра финала
problem-no-room-for-wheel = колесу нужна вода на две клетки вокруг оси
problem-added-start = старта не было, и он добавлен
problem-added-burrows = подходящей норы не было: { $count ->
        [one] добавлена { $count } нора
        [few] добавлены { $count } норы
       *[many] добавлено { $count } нор
    }
problem-added-lanterns = на доступную воду { $count ->
        [one] поставлен { $count } фонарь
        [few] поставлено { $count } фонаря
       *[many] поставлено { $count } фонарей
    }
problem-added-hunters = охотников не было: { $count ->
        [one] добавлен { $count } охотник
        [few] добавлено { $count } охотника
       *[many] добавлено { $count } охотников
    }
problem-added-par = нормы времени не было: задано { $seconds } с
