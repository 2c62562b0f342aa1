mode-long-night = Długa noc
about-long-night = Przepłyń tyle nocy, ile zdołasz. Po każdej wybierz amulet i kanał. Co piąta to finał.
your-boat = Twoja łódka
boat-locked =
    { $count ->
        [one] Zdobądź w podróży jeszcze { $count } pieczątkę.
        [few] Zdobądź w podróży jeszcze { $count } pieczątki.
       *[many] Zdobądź w podróży jeszcze { $count } pieczątek.
    }
boat-opened = Nowa łódka na długą noc: { $boat }
enter-seed = Wpisz ziarno
seed-question = Ziarno od znajomych da ci te same rewiry i wybory. Ma sześć cyfr.
seed-wrong = Ziarno to liczba najwyżej sześciocyfrowa.
seed-is = Ziarno { $seed }
deepest-night = Twój rekord: noc { $number }

daily-about = Dziś wszyscy płyną w ten sam rejs, tą łódką i z tą regułą dnia.
daily-streak =
    { $count ->
        [one] { $count } dzień z rzędu
        [few] { $count } dni z rzędu
       *[many] { $count } dni z rzędu
    }
daily-best = Rekordy dnia
copy-result = Kopiuj wynik
result-points =
    { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[many] { $points } punktów
    }
result-copied = Wynik jest gotowy do wklejenia.
result-not-copied = Nie udało się skopiować wyniku: { $cause }

choose-charm = Wybierz amulet
hooks-used = Zajęte haczyki: { $used } z { $all }
take-no-charm = Żaden
choose-let-go = Który amulet oddać?
let-go-about = Wszystkie haczyki są zajęte. Na miejsce czeka: { $charm }
pairs-with = Z amuletem „{ $charm }”:
choose-canal = Wybierz kanał
canal-set-piece = Finał
reward-points = Nagroda: { $points } pkt
reward-bells = Nagroda: tyle dzwonków, ile zmieścisz
reward-spare-boat = Nagroda: zapasowa łódka
reward-hook = Nagroda: haczyk na kolejny amulet

way-taken = Twoja trasa
way-night =
    { $capsizes ->
        [0] { $weather }
        [one] { $weather }, { $capsizes } wywrotka
        [few] { $weather }, { $capsizes } wywrotki
       *[many] { $weather }, { $capsizes } wywrotek
    }
charms = Amulety
sunk-by = Kto cię zatopił
moth-queen = Królowa Ciem
run-opened = Nowe w almanachu
furthest-yet = Najdalej jak dotąd

continue = Kontynuuj
leave-for-now = Odłóż rejs
run-restarted = Od przerwania tego rejsu zmieniły się zasady, więc rewir zaczyna się od nowa. Zachowujesz wszystko, co zdobyte.
run-cannot-continue = Nie można kontynuować rejsu ({ $file }): { $cause }
run-has-no-mode = nie podano, jaki to rodzaj rejsu
run-cannot-save = Nie udało się zapisać rejsu na później: { $cause }
run-unsaved = trwający rejs

almanac-weather = Pogoda
almanac-boats = Łódki

charm-slow-wick = Leniwy knot
charm-slow-wick-about = Nowe płomienie zdradzają cię trzy razy później i czasem ogłuszają łowcę.
charm-oilcloth = Cerata
charm-oilcloth-about = Osłona starcza na dwa razy dłużej i odnawia się dwa razy szybciej.
charm-muffled-oars = Ciche wiosła
charm-muffled-oars-about = Łowcy zauważają cię dopiero z połowy odległości.
charm-greased-keel = Śliski kil
charm-greased-keel-about = Pod osłoną suniesz szybciej, niż wiosłujesz.
charm-great-clapper = Serce dzwonu
charm-great-clapper-about = Dzwonki sięgają dwa razy dalej i ogłuszają na dłużej.
charm-kindling-bell = Ognisty dzwonek
charm-kindling-bell-about = Każdą noc zaczynasz z dzwonkiem, a jego dźwięk zapala latarnie daleko wokół.
charm-sea-fire = Morski ogień
charm-sea-fire-about = Gdy znikasz z oczu, twój ślad świeci i ściąga pościg.
charm-long-pole = Długa tyczka
charm-long-pole-about = Oświetlasz też wyloty mijanych bocznych kanałów.
charm-ember-pot = Garnek żaru
charm-ember-pot-about = Gdy płyniesz pod osłoną, żar zapala latarnie w pobliżu.
charm-cork-jacket = Korkowy kapok
charm-cork-jacket-about = Raz na noc zużywa osłonę pełną do połowy, by utrzymać cię na wodzie.
charm-bell-rope = Sznur dzwonnika
charm-bell-rope-about = Jeśli masz dzwonek, sam zadzwoni, gdy dopadnie cię pływak.
charm-bell-metal = Spiż
charm-bell-metal-about = Co kilka zbudzonych kwartałów dostajesz dzwonek.
charm-squib = Petarda
charm-squib-about = Gasnąca świeczka wybucha i ogłusza wszystkich, których zwabiła.
charm-flint = Krzemień
charm-flint-about = Gdy osłona się kończy, za burtę wypada darmowa świeczka.
charm-mirror = Lusterko
charm-mirror-about = Odsłonięcie lampy ogłusza łowców w linii prostej od ciebie.
charm-owl-feather = Sowie pióro
charm-owl-feather-about = Na ciemnej wodzie płyniesz szybciej, a osłona się odnawia.
charm-cats-whisker = Koci wąs
charm-cats-whisker-about = Ucieczka o włos odnawia osłonę i dodaje ci pędu.
charm-door-knocker = Kołatka
charm-door-knocker-about = Zbudzenie kwartału ogłusza łowców w pobliżu.
charm-smoke-pot = Kadzielnica
charm-smoke-pot-about = Gdy zbudzisz łowcę, na chwilę kryje cię dym.
charm-brass-hare = Mosiężny zając
charm-brass-hare-about = Gdy cię widać, wiosłujesz dużo szybciej.
charm-curfew-horn = Róg stróża
charm-curfew-horn-about = Na początku finiszu do bramy wszystkie pływaki są ogłuszone.
charm-lullaby = Kołysanka
charm-lullaby-about = Łowca, który przestaje szukać, zostaje ogłuszony.
charm-firefly-jar = Słój świetlików
charm-firefly-jar-about = Ostatnie latarnie w rewirze zapalają się same.
charm-fish-scale = Rybia łuska
charm-fish-scale-about = Pod osłoną przemykasz nad każdym pływakiem, który nie ściga.
charm-rocket = Raca
charm-rocket-about = Co dwanaście latarni oświetla kanał na wprost i ogłusza wszystko, co w nim jest.
charm-echo-shell = Muszla echa
charm-echo-shell-about = Każdy dzwonek po chwili dzwoni znowu, tam, gdzie jesteś.

pairing-fireworks = Fajerwerki
pairing-fireworks-about = Wybuch świeczki zapala latarnie dookoła.
pairing-marsh-gas = Gaz błotny
pairing-marsh-gas-about = Gasnący morski ogień wybucha i ogłusza wszystkich, których zwabił.
pairing-poppy-smoke = Makowy dym
pairing-poppy-smoke-about = Twój dym ogłusza łowców, którzy w niego wpłyną.
pairing-burning-glass = Soczewka
pairing-burning-glass-about = Błysk lusterka oświetla kanały w linii prostej od ciebie.
pairing-keelhaul = Pod kilem
pairing-keelhaul-about = Pływak, nad którym przemkniesz, zmyka do nory.
pairing-bell-buoy = Boja z dzwonem
pairing-bell-buoy-about = Ratując cię, kapok dzwoni darmowym dzwonkiem.
pairing-sparks = Iskry
pairing-sparks-about = Ucieczka o włos puszcza na wodę darmową świeczkę.

weather-clear = Czyste niebo
weather-clear-about = Nic nie pomaga i nic nie przeszkadza.
weather-mist = Opary
weather-mist-about = Snują się nad kanałami i kryją cię nawet na oświetlonej wodzie.
weather-snow = Śnieg
weather-snow-about = Senni łowcy ledwo się ruszają.
weather-shooting-stars = Spadające gwiazdy
weather-shooting-stars-about = Tam, gdzie spadną, zapalają latarnie i ściągają łowców.
weather-rain = Deszcz
weather-rain-about = Gasi latarnie za tobą i zmywa twój ślad.
weather-thunder = Burza
weather-thunder-about = Po każdym grzmocie błyskawica zdradza cię, gdziekolwiek jesteś.
weather-full-moon = Pełnia
weather-full-moon-about = Nowe płomienie zdradzają cię szybciej i z większej odległości.
weather-gale = Wichura
weather-gale-about = Pcha cię w prawo, a hamuje, gdy płyniesz w lewo.
weather-frost = Tęgi mróz
weather-frost-about = Latarnie nie odnawiają osłony, ale dzwonki sięgają dwa razy dalej.
weather-fireflies = Świetliki
weather-fireflies-about = Przelatują rojami i zdradzają cię nawet na ciemnej wodzie.

boat-skiff = Łódka
boat-skiff-about = Własna łódka latarnika, dobra do wszystkiego.
boat-punt = Pychówka
boat-punt-about = Powolna, z dużą osłoną, która jej nie spowalnia.
boat-wherry = Czółno
boat-wherry-about = Najszybsza z łódek, ale osłonę ma małą i powolną.
boat-coracle = Korakl
boat-coracle-about = Trudno go trafić i nie zostawia śladu. Nurt nim miota, a dzwonek mieści się jeden.
boat-tub = Balia
boat-tub-about = Co noc dostaje dzwonek i nie zważa na nurt. Jest powolna i widać ją z daleka.

twist-last-boat = Ostatnia łódka
twist-last-boat-about = Zaczynasz z jedną łódką, ale zapasowe trafiają się trzy razy częściej.
twist-heirlooms = Pamiątki
twist-heirlooms-about = Zaczynasz z parą amuletów, które działają razem.
twist-silent-bells = Nieme dzwonki
twist-silent-bells-about = Nie ma dzwonków, ale każdy zbudzony kwartał daje świeczkę.
twist-spring-tide = Wielka woda
twist-spring-tide-about = I ty, i łowcy pływacie szybciej.
twist-foul-weather = Psia pogoda
twist-foul-weather-about = W każdym kanale czeka zła pogoda i hojna nagroda.
twist-shoals = Ławice
twist-shoals-about = Łowców jest dużo więcej, ale są wolniejsi.
twist-short-wick = Krótki knot
twist-short-wick-about = Nowe płomienie zdradzają cię niemal od razu, a latarnie liczą się podwójnie.

file-is-run = to część niedokończonego rejsu, który można przenieść tylko w kopii zapasowej
