opening-fleet = Trwa najdłuższa noc, a flota rybacka wraca do domu, kierując się łuną miasta.
opening-task = Wichura zgasiła wszystkie latarnie. Zapal je przed świtem i sprowadź flotę do domu.

folk-tansy = Matka Tansy
folk-tansy-about = Miejska latarniczka, póki nie nadwerężyła ręki od wiosła. Terminujesz u niej.
folk-osk = Osk Łoza
folk-osk-about = Trzciniarz, który wie, gdzie co śpi na mokradłach.
folk-bettany = Bettany Żarno
folk-bettany-about = Młynarka, która ufa wszystkiemu, co ma dźwignię.
folk-marl = Kapitan Marl
folk-marl-about = Kapitan portu, który nie usiądzie, póki flota nie wróci.
folk-dob = Dob Cembrzyk
folk-dob-about = Dozorca studni, który wolałby, żeby było cię mniej słychać.
folk-isaude = Królowa Izoda
folk-isaude-about = Ma dziewięć lat i dawno powinna już spać.

story-wick-lane = To jeden zaułek. Flocie trzeba całego miasta, więc nie susz wioseł.
story-bellfounders-yard = Osłanianie lampy masz chyba we krwi. Mnie zajęło to całą zimę.
story-footbridge-row = Jadałam pod tymi mostami kolacje. Nikt mnie nigdy nie znalazł.
story-tallow-steps = Ten szczupak ma już dwa moje wiosła. Dobrze, że nie dostał twoich.
story-bunting-street = Te girlandy wieszała jeszcze moja matka. Jedna iskra i budzi się cała ulica.
story-fairground-cut = Zapalić na końcu i niech płonie. Zaczynasz myśleć po latarniczemu.
story-duckpond-close = Wszystkie w domu i ani piórka mokrego. No, nie bardziej niż zwykle.
story-grandmother-pike = Czterdzieści lat ją opływam, a ty dzwonisz nią jak na obiad!

story-bittern-beds = Trzciny umieją dochować tajemnicy. Dlatego wolę je od ludzi.
story-eelpie-bends = Węgorz nigdy nie zapomina śladu. Za to całą resztę owszem.
story-mist-meadows = Mgła chodzi, gdzie lubi. Mądrze jest lubić te same miejsca.
story-whisker-drain = Spał od żniw. Teraz będzie się boczył do wiosny.
story-claw-holm = Krab upilnuje wszystkiego, byle nikt nie chciał tego zapalić.
story-sleepers-fen = Ani jednego chrapnięcia nie w porę. Sam lepiej bym się nie przekradł.
story-moth-hollow = Ćmy nie chcą źle. Po prostu kochają coś tak długo, aż zgaśnie.
story-the-moth-queen = Proszę, w mojej najlepszej sieci. Wypuszczę ją o świcie, gdy światła będzie w bród.

story-lever-lock = Jedna dźwignia, dwoje wrót, żadnych dyskusji. Gdyby tak pracowali moi bracia.
story-pilings = Połowę tych pali wbiłam sama. Tę prostą połowę.
story-three-pounds = Moje dźwignie stoją tak, jak stały. Możesz jeszcze wpaść.
story-undershot-race = Nigdy nie walcz z młynówką. Sprawdź, dokąd płynie, i zechciej tam płynąć.
story-oil-wharf = Czterdzieści beczek oliwy i ani kropli za burtą. Port będzie miał czym świecić.
story-duckling-weir = Co wiosnę spadają z jazu i co wiosnę są zdziwione.
story-millwheel = Ta wydra zna mój młyn lepiej ode mnie, a czynszu płaci mniej.
story-the-great-wheel = Tak gładko nie chodziło od czasów dziadka. No, płyń, port cię potrzebuje.

story-cockle-flats = Przypływ jest punktualniejszy od mojego zegarka. Przestałem go nakręcać.
story-twin-basins = Jednym końcem do środka, drugim na zewnątrz. Nie pytam jak, tylko pobieram myto.
story-ferry-parade = Nocny prom nigdy nie miał lampy ani spóźnienia. Nikt nie wie, kto nim steruje.
story-heron-stairs = Ta czapla skontrolowała każdą łódź w moim porcie. Żadnej nie dopuściła.
story-pilots-light = Światło miało prowadzić statki, a tylko wytykało ciebie. Proszę o wybaczenie.
story-ebb-tow = Przez mielizny, po przemytniczemu! Będę udawał, że spałem.
story-the-long-harbour = Widzę już lampy na ich masztach, hen daleko. Skręcają ku nam.
story-the-storm = Wielka Latarnia płonie! Ale ławica jest zdradliwa: trzeba im oświetlić całe wzgórze.

story-rat-run = Ciszej, proszę. Tu wszystko niesie się echem, a szczury biorą to do siebie.
story-lamplit-vaults = Kto nie pogasił tych lamp? Nie, nie odpowiadaj. Po prostu odpłyń po cichu.
story-pillar-hall = Trzysta kolumn. Liczę je, gdy nie mogę zasnąć, a szczury pomagają.
story-watch-cellar = Warta odbyta, a zegar przestał tykać. Błogość.
story-siphon-stairs = Drzwi między człowiekiem a kłopotem. Nigdy nie chciałem od życia więcej.
story-moth-eaten-gallery = Wygryzły ci drogę. Miewałem gorszych sąsiadów niż ćmy.
story-powder-conduit = Ile tego syku! Ale światło idzie w górę studniami, więc ci wybaczam.
story-old-whiskers = Znów śpi spokojnie. Możesz już oddychać. Nie tak.

story-swan-mere = Łabędzie należą do mnie, tylko nikt im o tym nie powiedział.
story-rime-walk = Powinnam już spać. Gdyby ktoś pytał, jestem posągiem.
story-the-swannery = Pogoniły wszystkich! To było dużo lepsze niż lekcje.
story-royal-progress = To była moja urodzinowa barka. Pożyczam ją miastu, bo jestem łaskawa.
story-two-towers = Z łóżka widzę obie wieże. Macham im, a one tylko się kręcą.
story-ice-house = Tam trzymamy lody na lato. W czerwcu dostaniesz jedną porcję.
story-the-queens-ducklings = Wszystkie mają tytuły. To małe jest admirałem floty.
story-the-long-frost = Patrz, fontanny! I tam, za murem: żagle, całe tuziny!

story-after-chandlers = Więc to ty terminujesz u Tansy. Uważaj na mokradła: połowa śpi, a reszta jest głodna.
story-after-marsh = Przez taką mgłę? Dobrze. Moje młyny próżnują od wichury, a ja nie znoszę próżnowania.
story-after-mills = Witaj w porcie. Na morzu jest trzydzieści łodzi i trzydziestu zamierzam się doliczyć.
story-after-harbour = Cii. Jesteś pod miastem. Oświetl te lochy, a każda studnia zaświeci jak lampa.
story-after-cisterns = Spóźniasz się. Od wielu godzin wyglądam przez to okno. Chodź oświetlić moje ogrody.
story-after-gardens = Trzydzieści łodzi i trzydzieści w domu. Odwieś wiosła. Fach jest twój, koniec terminowania.
