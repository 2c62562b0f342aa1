district-wick-lane = Ґнотовий завулок
district-wick-lane-hint = Засвітіть усі ліхтарі й веслуйте до брами. Освітлена вода вас викриває.
district-bellfounders-yard = Двір людвисарів
district-bellfounders-yard-hint = У кожен двір лише один вхід. Вертаючись, затуліть лампу заслінкою.
district-tallow-steps = Лойовий узвіз
district-tallow-steps-hint = Розбуджена щука вигинається й мчить навпростець. Зверніть убік.
district-bittern-beds = Бугаєві плавні
district-bittern-beds-hint = Очерет ховає вас, і щука крізь нього не бачить.
district-eelpie-bends = Вугрові закрути
district-eelpie-bends-hint = Згубивши вас з очей, вугор іде по сліду. Обірвіть слід в очереті.
district-claw-holm = Крабів острівець
district-claw-holm-hint = Краб стереже темні ліхтарі. Покажіться, щоб виманити його.
district-pilings = Дубові палі
district-pilings-hint = Ряди паль — теж стіни. Крізь них ловці вас не дістануть.
district-undershot-race = Бистрі лотоки
district-undershot-race-hint = За течією ви втечете від будь-кого. А ще вона змиває слід.
district-millwheel = Млинове коло
district-millwheel-hint = Розбуджена видра знайде вас і в темряві. Тримайтеся довгих петель.
district-twin-basins = Доки-близнюки
district-twin-basins-hint = Запливіть у тунель з одного боку — і випливете з іншого.
district-heron-stairs = Чаплині сходи
district-heron-stairs-hint = Коли вас видно, чапля сідає попереду. Пильнуйте її тінь.
district-the-long-harbour = Довга пристань
district-the-long-harbour-hint = Уся гавань ваша. Стрілка веде до найближчого темного ліхтаря.

tile-quay = берег
tile-lantern = ліхтар
tile-water = вода
tile-start = старт
tile-gate = брама
tile-bell = дзвін
tile-burrow = нора
tile-reeds = очерет
tile-current-left = течія ←
tile-current-right = течія →
tile-current-up = течія ↑
tile-current-down = течія ↓

problem-no-start = немає старту
problem-no-lanterns = немає жодного ліхтаря
problem-no-burrow = ловцям потрібна нора біля води, якою плаває човен
problem-no-gate-in-reach = зі старту не дістатися до жодної брами
problem-lanterns-out-of-reach = не дістатися до { $count } { $count ->
        [one] ліхтаря
        [few] ліхтарів
       *[many] ліхтарів
    }
problem-too-many-hunters = { $count } { $count ->
        [one] ловець
        [few] ловці
       *[many] ловців
    }, а можна щонайбільше { $limit }
problem-gates-out-of-reach = не дістатися до { $count } { $count ->
        [one] брами
        [few] брам
       *[many] брам
    }
problem-bells-out-of-reach = не дістатися до { $count } { $count ->
        [one] дзвона
        [few] дзвонів
       *[many] дзвонів
    }
problem-starts-out-of-reach = { $count } { $count ->
        [one] старт
        [few] старти
       *[many] стартів
    } відрізано від першого
problem-spare-starts = на { $count } { $count ->
        [one] старт
        [few] старти
       *[many] стартів
    } більше, ніж треба чотирьом гравцям
problem-sealed-burrows = { $count } { $count ->
        [one] нора
        [few] нори
       *[many] нір
    } без виходу до човна
problem-burrows-beside-start = { $count } { $count ->
        [one] нора
        [few] нори
       *[many] нір
    } біля самого старту
problem-hunters-in-corridor = уся вода — один коридор, де з ловцем не розминутися: додайте петлю або дзвін

problem-no-room-for-hunters = ловців не додано: уся вода — один коридор, де з ними не розминутися
problem-added-start = старту не було, тож його додано
problem-added-burrows = придатної нори не було: додано { $count } { $count ->
        [one] нору
        [few] нори
       *[many] нір
    }
problem-added-lanterns = на досяжній воді розставлено { $count } { $count ->
        [one] ліхтар
        [few] ліхтарі
       *[many] ліхтарів
    }
problem-added-hunters = ловців не було: додано { $count } { $count ->
        [one] ловця
        [few] ловців
       *[many] ловців
    }
problem-added-par = норми часу не було: встановлено { $seconds } с
