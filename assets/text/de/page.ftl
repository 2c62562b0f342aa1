page-toolbar = Seite
page-files = Dateien
page-full-screen = Vollbild

page-files-help = Öffne Replays, Labyrinthe oder ein Backup, oder zieh sie auf das Spiel. Öffne eine Tiled-Karte zusammen mit ihrem Kachelsatz. Ein Backup erstellst du in den Optionen.
page-open = Datei öffnen…
page-close = Schließen
page-districts = Deine Viertel
page-replays = Deine Replays
page-saves = Fortschritt und Optionen
page-download = Herunterladen
page-version = Version { $version }
page-licence = Lizenz
page-libraries = Schrift und Bibliotheken
page-no-storage = Dieser Browser lässt die Seite nichts speichern.

page-file-too-large = { $name }: größer als die erlaubten { $mebibytes } MiB
page-file-unreadable = { $name }: keine Datei, die der Browser lesen kann

page-storage-full = der Speicher dieses Browsers ist voll
page-storage-forbidden = dieser Browser lässt die Seite nichts speichern

page-failure = Skiffwick kann nicht laufen: { $cause }. Lade die Seite neu, um es noch einmal zu versuchen.
page-graphics-lost = der Browser hat dem Spiel die Grafik entzogen
page-graphics-failed = WebGL ließ sich nicht starten ({ $cause })
