### The story. On the longest night a gale has put out every lantern, and the fishing fleet steers home by the
### glow of the town. The player is the lamplighter's apprentice, of no stated gender. The tone is warm and dry.

## The opening's two captions. Each is shown for six seconds.

opening-fleet = It is the longest night, and the fishing fleet steers home by the glow of the town.
opening-task = A gale has put out every lantern. Light them again before dawn, and bring the fleet home.

## One person speaks for each ward. Names may be adapted or transliterated. Tansy, Bettany and Isaude are female.

folk-tansy = Mother Tansy
folk-tansy-about = The town's lamplighter, until she hurt her rowing arm. You are her apprentice.
folk-osk = Osk Withy
folk-osk-about = A reed-cutter, who knows where everything in the marsh sleeps.
folk-bettany = Bettany Quern
folk-bettany-about = A miller, who trusts anything that has a lever.
folk-marl = Captain Marl
folk-marl-about = The harbourmaster, who will not sit down until the fleet is in.
folk-dob = Dob Plumb
folk-dob-about = The keeper of the wells, who would like you to be quieter.
folk-isaude = Queen Isaude
folk-isaude-about = She is nine years old, and it is long past her bedtime.

## Mother Tansy, after each district of the ward.

story-wick-lane = That is one lane. The fleet needs a whole town to steer by, so keep your oars wet.
story-bellfounders-yard = You shade a lamp as if you were born to it. It took me a winter.
story-footbridge-row = I used to eat my supper under those bridges. Nobody ever found me.
story-tallow-steps = That pike has had two of my oars. I am glad that it did not get yours.
story-bunting-street = My own mother strung those lines. One spark, and the whole street wakes.
story-fairground-cut = Light it last and leave it burning. You are thinking like a lamplighter.
story-duckpond-close = All home, and not a feather wet. Well, no wetter than usual.
story-grandmother-pike = Forty years I have rowed round her, and you rang her like a dinner bell!

## Osk Withy, after each district of the ward.

story-bittern-beds = Reeds keep secrets. That is why I like them better than people.
story-eelpie-bends = An eel never forgets a wake. It forgets everything else, mind.
story-mist-meadows = The mist goes where it likes. You were wise to like the same places.
story-whisker-drain = He had been asleep since harvest. He will be cross until spring.
story-claw-holm = A crab will guard anything, so long as nobody else wants it lit.
story-sleepers-fen = Not a snore out of place. I could not have crept by better myself.
story-moth-hollow = They mean no harm, the moths. They just love a thing until it goes out.
story-the-moth-queen = There, in my best net. I will let her go at dawn, when there is light to spare.

## Bettany Quern, after each district of the ward.

story-lever-lock = One lever, two gates, no argument. I wish that my brothers worked so well.
story-pilings = I drove half of those piles myself. The straight half.
story-three-pounds = You left my levers as you found them. You may come again.
story-undershot-race = Never fight the race. Find out where it is going, and want to go there.
story-oil-wharf = Forty barrels of lamp oil, and not a drop spilt. That will keep the harbour burning.
story-duckling-weir = Every spring they go over the weir, and every spring they look surprised.
story-millwheel = That otter knows my mill better than I do, and pays less rent.
story-the-great-wheel = She has not turned so sweetly since my grandfather's day. Go on, the harbour needs you.

## Captain Marl, after each district of the ward.

story-cockle-flats = The tide keeps better time than my watch. I have stopped winding it.
story-twin-basins = In at one end and out at the other. I do not ask how; I only collect the toll.
story-ferry-parade = The night ferry has never carried a lamp, or been late. Nobody knows who steers.
story-heron-stairs = That heron has inspected every boat in my harbour, and passed none.
story-pilots-light = A light to bring ships home, and all it did was point at you. My apologies.
story-ebb-tow = You cut across the flats like a smuggler. I shall pretend that I was asleep.
story-the-long-harbour = I can see their masthead lamps now, far out. They are turning towards us.
story-the-storm = The great light is burning! But the bar is tricky, and they will need the whole hill lit.

## Dob Plumb, after each district of the ward.

story-rat-run = Softly, please. Everything echoes down here, and the rats take it personally.
story-lamplit-vaults = Who left all these lamps on? No, do not answer. Just go quietly.
story-pillar-hall = Three hundred pillars. I count them when I cannot sleep, and the rats help.
story-watch-cellar = The watch is kept, and the clock has stopped ticking. Bliss.
story-siphon-stairs = A door between you and trouble. That is all that I have ever asked of life.
story-moth-eaten-gallery = They ate a road for you. I have had worse neighbours than moths.
story-powder-conduit = All that fizzing! But the light is going up the well shafts, so I forgive you.
story-old-whiskers = He is settled again. You may breathe now. Not like that.

## Queen Isaude, after each district of the ward.

story-swan-mere = The swans belong to me, but nobody has told them.
story-rime-walk = I am not supposed to be up. If anybody asks, I am a statue.
story-the-swannery = They chased everyone! It was much better than lessons.
story-royal-progress = That was my birthday barge. I am lending it to the town, because I am gracious.
story-two-towers = I can see both towers from my bed. I wave, but they only go round.
story-ice-house = That is where we keep the summer's ices. You may have one in June.
story-the-queens-ducklings = They all have titles. The small one is Admiral of the Fleet.
story-the-long-frost = Look at the fountains! And look, past the wall: sails, dozens of them!

## After each crossing. The speakers are Osk, Bettany, Marl, Dob, Isaude, and at last Tansy.

story-after-chandlers = So you are Tansy's apprentice. Mind the marsh: half of it is asleep, and the rest is hungry.
story-after-marsh = You came through that fog? Good. My mills have stood idle since the gale, and I hate idle.
story-after-mills = Welcome to the harbour. Thirty boats are out there, and I mean to count thirty in.
story-after-harbour = Hush. You are under the town now. Light these vaults, and every well will shine like a lamp.
story-after-cisterns = You are late. I have been looking out of this window for hours. Come and light my gardens.
story-after-gardens = Thirty boats, and thirty home. Hang up your oars, lamplighter. You are nobody's apprentice now.
