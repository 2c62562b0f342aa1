district-wick-lane = Ruelle des Mèches
district-wick-lane-hint = Allume chaque lanterne, puis rame vers la porte. L’eau éclairée te trahit.
district-bellfounders-yard = Cour des Fondeurs
district-bellfounders-yard-hint = Chaque cour n’a qu’une issue. Ferme le volet de ta lampe au retour.
district-tallow-steps = Marches du Suif
district-tallow-steps-hint = Alerté, le brochet se cambre, puis fonce tout droit. Écarte-toi.
district-bittern-beds = Joncs du Butor
district-bittern-beds-hint = Les roseaux te cachent, et le brochet ne voit pas au travers.
district-eelpie-bends = Anse de la Matelote
district-eelpie-bends-hint = Si l’anguille te perd de vue, elle suit ton sillage. Coupe-le dans les roseaux.
district-claw-holm = Île aux Pinces
district-claw-holm-hint = Le crabe garde les lanternes éteintes. Montre-toi pour l’attirer au loin.
district-pilings = Les Mille Pieux
district-pilings-hint = Les rangées de pieux sont aussi des murs. Rien ne t’atteint au travers.
district-undershot-race = Bief des Aubes
district-undershot-race-hint = Prends un courant pour semer tout le monde. Il efface aussi ton sillage.
district-millwheel = Roue du Moulin
district-millwheel-hint = Alertée, la loutre te trouve même dans le noir. Suis les grandes boucles.
district-twin-basins = Bassins Jumeaux
district-twin-basins-hint = Sors d’un côté par un tunnel, et tu reviens par l’autre.
district-heron-stairs = Perron du Héron
district-heron-stairs-hint = Quand on te voit, le héron se pose devant toi. Guette son ombre.
district-the-long-harbour = La Longue Rade
district-the-long-harbour-hint = Le port tout entier. Suis la flèche vers la lanterne éteinte la plus proche.

district-footbridge-row = Rue des Passerelles
district-footbridge-row-hint = Un pont te cache et recharge ton volet. Sur l’eau éclairée, va de pont en pont.
district-bunting-street = Rue des Fanions
district-bunting-street-hint = Passe sur une mèche pour allumer sa guirlande. La flamme attire les chasseurs.
district-fairground-cut = Canal de la Foire
district-fairground-cut-hint = Des guirlandes couvrent ton retour. Passe les mèches volet clos, allume-les à la fin.
district-duckpond-close = Clos des Canards
district-duckpond-close-hint = Mène les canetons à la porte, quatre à la fois. À la lumière, ils te trahissent.
district-grandmother-pike = Mémé Brochet
district-grandmother-pike-hint = Montre-toi dans l’axe d’un poteau à cloche. Quand elle surgit, tourne.
district-mist-meadows = Prés des Brumes
district-mist-meadows-hint = La brume te cache sur l’eau éclairée. Attends un banc, et traverse avec lui.
district-whisker-drain = Fossé des Moustaches
district-whisker-drain-hint = Allumer une lanterne près d’un silure le réveille. Il te sent alors dans le noir.
district-sleepers-fen = Marais des Dormeurs
district-sleepers-fen-hint = Passe les dormeurs volet clos, et allume les lanternes voisines en dernier.
district-moth-hollow = Creux aux Phalènes
district-moth-hollow-hint = Les phalènes éteignent les lanternes. Fonce dessus, volet ouvert, pour les chasser.
district-the-moth-queen = La Reine des Phalènes
district-the-moth-queen-hint = Elle vole vers ta lampe, et s’arrête si tu fermes le volet. Mets un filet entre vous.
district-lever-lock = Écluse du Levier
district-lever-lock-hint = Passe sur le levier pour inverser les écluses et enfermer tes poursuivants.
district-three-pounds = Les Trois Biefs
district-three-pounds-hint = Volet clos, le levier ne bouge pas. N’ouvre que pour inverser les écluses.
district-oil-wharf = Quai aux Huiles
district-oil-wharf-hint = La péniche n’avance que sur l’eau éclairée, et si tu es tout près.
district-duckling-weir = Barrage des Canetons
district-duckling-weir-hint = Monte par les lanternes, et redescends les canetons par les courants sombres.
district-the-great-wheel = La Grande Roue
district-the-great-wheel-hint = Éclaire la cour au drapeau hissé. La roue s’emballe tant qu’on te voit.
district-cockle-flats = Vasière aux Coques
district-cockle-flats-hint = À marée haute, les vasières sont des raccourcis sombres. Sors-en avant le reflux.
district-ferry-parade = Promenade du Bac
district-ferry-parade-hint = Reste près d’un bac de nuit : il te cache, même sur l’eau éclairée.
district-pilots-light = Feu du Pilote
district-pilots-light-hint = Le faisceau te révèle même sur l’eau sombre. Rame derrière lui, de pont en pont.
district-ebb-tow = Halage du Jusant
district-ebb-tow-hint = La péniche suit le chenal. Coupe par les vasières pour la devancer.
district-the-storm = La Tempête
district-the-storm-hint = Porte la flamme au grand phare. Elle te révèle dans le noir, et les éclairs aussi.
district-rat-run = Passage des Rats
district-rat-run-hint = Les rats traversent les îlots éteints. Éclaire tout le tour pour les en empêcher.
district-lamplit-vaults = Voûtes aux Lampes
district-lamplit-vaults-hint = Tout brille. Va de pont en pont volet clos, prends toutes les clés, et file.
district-pillar-hall = Salle des Piliers
district-pillar-hall-hint = Les longs murs te cachent de tous, sauf des rats, qui voient par-dessus.
district-watch-cellar = Cave du Guet
district-watch-cellar-hint = L’horloge tourne s’il fait assez clair. Garde trois caves, cède l’autre aux phalènes.
district-siphon-stairs = Escalier du Siphon
district-siphon-stairs-hint = Ouvre une voûte, réveille son dormeur, puis repasse sur le levier pour l’enfermer.
district-moth-eaten-gallery = Galerie Mitée
district-moth-eaten-gallery-hint = Ici, les phalènes t’aident. Volet clos, suis le noir qu’elles laissent.
district-powder-conduit = Conduit des Poudres
district-powder-conduit-hint = Une mèche rallume toute sa galerie. Fais ta ronde plus vite que les phalènes.
district-old-whiskers = Le Vieux Moustachu
district-old-whiskers-hint = Chaque lanterne l’agite. S’il remue, ferme ton volet jusqu’à ce qu’il s’apaise.
district-swan-mere = Étang aux Cygnes
district-swan-mere-hint = Un cygne attaque le plus proche sur l’eau éclairée. Fais que ce soit un chasseur.
district-rime-walk = Allée du Frimas
district-rime-walk-hint = Les allées sont éclairées. Attends dans le noir, et traverse avec la brume.
district-the-swannery = La Cour des Cygnes
district-the-swannery-hint = Les cygnes vident le centre de ses chasseurs. Allume-le vite, ou reviens volet clos.
district-royal-progress = Cortège Royal
district-royal-progress-hint = Les phalènes rongent la route de la péniche, et les cygnes gardent ce qui brille.
district-two-towers = Les Tours Jumelles
district-two-towers-hint = Deux faisceaux balaient l’eau. Rame près d’un bac, et aucun ne te trouvera.
district-ice-house = La Glacière
district-ice-house-hint = Les îles ne sont reliées qu’à marée haute. Les rats, eux, n’attendent pas.
district-the-queens-ducklings = Canetons de la Reine
district-the-queens-ducklings-hint = Un pont te cache du faisceau, mais pas le bout de ta file.
district-the-long-frost = Le Grand Gel
district-the-long-frost-hint = Relie chaque fontaine à l’âtre par une ligne de lumière. Isolée, la lumière gèle.

tile-quay = quai
tile-lantern = lanterne
tile-water = eau
tile-start = départ
tile-gate = porte
tile-bell = cloche
tile-burrow = terrier
tile-reeds = roseaux
tile-current-left = courant ←
tile-current-right = courant →
tile-current-up = courant ↑
tile-current-down = courant ↓
tile-catfish = silure
tile-moth = nid de phalène
tile-swan = nid de cygne
tile-rat = trou de rat
tile-shut-lock = écluse fermée
tile-open-lock = écluse ouverte
tile-lever = levier
tile-tide-flat = vasière
tile-lighthouse = phare
tile-bridge = pont
tile-fog = banc de brume
tile-ferry = bac de nuit
tile-fuse = mèche
tile-string-lantern = lampion
tile-wire = fil
tile-barge = péniche
tile-duckling = caneton
tile-key = clé
tile-watch-clock = horloge
tile-first-mark = repère 1
tile-second-mark = repère 2
tile-third-mark = repère 3
tile-boathouse = vieux hangar
tile-willow = saule creux
tile-wheel-hub = moyeu
tile-great-light = grand phare
tile-sleeper = Vieux Moustachu
tile-hearth = âtre

problem-no-start = il n’y a pas de départ
problem-no-lanterns = il n’y a aucune lanterne à allumer
problem-no-burrow = il faut aux chasseurs un terrier au bord de l’eau où va la barque
problem-no-gate-in-reach = aucune porte n’est accessible depuis le départ
problem-lanterns-out-of-reach =
    { $count ->
        [one] { $count } lanterne est inaccessible
       *[other] { $count } lanternes sont inaccessibles
    }
problem-too-many-hunters =
    { $count ->
        [one] il y a { $count } chasseur, et la limite est de { $limit }
       *[other] il y a { $count } chasseurs, et la limite est de { $limit }
    }
problem-gates-out-of-reach =
    { $count ->
        [one] { $count } porte est inaccessible
       *[other] { $count } portes sont inaccessibles
    }
problem-bells-out-of-reach =
    { $count ->
        [one] { $count } cloche est inaccessible
       *[other] { $count } cloches sont inaccessibles
    }
problem-starts-out-of-reach =
    { $count ->
        [one] { $count } départ coupé du premier
       *[other] { $count } départs coupés du premier
    }
problem-spare-starts =
    { $count ->
        [one] { $count } départ de trop pour quatre joueurs
       *[other] { $count } départs de trop pour quatre joueurs
    }
problem-sealed-burrows =
    { $count ->
        [one] { $count } terrier sans issue vers la barque
       *[other] { $count } terriers sans issue vers la barque
    }
problem-burrows-beside-start =
    { $count ->
        [one] { $count } terrier tout près du départ
       *[other] { $count } terriers tout près du départ
    }
problem-hunters-in-corridor = l’eau forme un seul couloir, sans moyen d’éviter un chasseur : ajoute une boucle ou une cloche

problem-no-room-for-hunters = aucun chasseur ajouté : l’eau forme un seul couloir, sans moyen de les éviter
problem-locks-without-lever = une écluse n’a aucun levier accessible : ajoutes-en un, noté /
problem-levers-without-lock = un levier n’a aucune écluse à manœuvrer : ajoutes-en une, notée L ou J
problem-fuses-without-string = une mèche n’a ni lampion ni fil à côté d’elle
problem-catfish-never-wakes = un silure ne peut pas se réveiller : aucune lanterne voisine n’est accessible
problem-too-many = il y a plus de { $limit } cases de ce type : { $cell }
problem-mixed-goals = un quartier n’a qu’une mission : des canetons, des clés, une péniche, une horloge ou une pièce maîtresse
problem-goal-needs-gate = il faut à la péniche ou aux canetons une porte où aller
problem-barge-has-no-way = la péniche ne peut atteindre aucune porte : roseaux, ponts, vasières et courants l’arrêtent
problem-goal-out-of-reach = un caneton, une clé ou un repère de finale est hors de portée de la barque
problem-vigil-without-moths = rien n’éteindra la lumière de cette veille : ajoute un nid de phalène, noté M
problem-no-marks = il faut à la finale un repère par phase, et il manque le repère { $mark }
problem-marks-without-set-piece = les repères 1, 2 et 3 ne servent à rien sans la pièce maîtresse d’une finale
problem-no-room-for-wheel = il faut à la roue deux cases d’eau tout autour de son moyeu
problem-added-start = le départ manquait, il a été ajouté
problem-added-burrows =
    { $count ->
        [one] aucun terrier utilisable : { $count } terrier ajouté
       *[other] aucun terrier utilisable : { $count } terriers ajoutés
    }
problem-added-lanterns =
    { $count ->
        [one] { $count } lanterne posée sur l’eau accessible
       *[other] { $count } lanternes posées sur l’eau accessible
    }
problem-added-hunters =
    { $count ->
        [one] aucun chasseur indiqué : { $count } chasseur ajouté
       *[other] aucun chasseur indiqué : { $count } chasseurs ajoutés
    }
problem-added-par = aucun objectif indiqué : il est fixé à { $seconds } s
