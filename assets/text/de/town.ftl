status-dark = dunkel
status-to-find = zu finden
status-all-lit = alle hell
status-gate = Tor
status-time-left = übrig
status-par = Ziel { $time }
status-over-par = überzogen
status-streak = Serie
status-seen = GESEHEN
status-shaded = Blende zu
status-hidden = verborgen
status-any-boats = endlos

popup-streak = Serie ×{ $streak }
popup-close = knapp!
popup-close-points = knapp! +{ $points }
popup-spare-boat = Ersatzboot
popup-no-shade = keine Blende
popup-candle = + Kerze

ward-chandlers = Kerzengassen
ward-marsh = Stelzenmoor
ward-mills = Mühlengrund
ward-harbour = Alter Hafen

hunter-carp = Karpfen
hunter-carp-habit = Döst dahin, bis dein Licht ihn weckt.
hunter-pike = Hecht
hunter-pike-habit = Aufgeschreckt schießt er geradeaus.
hunter-eel = Aal
hunter-eel-habit = Folgt deiner Kielspur. Flieh ins Schilf.
hunter-crab = Krabbe
hunter-crab-habit = Döst zwischen den dunklen Laternen.
hunter-otter = Otter
hunter-otter-habit = Einmal wach, ist er kaum abzuschütteln.
hunter-heron = Reiher
hunter-heron-habit = Landet vor dir, wenn du gesehen wirst.
