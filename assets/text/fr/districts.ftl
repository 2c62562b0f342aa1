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
