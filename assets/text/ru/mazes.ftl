maze-at-cell = { $file }: клетка ({ $x }, { $y })
maze-fault = { $place }: { $cause }
maze-fault-in-row = { $place }: { $cause } (в `{ $row }`)

maze-unreadable = не читается: { $cause }
maze-file-too-large = файл больше допустимых { $limit } МиБ
maze-file-empty = файл пуст
maze-no-cells = в лабиринте нет клеток
maze-too-large = размер лабиринта — { $width }×{ $height }, а предел — { $limit }×{ $limit } клеток
maze-too-wide = лабиринт слишком широк: предел — { $limit }×{ $limit } клеток
maze-too-tall = лабиринт слишком высок: предел — { $limit }×{ $limit } клеток
maze-unknown-format = это не лабиринт ни в одном из известных игре форматов
maze-uneven-cells = из { $count } { $count ->
        [one] клетки
        [few] клеток
       *[many] клеток
    } не составить { $rows } { $rows ->
        [one] ряд
        [few] ряда
       *[many] рядов
    } по { $width }

maze-is-replay = это повтор, а не лабиринт
maze-is-backup = это резервная копия или другой файл gzip, а не лабиринт
maze-is-progress = это сохранение прогресса, а не лабиринт
maze-is-settings = это сохранение настроек, а не лабиринт
maze-is-draft = это черновик из мастерской, а не лабиринт
maze-is-other-picture = это не текст и не PNG: сохраните картинку как PNG
maze-is-ldtk = это файл LDtk: включите в нём экспорт Tiled или «super simple» и откройте .tmx или .csv уровня
maze-is-collection = это сборник уровней: вынесите нужный в отдельный файл
maze-is-collection-or-split = это сборник уровней: вынесите нужный в отдельный файл или удалите эту строку, если лабиринт один

maze-unknown-symbol = знака { $symbol } нет в легенде
maze-unknown-symbol-among = знака { $symbol } нет в легенде: в ней есть { $known } и пробел
maze-blank-line = пустая строка внутри лабиринта: удалите её или обозначьте воду знаком ~
maze-stray-line = эта строка внутри лабиринта — не его ряд
maze-row-open = этот ряд сочтён открытым до правого края
maze-row-padded = этот короткий ряд дополнен берегом: если в конце нужен туннель, поставьте там ~
maze-row-uneven = в этом ряду { $count } { $count ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }, а в других — { $width }
maze-lines-passed-over = за сетку { $rows ->
        [one] принят { $rows } ряд
        [few] принято { $rows } ряда
       *[many] принято { $rows } рядов
    } с этого места, без { $count } { $count ->
        [one] другой строки
        [few] других строк
       *[many] других строк
    }
maze-split-by-tabs = разделителем клеток сочтена табуляция
maze-split-by-commas = разделителем клеток сочтена запятая
maze-split-by-semicolons = разделителем клеток сочтена точка с запятой
maze-split-by-bars = разделителем клеток сочтена вертикальная черта
maze-split-by-spaces = разделителем клеток сочтён пробел
maze-wide-cells = за ширину клетки { $count ->
        [one] принят { $count } символ
        [few] принято { $count } символа
       *[many] принято { $count } символов
    }

maze-thin-walls = линии приняты за тонкие стенки между клетками
maze-thin-no-posts = ожидались столбики со стенками между ними
maze-thin-no-bottom = лабиринт должен кончаться строкой столбиков под последними клетками
maze-thin-expected-posts = здесь ожидалась строка столбиков
maze-thin-expected-post = ожидался столбик, а не { $symbol }
maze-thin-expected-dash = ожидался знак - или пробел, а не { $symbol }
maze-thin-expected-bar = ожидался знак | или пробел, а не { $symbol }
maze-thin-wall-out-of-line = эта стенка не на одной линии со столбиком
maze-thin-second-mark = в этой клетке уже есть другой знак
maze-thin-line-too-long = эта строка длиннее верхней стены

maze-other-version = у этого квартала версия { $version }, а игра читает версии не выше { $known }
maze-needs-version = { $symbol } — клетка версии { $version }: чтобы её использовать, начните текстовый лабиринт строкой { $line } или укажите эту версию в квартале JSON
maze-caption-too-long = ожидалась одна строка не длиннее { $limit } { $limit ->
        [one] символа
        [few] символов
       *[many] символов
    }
maze-bad-percentage = `{ $key }` задаётся в процентах, от { $least } до { $most }
maze-bad-wall-bits = клетка — это целое число от 0 до 31
maze-key-missing = не хватает `{ $key }`
maze-grid-key = сетка взята из `{ $key }`
maze-key-left-out = ключ `{ $other }` пропущен: читается только сетка в `{ $key }`
maze-bad-cell = клетка должна быть числом или знаком
maze-bad-cell-or-collection = клетка должна быть числом или знаком. Если же это сборник уровней, вынесите нужный в отдельный файл
maze-list-needs-width = у этого плоского списка не указана ширина: напишите { $example }
maze-list-cut = у списка нет `width`, и он разбит на ряды по { $width }

maze-header-lacks-line = в заголовке нет строки `{ $key } NUMBER`
maze-header-width = согласно заголовку, в ряду { $width } { $width ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }
maze-header-height = согласно заголовку, рядов { $height }, а на деле — { $rows }
maze-unknown-terrain = { $symbol } — не тип местности Moving AI; допустимы . G S @ O T W

maze-png-damaged = PNG не читается: { $cause }
maze-picture-too-large = картинка больше допустимых 4096×4096 пикселей
maze-picture-not-a-maze = на картинке не лабиринт: стены должны быть одного цвета, а пол — другого
maze-picture-margin = светлый край принят за поля
maze-picture-scaled = { $pixels } пикселей прочитано как { $cells } клеток
maze-picture-blurred = клетки на картинке размыты или неровны; { $pixels } пикселей прочитано как { $cells } клеток

maze-legend-guessed = угадана легенда '{ $legend }'
maze-legend-unused = знак `{ $mark }` из легенды не пригодился
maze-too-many-marks = это не лабиринт: разных знаков в нём больше { $limit }
maze-cannot-guess = угадать здесь лабиринт не удалось
maze-no-wall = ни один знак не похож на стену
maze-wall-has-rival = знак `{ $mark }` принят за берег, но `{ $rival }` подходит почти так же
maze-wall-doubtful = знак `{ $mark }` принят за берег почти наугад
maze-unknown-mark-quay = у знака `{ $mark }` нет привычного значения, и он принят за берег
maze-unknown-mark-water = у знака `{ $mark }` нет привычного значения, и он принят за воду
maze-own-legend = знак `{ $mark }` прочитан по легенде самой игры
maze-edges-joined = проёмы на противоположных краях соединены в { $count } { $count ->
        [one] туннель
        [few] туннеля
       *[many] туннелей
    }
maze-edges-closed = вода на противоположных краях не соединена: её закрывают тонкие стенки

tiled-not-a-map = этот файл Tiled — не карта
tiled-not-a-tileset = это не набор тайлов
tiled-not-a-template = это не шаблон объекта
tiled-ends-too-soon = файл обрывается раньше времени
tiled-bad-value = `{ $key }` не может иметь значение «{ $value }»
tiled-not-orthogonal = ориентация карты — { $orientation }, а нужна ортогональная (orthogonal)
tiled-no-tile-size = карте нужны `tilewidth` и `tileheight`
tiled-wrong-tile-count =
    { $rows ->
        [one] ожидался { $rows } ряд
        [few] ожидалось { $rows } ряда
       *[many] ожидалось { $rows } рядов
    } по { $width } { $width ->
        [one] тайлу
        [few] тайла
       *[many] тайлов
    }
tiled-bad-tile-number = ожидался номер тайла
tiled-cannot-unpack = не удалось распаковать слой: { $cause }
tiled-unknown-compression = неизвестное сжатие `{ $name }`
tiled-unknown-encoding = неизвестная кодировка `{ $name }`
tiled-bad-link = { $file } — не относительный путь к набору тайлов или шаблону
tiled-too-many-links = связанных файлов может быть не больше { $count }, общим размером до { $limit } МиБ
tiled-too-many-tilesets = наборов тайлов может быть не больше { $limit }
tiled-too-many-tiles = распакованные слои больше допустимых { $limit } МиБ
tiled-too-many-objects = слоёв, фрагментов и объектов может быть не больше { $limit }
tiled-too-much-covered = объекты покрывают слишком много клеток: предел — { $limit }
tiled-groups-too-deep = уровней вложенности групп может быть не больше { $limit }
tiled-groups-too-large = группы вложены слишком глубоко для файла такого размера
tiled-no-types = ни у одного тайла или объекта нет типа, задающего клетку, вроде `quay` или `lantern`, и нет слоя с именем `walls`
tiled-unknown-type = тип `{ $name }` не задаёт клетку и потому пропущен
tiled-polygon = многоугольник не может задавать клетки: используйте прямоугольники или точки
tiled-outside-map = всё, что лежит за краем карты, пропущено
tiled-blanks-quay = пустые клетки у воды приняты за берег
tiled-blanks-water = пустые клетки у воды приняты за воду

advice-watch-replay = { $finding }: посмотрите его командой `replay FILE`
advice-restore-backup = { $finding }: загрузите файл командой `restore FILE` или распакуйте его
advice-merge-save = { $finding }: объедините его со своим командой `restore FILE`
advice-add-mark = { $finding }; его можно добавить через --legend
advice-name-marks = { $finding }: опишите знаки через --legend
advice-name-wall = { $finding }: укажите такой знак через --legend
advice-say-which = { $finding }: укажите нужный, например --legend '{ $mark }=quay'
advice-say-what = { $finding }: укажите его значение, например --legend '{ $mark }={ $meaning }'
advice-if-walls = { $finding }: если им нарисованы стены, добавьте --legend '{ $mark }=quay'
advice-if-edge-is-wall = { $finding }: если это стена, добавьте --legend 'white=quay'
advice-if-blanks-are-water = { $finding }: если это вода, добавьте --legend 'blank=water'
advice-if-blanks-are-quay = { $finding }: если это берег, добавьте --legend 'blank=quay'
