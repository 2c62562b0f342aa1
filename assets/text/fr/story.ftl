opening-fleet = C’est la nuit la plus longue, et la flotte de pêche rentre à la lueur de la ville.
opening-task = Une bourrasque a soufflé les lanternes. Rallume-les avant l’aube, et ramène la flotte.

folk-tansy = Mère Tanaisie
folk-tansy-about = Porte-falot de la ville, jusqu’à ce qu’elle se blesse au bras. Elle t’apprend le métier.
folk-osk = Osk Losier
folk-osk-about = Un coupeur de roseaux, qui sait où dort chaque bête du marais.
folk-bettany = Bettany Lameule
folk-bettany-about = Une meunière, qui se fie à tout ce qui a un levier.
folk-marl = Capitaine Marl
folk-marl-about = Le maître du port, qui refuse de s’asseoir avant le retour de la flotte.
folk-dob = Dob Daplomb
folk-dob-about = Le gardien des puits, qui aimerait que tu fasses moins de bruit.
folk-isaude = Reine Isaude
folk-isaude-about = Elle a neuf ans, et devrait être au lit depuis longtemps.

story-wick-lane = Et d’une ruelle. Il faut toute une ville pour guider la flotte, alors ne laisse pas sécher tes rames.
story-bellfounders-yard = Tu manies le volet comme si tu avais fait ça toute ta vie. Il m’a fallu un hiver.
story-footbridge-row = Autrefois, je soupais sous ces ponts. On ne m’y a jamais trouvée.
story-tallow-steps = Ce brochet m’a déjà croqué deux rames. Contente qu’il n’ait pas eu les tiennes.
story-bunting-street = C’est ma mère qui a tendu ces fils. Une étincelle, et toute la rue s’éveille.
story-fairground-cut = Allumer en dernier, et laisser brûler. Tu commences à penser en porte-falot.
story-duckpond-close = Tous rentrés, et pas une plume mouillée. Enfin, pas plus que d’habitude.
story-grandmother-pike = Quarante ans que je la contourne, et toi, tu lui sonnes les cloches !

story-bittern-beds = Les roseaux savent garder un secret. Voilà pourquoi je les préfère aux gens.
story-eelpie-bends = Une anguille n’oublie jamais un sillage. Elle oublie tout le reste, remarque.
story-mist-meadows = La brume va où ça lui plaît. Tu as bien fait d’avoir les mêmes goûts.
story-whisker-drain = Il dormait depuis la moisson. Il va bouder jusqu’au printemps.
story-claw-holm = Un crabe garderait n’importe quoi, pourvu que personne ne veuille l’allumer.
story-sleepers-fen = Pas un ronflement de travers. Je ne me serais pas mieux faufilé.
story-moth-hollow = Elles ne pensent pas à mal, les phalènes. Elles aiment si fort que ça s’éteint, voilà tout.
story-the-moth-queen = La voilà dans mon meilleur filet. Je la relâcherai à l’aube, quand il y aura de la lumière à revendre.

story-lever-lock = Un levier, deux écluses, pas de discussion. Si seulement mes frères travaillaient comme ça.
story-pilings = J’ai planté la moitié de ces pieux moi-même. Ceux qui sont droits.
story-three-pounds = Tu as laissé mes leviers comme tu les as trouvés. Tu pourras revenir.
story-undershot-race = Ne lutte jamais contre le courant. Regarde où il va, et aie envie d’y aller.
story-oil-wharf = Quarante barils d’huile, et pas une goutte perdue. De quoi faire briller tout le port.
story-duckling-weir = Chaque printemps ils dévalent le barrage, et chaque printemps ça les étonne.
story-millwheel = Cette loutre connaît mon moulin mieux que moi, et paie moins de loyer.
story-the-great-wheel = Elle n’avait pas tourné si rond depuis mon grand-père. Allez, file, le port t’attend.

story-cockle-flats = La marée est plus ponctuelle que ma montre. J’ai cessé de la remonter.
story-twin-basins = On entre par un bout, on sort par l’autre. Je ne demande pas comment : j’encaisse le péage.
story-ferry-parade = Le bac de nuit n’a jamais eu de lampe, ni de retard. Nul ne sait qui tient la barre.
story-heron-stairs = Ce héron a inspecté tous les bateaux de mon port, et n’en a approuvé aucun.
story-pilots-light = Un feu pour guider les navires, et il n’a su que te montrer du doigt. Toutes mes excuses.
story-ebb-tow = Couper par les vasières, c’est un tour de contrebandier. Disons que je dormais.
story-the-long-harbour = Je vois leurs feux de mât, tout au large. Ils mettent le cap sur nous.
story-the-storm = Le grand phare brille ! Mais la passe est traître : il leur faudra toute la colline éclairée.

story-rat-run = Doucement, je te prie. Tout résonne ici, et les rats le prennent pour eux.
story-lamplit-vaults = Qui a laissé toutes ces lampes allumées ? Non, ne réponds pas. Pars sans bruit.
story-pillar-hall = Trois cents piliers. Je les compte quand je ne dors pas, et les rats m’aident.
story-watch-cellar = La veille est finie, et l’horloge a cessé son tic-tac. Quel bonheur.
story-siphon-stairs = Une porte entre soi et les ennuis. Je n’ai jamais rien demandé d’autre à la vie.
story-moth-eaten-gallery = Elles t’ont grignoté un chemin. J’ai connu pires voisines que les phalènes.
story-powder-conduit = Tous ces grésillements ! Mais la lumière monte dans les puits, alors je te pardonne.
story-old-whiskers = Il s’est rendormi. Tu peux respirer. Pas comme ça.

story-swan-mere = Les cygnes sont à moi, mais personne ne le leur a dit.
story-rime-walk = Je ne suis pas censée être debout. Si on te demande, je suis une statue.
story-the-swannery = Ils ont couru après tout le monde ! C’était bien mieux que mes leçons.
story-royal-progress = C’était ma péniche d’anniversaire. Je la prête à la ville, parce que je suis magnanime.
story-two-towers = Je vois les deux tours de mon lit. Je leur fais coucou, mais elles ne font que tourner.
story-ice-house = C’est là qu’on garde les sorbets de l’été. Tu pourras en avoir un en juin.
story-the-queens-ducklings = Ils ont tous un titre. Le petit est grand amiral de la flotte.
story-the-long-frost = Regarde les fontaines ! Et là, derrière le mur : des voiles, des dizaines de voiles !

story-after-chandlers = C’est donc toi, l’élève de Tanaisie. Gare au marais : une moitié dort, et l’autre a faim.
story-after-marsh = Tu as traversé cette brume ? Bien. Mes moulins chôment depuis la bourrasque, et j’ai horreur de ça.
story-after-mills = Bienvenue au port. Trente bateaux sont en mer, et j’entends en compter trente à quai.
story-after-harbour = Chut. Te voilà sous la ville. Éclaire ces voûtes, et chaque puits brillera comme une lampe.
story-after-cisterns = Tu es en retard. Ça fait des heures que je guette à la fenêtre. Viens éclairer mes jardins.
story-after-gardens = Trente bateaux partis, trente rentrés. Range tes rames, porte-falot. Je n’ai plus rien à t’apprendre.
