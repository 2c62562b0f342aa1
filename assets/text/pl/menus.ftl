sound-off = Dźwięk wyłączony
sound-on = Dźwięk włączony

backup-failed = Nie można utworzyć kopii zapasowej: { $cause }.

difficulty-gentle = Niska
difficulty-usual = Zwykła
difficulty-hard = Wysoka
rules-earlier = Zasady z 0.1.0

attract-keys = Wiosłuje bot · naciśnij dowolny klawisz
attract-pad = Wiosłuje bot · naciśnij dowolny przycisk
attract-touch = Wiosłuje bot · dotknij, by wrócić

pad-button = pad: { $button }
binding-swapped = Przycisk { $button } był zajęty, więc „{ $action }” to teraz: { $now }.
binding-needed = Akcja „{ $action }” zostałaby bez przycisku na padzie.
binding-reserved = Ten klawisz należy do systemu i nie można go przypisać.
binding-prompt = Naciśnij nowy klawisz lub przycisk pada.
binding-wait = Aby nic nie zmieniać, naciśnij Esc lub poczekaj { $seconds } s.
restore-defaults = Przywróć domyślne
bindings-note = W menu zawsze działają strzałki, Enter i Esc, a także krzyżak i dwa główne przyciski pada.

festival-words = Flota wróciła, a miasto budzi się na swoje święto. Dziękujemy za wspólną podróż.
festival-heading = Płoną wszystkie latarnie
skip = Pomiń
your-figures = Statystyki

map-voyage = Podróż
map-together = Podróż we dwoje
map-rivals = Łódka i wydra
map-side-canal = boczny kanał
map-set-piece = finał
map-needs-stamps = Ten boczny kanał otworzysz pieczątkami. Potrzeba: { $needed }, masz: { $held }.
map-best = rekord { $time }
map-par = norma { $time }
map-earlier = W 0.1.0
set-off = W drogę

needs-buttons = Drugi gracz potrzebuje klawiatury lub pada.
mode-practice = Trening
about-practice = Dowolny rewir z cofaniem, zmianą tempa i podglądem zamiarów łowców.
mode-echo = Echo
about-echo = Ścigaj się z łódką ze swojego najlepszego rejsu lub z powtórki znajomych.
mode-crossing = Przeprawa
about-crossing = Przepłyń parowcem otwartą lagunę.
mode-voyage-together = Razem: podróż
about-voyage-together = Dwie załogi, a praca, wynik i zapas łódek wspólne.
mode-endless-together = Razem: długa noc
about-endless-together = Dwie łódki, a co noc nowy rewir i amulet.
mode-rivals = Razem: łódka i wydra
about-rivals = Jedna osoba zapala latarnie. Druga steruje wydrą.
your-districts = Twoje rewiry
about-districts = Te z twojego warsztatu i dowolne pliki labiryntów.
replays = Powtórki
about-replays = Oglądaj swoje najlepsze i ostatnie rejsy albo rejsy znajomych.

echo-further = Echo nie dotarło tak daleko jak ty
echo-ahead = { $gap } przed echem
echo-even = Równo z echem
echo-behind = { $gap } za echem
echo-you-lead = Wyprzedzasz echo o { $gap }
echo-level = Płyniesz równo z echem
echo-leads = Echo prowadzi o { $gap }
echo-won-stages = Echo wygrywa: { $echo } { $echo ->
        [one] etap
        [few] etapy
       *[many] etapów
    } do { $own }
echo-nobody = Nikt nie dotarł do mety: ani ty, ani echo
echo-beaten = Wygrywasz z echem o { $gap }
echo-dead-heat = Remis z echem
echo-won = Echo wygrywa o { $gap }

name-question = { $rank }. miejsce w tabeli. Twoje imię?
your-name = Twoje imię
sign = Wpisz
watch-replay = Zobacz powtórkę
sign-table = Wpisz wynik
leave = Wyjdź

lesson-seen = Jesteś na oświetlonej wodzie. Tu cię widać
lesson-break-sight = Widzi cię i pływa szybciej. Uciekaj w ciemność!
lesson-lost-you = Już cię nie widzi. Rozejrzy się i znów przyśnie
lesson-gate = Dzwony budzą wszystkich. Pędź do bramy!
lesson-shade-ran-out = Osłona się wyczerpała. Każda latarnia trochę ją odnawia
lesson-shade-touch = Przed tobą światło: przytrzymaj lub stuknij osłonę, by się przemknąć
lesson-shade = Przed tobą światło: trzymaj { $key }, by przemknąć pod osłoną
lesson-candle-touch = Dotknij świeczki, a łowcy popłyną do niej
lesson-candle = { $key } puszcza świeczkę na wodę, a łowcy płyną do niej
lesson-bell-touch = Dotknij, by zadzwonić, a potem trąć ogłuszonych łowców
lesson-bell = { $key } to dzwonek: zadzwoń, a potem trąć ogłuszonych łowców

row-home = Do domu
next-difficulty = Następny

row-on = Płyń dalej
end-run = Zakończ rejs
row-again = Od nowa
paused = Pauza

rewind = Cofnij
intents = Zamiary

help-crossing-goal = Zbierz { $bell } { $bell ->
        [one] latarnię
        [few] latarnie
       *[many] latarni
    }, by zdobyć dzwonek, a za komplet ({ $boat }) także łódkę.
help-crossing-fog = Latarnie są we mgle, kłody też
help-crossing-tailrace = Dwa nurty płyną w przeciwne strony. Daj się nieść
help-crossing-beam = Unikaj snopa światła, bo upuścisz latarnię
help-crossing-convoy = Latarnie płyną między barkami
help-crossing-floes = Lawiruj wśród kry. Latarnie pojawiają się parami
help-crossing-touch = Przeciągnij w bok, by skręcić, w górę – naprzód, w dół – wstecz
help-crossing = { $left } i { $right } – skręt · { $up } – cała naprzód · { $down } – wstecz
help-touch = Przesuń palcem, by ruszyć
help-otter = Gracz 2 steruje wydrą: { $keys }
help-second = Gracz 2: { $keys } ster · { $shade } osłona · { $candle } świeczka · { $bell } dzwonek
help-test = Wybierz kierunek, by ruszyć · T – powrót do warsztatu
help-retry = Wybierz kierunek, by płynąć dalej · { $key } – od nowa
help-first = Wybierz kierunek, by ruszyć: { $up } { $left } { $down } { $right }
help-keys = Wybierz kierunek · { $shade } osłona · { $candle } świeczka · { $bell } dzwonek

figure-time = Czas
figure-near-misses = O włos
bonus-boats = { $boats } { $boats ->
        [one] łódka
        [few] łódki
       *[many] łódek
    } w zapasie
bonus-time = { $seconds } s poniżej normy
bonus-unseen = { $percent }% w ukryciu
bonus-gate = Finisz do bramy
district-lit = { $district } w blasku
district-won = { $district }: dobra robota
par-is = Norma: { $time }
crossed = Laguna za rufą
prize-both = Komplet latarni: zdobywasz dzwonek i łódkę
prize-bell = Udana przeprawa: zdobywasz dzwonek
prize-none = Tym razem bez nagrody, ale i bez strat
run-lost = Ostatnia łódka na dnie
run-won = Całe miasto jaśnieje
run-ended = Na dziś dość wiosłowania
skiff-wins = Wygrywa łódka
otter-wins = Wygrywa wydra

run-too-long = Gra trwa dalej, ale rejs jest za długi na jedną powtórkę: zmieści się tylko jego początek.
default-name = Latarnik

no-start = Nie można zagrać: w rewirze nie ma startu.

replay-watch = Obejrzyj
replay-race = Ścigaj się
replay-share = Udostępnij
delete = Usuń
replay-points = { $points } { $count ->
        [one] punkt
        [few] punkty
       *[many] punktów
    }
replay-unreadable = Nie można otworzyć tej powtórki
gone-for-good = { $name } zniknie na zawsze.
delete-question = Usunąć?
delete-failed = Nie można usunąć { $name }: { $cause }.
share-failed = Nie można udostępnić powtórki: { $cause }.

choose-echo = Wybierz echo do wyścigu
replays-empty = Na razie pusto. Trafi tu każdy twój rejs.
replays-place = Miejsce na powtórki znajomych: { $place }
replays-failed = Nie można wyświetlić listy powtórek: { $cause }.

table-together = Razem
table-empty = Nie ma jeszcze wyników.
top-ten = Top 10
played-on = Trudność
figure-stamps = Pieczątki
some-of-all = { $some } z { $all }
figure-runs = Rejsy
figure-lanterns = Latarnie
figure-streak = Rekord serii
figure-blocks = Zbudzone kwartały
figure-shooed = Spłoszeni łowcy
figure-flotsam = Znaleziska
figure-capsizes = Wywrotki
figure-time-seen = Na widoku
figure-time-afloat = Na wodzie
lifetime = Wszystkie twoje noce

language-system = Systemowy
about-window = Zadziała po ponownym uruchomieniu. Możesz też przeciągnąć krawędź okna.
section-picture = Tekst i obraz
setting-language = Język
setting-text-size = Rozmiar tekstu
setting-window = Okno
setting-contrast = Wysoki kontrast
setting-motion = Mniej ruchu
about-motion = Wyłącza animacje, które o niczym nie informują.
section-sound = Dźwięk
setting-music = Muzyka
setting-effects = Efekty
section-play = Rozgrywka
difficulty = Trudność
about-difficulty = Działa od następnego rewiru. Wysoką odblokujesz, kończąc podróż.
setting-speed = Tempo gry
about-speed = Wyniki w zwolnionym tempie mają dopisek „z pomocą”.
unlimited-boats = Łódki bez limitu
about-boats = Działa od następnego rejsu, a wynik dostaje dopisek „z pomocą”.
about-backup-desktop = Wszystkie twoje dane w jednym pliku. Scalisz je poleceniem: skiffwick restore FILE
about-backup-web = Wszystkie twoje dane w jednym pliku. Aby je scalić, otwórz go w oknie „Pliki”.
bindings = Klawisze i pad
back-up = Kopia zapasowa

stamp-cleared = Zaliczony
stamp-never-capsized = Bez wywrotki
stamp-under-par = Przed czasem
stamp-unseen = Ukradkiem

quit-unsaved = Wciąż niezapisane: { $things }. Wybierz „Zakończ” jeszcze raz, by ponowić próbę i wyjść.
mode-voyage = Podróż
mode-endless = Bez końca
mode-daily = Rejs dnia
more-modes = Więcej trybów
workshop = Warsztat
scores = Wyniki
settings = Ustawienia
quit = Zakończ

replay-position = Miejsce w powtórce
replay-play = Odtwórz
replay-earlier = −5 s
replay-later = +5 s
slower = Wolniej
faster = Szybciej
more = Więcej…

night = Noc { $number }
the-crossing = Przeprawa
mode-echo-race = Wyścig z echem
party-rivals = łódka i wydra
party-pair = dwie łódki
replay-shared = Otrzymana
replay-recent = Niedawna
replay-best = Najlepsza
rules-other = inne zasady
assisted = z pomocą

unsaved-draft = szkic z warsztatu
