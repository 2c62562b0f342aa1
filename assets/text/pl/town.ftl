status-dark = w mroku
status-to-find = na wodzie
status-all-lit = komplet
status-gate = brama
status-time-left = do końca
status-par = norma { $time }
status-over-par = po czasie
status-streak = seria
status-seen = WIDAĆ CIĘ
status-shaded = pod osłoną
status-hidden = w ukryciu
status-any-boats = bez liku

popup-streak = seria ×{ $streak }
popup-close = o włos!
popup-close-points = o włos! +{ $points }
popup-spare-boat = nowa łódka
popup-no-shade = koniec osłony
popup-candle = + świeczka

ward-chandlers = Zaułki Świecarzy
ward-marsh = Mokradła na Palach
ward-mills = Młynówki
ward-harbour = Stary Port

hunter-carp = Karp
hunter-carp-habit = Drzemie, póki nie zbudzi go twoje światło.
hunter-pike = Szczupak
hunter-pike-habit = Zbudzony, szarżuje prosto przed siebie.
hunter-eel = Węgorz
hunter-eel-habit = Płynie twoim śladem. Zgub go w trzcinach.
hunter-crab = Krab
hunter-crab-habit = Drzemie wśród ciemnych jeszcze latarni.
hunter-otter = Wydra
hunter-otter-habit = Gdy się zbudzi, trudno ją zgubić.
hunter-heron = Czapla
hunter-heron-habit = Ląduje ci na drodze, gdy cię widać.
