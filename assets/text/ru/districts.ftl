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
