opening-fleet = Es la noche más larga, y la flota pesquera vuelve guiada por la luz de la ciudad.
opening-task = Un vendaval apagó todos los faroles. Enciéndelos antes del alba y trae la flota a casa.

folk-tansy = Doña Artemisa
folk-tansy-about = Era la farolera de la ciudad, hasta que se lastimó el brazo de remar. Te enseña el oficio.
folk-osk = Osk Mimbre
folk-osk-about = Un cortador de juncos, que sabe dónde duerme cada bicho de la marisma.
folk-bettany = Betania Tolva
folk-bettany-about = Una molinera, que se fía de todo lo que tenga palanca.
folk-marl = Capitán Marl
folk-marl-about = El capitán del puerto, que no piensa sentarse hasta que vuelva la flota.
folk-dob = Dob Plomada
folk-dob-about = El guardián de los pozos, que te agradecería un poco de silencio.
folk-isaude = Reina Isaude
folk-isaude-about = Tiene nueve años, y hace mucho que debería estar en la cama.

story-wick-lane = Ya va un callejón. La flota necesita una ciudad entera para guiarse, así que no dejes secar los remos.
story-bellfounders-yard = Tapas la lámpara como si lo hicieras desde la cuna. A mí me llevó un invierno.
story-footbridge-row = Yo solía cenar bajo esos puentes. Nunca me encontró nadie.
story-tallow-steps = Ese lucio ya se quedó con dos remos míos. Me alegra que conserves los tuyos.
story-bunting-street = Esas guirnaldas las colgó mi madre. Una chispa, y despierta toda la calle.
story-fairground-cut = Encender al final y dejar que arda. Ya piensas como la gente del oficio.
story-duckpond-close = Todos en casa, y sin una pluma mojada. Bueno, no más que de costumbre.
story-grandmother-pike = ¡Cuarenta años esquivándola, y llegas tú y la usas de badajo!

story-bittern-beds = Los juncos guardan secretos. Por eso me caen mejor que la gente.
story-eelpie-bends = Una anguila nunca olvida una estela. Eso sí, olvida todo lo demás.
story-mist-meadows = La niebla va adonde le gusta. Hiciste bien en tener los mismos gustos.
story-whisker-drain = Dormía desde la cosecha. El mal humor le va a durar hasta la primavera.
story-claw-holm = Un cangrejo vigila lo que sea, con tal de que nadie quiera encenderlo.
story-sleepers-fen = Ni un ronquido fuera de sitio. Yo mismo no habría pasado con más sigilo.
story-moth-hollow = No tienen maldad, las polillas. Es solo que quieren tanto las cosas que las apagan.
story-the-moth-queen = Ahí está, en mi mejor red. La soltaré al alba, cuando haya luz de sobra.

story-lever-lock = Una palanca, dos compuertas y ni una queja. Ojalá mis hermanos trabajaran así.
story-pilings = La mitad de esas estacas las clavé yo. Las que están derechas.
story-three-pounds = Dejaste mis palancas como estaban. Puedes volver cuando quieras.
story-undershot-race = Nunca luches con la acequia. Averigua adónde va, y que te den ganas de ir allí.
story-oil-wharf = Cuarenta barriles de aceite, y ni una gota derramada. Con eso hay luz para todo el puerto.
story-duckling-weir = Cada primavera se caen por la presa, y cada primavera se quedan pasmados.
story-millwheel = Esa nutria conoce mi molino mejor que yo, y paga menos alquiler.
story-the-great-wheel = No giraba tan suave desde los tiempos de mi abuelo. Anda, que el puerto te necesita.

story-cockle-flats = La marea es más puntual que mi reloj. Ya ni le doy cuerda.
story-twin-basins = Se entra por un lado y se sale por el otro. No pregunto cómo; yo solo cobro el peaje.
story-ferry-parade = La balsa nocturna jamás llevó lámpara ni llegó tarde. Nadie sabe quién va al timón.
story-heron-stairs = Esa garza ha inspeccionado todos los barcos de mi puerto, y no ha aprobado ninguno.
story-pilots-light = Una luz para guiar a los barcos, y no hizo más que señalarte. Mis disculpas.
story-ebb-tow = Atajas por los bajíos como un contrabandista. Diré que estaba dormido.
story-the-long-harbour = Ya veo las luces de sus mástiles, allá lejos. Están virando hacia nosotros.
story-the-storm = ¡Ya brilla el gran faro! Pero la bocana es traicionera, y les hará falta luz en toda la colina.

story-rat-run = Más bajo, por favor. Aquí todo retumba, y las ratas se dan por aludidas.
story-lamplit-vaults = ¿Quién dejó tanta lámpara encendida? No, no contestes. Vete sin hacer ruido.
story-pillar-hall = Trescientos pilares. Los cuento cuando no puedo dormir, y las ratas me ayudan.
story-watch-cellar = Acabó la guardia, y el reloj ya no hace tictac. Qué delicia.
story-siphon-stairs = Una puerta entre uno y los problemas. Nunca le he pedido otra cosa a la vida.
story-moth-eaten-gallery = Te abrieron camino a mordiscos. He tenido vecinas peores que las polillas.
story-powder-conduit = ¡Cuánto chisporroteo! Pero la luz ya sube por los pozos, así que te perdono.
story-old-whiskers = Ya se calmó. Ahora puedes respirar. Así no.

story-swan-mere = Los cisnes son míos, pero nadie se lo ha dicho.
story-rime-walk = No debería estar levantada. Si alguien pregunta, soy una estatua.
story-the-swannery = ¡Persiguieron a todo el mundo! Fue mucho mejor que las clases.
story-royal-progress = Esa era mi gabarra de cumpleaños. Se la presto a la ciudad, porque soy magnánima.
story-two-towers = Desde mi cama se ven las dos torres. Yo las saludo, pero ellas solo dan vueltas.
story-ice-house = Ahí guardamos los helados del verano. Podrás tomar uno en junio.
story-the-queens-ducklings = Todos tienen título. El chiquitín es almirante de la flota.
story-the-long-frost = ¡Mira las fuentes! Y mira, detrás del muro: ¡veleros, docenas de veleros!

story-after-chandlers = Conque a ti te enseña Artemisa. Ojo con la marisma: la mitad duerme, y el resto tiene hambre.
story-after-marsh = ¿Cruzaste esa niebla? Bien. Mis molinos están ociosos desde el vendaval, y detesto el ocio.
story-after-mills = Ya estás en el puerto. Hay treinta barcos ahí fuera, y pienso contar treinta de vuelta.
story-after-harbour = Chist. Estás bajo la ciudad. Ilumina estas bóvedas, y cada pozo brillará como una lámpara.
story-after-cisterns = Llegas tarde. Llevo horas mirando por esta ventana. Ven a iluminar mis jardines.
story-after-gardens = Treinta barcos, y los treinta en casa. Cuelga los remos, colega. Ya no tengo nada que enseñarte.
