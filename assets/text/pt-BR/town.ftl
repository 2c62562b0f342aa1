status-dark = sem luz
status-to-find = por achar
status-all-lit = tudo aceso
status-gate = portão
status-time-left = para o fim
status-par = meta { $time }
status-over-par = em atraso
status-streak = sequência
status-seen = À VISTA
status-shaded = tampado
status-hidden = oculto
status-any-boats = sem fim

popup-streak = sequência ×{ $streak }
popup-close = por pouco!
popup-close-points = por pouco! +{ $points }
popup-spare-boat = barco extra
popup-no-shade = tampa esgotada
popup-candle = + vela

ward-chandlers = Vielas da Cera
ward-marsh = As Palafitas
ward-mills = Vale dos Moinhos
ward-harbour = Porto Antigo

hunter-carp = Carpa
hunter-carp-habit = Cochila até ser acordada pela sua luz.
hunter-pike = Lúcio
hunter-pike-habit = Quando acorda, dispara em linha reta.
hunter-eel = Enguia
hunter-eel-habit = Segue seu rastro. Despiste-a nos juncos.
hunter-crab = Caranguejo
hunter-crab-habit = Cochila entre os lampiões ainda apagados.
hunter-otter = Lontra
hunter-otter-habit = Depois que acorda, não larga do seu pé.
hunter-heron = Garça
hunter-heron-habit = Pousa no seu caminho se você está à vista.
