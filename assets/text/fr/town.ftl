status-dark = à allumer
status-to-find = à trouver
status-all-lit = tout brille
status-gate = porte
status-time-left = restant
status-par = obj. { $time }
status-over-par = en retard
status-streak = série
status-seen = EN VUE
status-shaded = volet clos
status-hidden = à l’abri
status-any-boats = illimité

popup-streak = série ×{ $streak }
popup-close = ouf !
popup-close-points = ouf ! +{ $points }
popup-spare-boat = + barque
popup-no-shade = volet épuisé
popup-candle = + bougie

ward-chandlers = Rues des Ciriers
ward-marsh = Marais Perché
ward-mills = Les Moulins
ward-harbour = Vieux Port

hunter-carp = Carpe
hunter-carp-habit = Somnole, mais ta lumière la réveille.
hunter-pike = Brochet
hunter-pike-habit = Alerté, il fonce en ligne droite.
hunter-eel = Anguille
hunter-eel-habit = Suit ton sillage. Sème-la dans les roseaux.
hunter-crab = Crabe
hunter-crab-habit = Somnole parmi les lanternes éteintes.
hunter-otter = Loutre
hunter-otter-habit = Une fois alertée, elle ne te lâche plus.
hunter-heron = Héron
hunter-heron-habit = Se pose devant toi quand on te voit.
