file-failed = { $file }: { $cause }

storage-browser = „Dateien“ (in diesem Browser)

storage-not-found = diese Datei gibt es nicht
storage-denied = das Spiel darf nicht darauf zugreifen
storage-full = es ist kein Speicherplatz mehr frei
storage-too-large = die Datei ist zu groß
storage-read-only = der Datenträger ist schreibgeschützt

replay-error-not-a-replay = das ist kein Skiffwick-Replay
replay-error-newer = das Replay hat Format { $version }, aus einem neueren Skiffwick; dieses liest bis Format { $known }
replay-error-cut-off =
    { $count ->
        [one] das Replay ist abgeschnitten: Es fehlt mindestens { $count } Byte
       *[other] das Replay ist abgeschnitten: Es fehlen mindestens { $count } Bytes
    }
replay-error-altered = das Replay wurde verändert oder beschädigt: Die Prüfsumme stimmt nicht
replay-error-too-large = das Replay ist größer als die erlaubten { $limit } MiB
replay-error-too-long = das Replay ist länger als die erlaubten 24 Stunden oder { $limit } Etappen
replay-error-malformed = der Inhalt des Replays ergibt keinen Sinn

verify-earlier-rules = es entstand nach früheren Regeln, mit Skiffwick { $release }; Ansehen und Wettfahrt gehen trotzdem
verify-other-rules = es entstand nach anderen Regeln, mit Skiffwick { $release }; Ansehen und Wettfahrt gehen trotzdem
verify-unearned-start = es beginnt mit Punkten, Booten oder Glocken, die nicht verdient wurden
verify-diverged = Etappe { $stage } weicht bei Sekunde { $second } von der Aufzeichnung ab
verify-disjointed = Etappe { $stage } beginnt nicht so, wie die vorige endete
verify-wrong-score = es nennt als Punktzahl { $claimed }, doch seine Eingaben ergeben { $actual }

save-error-newer = die Datei hat Format { $version }, aus einem neueren Skiffwick, und bleibt unberührt
save-error-not-saved = die Datei ließ sich nicht speichern
backup-error-not-a-backup = das ist weder ein Skiffwick-Backup noch ein lesbarer Spielstand
backup-error-newer = das Backup hat Format { $version }, aus einem neueren Skiffwick
backup-error-too-large = das Backup ist größer als die erlaubten { $limit } MiB
backup-error-damaged = das Backup ist beschädigt: { $cause }

save-cannot-save = { $file } lässt sich nicht speichern: { $cause }. Das Spiel geht weiter.
save-cannot-use = { $file } lässt sich nicht verwenden: { $cause }. Das Spiel geht weiter.
save-cannot-keep-replay = Das Replay lässt sich noch nicht aufbewahren: { $cause }. Das Spiel geht weiter.
save-latest-replays = die letzten Replays
save-damaged = { $file } ist beschädigt und unlesbar ({ $cause }). Das Original bleibt als { $copy } erhalten.
save-mended = { $file } wurde ganz gelesen, bis auf einen falschen Wert bei { $places }. Das Original bleibt als { $copy } erhalten.
save-mended-more = { $file } wurde ganz gelesen, bis auf falsche Werte bei { $places } und an { $count } weiteren { $count ->
        [one] Stelle
       *[other] Stellen
    }. Das Original bleibt als { $copy } erhalten.

restore-merged =
    { $saves ->
        [one] { $saves } Spielstand
       *[other] { $saves } Spielstände
    }, { $replays ->
        [one] { $replays } Replay
       *[other] { $replays } Replays
    } und { $districts ->
        [one] { $districts } Viertel-Datei
       *[other] { $districts } Viertel-Dateien
    } mit deinen zusammengeführt.
restore-failed =
    { $count ->
        [one] { $count } Datei nicht eingespielt, nämlich { $first }.
       *[other] { $count } Dateien nicht eingespielt, als erste { $first }.
    }

import-progress = { $file } wurde mit deinem Fortschritt zusammengeführt.
import-settings = { $file } wurde mit deinen Optionen zusammengeführt.
import-draft = { $file } liegt jetzt in der Werkstatt.
import-draft-as-district = { $file } liegt jetzt als { $copy } bei deinen Vierteln.
import-backup = { $file } ist ein Backup.
import-replay-verifies =
    { $points ->
        [one] { $file } ist bestätigt: { $score } Punkt, Prüfsumme { $checksum }.
       *[other] { $file } ist bestätigt: { $score } Punkte, Prüfsumme { $checksum }.
    }
import-replay-fails = { $file } lässt sich nicht bestätigen: { $cause }.
import-district = { $file } ist ein Viertel.
import-guessed = { $file } ist ein Labyrinth, dessen Legende erraten wurde.
import-unplayable = { $file } ist noch nicht spielbar: { $cause }.
import-refused = { $fault }.
import-needs-tileset = öffne den Kachelsatz zusammen mit der Karte
import-kept-with-replays = Die Datei liegt bei deinen Replays.
import-kept-with-districts = Die Datei liegt bei deinen Vierteln.
import-not-kept = Es ließ sich keine Kopie aufbewahren: { $cause }.

draft-unreadable = Der Entwurf in der Werkstatt lässt sich nicht lesen: { $cause }.
draft-set-aside = Deine ungesicherte Arbeit liegt als { $file } bei deinen Vierteln.
draft-cannot-set-aside = Deine ungesicherte Arbeit lässt sich nicht beiseitelegen: { $cause }.
draft-taken = Ein anderes Fenster des Spiels hat den Entwurf, darum liegt deine Arbeit als { $file } bei deinen Vierteln.

rating-calm = Ruhig
rating-lively = Lebhaft
rating-rough = Rau
rating-fierce = Stürmisch
