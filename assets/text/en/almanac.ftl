### The almanac: a book of the rules, of what the player has met, and of feats.

almanac = Almanac
# The label of the control that turns from one part of the book to the next.
almanac-chapter = Chapter
# The parts. About eighteen letters.
almanac-here = In this district
almanac-rules = Rules
almanac-creatures = Creatures
# Works are things built on a canal, such as locks.
almanac-waters = Water and works
almanac-goals = Goals
almanac-folk = Townsfolk
almanac-feats = Feats
almanac-unmet = Still to meet: { $count }
almanac-feats-earned = Earned: { $count } of { $all }
# For a screen reader, and beside a feat that has been earned.
almanac-earned = earned

## The rules.

almanac-light = Light and dark
almanac-light-about = Row past a lantern to light it. Its water is safe for a moment, and then shows you to every hunter nearby. Dark water hides you.
almanac-moods = Moods
almanac-moods-about = A drowsy hunter is slow. One that sees you is roused, and faster than you. Break its sight, and it searches for a while and settles.
almanac-shade = The shade
almanac-shade-about = Hold it to cross lit water unseen. You light nothing meanwhile, and on lit water it runs down. Each lantern gives some back.
almanac-candle = Candles
almanac-candle-about = Set one adrift, and hunters go for it instead of you. Waking four blocks of houses earns another.
almanac-bell = Bells
almanac-bell-about = A ring dazes the hunters that it reaches. Bump a dazed one to send it home.
almanac-gate = The run for the gate
almanac-gate-about = When your work is done the bells wake everything, and your shade is filled. The sooner you reach the gate, the more it pays.
almanac-stamps = Stamps
almanac-stamps-about = Each district has four: cleared, never capsized, under par, and unseen, for rousing nobody. Stamps open the side canals.
almanac-crossing = Crossings
almanac-crossing-about = The launch keeps its way, and each edge leads to the other. Gather enough lanterns for a bell, and all of them for a boat.

## The creatures, whose names are in town.ftl.

almanac-carp = It dozes until your light rouses it, and has no trick. Break its sight, and turn off.
almanac-pike = It sees down a straight, coils, and charges to the wall. Step aside. It cannot see through reeds.
almanac-eel = When it loses sight of you it follows your wake, shaded or not. Reeds and currents cut the wake.
almanac-crab = It dozes among the dark lanterns, so it ends up guarding the last. Lure it off with a candle, or show yourself.
almanac-otter = While it searches it often finds you, even in the dark. Keep to long loops, or ring a bell.
almanac-heron = When you are seen it drops in your path, and its shadow marks the place. Change your route, or scare it off with a bell.
almanac-catfish = It blocks its canal until a lantern beside it is lit. Awake, it feels you nearby even in the dark, but you can outrow it unshaded.
almanac-moth = It puts out your lanterns, but does you no harm, and the dark that it leaves will hide you. Row into it with your lamp open to scatter it.
almanac-swan = It goes for whatever is nearest on lit water. Leave a hunter in the light, and the swan sends it home.
almanac-rat = It sees over roofs, and crouches before it runs across the quay. It never crosses a block whose windows are lit.
almanac-old-pike = She rises only when you are seen, and charges the length of your straight. No bell dazes her.

## Water, works and goals. Each explanation is also shown as a hint, in one line of at most ninety letters.

almanac-reeds = Reeds
almanac-reeds-about = Reeds hide you, cut your wake and block the sight of a pike.
almanac-current = Currents
almanac-current-about = A current speeds whatever swims with it, and cuts your wake.
almanac-bridge = Bridges
almanac-bridge-about = A bridge hides you from everything, and fills your shade.
almanac-string = Lantern strings
almanac-string-about = Pass a fuse unshaded to light its string. Hunters follow the flame.
almanac-fog = Fog
almanac-fog-about = Nothing sees you inside a bank of fog, even on lit water.
almanac-lock = Locks
almanac-lock-about = Pass a lever to swap the locks, or shade your lamp to leave them.
almanac-tide = Tide flats
almanac-tide-about = Flats are dark water at high tide. The ebb strands whatever is on them.
almanac-ferry = The night ferry
almanac-ferry-about = Keep beside the ferry, and nothing sees you.
almanac-beam = Lighthouses
almanac-beam-about = The beam shows you even on dark water. Shade, or get under cover.
almanac-piles = Piles
almanac-piles-about = A row of piles is a wall. Nothing swims or reaches through it.
almanac-culvert = Culverts
almanac-culvert-about = Leave by one edge of the town, and you come in at the other.
almanac-escort = The oil barge
almanac-escort-about = It moves only on lit water, and only while you are near. Bring it to the gate.
almanac-ducklings = Ducklings
almanac-ducklings-about = Lead them to the gate. They follow only an open lamp, and can be seen too.
almanac-slip-out = Slipping out
almanac-slip-out-about = The town is lit already. Take every key, and reach the gate.
almanac-vigil = The vigil
almanac-vigil-about = The clock runs only while enough is lit. Keep it so, whatever the moths do.
almanac-bell-posts = Bell posts
almanac-bell-posts-about = Be seen on a straight that ends at a post, and Grandmother Pike will ram it.
almanac-nets = The Moth Queen
almanac-nets-about = She flies to your lamp, and stops when you shade it. Lead her into the nets.
almanac-wheel = The great wheel
almanac-wheel-about = It turns the way into each yard: slowly by itself, and fast while you are seen.
almanac-storm = The storm
almanac-storm-about = A carried flame shows you on dark water. Lightning shows everything.
almanac-sleeper = Old Whiskers
almanac-sleeper-about = Each lantern stirs him, and the dark settles him. If he wakes, all come running.
almanac-frost = The long frost
almanac-frost-about = Only light that is joined to the hearth stays lit. Join the fountains to it.

## Feats. A name is a playful title, and may be translated freely.

feat-earned = Feat: { $feat }
feat-first-light = First light
feat-first-light-about = Clear a district of the voyage.
feat-chandlers = Rung out
feat-chandlers-about = Beat Grandmother Pike.
feat-marsh = Netted
feat-marsh-about = Beat the Moth Queen.
feat-mills = Full circle
feat-mills-about = Light the yards of the great wheel.
feat-harbour = Weathered
feat-harbour-about = Light the great light in the storm.
feat-cisterns = On tiptoe
feat-cisterns-about = Light the vaults of Old Whiskers.
feat-gardens = The thaw
feat-gardens-about = End the long frost.
feat-backwater = Backwater
feat-backwater-about = Clear a side canal.
feat-whole-town = No dark corner
feat-whole-town-about = Clear every district, side canals too.
feat-four-stamps = Four at a stroke
feat-four-stamps-about = Earn all four stamps in one visit.
feat-fifty-stamps = Collector
feat-fifty-stamps-about = Hold 50 stamps.
feat-many-stamps = Inky fingers
feat-many-stamps-about = Hold 120 stamps.
feat-every-stamp = Master lamplighter
feat-every-stamp-about = Hold every stamp.
feat-rumour = Only a rumour
feat-rumour-about = Earn the Unseen stamp in ten districts.
feat-thousand = A thousand flames
feat-thousand-about = Light 1,000 lanterns in all.
feat-ten-thousand = Seen from the sea
feat-ten-thousand-about = Light 10,000 lanterns in all.
feat-streak = Unbroken
feat-streak-about = Light 120 lanterns in one streak.
feat-peal = A full peal
feat-peal-about = Send three hunters home on one ring.
feat-near-misses = By a whisker
feat-near-misses-about = Clear a district with eight near misses.
feat-music-box = Beachcomber
feat-music-box-about = Catch the music box.
feat-bare-lamp = Bare lamp
feat-bare-lamp-about = Clear a district beyond the first ward without the shade.
feat-candles = Chandler's friend
feat-candles-about = Set three candles in one district.
feat-last-boat = Bailing out
feat-last-boat-about = Clear a district in your last boat.
feat-gate-dash = Well planned
feat-gate-dash-about = Reach the gate within two seconds of its opening.
feat-crossing = Clean sweep
feat-crossing-about = Gather every lantern in a crossing.
feat-brood = Mother duck
feat-brood-about = Bring the ducklings home without losing one.
feat-vigil = Steady watch
feat-vigil-about = Keep a vigil without once falling below the mark.
feat-sleeper = Let him lie
feat-sleeper-about = Light the vaults without waking Old Whiskers.
feat-swan = Friends in high places
feat-swan-about = Have swans send five hunters home in one district.
feat-moths = Shoo!
feat-moths-about = Scatter eight moths in one district.
feat-hard = The hard way
feat-hard-about = Clear a district on hard.
feat-tenth-night = The tenth night
feat-tenth-night-about = Reach night 10 of the long night.
feat-together = Two lamps
feat-together-about = Clear a district with a friend.
