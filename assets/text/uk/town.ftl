status-dark = у пітьмі
status-to-find = на воді
status-all-lit = усі сяють
status-gate = брама
status-time-left = до кінця
status-par = норма { $time }
status-over-par = понад норму
status-streak = серія
status-seen = ВАС ВИДНО
status-shaded = заслінка
status-hidden = не видно
status-any-boats = безліч

popup-streak = серія ×{ $streak }
popup-close = ледь-ледь!
popup-close-points = ледь-ледь! +{ $points }
popup-spare-boat = запасний човен
popup-no-shade = без заслінки
popup-candle = + свічка

ward-chandlers = Свічкарський куток
ward-marsh = Болото на палях
ward-mills = Млинівки
ward-harbour = Стара гавань

hunter-carp = Короп
hunter-carp-habit = Дрімає, доки його не збудить ваше світло.
hunter-pike = Щука
hunter-pike-habit = Прокинувшись, мчить навпростець.
hunter-eel = Вугор
hunter-eel-habit = Іде по сліду. Тікайте від нього в очерет.
hunter-crab = Краб
hunter-crab-habit = Дрімає серед іще темних ліхтарів.
hunter-otter = Видра
hunter-otter-habit = Як прокинеться, її важко спекатися.
hunter-heron = Чапля
hunter-heron-habit = Сідає на шляху, коли вас видно.
