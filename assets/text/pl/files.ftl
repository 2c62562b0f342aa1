file-failed = { $file }: { $cause }
storage-browser = ta przeglądarka, okno „Pliki”

storage-not-found = nie ma takiego pliku
storage-denied = gra nie ma do niego dostępu
storage-full = brak miejsca na zapis
storage-too-large = plik jest za duży
storage-read-only = dysk jest tylko do odczytu

replay-error-not-a-replay = to nie jest powtórka z gry Skiffwick
replay-error-newer = powtórka ma format { $version }, z nowszej wersji gry Skiffwick; ta czyta najwyżej format { $known }
replay-error-cut-off = powtórka jest ucięta: brakuje co najmniej { $count } { $count ->
        [one] bajtu
        [few] bajtów
       *[many] bajtów
    }
replay-error-altered = powtórka została zmieniona lub uszkodzona: suma kontrolna się nie zgadza
replay-error-too-large = powtórka przekracza limit { $limit } MiB
replay-error-too-long = powtórka przekracza limit 24 godzin lub { $limit } etapów gry
replay-error-malformed = zawartość powtórki nie ma sensu

verify-earlier-rules = powstała według wcześniejszych zasad, w grze Skiffwick { $release }; nadal można ją oglądać i się z nią ścigać
verify-other-rules = powstała według innych zasad, w grze Skiffwick { $release }; nadal można ją oglądać i się z nią ścigać
verify-unearned-start = zaczyna się z punktami, łódkami lub dzwonkami, których nie zdobyto
verify-diverged = etap { $stage } odbiega od zapisu w { $second }. sekundzie
verify-disjointed = etap { $stage } nie zaczyna się tak, jak skończył się poprzedni
verify-wrong-score = podaje wynik { $claimed }, a zapisane ruchy dają { $actual }

save-error-newer = plik ma format { $version }, z nowszej wersji gry Skiffwick, i pozostaje nietknięty
save-error-not-saved = nie udało się go zapisać
backup-error-not-a-backup = to nie jest kopia zapasowa gry Skiffwick ani zapis, który da się odczytać
backup-error-newer = kopia zapasowa ma format { $version }, z nowszej wersji gry Skiffwick
backup-error-too-large = kopia zapasowa przekracza limit { $limit } MiB
backup-error-damaged = kopia zapasowa jest uszkodzona: { $cause }

save-cannot-save = Nie można zapisać { $file }: { $cause }. Gra trwa dalej.
save-cannot-use = Nie można użyć { $file }: { $cause }. Gra trwa dalej.
save-cannot-keep-replay = Na razie nie można zachować powtórki: { $cause }. Gra trwa dalej.
save-latest-replays = ostatnie powtórki
save-damaged = Plik { $file } jest uszkodzony i nie dał się odczytać ({ $cause }). Oryginał zachowano jako { $copy }.
save-mended = Plik { $file } odczytano, pomijając błędne wartości: { $places }. Oryginał zachowano jako { $copy }.
save-mended-more = Plik { $file } odczytano, pomijając błędne wartości: { $places } i jeszcze { $count }. Oryginał zachowano jako { $copy }.

restore-merged = Z twoimi danymi scalono { $saves } { $saves ->
        [one] plik
        [few] pliki
       *[many] plików
    } zapisu, { $replays } { $replays ->
        [one] powtórkę
        [few] powtórki
       *[many] powtórek
    } i { $districts } { $districts ->
        [one] plik rewiru
        [few] pliki rewirów
       *[many] plików rewirów
    }.
restore-failed =
    { $count ->
        [one] Nie przywrócono { $count } pliku: { $first }.
        [few] Nie przywrócono { $count } plików. Pierwszy to { $first }.
       *[many] Nie przywrócono { $count } plików. Pierwszy to { $first }.
    }

import-progress = Plik { $file } scalono z twoimi postępami.
import-settings = Plik { $file } scalono z twoimi ustawieniami.
import-draft = Plik { $file } jest teraz w warsztacie.
import-draft-as-district = Plik { $file } jest teraz wśród twoich rewirów jako { $copy }.
import-backup = { $file } to kopia zapasowa.
import-replay-verifies = Plik { $file } przeszedł weryfikację: { $score } { $points ->
        [one] punkt
        [few] punkty
       *[many] punktów
    }, suma kontrolna { $checksum }.
import-replay-fails = Powtórka { $file } nie przeszła weryfikacji: { $cause }.
import-district = { $file } to rewir.
import-guessed = { $file } to labirynt z odgadniętą legendą.
import-unplayable = W { $file } nie da się jeszcze grać: { $cause }.
import-refused = { $fault }.
import-needs-tileset = otwórz go razem z mapą
import-kept-with-replays = Plik trafił do twoich powtórek.
import-kept-with-districts = Plik trafił do twoich rewirów.
import-not-kept = Nie udało się zachować kopii: { $cause }.

draft-unreadable = Nie można odczytać szkicu z warsztatu: { $cause }.
draft-set-aside = Niezapisana praca trafiła do twoich rewirów jako { $file }.
draft-cannot-set-aside = Nie można odłożyć niezapisanej pracy: { $cause }.
draft-taken = Szkic jest otwarty w innej kopii gry, więc praca trafiła do twoich rewirów jako { $file }.

rating-calm = Spokojny
rating-lively = Żwawy
rating-rough = Burzliwy
rating-fierce = Srogi
