opening-fleet = In der längsten Nacht weist der Schein der Stadt der Fischerflotte den Heimweg.
opening-task = Ein Sturm hat alle Laternen gelöscht. Zünde sie an, eh es tagt, und hol die Flotte heim.

folk-tansy = Mutter Tansy
folk-tansy-about = Die Lampenwartin der Stadt, bis sie sich den Ruderarm verletzte. Du gehst bei ihr in die Lehre.
folk-osk = Osk Weidner
folk-osk-about = Ein Schilfschneider, der von allem im Moor weiß, wo es schläft.
folk-bettany = Bettany Querner
folk-bettany-about = Eine Müllerin, die allem traut, was einen Hebel hat.
folk-marl = Kapitän Marl
folk-marl-about = Der Hafenmeister, der sich nicht setzt, bevor die Flotte drin ist.
folk-dob = Dob Senkblei
folk-dob-about = Der Brunnenmeister, der dich gern etwas leiser hätte.
folk-isaude = Königin Isaude
folk-isaude-about = Sie ist neun Jahre alt und müsste längst im Bett sein.

story-wick-lane = Das wäre eine Gasse. Die Flotte braucht eine ganze Stadt, also halt die Ruder nass.
story-bellfounders-yard = Du blendest ab, als hättest du nie anderes getan. Mich hat das einen Winter gekostet.
story-footbridge-row = Unter diesen Brücken habe ich früher zu Abend gegessen. Gefunden hat mich nie einer.
story-tallow-steps = Der Hecht hat schon zwei Ruder von mir. Schön, dass er deine nicht gekriegt hat.
story-bunting-street = Die Girlanden hat noch meine Mutter gespannt. Ein Funke, und die ganze Straße ist wach.
story-fairground-cut = Zuletzt anzünden und brennen lassen. Du denkst schon wie eine alte Lampenwartin.
story-duckpond-close = Alle daheim, und keine Feder nass. Nun ja, nicht nasser als sonst.
story-grandmother-pike = Vierzig Jahre rudere ich um sie herum, und du läutest mit ihr zum Essen!

story-bittern-beds = Schilf kann schweigen. Darum mag ich es lieber als Leute.
story-eelpie-bends = Ein Aal vergisst nie eine Kielspur. Alles andere schon.
story-mist-meadows = Der Nebel zieht, wohin er will. Klug von dir, auch dahin zu wollen.
story-whisker-drain = Der hat seit der Ernte geschlafen. Jetzt grollt er bis zum Frühjahr.
story-claw-holm = Eine Krabbe bewacht alles, solange es nur keiner anzünden will.
story-sleepers-fen = Kein Schnarcher aus dem Takt. Besser wäre ich auch nicht vorbeigeschlichen.
story-moth-hollow = Sie meinen es nicht böse, die Motten. Sie lieben ein Ding nur, bis es ausgeht.
story-the-moth-queen = Da hängt sie, in meinem besten Netz. Am Morgen lass ich sie frei, dann ist Licht übrig.

story-lever-lock = Ein Hebel, zwei Tore, keine Widerrede. Wenn meine Brüder nur so arbeiten würden.
story-pilings = Die Hälfte der Pfähle habe ich selbst gerammt. Die, die gerade stehen.
story-three-pounds = Du hast meine Hebel hinterlassen, wie sie waren. Du darfst wiederkommen.
story-undershot-race = Kämpf nie gegen den Mühlgraben. Finde heraus, wohin er will, und will da auch hin.
story-oil-wharf = Vierzig Fass Lampenöl, und kein Tropfen daneben. Damit bleibt der Hafen hell.
story-duckling-weir = Jedes Frühjahr purzeln sie übers Wehr, und jedes Frühjahr wundern sie sich.
story-millwheel = Der Otter kennt meine Mühle besser als ich und zahlt weniger Pacht.
story-the-great-wheel = So rund lief es seit Großvaters Tagen nicht. Nun fahr, der Hafen braucht dich.

story-cockle-flats = Die Gezeiten gehen genauer als meine Uhr. Ich ziehe sie gar nicht mehr auf.
story-twin-basins = Am einen Ende rein, am anderen raus. Ich frage nicht, wie; ich kassiere nur den Zoll.
story-ferry-parade = Die Nachtfähre hatte noch nie eine Lampe oder Verspätung. Wer steuert, weiß keiner.
story-heron-stairs = Der Reiher hat jedes Boot in meinem Hafen geprüft. Bestanden hat keines.
story-pilots-light = Ein Licht, das Schiffe heimholen soll, und es zeigt bloß auf dich. Verzeihung.
story-ebb-tow = Übers Watt wie die Schmuggler! Ich werde so tun, als hätte ich geschlafen.
story-the-long-harbour = Jetzt sehe ich ihre Topplichter, weit draußen. Sie drehen auf uns zu.
story-the-storm = Das Leuchtfeuer brennt! Doch die Sandbank ist tückisch: Der ganze Hügel muss leuchten.

story-rat-run = Leise, bitte. Hier unten hallt alles, und die Ratten nehmen das persönlich.
story-lamplit-vaults = Wer hat all die Lampen angelassen? Nein, nicht antworten. Geh einfach leise.
story-pillar-hall = Dreihundert Säulen. Ich zähle sie, wenn ich nicht schlafen kann, und die Ratten helfen.
story-watch-cellar = Die Wache ist gehalten, und die Uhr tickt nicht mehr. Herrlich.
story-siphon-stairs = Eine Tür zwischen mir und dem Ärger. Mehr habe ich vom Leben nie verlangt.
story-moth-eaten-gallery = Sie haben dir einen Weg gefressen. Ich hatte schon schlimmere Nachbarn als Motten.
story-powder-conduit = Dieses Gezische! Aber das Licht steigt die Brunnenschächte hinauf, also verzeihe ich dir.
story-old-whiskers = Er hat sich beruhigt. Du darfst jetzt atmen. Nicht so.

story-swan-mere = Die Schwäne gehören mir, aber das hat ihnen keiner gesagt.
story-rime-walk = Ich darf gar nicht mehr auf sein. Falls jemand fragt: Ich bin eine Statue.
story-the-swannery = Sie haben alle gejagt! Das war viel besser als Unterricht.
story-royal-progress = Das war meine Geburtstagsschute. Ich leihe sie der Stadt, denn ich bin huldvoll.
story-two-towers = Vom Bett aus sehe ich beide Türme. Ich winke, aber sie drehen sich bloß.
story-ice-house = Da heben wir das Eis für den Sommer auf. Im Juni darfst du eins haben.
story-the-queens-ducklings = Sie haben alle Titel. Das kleine ist Admiral der Flotte.
story-the-long-frost = Sieh nur, die Fontänen! Und da, hinter der Mauer: Segel, Dutzende!

story-after-chandlers = Du lernst also bei Tansy. Gib acht im Moor: Die Hälfte schläft, und der Rest hat Hunger.
story-after-marsh = Durch den Nebel? Gut. Meine Mühlen stehen seit dem Sturm still, und ich hasse Stillstand.
story-after-mills = Willkommen im Hafen. Dreißig Boote sind draußen, und dreißig will ich einlaufen sehen.
story-after-harbour = Pst. Du bist jetzt unter der Stadt. Erleuchte die Gewölbe, und jeder Brunnen wird zur Lampe.
story-after-cisterns = Du kommst spät. Ich schaue seit Stunden aus dem Fenster. Komm, erleuchte meine Gärten.
story-after-gardens = Dreißig Boote, und alle dreißig daheim. Häng die Ruder auf. Deine Lehrzeit ist vorbei.
