district-wick-lane = Zaułek Knotów
district-wick-lane-hint = Zapal wszystkie latarnie i płyń do bramy. Oświetlona woda cię zdradza.
district-bellfounders-yard = Dwór Ludwisarzy
district-bellfounders-yard-hint = Każde podwórze ma jedno wejście. Wracając, osłoń lampę.
district-tallow-steps = Łojowe Schodki
district-tallow-steps-hint = Zbudzony szczupak pręży się i rusza na wprost. Zejdź mu z drogi.
district-bittern-beds = Czarne Szuwary
district-bittern-beds-hint = Trzciny cię kryją, a szczupak nic przez nie nie widzi.
district-eelpie-bends = Węgorzowe Zakola
district-eelpie-bends-hint = Gdy węgorz traci cię z oczu, płynie twoim śladem. Zgub go w trzcinach.
district-claw-holm = Krabia Kępa
district-claw-holm-hint = Krab pilnuje ciemnych latarni. Pokaż się, by go odciągnąć.
district-pilings = Dębowe Pale
district-pilings-hint = Rzędy pali to też ściany. Łowcy cię przez nie nie dosięgną.
district-undershot-race = Bystra Struga
district-undershot-race-hint = Z nurtem uciekniesz każdemu. Nurt zaciera też twój ślad.
district-millwheel = Młyńskie Koło
district-millwheel-hint = Zbudzona wydra znajdzie cię i po ciemku. Trzymaj się długich pętli.
district-twin-basins = Bliźniacze Doki
district-twin-basins-hint = Wpłyń do przepustu z jednej strony, a wypłyniesz z drugiej.
district-heron-stairs = Czaple Schody
district-heron-stairs-hint = Gdy cię widać, czapla ląduje przed tobą. Wypatruj jej cienia.
district-the-long-harbour = Długa Przystań
district-the-long-harbour-hint = Cały port. Strzałka wskazuje najbliższą ciemną latarnię.

district-footbridge-row = Ulica Mostowa
district-footbridge-row-hint = Most cię kryje i odnawia osłonę. Po oświetlonej wodzie płyń od mostu do mostu.
district-bunting-street = Ulica Chorągiewek
district-bunting-street-hint = Przepłyń przez lont, by zapalić girlandę. Biegnący płomień odciąga łowców.
district-fairground-cut = Kanał Jarmarczny
district-fairground-cut-hint = Nad drogą powrotną wiszą girlandy. Mijaj lonty pod osłoną i zapal je na końcu.
district-duckpond-close = Kaczy Zakątek
district-duckpond-close-hint = Prowadź kaczątka do bramy, po cztery naraz. Na oświetlonej wodzie cię zdradzą.
district-grandmother-pike = Babka Szczupakowa
district-grandmother-pike-hint = Pokaż się na prostej zakończonej słupem z dzwonem. Gdy babka się wynurzy, skręć.
district-mist-meadows = Mgliste Łąki
district-mist-meadows-hint = Mgła kryje cię na oświetlonej wodzie. Poczekaj na nią i w niej pokonaj groblę.
district-whisker-drain = Wąsaty Rów
district-whisker-drain-hint = Latarnia zapalona przy sumie go budzi. Zbudzony wyczuje cię i po ciemku.
district-sleepers-fen = Bagno Śpiochów
district-sleepers-fen-hint = Mijaj śpiochy pod osłoną, a latarnie przy nich zapal na końcu.
district-moth-hollow = Kotlinka Ciem
district-moth-hollow-hint = Ćmy gaszą latarnie. Wpłyń w ćmę z odsłoniętą lampą, by ją przegonić.
district-the-moth-queen = Królowa Ciem
district-the-moth-queen-hint = Leci do twojej lampy i staje, gdy ją osłonisz. Niech rozdzieli was sieć.
district-lever-lock = Śluza z Dźwignią
district-lever-lock-hint = Przepłyń przez dźwignię, by przestawić śluzy i zamknąć za sobą łowców.
district-three-pounds = Trzy Komory
district-three-pounds-hint = Pod osłoną nie ruszysz dźwigni. Odsłaniaj lampę tylko po to, by przestawić śluzy.
district-oil-wharf = Oliwna Keja
district-oil-wharf-hint = Barka wpływa tylko na oświetloną wodę i tylko wtedy, gdy jesteś blisko.
district-duckling-weir = Kaczy Jaz
district-duckling-weir-hint = W górę płyń wzdłuż latarni, a kaczątka sprowadzaj ciemnym nurtem.
district-the-great-wheel = Wielkie Koło
district-the-great-wheel-hint = Oświetl podwórze ze wskazaną flagą. Gdy cię widać, koło pędzi.
district-cockle-flats = Muszlowe Mielizny
district-cockle-flats-hint = Podczas przypływu mielizny to ciemne skróty. Opuść je przed odpływem.
district-ferry-parade = Bulwar Promowy
district-ferry-parade-hint = Przy nocnym promie jesteś w ukryciu, nawet na oświetlonej wodzie.
district-pilots-light = Światło Pilota
district-pilots-light-hint = Snop światła zdradza cię i na ciemnej wodzie. Płyń za nim, od mostu do mostu.
district-ebb-tow = Hol o Odpływie
district-ebb-tow-hint = Barka trzyma się głębiny. Płyń na skróty przez mielizny, by ją wyprzedzić.
district-the-storm = Sztorm
district-the-storm-hint = Zawieź płomień do Wielkiej Latarni. Zdradza cię w mroku, tak jak błyskawice.
district-rat-run = Szczurzy Szlak
district-rat-run-hint = Szczury biegają przez ciemne kwartały. Oświetl kwartał dookoła, by go zamknąć.
district-lamplit-vaults = Jasne Lochy
district-lamplit-vaults-hint = Wszędzie jasno. Płyń pod osłoną od mostu do mostu, zbierz klucze i się wymknij.
district-pillar-hall = Sala Kolumnowa
district-pillar-hall-hint = Długie mury kryją cię przed wszystkimi prócz szczurów, które widzą ponad nimi.
district-watch-cellar = Piwnica Straży
district-watch-cellar-hint = Zegar chodzi, gdy płonie większość latarni. Utrzymaj trzy piwnice, jedną oddaj ćmom.
district-siphon-stairs = Syfonowe Schody
district-siphon-stairs-hint = Otwórz loch, zbudź śpiocha i znów przestaw dźwignię, by go tam zamknąć.
district-moth-eaten-gallery = Nadgryziona Sztolnia
district-moth-eaten-gallery-hint = Tu ćmy ci sprzyjają. Osłaniaj lampę i płyń mrokiem, który wygryzają.
district-powder-conduit = Kanał Prochowy
district-powder-conduit-hint = Lont na nowo oświetla całą sztolnię. Pływaj w kółko i wyprzedzaj ćmy.
district-old-whiskers = Stary Wąsacz
district-old-whiskers-hint = Każda latarnia go drażni. Gdy się wierci, osłoń lampę, aż się uspokoi.
district-swan-mere = Łabędzi Staw
district-swan-mere-hint = Łabędź atakuje to, co ma najbliżej na oświetlonej wodzie. Niech to będzie łowca.
district-rime-walk = Aleja Szronu
district-rime-walk-hint = Aleje są oświetlone. Czekaj w mroku i przepływaj w sunącej mgle.
district-the-swannery = Łabędziarnia
district-the-swannery-hint = Łabędzie przeganiają łowców ze środka. Oświetl go szybko albo wróć pod osłoną.
district-royal-progress = Królewski Orszak
district-royal-progress-hint = Ćmy zjadają drogę przed barką, a łabędzie patrolują to, co jeszcze świeci.
district-two-towers = Bliźniacze Wieże
district-two-towers-hint = Dwa snopy światła omiatają wodę. Płyń przy promie, a żaden cię nie znajdzie.
district-ice-house = Lodownia
district-ice-house-hint = Wyspy łączą się tylko podczas przypływu. Szczury na przypływ nie czekają.
district-the-queens-ducklings = Kaczątka Królowej
district-the-queens-ducklings-hint = Most skryje przed snopem światła ciebie, ale nie koniec twojej gromadki.
district-the-long-frost = Długi Mróz
district-the-long-frost-hint = Połącz każdą fontannę z paleniskiem ciągiem świateł. Odcięte światło zamarza.

tile-quay = nabrzeże
tile-lantern = latarnia
tile-water = woda
tile-start = start
tile-gate = brama
tile-bell = dzwonek
tile-burrow = nora
tile-reeds = trzciny
tile-current-left = nurt ←
tile-current-right = nurt →
tile-current-up = nurt ↑
tile-current-down = nurt ↓
tile-catfish = sum
tile-moth = gniazdo ćmy
tile-swan = gniazdo łabędzia
tile-rat = szczurza nora
tile-shut-lock = śluza zamknięta
tile-open-lock = śluza otwarta
tile-lever = dźwignia
tile-tide-flat = mielizna
tile-lighthouse = latarnia morska
tile-bridge = most
tile-fog = mgła
tile-ferry = nocny prom
tile-fuse = lont
tile-string-lantern = lampion
tile-wire = drut
tile-barge = barka z oliwą
tile-duckling = kaczątko
tile-key = klucz
tile-watch-clock = zegar warty
tile-first-mark = znacznik 1
tile-second-mark = znacznik 2
tile-third-mark = znacznik 3
tile-boathouse = stara szopa
tile-willow = stara wierzba
tile-wheel-hub = piasta koła
tile-great-light = Wielka Latarnia
tile-sleeper = Stary Wąsacz
tile-hearth = palenisko

problem-no-start = nie ma startu
problem-no-lanterns = nie ma latarni do zapalenia
problem-no-burrow = łowcy potrzebują nory przy wodzie, po której pływa łódka
problem-no-gate-in-reach = ze startu nie da się dopłynąć do żadnej bramy
problem-lanterns-out-of-reach = nie da się dopłynąć do { $count } latarni
problem-too-many-hunters = łowców jest { $count }, a limit to { $limit }
problem-gates-out-of-reach = nie da się dopłynąć do { $count } { $count ->
        [one] bramy
        [few] bram
       *[many] bram
    }
problem-bells-out-of-reach = nie da się dopłynąć do { $count } { $count ->
        [one] dzwonka
        [few] dzwonków
       *[many] dzwonków
    }
problem-starts-out-of-reach = { $count } { $count ->
        [one] start odcięty
        [few] starty odcięte
       *[many] startów odciętych
    } od pierwszego
problem-spare-starts = o { $count } { $count ->
        [one] start
        [few] starty
       *[many] startów
    } za dużo na czworo graczy
problem-sealed-burrows = { $count } { $count ->
        [one] nora
        [few] nory
       *[many] nor
    } bez drogi do łódki
problem-burrows-beside-start = { $count } { $count ->
        [one] nora
        [few] nory
       *[many] nor
    } tuż przy starcie
problem-hunters-in-corridor = woda to jeden korytarz, w którym nie da się minąć łowcy: dodaj pętlę lub dzwonek

problem-no-room-for-hunters = nie dodano łowców: woda to jeden korytarz, w którym nie da się ich minąć
problem-locks-without-lever = śluza nie ma dźwigni, do której da się dopłynąć: dodaj ją znakiem /
problem-levers-without-lock = dźwignia nie ma śluzy: dodaj ją znakiem L lub J
problem-fuses-without-string = przy loncie nie ma lampionu ani drutu
problem-catfish-never-wakes = sum nigdy się nie zbudzi: nie da się dopłynąć do żadnej latarni przy nim
problem-too-many = takich pól jest więcej niż { $limit }: { $cell }
problem-mixed-goals = rewir ma jeden cel: kaczątka, klucze, jedną barkę, jeden zegar warty albo jedno serce finału
problem-goal-needs-gate = barka lub kaczątka potrzebują bramy, do której popłyną
problem-barge-has-no-way = barka nie ma drogi do bramy: nie pokona trzcin, mostów, mielizn ani nurtu
problem-goal-out-of-reach = kaczątko, klucz lub znacznik finału leży poza zasięgiem łódki
problem-vigil-without-moths = nic nie zgasi świateł podczas tej warty: dodaj gniazdo ćmy znakiem M
problem-no-marks = finał potrzebuje znacznika dla każdej części, a brakuje tego: { $mark }
problem-marks-without-set-piece = znaczniki 1, 2 i 3 nie działają bez serca finału
problem-no-room-for-wheel = koło potrzebuje dwóch pól wody z każdej strony piasty
problem-added-start = nie było startu, więc go dodano
problem-added-burrows = nie było odpowiedniej nory: dodano { $count } { $count ->
        [one] norę
        [few] nory
       *[many] nor
    }
problem-added-lanterns = na dostępnej wodzie umieszczono { $count } { $count ->
        [one] latarnię
        [few] latarnie
       *[many] latarni
    }
problem-added-hunters = nie było łowców: dodano { $count } { $count ->
        [one] łowcę
        [few] łowców
       *[many] łowców
    }
problem-added-par = nie było normy czasu: ustawiono { $seconds } s
