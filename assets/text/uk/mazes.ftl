maze-at-cell = { $file }: клітинка ({ $x }, { $y })
maze-fault = { $place }: { $cause }
maze-fault-in-row = { $place }: { $cause } (у `{ $row }`)

maze-unreadable = не читається: { $cause }
maze-file-too-large = файл перевищує ліміт у { $limit } МіБ
maze-file-empty = файл порожній
maze-no-cells = у лабіринті немає клітинок
maze-too-large = розмір лабіринту — { $width }×{ $height }, а ліміт — { $limit }×{ $limit } клітинок
maze-too-wide = лабіринт заширокий: ліміт — { $limit }×{ $limit } клітинок
maze-too-tall = лабіринт зависокий: ліміт — { $limit }×{ $limit } клітинок
maze-unknown-format = це не лабіринт у жодному з відомих грі форматів
maze-uneven-cells = з { $count } { $count ->
        [one] клітинки
        [few] клітинок
       *[many] клітинок
    } не скласти { $rows } { $rows ->
        [one] ряд
        [few] ряди
       *[many] рядів
    } по { $width }

maze-is-replay = це повтор, а не лабіринт
maze-is-backup = це резервна копія чи інший файл gzip, а не лабіринт
maze-is-progress = це збереження поступу, а не лабіринт
maze-is-settings = це збереження параметрів, а не лабіринт
maze-is-draft = це чернетка з майстерні, а не лабіринт
maze-is-other-picture = це не текст і не PNG: збережіть зображення як PNG
maze-is-ldtk = це файл LDtk: увімкніть у ньому експорт Tiled або «super simple» і відкрийте .tmx чи .csv рівня
maze-is-collection = це збірка рівнів: перенесіть потрібний в окремий файл
maze-is-collection-or-split = це збірка рівнів: перенесіть потрібний в окремий файл або видаліть цей рядок, якщо лабіринт один

maze-unknown-symbol = знака { $symbol } немає в легенді
maze-unknown-symbol-among = знака { $symbol } немає в легенді, яка містить { $known } і пробіл
maze-blank-line = порожній рядок усередині лабіринту: видаліть його або позначте воду знаком ~
maze-stray-line = цей рядок усередині лабіринту не є його рядом
maze-row-open = цей ряд сприйнято як відкритий до правого краю
maze-row-padded = цей короткий ряд доповнено берегом: якщо в кінці має бути тунель, поставте там ~
maze-row-uneven = у цьому ряду { $count } { $count ->
        [one] клітинка
        [few] клітинки
       *[many] клітинок
    }, а в інших — { $width }
maze-lines-passed-over = за сітку взято { $rows } { $rows ->
        [one] ряд
        [few] ряди
       *[many] рядів
    } від цього місця, без { $count } { $count ->
        [one] іншого рядка
        [few] інших рядків
       *[many] інших рядків
    }
maze-split-by-tabs = табуляції сприйнято як межі клітинок
maze-split-by-commas = коми сприйнято як межі клітинок
maze-split-by-semicolons = крапки з комою сприйнято як межі клітинок
maze-split-by-bars = вертикальні риски сприйнято як межі клітинок
maze-split-by-spaces = пробіли сприйнято як межі клітинок
maze-wide-cells = за ширину клітинки взято { $count } { $count ->
        [one] символ
        [few] символи
       *[many] символів
    }

maze-thin-walls = лінії сприйнято як тонкі стінки між клітинками
maze-thin-no-posts = мають бути стовпчики зі стінками між ними
maze-thin-no-bottom = лабіринт має закінчуватися рядком стовпчиків під останніми клітинками
maze-thin-expected-posts = тут має бути рядок стовпчиків
maze-thin-expected-post = має бути стовпчик, а не { $symbol }
maze-thin-expected-dash = має бути - або пробіл, а не { $symbol }
maze-thin-expected-bar = має бути | або пробіл, а не { $symbol }
maze-thin-wall-out-of-line = ця стінка не на одній лінії зі стовпчиком
maze-thin-second-mark = у цій клітинці вже є інший знак
maze-thin-line-too-long = цей рядок довший за верхню стіну

maze-other-version = цей квартал має версію { $version }, а гра читає версії не вище за { $known }
maze-needs-version = { $symbol } — клітинка версії { $version }: щоб її вжити, почніть текстовий лабіринт рядком { $line } або вкажіть цю версію у кварталі JSON
maze-caption-too-long = має бути один рядок завдовжки до { $limit } { $limit ->
        [one] символу
        [few] символів
       *[many] символів
    }
maze-bad-percentage = `{ $key }` — це відсотки від { $least } до { $most }
maze-bad-wall-bits = клітинка — це ціле число від 0 до 31
maze-key-missing = бракує `{ $key }`
maze-grid-key = сітку взято з `{ $key }`
maze-key-left-out = `{ $other }` пропущено: гра читає лише сітку в `{ $key }`
maze-bad-cell = клітинка має бути числом або знаком
maze-bad-cell-or-collection = клітинка має бути числом або знаком. Якщо ж це збірка рівнів, перенесіть потрібний в окремий файл
maze-list-needs-width = у цього плаского списку не вказано ширину: напишіть { $example }
maze-list-cut = список не має `width`, тож його поділено на ряди по { $width }

maze-header-lacks-line = у заголовку немає рядка `{ $key } NUMBER`
maze-header-width = за заголовком ряд має { $width } { $width ->
        [one] клітинку
        [few] клітинки
       *[many] клітинок
    }
maze-header-height = у заголовку вказано { $height } { $height ->
        [one] ряд
        [few] ряди
       *[many] рядів
    }, а насправді їх { $rows }
maze-unknown-terrain = { $symbol } не є місцевістю Moving AI; дозволено . G S @ O T W

maze-png-damaged = PNG не читається: { $cause }
maze-picture-too-large = зображення перевищує ліміт у 4096×4096 пікселів
maze-picture-not-a-maze = це зображення не лабіринт: стіни мають бути одного кольору, а підлога — іншого
maze-picture-margin = світлий край сприйнято як поля
maze-picture-scaled = { $pixels } пікселів сприйнято як { $cells } клітинок
maze-picture-blurred = клітинки на зображенні розмиті чи нерівні; { $pixels } пікселів сприйнято як { $cells } клітинок

maze-legend-guessed = вгадано легенду '{ $legend }'
maze-legend-unused = знак `{ $mark }` з легенди не знадобився
maze-too-many-marks = це не лабіринт: різних знаків у ньому понад { $limit }
maze-cannot-guess = вгадати тут лабіринт не вдалося
maze-no-wall = жоден знак не схожий на стіну
maze-wall-has-rival = `{ $mark }` сприйнято як берег, але `{ $rival }` пасує майже так само
maze-wall-doubtful = `{ $mark }` сприйнято як берег майже навмання
maze-unknown-mark-quay = `{ $mark }` не має звичного значення, тож його сприйнято як берег
maze-unknown-mark-water = `{ $mark }` не має звичного значення, тож його сприйнято як воду
maze-own-legend = `{ $mark }` прочитано за легендою самої гри
maze-edges-joined = проходи на протилежних краях з’єднано в { $count } { $count ->
        [one] тунель
        [few] тунелі
       *[many] тунелів
    }
maze-edges-closed = воду на протилежних краях не з’єднано: її закривають тонкі стінки

tiled-not-a-map = цей файл Tiled не є мапою
tiled-not-a-tileset = це не набір плиток
tiled-not-a-template = це не шаблон об’єкта
tiled-ends-too-soon = файл закінчується зарано
tiled-bad-value = `{ $key }` не може мати значення «{ $value }»
tiled-not-orthogonal = орієнтація мапи — { $orientation }, а має бути ортогональна (orthogonal)
tiled-no-tile-size = мапі потрібні `tilewidth` і `tileheight`
tiled-wrong-tile-count = має бути { $rows } { $rows ->
        [one] ряд
        [few] ряди
       *[many] рядів
    } по { $width } { $width ->
        [one] плитці
        [few] плитки
       *[many] плиток
    }
tiled-bad-tile-number = має бути номер плитки
tiled-cannot-unpack = не вдалося розпакувати шар: { $cause }
tiled-unknown-compression = невідоме стиснення `{ $name }`
tiled-unknown-encoding = невідоме кодування `{ $name }`
tiled-bad-link = { $file } не є відносним шляхом до набору плиток чи шаблону
tiled-too-many-links = ліміт пов’язаних файлів — { $count }, разом до { $limit } МіБ
tiled-too-many-tilesets = ліміт наборів плиток — { $limit }
tiled-too-many-tiles = розпаковані шари перевищують ліміт у { $limit } МіБ
tiled-too-many-objects = ліміт шарів, фрагментів і об’єктів — { $limit }
tiled-too-much-covered = об’єкти вкривають забагато клітинок: ліміт — { $limit }
tiled-groups-too-deep = ліміт рівнів вкладення груп — { $limit }
tiled-groups-too-large = групи вкладено надто глибоко для файлу такого розміру
tiled-no-types = жодна плитка чи об’єкт не має типу, що позначає клітинку, як-от `quay` чи `lantern`, і немає шару з назвою `walls`
tiled-unknown-type = тип `{ $name }` не позначає клітинки, тож його пропущено
tiled-polygon = багатокутник не може позначати клітинки: використайте прямокутники або точки
tiled-outside-map = усе, що лежить поза мапою, пропущено
tiled-blanks-quay = порожні клітинки біля води сприйнято як берег
tiled-blanks-water = порожні клітинки біля води сприйнято як воду

advice-watch-replay = { $finding }: перегляньте його командою `replay FILE`
advice-restore-backup = { $finding }: додайте файл командою `restore FILE` або розпакуйте його
advice-merge-save = { $finding }: об’єднайте його зі своїм командою `restore FILE`
advice-add-mark = { $finding }; його можна додати через --legend
advice-name-marks = { $finding }: опишіть знаки через --legend
advice-name-wall = { $finding }: укажіть такий знак через --legend
advice-say-which = { $finding }: укажіть потрібний, наприклад --legend '{ $mark }=quay'
advice-say-what = { $finding }: укажіть його значення, наприклад --legend '{ $mark }={ $meaning }'
advice-if-walls = { $finding }: якщо ним намальовано стіни, додайте --legend '{ $mark }=quay'
advice-if-edge-is-wall = { $finding }: якщо це стіна, додайте --legend 'white=quay'
advice-if-blanks-are-water = { $finding }: якщо це вода, додайте --legend 'blank=water'
advice-if-blanks-are-quay = { $finding }: якщо це берег, додайте --legend 'blank=quay'
