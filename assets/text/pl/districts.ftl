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
