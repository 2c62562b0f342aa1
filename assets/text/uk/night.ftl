mode-long-night = Довга ніч
about-long-night = Протримайтеся якомога більше ночей. Після кожної обирайте оберіг і канал. Кожна п’ята — фінал.
your-boat = Ваш човен
boat-locked =
    { $count ->
        [one] Здобудьте в мандрівці ще { $count } печатку.
        [few] Здобудьте в мандрівці ще { $count } печатки.
       *[many] Здобудьте в мандрівці ще { $count } печаток.
    }
boat-opened = Новий човен для довгої ночі: { $boat }
enter-seed = Ввести код
seed-question = Код від друзів дасть вам ті самі квартали й той самий вибір. У ньому шість цифр.
seed-wrong = Код — це число щонайбільше з шести цифр.
seed-is = Код { $seed }
deepest-night = Ваш рекорд: ніч { $number }

daily-about = Сьогодні в усіх один рейс, із цим човном і цим правилом дня.
daily-streak =
    { $count ->
        [one] { $count } день поспіль
        [few] { $count } дні поспіль
       *[many] { $count } днів поспіль
    }
daily-best = Рекорди дня
copy-result = Копіювати
result-points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очки
       *[many] { $points } очок
    }
result-copied = Результат скопійовано, його можна вставити.
result-not-copied = Не вдалося скопіювати результат: { $cause }

choose-charm = Виберіть оберіг
hooks-used = Зайнято гачків: { $used } з { $all }
take-no-charm = Не брати
choose-let-go = Який оберіг зняти?
let-go-about = Усі гачки зайняті. Потрібне місце для оберега «{ $charm }»
pairs-with = З оберегом «{ $charm }»:
choose-canal = Виберіть канал
canal-set-piece = Фінал
reward-points = Нагорода в очках: { $points }
reward-bells = Нагорода: повний запас дзвонів
reward-spare-boat = Нагорода: запасний човен
reward-hook = Нагорода: гачок для ще одного оберега

way-taken = Ваш шлях
way-night =
    { $capsizes ->
        [0] { $weather }
        [one] { $weather }, { $capsizes } аварія
        [few] { $weather }, { $capsizes } аварії
       *[many] { $weather }, { $capsizes } аварій
    }
charms = Обереги
sunk-by = Хто вас потопив
moth-queen = Королева метеликів
run-opened = Нове в альманасі
furthest-yet = Далі, ніж будь-коли

continue = Продовжити
leave-for-now = Відкласти рейс
run-restarted = Відколи рейс відклали, правила змінилися, тож квартал почнеться спочатку. Усе здобуте лишається вам.
run-cannot-continue = Не вдалося продовжити рейс ({ $file }): { $cause }
run-has-no-mode = не вказано, що це за рейс
run-cannot-save = Не вдалося зберегти рейс на потім: { $cause }
run-unsaved = поточний рейс

almanac-weather = Погода
almanac-boats = Човни

charm-slow-wick = Лінивий гніт
charm-slow-wick-about = Новий вогонь викриває вас утричі пізніше й часом оглушує ловця.
charm-oilcloth = Церата
charm-oilcloth-about = Заслінка тримається вдвічі довше й поповнюється вдвічі швидше.
charm-muffled-oars = Тихі весла
charm-muffled-oars-about = Ловці помічають вас лише з половини відстані.
charm-greased-keel = Змащений кіль
charm-greased-keel-about = Із заслінкою ви ковзаєте швидше, ніж веслуєте.
charm-great-clapper = Серце дзвона
charm-great-clapper-about = Дзвони чути вдвічі далі, і оглушують вони на довше.
charm-kindling-bell = Вогняний дзвін
charm-kindling-bell-about = Кожна ніч починається з дзвона, а його звук засвічує ліхтарі далеко довкола.
charm-sea-fire = Морський вогонь
charm-sea-fire-about = Коли ви зникаєте з очей, ваш слід світиться й відвертає погоню.
charm-long-pole = Довга жердина
charm-long-pole-about = Дорогою ви освітлюєте й гирла бічних каналів.
charm-ember-pot = Горщик жару
charm-ember-pot-about = Поки заслінку опущено, жарини засвічують ліхтарі поблизу.
charm-cork-jacket = Корковий жилет
charm-cork-jacket-about = Раз за ніч утримає на плаву, витративши заслінку, якщо є половина запасу.
charm-bell-rope = Мотузка дзвонаря
charm-bell-rope-about = Якщо маєте дзвін, він ударить сам, коли вас наздожене плавець.
charm-bell-metal = Дзвінка бронза
charm-bell-metal-about = За кожні кілька розбуджених дворів — дзвін.
charm-squib = Хлопавка
charm-squib-about = Догорівши, свічка вибухає й оглушує всіх, кого привабила.
charm-flint = Кремінь
charm-flint-about = Коли заслінка вичерпується, за борт падає дарова свічка.
charm-mirror = Люстерко
charm-mirror-about = Відкриваючи лампу, ви оглушуєте ловців на одній прямій із вами.
charm-owl-feather = Совине перо
charm-owl-feather-about = На темній воді ви веслуєте швидше, а заслінка відновлюється.
charm-cats-whisker = Котячий вус
charm-cats-whisker-about = Пройшовши на волосині, ви поповнюєте заслінку й набираєте ходу.
charm-door-knocker = Калатало
charm-door-knocker-about = Розбудивши двір, ви оглушуєте ловців поблизу.
charm-smoke-pot = Курильниця
charm-smoke-pot-about = Збудите ловця — і вас ненадовго сховає дим.
charm-brass-hare = Мосяжний заєць
charm-brass-hare-about = Поки вас видно, ви веслуєте значно швидше.
charm-curfew-horn = Ріг вартового
charm-curfew-horn-about = На початку ривка до брами всіх плавців оглушено.
charm-lullaby = Колискова
charm-lullaby-about = Облишивши пошуки, ловець завмирає оглушений.
charm-firefly-jar = Слоїк світлячків
charm-firefly-jar-about = Останні ліхтарі кварталу засвічуються самі.
charm-fish-scale = Лусочка
charm-fish-scale-about = Із заслінкою ви ковзаєте над кожним плавцем, який не женеться.
charm-rocket = Ракета
charm-rocket-about = Через кожні дванадцять ліхтарів освітлює канал за курсом і оглушує всіх у ньому.
charm-echo-shell = Лунка мушля
charm-echo-shell-about = Кожен дзвін трохи згодом б’є знову — там, де ви будете.

pairing-fireworks = Феєрверк
pairing-fireworks-about = Вибух свічки засвічує ліхтарі довкола.
pairing-marsh-gas = Болотний газ
pairing-marsh-gas-about = Згасаючи, морський вогонь вибухає й оглушує всіх, кого привабив.
pairing-poppy-smoke = Маковий дим
pairing-poppy-smoke-about = Ваш дим оглушує ловців, які в нього запливли.
pairing-burning-glass = Пекуча лінза
pairing-burning-glass-about = Спалах люстерка освітлює канали на одній прямій із вами.
pairing-keelhaul = Під кілем
pairing-keelhaul-about = Плавець, над яким ви ковзнули, забирається додому.
pairing-bell-buoy = Буй із дзвоном
pairing-bell-buoy-about = Рятуючи вас, жилет б’є в даровий дзвін.
pairing-sparks = Іскри
pairing-sparks-about = Пройшовши на волосині, ви пускаєте дарову свічку.

weather-clear = Ясне небо
weather-clear-about = Ніщо не допомагає й ніщо не заважає.
weather-mist = Імла
weather-mist-about = Пливе пасмами й ховає вас навіть на освітленій воді.
weather-snow = Сніг
weather-snow-about = Сонні ловці ледь ворушаться.
weather-shooting-stars = Зорепад
weather-shooting-stars-about = Де впадуть зорі, там засвічуються ліхтарі й збираються ловці.
weather-rain = Дощ
weather-rain-about = Гасить ліхтарі позаду вас і змиває ваш слід.
weather-thunder = Гроза
weather-thunder-about = Після кожного гуркоту блискавка викриває вас, хоч де ви є.
weather-full-moon = Повня
weather-full-moon-about = Нові вогні викривають вас раніше й з більшої відстані.
weather-gale = Буревій
weather-gale-about = Підганяє вас праворуч і заважає пливти ліворуч.
weather-frost = Лютий мороз
weather-frost-about = Ліхтарі не поповнюють заслінку, зате дзвони чути вдвічі далі.
weather-fireflies = Світлячки
weather-fireflies-about = Пролітають роями й викривають вас навіть на темній воді.

boat-skiff = Човен
boat-skiff-about = Вірний човен ліхтарника, добрий у всьому.
boat-punt = Плоскодонка
boat-punt-about = Повільна, зате має велику заслінку, що не сповільнює.
boat-wherry = Гічка
boat-wherry-about = Найшвидший човен, але заслінка в нього мала й повільна.
boat-coracle = Коракл
boat-coracle-about = У нього важко влучити, і сліду немає. Течії ним кидають, а дзвін уміщається один.
boat-tub = Балія
boat-tub-about = Щоночі дістає дзвін і не зважає на течії. Повільна, і її видно здалеку.

twist-last-boat = Останній човен
twist-last-boat-about = Спершу човен один, зате запасні трапляються втричі частіше.
twist-heirlooms = Спадок
twist-heirlooms-about = Ви починаєте з парою оберегів, що діють разом.
twist-silent-bells = Німі дзвони
twist-silent-bells-about = Дзвонів немає, зате кожен розбуджений двір дає свічку.
twist-spring-tide = Велика вода
twist-spring-tide-about = І ви, і ловці плаваєте швидше.
twist-foul-weather = Негода
twist-foul-weather-about = У кожному каналі сувора погода й щедра нагорода.
twist-shoals = Косяки риб
twist-shoals-about = Ловців значно більше, але вони повільніші.
twist-short-wick = Короткий гніт
twist-short-wick-about = Нові вогні викривають вас майже одразу, а ліхтарі дають удвічі більше очок.

file-is-run = це частина незавершеного рейсу, перенести його можна лише в резервній копії
