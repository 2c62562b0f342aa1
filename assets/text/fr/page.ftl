page-toolbar = Page
page-files = Fichiers
page-full-screen = Plein écran

page-files-help = Ouvre des replays, des labyrinthes ou une archive, ou dépose-les sur le jeu. Ouvre une carte Tiled avec son jeu de tuiles. Crée une archive dans les Réglages.
page-open = Ouvrir un fichier…
page-close = Fermer
page-districts = Tes quartiers
page-replays = Tes replays
page-saves = Progression et réglages
page-download = Télécharger
page-version = Version { $version }
page-licence = Licence
page-libraries = Police et bibliothèques
page-no-storage = Ce navigateur ne laisse rien enregistrer à la page.

page-file-too-large = { $name } : le fichier dépasse la limite de { $mebibytes } Mio
page-file-unreadable = { $name } : le navigateur ne peut pas lire ce fichier

page-storage-full = le stockage de ce navigateur est plein
page-storage-forbidden = ce navigateur ne laisse rien enregistrer à la page

page-failure = Skiffwick ne peut pas fonctionner : { $cause }. Recharge la page pour réessayer.
page-graphics-lost = le navigateur lui a retiré l’affichage
page-graphics-failed = WebGL n’a pas démarré ({ $cause })
