sound-off = Son coupé
sound-on = Son activé

backup-failed = Impossible de créer l’archive : { $cause }.

difficulty-gentle = Paisible
difficulty-usual = Normal
difficulty-hard = Difficile
rules-earlier = Règles 0.1.0

attract-keys = Le robot rame · appuie sur une touche
attract-pad = Le robot rame · appuie sur un bouton
attract-touch = Le robot rame · touche pour revenir

pad-button = manette { $button }
binding-swapped = { $button } servait déjà, donc « { $action } » passe sur : { $now }.
binding-needed = « { $action } » n’aurait plus de bouton sur la manette.
binding-reserved = Cette touche est réservée au système.
binding-prompt = Appuie sur la nouvelle touche ou le nouveau bouton.
binding-wait = Pour ne rien changer, appuie sur Échap ou attends { $seconds } s.
restore-defaults = Tout réinitialiser
bindings-note = Les flèches, Entrée et Échap marchent toujours dans les menus, comme la croix et les deux boutons principaux d’une manette.

festival-words = La flotte est rentrée, et la ville s’éveille pour sa fête. Merci d’avoir ramé !
festival-heading = Toutes les lanternes brillent
skip = Passer
your-figures = Ton bilan

map-voyage = Le voyage
map-together = Le voyage à deux
map-rivals = Barque et loutre
map-side-canal = canal annexe
map-set-piece = finale
map-needs-stamps = Ce canal annexe s’ouvre avec des tampons. Il en faut { $needed }, et tu en as { $held }.
map-best = record { $time }
map-par = objectif { $time }
map-earlier = En 0.1.0
set-off = Partir

needs-buttons = Il faut un clavier ou une manette au joueur 2.
mode-practice = Exercice
about-practice = Le quartier de ton choix, avec retour en arrière, vitesse réglable et intentions des chasseurs.
mode-echo = Écho
about-echo = Défie la barque de ta meilleure partie, ou du replay d’un ami.
mode-crossing = Traversée
about-crossing = Franchis la lagune en chaloupe à vapeur.
mode-voyage-together = À deux : le voyage
about-voyage-together = Deux barques partagent l’effort, le score et les barques de réserve.
mode-endless-together = À deux : la longue nuit
about-endless-together = Deux barques, et chaque nuit un nouveau quartier et un talisman.
mode-rivals = À deux : barque et loutre
about-rivals = L’un allume les lanternes. L’autre dirige la loutre.
your-districts = Tes quartiers
about-districts = Ceux que tu as créés à l’atelier, et tout fichier de labyrinthe.
replays = Replays
about-replays = Revois tes meilleures et dernières parties, ou celles d’un ami.

echo-further = Tu as fait plus de chemin que l’écho
echo-ahead = { $gap } devant l’écho
echo-even = À égalité avec l’écho
echo-behind = { $gap } derrière l’écho
echo-you-lead = Tu devances l’écho de { $gap }
echo-level = Tu es à égalité avec l’écho
echo-leads = L’écho te devance de { $gap }
echo-won-stages = L’écho gagne par { $echo } { $echo ->
        [one] étape
       *[other] étapes
    } à { $own }
echo-nobody = Ni toi ni l’écho n’avez terminé
echo-beaten = Tu bats l’écho de { $gap }
echo-dead-heat = Ex æquo avec l’écho
echo-won = L’écho gagne de { $gap }

name-question = Numéro { $rank } au classement. Ton nom ?
your-name = Ton nom
sign = Signer
watch-replay = Voir le replay
sign-table = Signer ton score
leave = Quitter

lesson-seen = Tu es sur l’eau éclairée, où l’on peut te voir
lesson-break-sight = Un chasseur te voit, et il est plus rapide. File dans le noir !
lesson-lost-you = Il a perdu ta trace. Il va chercher un peu, puis s’assoupir
lesson-gate = Les cloches réveillent tout le monde. Fonce vers la porte !
lesson-shade-ran-out = Ton volet est épuisé. Chaque lanterne le recharge un peu
lesson-shade-touch = Eau éclairée devant : maintiens ou touche le volet pour passer en douce
lesson-shade = Eau éclairée devant : maintiens { $key } pour passer en douce, volet clos
lesson-candle-touch = Touche la bougie, et c’est elle qu’ils poursuivront
lesson-candle = { $key } pose une bougie sur l’eau, et c’est elle qu’ils poursuivront
lesson-bell-touch = Touche pour sonner ta cloche, puis bouscule les chasseurs étourdis
lesson-bell = { $key } sonne ta cloche ; bouscule ensuite les chasseurs étourdis

row-home = Rentrer
next-difficulty = Ensuite

row-on = Continuer
end-run = Finir la partie
row-again = Rejouer
paused = Pause

rewind = Reculer
intents = Intentions

help-crossing-goal = Ramasse { $bell } { $bell ->
        [one] lanterne
       *[other] lanternes
    } pour une cloche, ou les { $boat } pour une barque en plus.
help-crossing-fog = Les lanternes sont dans la brume, et les troncs aussi
help-crossing-tailrace = Deux courants vont en sens contraire. Laisse-toi porter
help-crossing-beam = Évite le faisceau, ou tu lâcheras une lanterne
help-crossing-convoy = Les lanternes flottent entre les péniches
help-crossing-floes = Faufile-toi entre les glaces. Les lanternes vont par deux
help-crossing-touch = Glisse de côté pour virer, en haut pour avancer, en bas pour reculer
help-crossing = { $left } et { $right } pour virer · { $up } en avant · { $down } en arrière
help-touch = Glisse le doigt n’importe où pour partir
help-otter = Le joueur 2 dirige la loutre avec { $keys }
help-second = Joueur 2 : { $keys } diriger · { $shade } volet · { $candle } bougie · { $bell } cloche
help-test = Choisis un cap pour partir · T ramène à l’atelier
help-retry = Choisis un cap pour repartir · { $key } pour tout rejouer
help-first = Choisis un cap pour partir : { $up } { $left } { $down } { $right }
help-keys = Choisis un cap · { $shade } volet · { $candle } bougie · { $bell } cloche

figure-time = Temps
figure-near-misses = Esquives
bonus-boats = { $boats } { $boats ->
        [one] barque gardée
       *[other] barques gardées
    }
bonus-time = { $seconds } s d’avance
bonus-unseen = { $percent } % incognito
bonus-gate = Sprint vers la porte
district-lit = { $district } : tout brille
district-won = { $district } : bien ramé
par-is = Objectif : { $time }
crossed = Lagune franchie
prize-both = Toutes les lanternes : à toi une cloche et une barque
prize-bell = Belle traversée : à toi une cloche
prize-none = Pas de prix cette fois, mais rien de perdu
run-lost = La dernière barque a chaviré
run-won = Toute la ville brille
run-ended = Assez ramé pour cette nuit
skiff-wins = La barque gagne
otter-wins = La loutre gagne

run-too-long = Le jeu continue, mais la partie est trop longue pour un replay, qui n’en garde que le début.
default-name = Porte-falot

no-start = Impossible de jouer : le quartier n’a pas de départ.

replay-watch = Voir
replay-race = Défier
replay-share = Partager
delete = Supprimer
replay-points = { $points } { $count ->
        [one] point
       *[other] points
    }
replay-unreadable = Impossible d’ouvrir ce replay
gone-for-good = { $name } disparaîtra pour de bon.
delete-question = Supprimer ?
delete-failed = Impossible de supprimer { $name } : { $cause }.
share-failed = Impossible de partager le replay : { $cause }.

choose-echo = Choisis un écho à défier
replays-empty = Rien pour l’instant. Chacune de tes parties sera gardée ici.
replays-place = Mets le replay d’un ami dans { $place }
replays-failed = Impossible de lister les replays : { $cause }.

table-together = À deux
table-empty = Pas encore de score ici.
top-ten = Top 10
played-on = Niveau
figure-stamps = Tampons
some-of-all = { $some } sur { $all }
figure-runs = Parties
figure-lanterns = Lanternes
figure-streak = Série record
figure-blocks = Îlots éveillés
figure-shooed = Chasseurs chassés
figure-flotsam = Trouvailles
figure-capsizes = Naufrages
figure-time-seen = Temps en vue
figure-time-afloat = Temps à flot
lifetime = Toutes tes nuits

language-system = Automatique
about-window = S’applique au prochain lancement. Tu peux aussi tirer le bord de la fenêtre.
section-picture = Texte et image
setting-language = Langue
setting-text-size = Taille du texte
setting-window = Fenêtre
setting-contrast = Contraste élevé
setting-motion = Moins d’animations
about-motion = Supprime tout mouvement purement décoratif.
section-sound = Son
setting-music = Musique
setting-effects = Bruitages
section-play = Jeu
difficulty = Difficulté
about-difficulty = S’applique dès le prochain quartier. « Difficile » s’ouvre à la fin du voyage.
setting-speed = Vitesse du jeu
about-speed = Les scores obtenus à vitesse réduite sont notés « avec aide ».
unlimited-boats = Barques à volonté
about-boats = S’applique dès la prochaine partie, dont le score sera noté « avec aide ».
about-backup-desktop = Toutes tes données en un fichier. Pour l’importer : skiffwick restore FICHIER
about-backup-web = Toutes tes données en un fichier. Pour l’importer, ouvre-le dans Fichiers.
bindings = Clavier et manette
back-up = Tout archiver

stamp-cleared = Terminé
stamp-never-capsized = Sans chavirer
stamp-under-par = Dans les temps
stamp-unseen = Incognito

quit-unsaved = Reste à enregistrer : { $things }. Quitte à nouveau pour un dernier essai avant de fermer.
mode-voyage = Voyage
mode-endless = Sans fin
mode-daily = Quotidien
more-modes = Autres modes
workshop = Atelier
scores = Scores
settings = Réglages
quit = Quitter

replay-position = Position dans le replay
replay-play = Lire
replay-earlier = −5 s
replay-later = +5 s
slower = Ralentir
faster = Accélérer
more = Plus…

night = Nuit { $number }
the-crossing = La Traversée
mode-echo-race = Défi de l’écho
party-rivals = barque et loutre
party-pair = deux barques
replay-shared = Partagé
replay-recent = Récent
replay-best = Record
rules-other = autres règles
assisted = avec aide

unsaved-draft = le brouillon de l’atelier
