sound-off = Ton aus
sound-on = Ton an

backup-failed = Kein Backup möglich: { $cause }.

difficulty-gentle = Sanft
difficulty-usual = Normal
difficulty-hard = Schwer
rules-earlier = Regeln 0.1.0

attract-keys = Der Bot rudert · drück eine Taste
attract-pad = Der Bot rudert · drück eine Taste
attract-touch = Der Bot rudert · zum Beenden tippen

pad-button = Pad { $button }
binding-swapped = { $button } war belegt, darum liegt „{ $action }“ jetzt auf: { $now }.
binding-needed = Dann hätte „{ $action }“ keine Taste mehr auf dem Pad.
binding-reserved = Diese Taste gehört dem System und lässt sich nicht belegen.
binding-prompt = Drück die neue Taste auf Tastatur oder Pad.
binding-wait = Zum Abbrechen drück Esc oder warte { $seconds } s.
restore-defaults = Zurücksetzen
bindings-note = In Menüs gehen immer die Pfeile, Enter und Esc, am Pad das Steuerkreuz und die zwei Haupttasten.

festival-words = Die Flotte ist daheim, und die Stadt erwacht zu ihrem Fest. Danke fürs Rudern!
festival-heading = Alle Laternen brennen
skip = Weiter
your-figures = Deine Bilanz

map-voyage = Die Reise
map-together = Die Reise zu zweit
map-rivals = Kahn und Otter
map-side-canal = Seitenkanal
map-set-piece = Finale
map-needs-stamps = Stempel öffnen diesen Seitenkanal. Du brauchst { $needed } und hast { $held }.
map-best = Rekord { $time }
map-par = Ziel { $time }
map-earlier = In 0.1.0
set-off = Ablegen

needs-buttons = Spieler 2 braucht eine Tastatur oder ein Pad.
mode-practice = Training
about-practice = Jedes Viertel, mit Zurückspulen, freiem Tempo und den Absichten der Jäger.
mode-echo = Echo
about-echo = Tritt gegen deine beste Fahrt an oder gegen das Replay von Freunden.
mode-crossing = Überfahrt
about-crossing = Mit der Barkasse über die offene Lagune.
mode-voyage-together = Zu zweit: die Reise
about-voyage-together = Zwei Kähne teilen sich Arbeit, Punkte und Boote.
mode-endless-together = Zu zweit: die lange Nacht
about-endless-together = Zwei Kähne und jede Nacht ein neues Viertel und ein Talisman.
mode-rivals = Zu zweit: Kahn und Otter
about-rivals = Einer zündet die Laternen an, der andere lenkt den Otter.
your-districts = Deine Viertel
about-districts = Alle aus deiner Werkstatt und jede Labyrinth-Datei.
replays = Replays
about-replays = Sieh dir deine besten und letzten Fahrten an oder die von Freunden.

echo-further = Du kamst weiter als das Echo
echo-ahead = { $gap } vor dem Echo
echo-even = Gleichauf mit dem Echo
echo-behind = { $gap } hinter dem Echo
echo-you-lead = Du liegst { $gap } vor dem Echo
echo-level = Du bist gleichauf mit dem Echo
echo-leads = Das Echo führt mit { $gap }
echo-won-stages = Das Echo siegt mit { $echo } zu { $own } Etappen
echo-nobody = Weder du noch das Echo kamen ans Ziel
echo-beaten = Du schlägst das Echo um { $gap }
echo-dead-heat = Gleichstand mit dem Echo
echo-won = Das Echo war { $gap } schneller

name-question = Platz { $rank } in der Liste. Dein Name?
your-name = Dein Name
sign = Eintragen
watch-replay = Replay ansehen
sign-table = Namen eintragen
leave = Verlassen

lesson-seen = Du bist auf hellem Wasser, hier kann man dich sehen
lesson-break-sight = Er hat dich gesehen und ist schneller. Rudere ins Dunkle!
lesson-lost-you = Er hat dich verloren. Er sieht sich um und döst dann weiter
lesson-gate = Die Glocken wecken alle auf. Schnell zum Tor!
lesson-shade-ran-out = Deine Blende ist aufgebraucht. Jede Laterne lädt sie etwas auf
lesson-shade-touch = Helles Wasser voraus: Halte oder tippe die Blende, so bleibst du ungesehen
lesson-shade = Helles Wasser voraus: Blende mit { $key } ab (halten), so bleibst du ungesehen
lesson-candle-touch = Tippe auf die Kerze, dann jagen sie ihr nach
lesson-candle = { $key } setzt eine Kerze aus, dann jagen sie ihr nach
lesson-bell-touch = Tippe, um zu läuten, und ramme dann die benommenen Jäger
lesson-bell = { $key } läutet die Glocke; ramme dann die benommenen Jäger

row-home = Heimrudern
next-difficulty = Danach

row-on = Weiter
end-run = Fahrt beenden
row-again = Von vorn
paused = Pause

rewind = Spulen
intents = Absichten

help-crossing-goal = Sammle { $bell } { $bell ->
        [one] Laterne
       *[other] Laternen
    } für eine Glocke, alle { $boat } für ein Boot dazu.
help-crossing-fog = Die Laternen sind im Nebel, die Baumstämme auch
help-crossing-tailrace = Zwei Strömungen laufen gegeneinander. Lass dich tragen
help-crossing-beam = Meide den Strahl, sonst verlierst du eine Laterne
help-crossing-convoy = Die Laternen treiben zwischen den Schuten
help-crossing-floes = Schlängle dich durchs Eis. Die Laternen kommen paarweise
help-crossing-touch = Zieh seitwärts zum Drehen, nach oben für voraus, nach unten für zurück
help-crossing = { $left } und { $right } drehen den Bug · { $up } voraus · { $down } zurück
help-touch = Wisch irgendwo, um abzulegen
help-otter = Spieler 2 lenkt den Otter mit { $keys }
help-second = Spieler 2: { $keys } lenken · { $shade } Blende · { $candle } Kerze · { $bell } Glocke
help-test = Lenke zum Ablegen · T führt zurück zur Werkstatt
help-retry = Lenke zum Weiterrudern · { $key } beginnt von vorn
help-first = Lenke zum Ablegen: { $up } { $left } { $down } { $right }
help-keys = Lenke zum Ablegen · { $shade } Blende · { $candle } Kerze · { $bell } Glocke

figure-time = Zeit
figure-near-misses = Knapp entwischt
bonus-boats = { $boats } { $boats ->
        [one] Boot
       *[other] Boote
    } übrig
bonus-time = { $seconds } s unter Zielzeit
bonus-unseen = { $percent } % ungesehen
bonus-gate = Spurt zum Tor
district-lit = Licht an: { $district }
district-won = { $district }: gut gerudert
par-is = Zielzeit: { $time }
crossed = Über die Lagune
prize-both = Alle Laternen: Du bekommst Glocke und Boot
prize-bell = Gute Überfahrt: Du bekommst eine Glocke
prize-none = Diesmal kein Preis, aber halb so wild
run-lost = Das letzte Boot ist gekentert
run-won = Die ganze Stadt leuchtet
run-ended = Genug gerudert für heute
skiff-wins = Der Kahn gewinnt
otter-wins = Der Otter gewinnt

run-too-long = Das Spiel geht weiter, aber die Fahrt ist zu lang für ein Replay. Es enthält nur ihren Anfang.
default-name = Lampenwart

no-start = Nicht spielbar: Das Viertel hat keinen Start.

replay-watch = Ansehen
replay-race = Wettfahrt
replay-share = Teilen
delete = Löschen
replay-points = { $points } { $count ->
        [one] Punkt
       *[other] Punkte
    }
replay-unreadable = Dieses Replay lässt sich nicht öffnen
gone-for-good = { $name } ist dann für immer weg.
delete-question = Löschen?
delete-failed = { $name } lässt sich nicht löschen: { $cause }.
share-failed = Das Replay lässt sich nicht teilen: { $cause }.

choose-echo = Wähle ein Echo als Gegner
replays-empty = Noch nichts da. Jede deiner Fahrten wird hier aufbewahrt.
replays-place = Replays von Freunden gehören in { $place }
replays-failed = Die Replays lassen sich nicht auflisten: { $cause }.

table-together = Zu zweit
table-empty = Noch keine Einträge.
top-ten = Top Ten
played-on = Stufe
figure-stamps = Stempel
some-of-all = { $some } von { $all }
figure-runs = Fahrten
figure-lanterns = Laternen
figure-streak = Beste Serie
figure-blocks = Blöcke geweckt
figure-shooed = Jäger verjagt
figure-flotsam = Treibgut
figure-capsizes = Gekentert
figure-time-seen = Zeit in Sicht
figure-time-afloat = Zeit an Bord
lifetime = All deine Nächte

language-system = Automatisch
about-window = Gilt ab dem nächsten Start. Du kannst auch am Fensterrand ziehen.
section-picture = Text und Bild
setting-language = Sprache
setting-text-size = Textgröße
setting-window = Fenster
setting-contrast = Hoher Kontrast
setting-motion = Weniger Bewegung
about-motion = Lässt jede Bewegung weg, die nur Zierde ist.
section-sound = Ton
setting-music = Musik
setting-effects = Geräusche
section-play = Spiel
difficulty = Stufe
about-difficulty = Gilt ab dem nächsten Viertel. „Schwer“ gibt es nach dem Ende der Reise.
setting-speed = Spieltempo
about-speed = Ergebnisse unter vollem Tempo tragen den Vermerk „mit Hilfe“.
unlimited-boats = Endlos Boote
about-boats = Gilt ab der nächsten Fahrt. Ihr Ergebnis trägt den Vermerk „mit Hilfe“.
about-backup-desktop = Eine Datei mit allem, was du hast. Einspielen mit: skiffwick restore DATEI
about-backup-web = Eine Datei mit allem, was du hast. Zum Einspielen unter „Dateien“ öffnen.
bindings = Tastatur und Pad
back-up = Alles sichern

stamp-cleared = Geschafft
stamp-never-capsized = Nie gekentert
stamp-under-par = Unter Zielzeit
stamp-unseen = Ungesehen

quit-unsaved = Noch nicht gespeichert: { $things }. Wähle noch einmal „Beenden“ für einen letzten Versuch vor dem Schließen.
mode-voyage = Reise
mode-endless = Endlos
mode-daily = Täglich
more-modes = Weitere Spielarten
workshop = Werkstatt
scores = Rekorde
settings = Optionen
quit = Beenden

replay-position = Position im Replay
replay-play = Weiter
replay-earlier = −5 s
replay-later = +5 s
slower = Langsamer
faster = Schneller
more = Mehr…

night = Nacht { $number }
the-crossing = Die Überfahrt
mode-echo-race = Echo-Wettfahrt
party-rivals = Kahn und Otter
party-pair = zwei Kähne
replay-shared = Geteilt
replay-recent = Kürzlich
replay-best = Rekord
rules-other = andere Regeln
assisted = mit Hilfe

unsaved-draft = der Entwurf in der Werkstatt
