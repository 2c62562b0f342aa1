status-dark = sin luz
status-to-find = por hallar
status-all-lit = todo brilla
status-gate = portón
status-time-left = para el fin
status-par = par { $time }
status-over-par = sobre par
status-streak = racha
status-seen = TE VEN
status-shaded = luz tapada
status-hidden = no te ven
status-any-boats = sin fin

popup-streak = racha ×{ $streak }
popup-close = ¡por poco!
popup-close-points = ¡por poco! +{ $points }
popup-spare-boat = bote extra
popup-no-shade = tapa agotada
popup-candle = + vela

ward-chandlers = Callejas de la Cera
ward-marsh = Los Palafitos
ward-mills = Las Aceñas
ward-harbour = Puerto Viejo

hunter-carp = Carpa
hunter-carp-habit = Dormita hasta que tu luz la despierta.
hunter-pike = Lucio
hunter-pike-habit = Si despierta, embiste en línea recta.
hunter-eel = Anguila
hunter-eel-habit = Sigue tu estela. Despístala en los juncos.
hunter-crab = Cangrejo
hunter-crab-habit = Dormita entre los faroles aún apagados.
hunter-otter = Nutria
hunter-otter-habit = Una vez despierta, cuesta despistarla.
hunter-heron = Garza
hunter-heron-habit = Se posa en tu camino cuando te ven.
