maze-at-cell = { $file }: pole ({ $x }, { $y })
maze-fault = { $place }: { $cause }
maze-fault-in-row = { $place }: { $cause } (w `{ $row }`)

maze-unreadable = nie można odczytać: { $cause }
maze-file-too-large = plik przekracza limit { $limit } MiB
maze-file-empty = plik jest pusty
maze-no-cells = labirynt nie ma pól
maze-too-large = labirynt ma wymiary { $width }×{ $height }, a limit to { $limit }×{ $limit } pól
maze-too-wide = labirynt jest za szeroki: limit to { $limit }×{ $limit } pól
maze-too-tall = labirynt jest za wysoki: limit to { $limit }×{ $limit } pól
maze-unknown-format = to nie jest labirynt w żadnym formacie znanym grze
maze-uneven-cells = z { $count } { $count ->
        [one] pola
        [few] pól
       *[many] pól
    } nie da się ułożyć { $rows } { $rows ->
        [one] wiersza
        [few] wierszy
       *[many] wierszy
    } po { $width }

maze-is-replay = to powtórka, a nie labirynt
maze-is-backup = to kopia zapasowa lub inny plik gzip, a nie labirynt
maze-is-progress = to zapis postępów, a nie labirynt
maze-is-settings = to zapis ustawień, a nie labirynt
maze-is-draft = to szkic z warsztatu, a nie labirynt
maze-is-other-picture = to ani tekst, ani PNG: zapisz obraz jako PNG
maze-is-ldtk = to plik LDtk: włącz eksport Tiled lub „super simple” i otwórz plik .tmx lub .csv poziomu
maze-is-collection = to zbiór poziomów: przenieś wybrany do osobnego pliku
maze-is-collection-or-split = to zbiór poziomów: przenieś wybrany do osobnego pliku albo usuń tę linię, jeśli to jeden labirynt

maze-unknown-symbol = znaku { $symbol } nie ma w legendzie
maze-unknown-symbol-among = znaku { $symbol } nie ma w legendzie, która zawiera { $known } i spację
maze-blank-line = pusta linia wewnątrz labiryntu: usuń ją albo zapisz wodę jako ~
maze-stray-line = ta linia wewnątrz labiryntu nie jest jego wierszem
maze-row-open = przyjęto, że ten wiersz jest otwarty do prawej krawędzi
maze-row-padded = ten krótki wiersz dopełniono nabrzeżem: jeśli ma się kończyć przepustem, wpisz tam ~
maze-row-uneven = ten wiersz ma { $count } { $count ->
        [one] pole
        [few] pola
       *[many] pól
    }, a inne po { $width }
maze-lines-passed-over = za siatkę uznano { $rows } { $rows ->
        [one] wiersz
        [few] wiersze
       *[many] wierszy
    } od tego miejsca, pomijając { $count } { $count ->
        [one] inną linię
        [few] inne linie
       *[many] innych linii
    }
maze-split-by-tabs = przyjęto, że pola są rozdzielone tabulatorami
maze-split-by-commas = przyjęto, że pola są rozdzielone przecinkami
maze-split-by-semicolons = przyjęto, że pola są rozdzielone średnikami
maze-split-by-bars = przyjęto, że pola są rozdzielone pionowymi kreskami
maze-split-by-spaces = przyjęto, że pola są rozdzielone spacjami
maze-wide-cells = przyjęto, że każde pole zajmuje { $count } { $count ->
        [one] znak
        [few] znaki
       *[many] znaków
    }

maze-thin-walls = linie uznano za cienkie ściany między polami
maze-thin-no-posts = oczekiwano słupków ze ścianami pomiędzy nimi
maze-thin-no-bottom = labirynt musi się kończyć linią słupków pod ostatnimi polami
maze-thin-expected-posts = oczekiwano tu linii słupków
maze-thin-expected-post = oczekiwano słupka, a nie { $symbol }
maze-thin-expected-dash = oczekiwano - lub spacji, a nie { $symbol }
maze-thin-expected-bar = oczekiwano | lub spacji, a nie { $symbol }
maze-thin-wall-out-of-line = ta ściana nie stoi równo ze słupkiem
maze-thin-second-mark = to pole ma już inny znak
maze-thin-line-too-long = ta linia jest dłuższa niż górna ściana

maze-other-version = ten rewir jest w wersji { $version }, a gra czyta najwyżej wersję { $known }
maze-needs-version = { $symbol } to pole z wersji { $version }: aby go użyć, zacznij labirynt tekstowy linią { $line } albo nadaj tę wersję rewirowi w JSON
maze-caption-too-long = oczekiwano jednej linii o długości do { $limit } znaków
maze-bad-percentage = `{ $key }` to wartość procentowa od { $least } do { $most }
maze-bad-wall-bits = pole to liczba całkowita od 0 do 31
maze-key-missing = brakuje `{ $key }`
maze-grid-key = siatkę wzięto z `{ $key }`
maze-key-left-out = pominięto `{ $other }`: czytana jest tylko siatka w `{ $key }`
maze-bad-cell = pole musi być liczbą lub znakiem
maze-bad-cell-or-collection = pole musi być liczbą lub znakiem. Jeśli to zbiór poziomów, przenieś wybrany do osobnego pliku
maze-list-needs-width = ta płaska lista nie podaje szerokości: wpisz { $example }
maze-list-cut = lista nie ma `width`, więc podzielono ją na wiersze po { $width }

maze-header-lacks-line = w nagłówku brakuje linii `{ $key } NUMBER`
maze-header-width = według nagłówka wiersz ma { $width } { $width ->
        [one] pole
        [few] pola
       *[many] pól
    }
maze-header-height = nagłówek podaje { $height } { $height ->
        [one] wiersz
        [few] wiersze
       *[many] wierszy
    }, a jest ich { $rows }
maze-unknown-terrain = { $symbol } nie jest terenem Moving AI; dozwolone to . G S @ O T W

maze-png-damaged = nie można odczytać PNG: { $cause }
maze-picture-too-large = obraz przekracza limit 4096×4096 pikseli
maze-picture-not-a-maze = ten obraz nie jest labiryntem: ściany powinny mieć jeden kolor, a podłoże inny
maze-picture-margin = jasną krawędź uznano za margines
maze-picture-scaled = { $pixels } pikseli odczytano jako { $cells } pól
maze-picture-blurred = pola na obrazie są rozmyte lub nierówne; { $pixels } pikseli odczytano jako { $cells } pól

maze-legend-guessed = odgadnięto legendę '{ $legend }'
maze-legend-unused = znak `{ $mark }` z legendy nie został użyty
maze-too-many-marks = to nie labirynt: liczba różnych znaków przekracza { $limit }
maze-cannot-guess = nie da się w tym rozpoznać labiryntu
maze-no-wall = żaden znak nie wygląda na ścianę
maze-wall-has-rival = `{ $mark }` uznano za nabrzeże, ale `{ $rival }` pasuje niemal tak samo
maze-wall-doubtful = `{ $mark }` uznano za nabrzeże, choć niewiele na to wskazuje
maze-unknown-mark-quay = `{ $mark }` nie ma typowego znaczenia, więc uznano go za nabrzeże
maze-unknown-mark-water = `{ $mark }` nie ma typowego znaczenia, więc uznano go za wodę
maze-own-legend = `{ $mark }` odczytano według legendy samej gry
maze-edges-joined = luki na przeciwległych krawędziach połączono w { $count } { $count ->
        [one] przepust
        [few] przepusty
       *[many] przepustów
    }
maze-edges-closed = wody na przeciwległych krawędziach nie połączono: zamykają ją cienkie ściany

tiled-not-a-map = ten plik Tiled nie jest mapą
tiled-not-a-tileset = to nie jest zestaw kafelków
tiled-not-a-template = to nie jest szablon obiektu
tiled-ends-too-soon = plik kończy się za wcześnie
tiled-bad-value = `{ $key }` nie może mieć wartości „{ $value }”
tiled-not-orthogonal = mapa ma orientację { $orientation }, a musi być ortogonalna (orthogonal)
tiled-no-tile-size = mapa musi mieć `tilewidth` i `tileheight`
tiled-wrong-tile-count = oczekiwano { $rows } { $rows ->
        [one] wiersza
        [few] wierszy
       *[many] wierszy
    } po { $width } { $width ->
        [one] kafelku
        [few] kafelki
       *[many] kafelków
    }
tiled-bad-tile-number = oczekiwano numeru kafelka
tiled-cannot-unpack = nie można rozpakować warstwy: { $cause }
tiled-unknown-compression = nieznana kompresja `{ $name }`
tiled-unknown-encoding = nieznane kodowanie `{ $name }`
tiled-bad-link = { $file } nie jest ścieżką względną do zestawu kafelków ani szablonu
tiled-too-many-links = limit dołączonych plików to { $count }, łącznie do { $limit } MiB
tiled-too-many-tilesets = limit zestawów kafelków to { $limit }
tiled-too-many-tiles = warstwy po rozpakowaniu przekraczają limit { $limit } MiB
tiled-too-many-objects = limit warstw, fragmentów i obiektów to { $limit }
tiled-too-much-covered = powierzchnia obiektów przekracza limit { $limit } pól
tiled-groups-too-deep = limit poziomów zagnieżdżenia grup to { $limit }
tiled-groups-too-large = grupy są zagnieżdżone zbyt głęboko jak na plik tej wielkości
tiled-no-types = żaden kafelek ani obiekt nie ma typu oznaczającego pole, np. `quay` lub `lantern`, i żadna warstwa nie nazywa się `walls`
tiled-unknown-type = typ `{ $name }` nie oznacza żadnego pola, więc go pominięto
tiled-polygon = wielokąt nie może oznaczać pól: użyj prostokątów lub punktów
tiled-outside-map = pominięto to, co leży poza mapą
tiled-blanks-quay = puste pola przy wodzie uznano za nabrzeże
tiled-blanks-water = puste pola przy wodzie uznano za wodę

advice-watch-replay = { $finding }: obejrzyj ją poleceniem `replay FILE`
advice-restore-backup = { $finding }: wczytaj plik poleceniem `restore FILE` albo go rozpakuj
advice-merge-save = { $finding }: aby scalić go ze swoim, użyj `restore FILE`
advice-add-mark = { $finding }; można go dodać opcją --legend
advice-name-marks = { $finding }: opisz znaki opcją --legend
advice-name-wall = { $finding }: wskaż taki znak opcją --legend
advice-say-which = { $finding }: wskaż właściwy, np. --legend '{ $mark }=quay'
advice-say-what = { $finding }: podaj jego znaczenie, np. --legend '{ $mark }={ $meaning }'
advice-if-walls = { $finding }: jeśli oznacza ściany, dodaj --legend '{ $mark }=quay'
advice-if-edge-is-wall = { $finding }: jeśli to ściana, dodaj --legend 'white=quay'
advice-if-blanks-are-water = { $finding }: jeśli to woda, dodaj --legend 'blank=water'
advice-if-blanks-are-quay = { $finding }: jeśli to nabrzeże, dodaj --legend 'blank=quay'
