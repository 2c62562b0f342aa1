mode-long-night = La longue nuit
about-long-night = Rame autant de nuits que tu peux. Après chacune, choisis un talisman et un canal. Une sur cinq est une finale.
your-boat = Ta barque
boat-locked =
    { $count ->
        [one] Encore { $count } tampon du voyage pour l’obtenir.
       *[other] Encore { $count } tampons du voyage pour l’obtenir.
    }
boat-opened = Nouvelle barque pour la longue nuit : { $boat }
enter-seed = Saisir une graine
seed-question = La graine d’un ami te donne les mêmes quartiers et les mêmes choix. Elle a six chiffres.
seed-wrong = Une graine est un nombre de six chiffres au plus.
seed-is = Graine { $seed }
deepest-night = Ton record : nuit { $number }

daily-about = Aujourd’hui, tout le monde joue la même partie, avec cette barque et cette variante.
daily-streak =
    { $count ->
        [one] { $count } jour de suite
       *[other] { $count } jours de suite
    }
daily-best = Records du jour
copy-result = Copier le score
result-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
result-copied = Ton score est prêt à être collé.
result-not-copied = Impossible de copier ton score : { $cause }

choose-charm = Choisis un talisman
hooks-used = Crochets pris : { $used } sur { $all }
take-no-charm = Aucun
choose-let-go = Quel talisman laisser ?
let-go-about = Tous les crochets sont pris. Il faut en libérer un pour : { $charm }
pairs-with = Avec « { $charm } » :
choose-canal = Choisis un canal
canal-set-piece = Finale
reward-points = Gain : { $points } points
reward-bells = Gain : le plein de cloches
reward-spare-boat = Gain : une barque de réserve
reward-hook = Gain : un crochet pour un talisman de plus

way-taken = Ton parcours
way-night =
    { $capsizes ->
        [0] { $weather }
        [one] { $weather }, { $capsizes } naufrage
       *[other] { $weather }, { $capsizes } naufrages
    }
charms = Talismans
sunk-by = Barque coulée par
moth-queen = La Reine des Phalènes
run-opened = Nouveau dans l’almanach
furthest-yet = Plus loin que jamais

continue = Reprendre
leave-for-now = Finir plus tard
run-restarted = Les règles ont changé depuis que tu as laissé cette partie : son quartier recommence. Tu gardes tous tes gains.
run-cannot-continue = Impossible de reprendre la partie ({ $file }) : { $cause }
run-has-no-mode = son mode de jeu n’est pas indiqué
run-cannot-save = Impossible de garder cette partie pour plus tard : { $cause }
run-unsaved = la partie en cours

almanac-weather = Météo
almanac-boats = Barques

charm-slow-wick = Mèche lente
charm-slow-wick-about = Les nouvelles flammes te révèlent trois fois plus tard, et étourdissent parfois un chasseur.
charm-oilcloth = Toile cirée
charm-oilcloth-about = Ton volet dure deux fois plus, et se recharge deux fois plus vite.
charm-muffled-oars = Rames feutrées
charm-muffled-oars-about = Les chasseurs te repèrent de deux fois moins loin.
charm-greased-keel = Quille graissée
charm-greased-keel-about = Volet clos, tu glisses plus vite que tu ne rames.
charm-great-clapper = Gros battant
charm-great-clapper-about = Les cloches portent deux fois plus loin, et étourdissent plus longtemps.
charm-kindling-bell = Cloche ardente
charm-kindling-bell-about = Chaque nuit commence avec une cloche, et son coup allume les lanternes au loin.
charm-sea-fire = Feu de mer
charm-sea-fire-about = Quand on te perd de vue, ton sillage brille et attire tes poursuivants.
charm-long-pole = Longue perche
charm-long-pole-about = Tu allumes aussi l’entrée des canaux que tu croises.
charm-ember-pot = Pot à braises
charm-ember-pot-about = Volet clos, des braises allument les lanternes près de toi.
charm-cork-jacket = Gilet de liège
charm-cork-jacket-about = Une fois par nuit, il vide un volet à moitié chargé pour te garder à flot.
charm-bell-rope = Corde de cloche
charm-bell-rope-about = Si tu as une cloche, elle sonne seule quand un nageur t’atteint.
charm-bell-metal = Airain
charm-bell-metal-about = Éveiller quelques îlots te vaut chaque fois une cloche.
charm-squib = Pétard
charm-squib-about = Une bougie éclate en s’éteignant, et étourdit ceux qu’elle a attirés.
charm-flint = Silex
charm-flint-about = Quand ton volet s’épuise, une bougie gratuite tombe à l’eau.
charm-mirror = Miroir
charm-mirror-about = Rouvrir ton volet étourdit les chasseurs alignés avec toi.
charm-owl-feather = Plume de hibou
charm-owl-feather-about = Sur l’eau sombre, tu rames plus vite et ton volet se recharge.
charm-cats-whisker = Moustache de chat
charm-cats-whisker-about = Une esquive recharge ton volet, et te donne de l’élan.
charm-door-knocker = Heurtoir
charm-door-knocker-about = Éveiller un îlot étourdit les chasseurs près de toi.
charm-smoke-pot = Enfumoir
charm-smoke-pot-about = Alerter un chasseur t’entoure d’une fumée qui te cache un moment.
charm-brass-hare = Lièvre de laiton
charm-brass-hare-about = Tant qu’on te voit, tu rames bien plus vite.
charm-curfew-horn = Cor du guet
charm-curfew-horn-about = Au début du sprint vers la porte, tous les nageurs sont étourdis.
charm-lullaby = Berceuse
charm-lullaby-about = Un chasseur qui renonce à te chercher reste étourdi.
charm-firefly-jar = Bocal à lucioles
charm-firefly-jar-about = Les dernières lanternes d’un quartier s’allument seules.
charm-fish-scale = Écaille
charm-fish-scale-about = Volet clos, tu glisses sur tout nageur qui ne chasse pas.
charm-rocket = Fusée
charm-rocket-about = Toutes les douze lanternes, elle allume le canal devant toi et étourdit ce qui s’y trouve.
charm-echo-shell = Conque à écho
charm-echo-shell-about = Chaque cloche sonne à nouveau peu après, là où tu es.

pairing-fireworks = Feu d’artifice
pairing-fireworks-about = Une bougie qui éclate allume les lanternes alentour.
pairing-marsh-gas = Gaz des marais
pairing-marsh-gas-about = Le feu de mer éclate en pâlissant, et étourdit ceux qu’il a attirés.
pairing-poppy-smoke = Fumée de pavot
pairing-poppy-smoke-about = Les chasseurs qui entrent dans ta fumée sont étourdis.
pairing-burning-glass = Verre ardent
pairing-burning-glass-about = L’éclat du miroir allume les canaux alignés avec toi.
pairing-keelhaul = Coup de quille
pairing-keelhaul-about = Un nageur sur lequel tu glisses est renvoyé chez lui.
pairing-bell-buoy = Bouée à cloche
pairing-bell-buoy-about = En te sauvant, le gilet sonne une cloche gratuite.
pairing-sparks = Étincelles
pairing-sparks-about = Une esquive pose une bougie gratuite sur l’eau.

weather-clear = Ciel clair
weather-clear-about = Rien ne t’aide, et rien ne te gêne.
weather-mist = Brouillard
weather-mist-about = Ses nappes dérivent, et te cachent même sur l’eau éclairée.
weather-snow = Neige
weather-snow-about = Les chasseurs assoupis bougent à peine.
weather-shooting-stars = Étoiles filantes
weather-shooting-stars-about = Là où elles tombent, elles allument les lanternes et attirent les chasseurs.
weather-rain = Pluie
weather-rain-about = Elle éteint des lanternes derrière toi, et efface ton sillage.
weather-thunder = Orage
weather-thunder-about = Après chaque grondement, un éclair te révèle où que tu sois.
weather-full-moon = Pleine lune
weather-full-moon-about = Les nouvelles flammes te révèlent plus tôt, et de plus loin.
weather-gale = Grand vent
weather-gale-about = Il te pousse vers la droite, et te freine vers la gauche.
weather-frost = Froid mordant
weather-frost-about = Les lanternes ne rechargent pas le volet, mais les cloches portent deux fois plus loin.
weather-fireflies = Lucioles
weather-fireflies-about = Leurs nuées passent, et te révèlent même sur l’eau sombre.

boat-skiff = Barque
boat-skiff-about = Celle du porte-falot, bonne en tout.
boat-punt = Plate
boat-punt-about = Lente, avec un grand volet qui ne la ralentit pas.
boat-wherry = Yole
boat-wherry-about = La plus rapide, mais son volet est petit et lent.
boat-coracle = Coracle
boat-coracle-about = Dur à toucher, et sans sillage. Les courants le ballottent, et il ne porte qu’une cloche.
boat-tub = Baquet
boat-tub-about = Gagne une cloche par nuit, et ignore les courants. Il est lent, et se voit de loin.

twist-last-boat = Dernière barque
twist-last-boat-about = Tu pars avec une seule barque, mais tu en gagnes trois fois plus souvent.
twist-heirlooms = Héritage
twist-heirlooms-about = Tu pars avec deux talismans qui vont ensemble.
twist-silent-bells = Cloches muettes
twist-silent-bells-about = Pas de cloches, mais chaque îlot éveillé te vaut une bougie.
twist-spring-tide = Grande marée
twist-spring-tide-about = Les chasseurs et toi allez tous plus vite.
twist-foul-weather = Gros temps
twist-foul-weather-about = Chaque canal a un temps rude, et un beau gain.
twist-shoals = Bancs de poissons
twist-shoals-about = Les chasseurs sont bien plus nombreux, mais plus lents.
twist-short-wick = Mèche courte
twist-short-wick-about = Les nouvelles flammes te révèlent presque aussitôt, et les lanternes comptent double.

file-is-run = c’est un morceau d’une partie inachevée, qui ne se transfère que dans une archive
