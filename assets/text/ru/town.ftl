status-dark = во тьме
status-to-find = на воде
status-all-lit = все горят
status-gate = ворота
status-time-left = до конца
status-par = норма { $time }
status-over-par = сверх нормы
status-streak = серия
status-seen = ВАС ВИДНО
status-shaded = за шторкой
status-hidden = не видно
status-any-boats = без счёта

popup-streak = серия ×{ $streak }
popup-close = мимо!
popup-close-points = мимо! +{ $points }
popup-spare-boat = лодка в запас
popup-no-shade = нет шторки
popup-candle = + свеча

ward-chandlers = Свечная слобода
ward-marsh = Свайная топь
ward-mills = Мельничные протоки
ward-harbour = Старая гавань

hunter-carp = Карп
hunter-carp-habit = Дремлет, пока ваш свет его не разбудит.
hunter-pike = Щука
hunter-pike-habit = Проснувшись, бросается по прямой.
hunter-eel = Угорь
hunter-eel-habit = Идёт по следу. Уходите от него в камыш.
hunter-crab = Краб
hunter-crab-habit = Дремлет среди ещё тёмных фонарей.
hunter-otter = Выдра
hunter-otter-habit = Разбудите — так просто не отстанет.
hunter-heron = Цапля
hunter-heron-habit = Садится на пути, когда вас видно.
