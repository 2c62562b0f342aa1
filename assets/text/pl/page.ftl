page-toolbar = Strona
page-files = Pliki
page-full-screen = Pełny ekran

page-files-help = Otwórz powtórki, labirynty lub kopię zapasową albo upuść je na grę. Mapę Tiled otwórz razem z jej zestawem kafelków. Kopię zapasową zrobisz w Ustawieniach.
page-open = Otwórz plik…
page-close = Zamknij
page-districts = Twoje rewiry
page-replays = Twoje powtórki
page-saves = Postępy i ustawienia
page-download = Pobierz
page-version = Wersja { $version }
page-licence = Licencja
page-libraries = Czcionka i biblioteki
page-no-storage = Ta przeglądarka nie pozwala stronie niczego zapisywać.

page-file-too-large = { $name }: plik przekracza limit { $mebibytes } MiB
page-file-unreadable = { $name }: przeglądarka nie może odczytać tego pliku

page-storage-full = pamięć tej przeglądarki jest pełna
page-storage-forbidden = ta przeglądarka nie pozwala stronie niczego zapisywać

page-failure = Skiffwick nie może działać: { $cause }. Odśwież stronę, by spróbować ponownie.
page-graphics-lost = przeglądarka odebrała grze dostęp do grafiki
page-graphics-failed = nie udało się uruchomić WebGL ({ $cause })
