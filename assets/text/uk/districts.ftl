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

district-footbridge-row = Вулиця Кладок
district-footbridge-row-hint = Міст ховає вас і поповнює запас заслінки. Долайте світло від мосту до мосту.
district-bunting-street = Прапорцева вулиця
district-bunting-street-hint = Пройдіть запал, і гірлянда спалахне. Вогонь побіжить і відведе ловців.
district-fairground-cut = Ярмарковий канал
district-fairground-cut-hint = Над шляхом назад — гірлянди. Минайте запали із заслінкою, а підпаліть наостанок.
district-duckpond-close = Качиний закуток
district-duckpond-close-hint = Ведіть каченят до брами, по четверо. На освітленій воді вони вас викривають.
district-grandmother-pike = Бабуся Щука
district-grandmother-pike-hint = Покажіться на прямій, що веде до стовпа з дзвоном. Вирине — зверніть.
district-mist-meadows = Імлисті луки
district-mist-meadows-hint = Туман ховає й на світлі. Дочекайтеся його й пройдіть гатку під його покровом.
district-whisker-drain = Вусатий рівчак
district-whisker-drain-hint = Ліхтар, засвічений біля сома, будить його. Тоді він чує вас навіть у темряві.
district-sleepers-fen = Сонна драговина
district-sleepers-fen-hint = Минайте сонних сомів із заслінкою, а ліхтарі біля них засвітіть останніми.
district-moth-hollow = Метеликовий яр
district-moth-hollow-hint = Метелики гасять ліхтарі. Напливіть на метелика з відкритою лампою, щоб сполохати.
district-the-moth-queen = Королева метеликів
district-the-moth-queen-hint = Вона летить на лампу й завмирає, якщо ту затулити. Хай між вами буде сіть.
district-lever-lock = Важільний шлюз
district-lever-lock-hint = Пройдіть важіль: шлюзи перемкнуться й замкнуть ловців у вас за кормою.
district-three-pounds = Три загати
district-three-pounds-hint = Із заслінкою важіль не спрацює. Відкривайте лампу, лише щоб перемкнути шлюзи.
district-oil-wharf = Олійний причал
district-oil-wharf-hint = Баржа йде лише освітленою водою і лише поки ви поруч.
district-duckling-weir = Качина гребля
district-duckling-weir-hint = Підіймайтеся вздовж ліхтарів, а каченят ведіть униз темними течіями.
district-the-great-wheel = Велике колесо
district-the-great-wheel-hint = Освітіть подвір’я, де піднято прапор. Поки вас видно, колесо крутиться швидше.
district-cockle-flats = Мушлеві мілини
district-cockle-flats-hint = У приплив темними мілинами можна скоротити шлях. Покиньте їх до відпливу.
district-ferry-parade = Поромний бульвар
district-ferry-parade-hint = Біля нічного порома вас не видно навіть на освітленій воді.
district-pilots-light = Лоцманський маяк
district-pilots-light-hint = Промінь викриває вас і на темній воді. Веслуйте слідом за ним, від мосту до мосту.
district-ebb-tow = Буксир у відплив
district-ebb-tow-hint = Баржа тримається глибокого русла. Пливіть мілинами, щоб її випередити.
district-the-storm = Шторм
district-the-storm-hint = Несіть вогонь до великого маяка. Вогонь викриває вас у темряві, і блискавка теж.
district-rat-run = Щурячий лаз
district-rat-run-hint = Щури бігають через темні двори. Освітіть двір довкола, і шлях їм закрито.
district-lamplit-vaults = Осяйні зали
district-lamplit-vaults-hint = Усе сяє. Ідіть із заслінкою від мосту до мосту, зберіть ключі й вислизніть.
district-pillar-hall = Колонна зала
district-pillar-hall-hint = Довгі стіни ховають вас від усіх, крім щурів: ті бачать понад стінами.
district-watch-cellar = Вартовий льох
district-watch-cellar-hint = Годинник іде, поки майже все сяє. Бережіть три льохи, один віддайте метеликам.
district-siphon-stairs = Сифонні сходи
district-siphon-stairs-hint = Відчиніть залу, збудіть сома й знову пройдіть важіль, щоб його замкнути.
district-moth-eaten-gallery = Поточена галерея
district-moth-eaten-gallery-hint = Тут метелики — друзі. Тримайте заслінку та йдіть темрявою, яку вони проїдають.
district-powder-conduit = Пороховий хід
district-powder-conduit-hint = Запал наново засвічує всю галерею. Пливіть колом і випереджайте метеликів.
district-old-whiskers = Старий Вусань
district-old-whiskers-hint = Кожен ліхтар його тривожить. Заворушився — затуліть лампу, доки не вгамується.
district-swan-mere = Лебедине плесо
district-swan-mere-hint = Лебідь б’є того, хто найближче на освітленій воді. Хай це буде ловець.
district-rime-walk = Алея Паморозі
district-rime-walk-hint = Алеї освітлено. Чекайте в темряві й перетинайте їх разом із туманом.
district-the-swannery = Лебедині гнізда
district-the-swannery-hint = Лебеді не пускають ловців у центр. Освітіть його швидко або верніться із заслінкою.
district-royal-progress = Королівський виїзд
district-royal-progress-hint = Метелики гасять шлях перед баржею, а лебеді стережуть те, що досі світиться.
district-two-towers = Дві вежі
district-two-towers-hint = Водою нишпорять два промені. Веслуйте біля порома, і жоден вас не знайде.
district-ice-house = Льодовня
district-ice-house-hint = Острови сполучені лише в приплив. Щури на приплив не чекають.
district-the-queens-ducklings = Каченята королеви
district-the-queens-ducklings-hint = Міст ховає від променя вас, але не хвіст вашої вервечки.
district-the-long-frost = Довга холоднеча
district-the-long-frost-hint = З’єднайте всі фонтани з вогнищем ланцюжком вогнів. Відрізане світло замерзає.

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
tile-catfish = сом
tile-moth = дім метелика
tile-swan = гніздо лебедя
tile-rat = лаз щура
tile-shut-lock = закритий шлюз
tile-open-lock = відкритий шлюз
tile-lever = важіль
tile-tide-flat = мілина
tile-lighthouse = маяк
tile-bridge = міст
tile-fog = туман
tile-ferry = нічний пором
tile-fuse = запал
tile-string-lantern = гірлянда
tile-wire = шнур
tile-barge = баржа
tile-duckling = каченя
tile-key = ключ
tile-watch-clock = годинник
tile-first-mark = перша мітка
tile-second-mark = друга мітка
tile-third-mark = третя мітка
tile-boathouse = старий елінг
tile-willow = верба з дуплом
tile-wheel-hub = вісь колеса
tile-great-light = великий маяк
tile-sleeper = Старий Вусань
tile-hearth = вогнище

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
problem-locks-without-lever = шлюз не має важеля, до якого можна дістатися: додайте його, це знак /
problem-levers-without-lock = важіль не має шлюзу: додайте його, це знак L або J
problem-fuses-without-string = біля запалу немає ні гірлянди, ні шнура
problem-catfish-never-wakes = сом ніколи не прокинеться: не дістатися до жодного ліхтаря біля нього
problem-too-many = таких клітинок понад { $limit }: { $cell }
problem-mixed-goals = квартал має одну ціль: каченята, ключі, одна баржа, один годинник або один центр фіналу
problem-goal-needs-gate = баржі чи каченятам потрібна брама, до якої пливти
problem-barge-has-no-way = баржі не дійти до брами: вона не долає очерету, мостів, мілин і течій
problem-goal-out-of-reach = каченя, ключ або мітка фіналу там, куди човну не дістатися
problem-vigil-without-moths = на цій варті нікому гасити світло: додайте дім метелика, це знак M
problem-no-marks = фіналу потрібна мітка для кожної частини, а мітки { $mark } немає
problem-marks-without-set-piece = мітки 1, 2 і 3 нічого не роблять без центру фіналу
problem-no-room-for-wheel = колесу потрібна вода на дві клітинки довкола осі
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
