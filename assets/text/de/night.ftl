mode-long-night = Die lange Nacht
about-long-night = Rudere so viele Nächte, wie du kannst. Wähle nach jeder einen Talisman und einen Kanal. Jede fünfte ist ein Finale.
your-boat = Dein Boot
boat-locked =
    { $count ->
        [one] Dafür fehlt noch { $count } Stempel aus der Reise.
       *[other] Dafür fehlen noch { $count } Stempel aus der Reise.
    }
boat-opened = Neues Boot für die lange Nacht: { $boat }
enter-seed = Startzahl
seed-question = Mit der Startzahl von Freunden hast du dieselben Viertel und dieselbe Auswahl. Sie hat sechs Ziffern.
seed-wrong = Eine Startzahl hat höchstens sechs Ziffern.
seed-is = Startzahl { $seed }
deepest-night = Dein Rekord: Nacht { $number }

daily-about = Heute rudern alle dieselbe Fahrt, mit diesem Boot und dieser Sonderregel.
daily-streak =
    { $count ->
        [one] { $count } Tag in Folge
       *[other] { $count } Tage in Folge
    }
daily-best = Tagesrekorde
copy-result = Ergebnis kopieren
result-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
result-copied = Dein Ergebnis ist bereit zum Einfügen.
result-not-copied = Dein Ergebnis ließ sich nicht kopieren: { $cause }

choose-charm = Wähle einen Talisman
hooks-used = Haken belegt: { $used } von { $all }
take-no-charm = Keinen
choose-let-go = Welcher Talisman soll weg?
let-go-about = Alle Haken sind belegt. Mach Platz für: { $charm }
pairs-with = Mit „{ $charm }“:
choose-canal = Wähle einen Kanal
canal-set-piece = Finale
reward-points = Lohn: { $points } Punkte
reward-bells = Lohn: so viele Glocken, wie ins Boot passen
reward-spare-boat = Lohn: ein Ersatzboot
reward-hook = Lohn: ein Haken für noch einen Talisman

way-taken = Dein Weg
way-night =
    { $capsizes ->
        [0] { $weather }
        [one] { $weather }, einmal gekentert
       *[other] { $weather }, { $capsizes }-mal gekentert
    }
charms = Talismane
sunk-by = Dein Verhängnis
moth-queen = Die Mottenkönigin
run-opened = Neu im Almanach
furthest-yet = So weit wie noch nie

continue = Fortsetzen
leave-for-now = Später weiter
run-restarted = Die Regeln haben sich seit dieser Fahrt geändert, darum beginnt ihr Viertel von vorn. Du behältst alles, was du verdient hast.
run-cannot-continue = Die Fahrt in { $file } lässt sich nicht fortsetzen: { $cause }
run-has-no-mode = die Spielart ist nicht angegeben
run-cannot-save = Die Fahrt ließ sich nicht für später speichern: { $cause }
run-unsaved = die laufende Fahrt

almanac-weather = Wetter
almanac-boats = Boote

charm-slow-wick = Träger Docht
charm-slow-wick-about = Neue Flammen zeigen dich dreimal später und machen ab und zu einen Jäger benommen.
charm-oilcloth = Öltuch
charm-oilcloth-about = Deine Blende hält doppelt so lange und lädt doppelt so schnell.
charm-muffled-oars = Leise Ruder
charm-muffled-oars-about = Jäger bemerken dich erst auf halbe Entfernung.
charm-greased-keel = Geölter Kiel
charm-greased-keel-about = Abgeblendet gleitest du schneller, als du ruderst.
charm-great-clapper = Großer Klöppel
charm-great-clapper-about = Glocken reichen doppelt so weit und machen länger benommen.
charm-kindling-bell = Zündglocke
charm-kindling-bell-about = Jede Nacht beginnt mit einer Glocke, und ein Läuten zündet weithin die Laternen an.
charm-sea-fire = Meerleuchten
charm-sea-fire-about = Entwischst du dem Blick, leuchtet deine Kielspur und lockt die Verfolger an.
charm-long-pole = Lange Stange
charm-long-pole-about = Im Vorbeifahren erhellst du auch die Mündungen der Seitenkanäle.
charm-ember-pot = Gluttopf
charm-ember-pot-about = Solange du abblendest, zündet Glut die Laternen in deiner Nähe an.
charm-cork-jacket = Korkweste
charm-cork-jacket-about = Einmal pro Nacht opfert sie eine halb volle Blende und hält dich über Wasser.
charm-bell-rope = Glockenseil
charm-bell-rope-about = Hast du eine Glocke, läutet sie von selbst, wenn dich ein Schwimmer erreicht.
charm-bell-metal = Glockenerz
charm-bell-metal-about = Für je ein paar geweckte Blöcke gibt es eine Glocke.
charm-squib = Knallfrosch
charm-squib-about = Eine Kerze knallt beim Erlöschen und macht alle Angelockten benommen.
charm-flint = Feuerstein
charm-flint-about = Wird deine Blende knapp, geht eine Gratiskerze über Bord.
charm-mirror = Spiegel
charm-mirror-about = Blendest du auf, werden die Jäger in gerader Linie benommen.
charm-owl-feather = Eulenfeder
charm-owl-feather-about = Auf dunklem Wasser ruderst du schneller, und deine Blende füllt sich.
charm-cats-whisker = Schnurrhaar
charm-cats-whisker-about = Entwischst du knapp, lädt das deine Blende und gibt dir Schwung.
charm-door-knocker = Türklopfer
charm-door-knocker-about = Weckst du einen Block, werden die Jäger in deiner Nähe benommen.
charm-smoke-pot = Rauchfass
charm-smoke-pot-about = Schreckst du einen Jäger auf, verbirgt dich eine Weile Rauch.
charm-brass-hare = Messinghase
charm-brass-hare-about = Solange man dich sieht, ruderst du viel schneller.
charm-curfew-horn = Wächterhorn
charm-curfew-horn-about = Zu Beginn des Spurts zum Tor sind alle Schwimmer benommen.
charm-lullaby = Wiegenlied
charm-lullaby-about = Ein Jäger, der die Suche aufgibt, wird benommen.
charm-firefly-jar = Glühwurmglas
charm-firefly-jar-about = Die letzten Laternen eines Viertels gehen von selbst an.
charm-fish-scale = Fischschuppe
charm-fish-scale-about = Abgeblendet gleitest du über jeden Schwimmer, der nicht jagt.
charm-rocket = Rakete
charm-rocket-about = Nach je zwölf Laternen erleuchtet sie den Kanal voraus und macht alles darin benommen.
charm-echo-shell = Echomuschel
charm-echo-shell-about = Jede Glocke läutet kurz darauf noch einmal, wo du gerade bist.

pairing-fireworks = Feuerwerk
pairing-fireworks-about = Eine knallende Kerze zündet die Laternen ringsum an.
pairing-marsh-gas = Sumpfgas
pairing-marsh-gas-about = Das Meerleuchten verpufft und macht alle Angelockten benommen.
pairing-poppy-smoke = Mohnrauch
pairing-poppy-smoke-about = Jäger, die in deinen Rauch schwimmen, werden benommen.
pairing-burning-glass = Brennglas
pairing-burning-glass-about = Der Blitz des Spiegels erleuchtet die Kanäle in gerader Linie.
pairing-keelhaul = Kielholen
pairing-keelhaul-about = Ein Schwimmer, über den du gleitest, wird heimgeschickt.
pairing-bell-buoy = Glockenboje
pairing-bell-buoy-about = Rettet dich die Weste, läutet sie eine Gratisglocke.
pairing-sparks = Funken
pairing-sparks-about = Entwischst du knapp, wird eine Gratiskerze ausgesetzt.

weather-clear = Klarer Himmel
weather-clear-about = Nichts hilft dir, und nichts stört.
weather-mist = Dunst
weather-mist-about = Schwaden ziehen vorbei und verbergen dich auch auf hellem Wasser.
weather-snow = Schnee
weather-snow-about = Dösende Jäger rühren sich kaum.
weather-shooting-stars = Sternschnuppen
weather-shooting-stars-about = Wo sie fallen, zünden sie Laternen an und locken Jäger herbei.
weather-rain = Regen
weather-rain-about = Er löscht Laternen hinter dir und verwischt deine Kielspur.
weather-thunder = Gewitter
weather-thunder-about = Nach jedem Grollen zeigt dich ein Blitz, wo du auch bist.
weather-full-moon = Vollmond
weather-full-moon-about = Neue Flammen zeigen dich früher und auf größere Entfernung.
weather-gale = Starkwind
weather-gale-about = Er treibt dich nach rechts und bremst dich nach links.
weather-frost = Klirrender Frost
weather-frost-about = Laternen laden die Blende nicht, aber Glocken reichen doppelt so weit.
weather-fireflies = Glühwürmchen
weather-fireflies-about = Schwärme ziehen vorbei und zeigen dich auch auf dunklem Wasser.

boat-skiff = Kahn
boat-skiff-about = Das Boot des Lampenwarts, gut in allem.
boat-punt = Stechkahn
boat-punt-about = Langsam, mit großer Blende, die kein Tempo kostet.
boat-wherry = Gig
boat-wherry-about = Das schnellste Boot, doch seine Blende ist klein und träge.
boat-coracle = Korbboot
boat-coracle-about = Schwer zu treffen und ohne Kielspur. Strömungen reißen es mit, und es fasst nur eine Glocke.
boat-tub = Zuber
boat-tub-about = Bekommt jede Nacht eine Glocke und trotzt Strömungen. Langsam und weithin zu sehen.

twist-last-boat = Letztes Boot
twist-last-boat-about = Du beginnst mit einem Boot, aber Ersatz kommt dreimal so oft.
twist-heirlooms = Erbstücke
twist-heirlooms-about = Du beginnst mit zwei Talismanen, die zusammenwirken.
twist-silent-bells = Stumme Glocken
twist-silent-bells-about = Es gibt keine Glocken, aber für jeden geweckten Block eine Kerze.
twist-spring-tide = Springflut
twist-spring-tide-about = Du und die Jäger seid alle schneller.
twist-foul-weather = Hundewetter
twist-foul-weather-about = Jeder Kanal hat raues Wetter und reichen Lohn.
twist-shoals = Schwärme
twist-shoals-about = Es gibt viel mehr Jäger, aber sie sind langsamer.
twist-short-wick = Kurzer Docht
twist-short-wick-about = Neue Flammen zeigen dich fast sofort, und Laternen zählen doppelt.

file-is-run = das ist Teil einer unbeendeten Fahrt, die sich nur mit einem Backup übertragen lässt
