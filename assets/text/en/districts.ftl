### The districts of the voyage, the cells that they are made of, and what can be wrong with one.

## The voyage. A name is a place name of about twenty letters, and may be translated freely. A hint is
## shown as play begins. The English must be the same as in mazes/*.json.

# A candle's wick.
district-wick-lane = Wick Lane
district-wick-lane-hint = Light every lantern, then row to the gate. Lit water gives you away.
# A bellfounder casts bells.
district-bellfounders-yard = Bellfounders' Yard
district-bellfounders-yard-hint = Each yard has one way in and out. Shade your lamp for the way back.
# Tallow is the fat that candles were made of.
district-tallow-steps = Tallow Steps
district-tallow-steps-hint = A roused pike coils, then charges down the straight. Step aside.
# Reed beds, where the bittern, a marsh bird, lives.
district-bittern-beds = Bittern Beds
district-bittern-beds-hint = Reeds hide you, and the pike cannot see through them.
# Winding canals, named after a pie made of eels.
district-eelpie-bends = Eelpie Bends
district-eelpie-bends-hint = An eel that loses sight of you follows your wake. Cut it in the reeds.
# A holm is an islet. The claw is a crab's.
district-claw-holm = Claw Holm
district-claw-holm-hint = The crab guards the dark lanterns. Show yourself to lure it away.
# Posts driven into the bed of a canal.
district-pilings = Pilings
district-pilings-hint = Rows of piles are walls too. Hunters cannot reach through them.
# The channel that runs under a mill wheel.
district-undershot-race = Undershot Race
district-undershot-race-hint = Ride a current to outrun anything. It cuts your wake as well.
district-millwheel = Millwheel
district-millwheel-hint = Once roused, the otter can find you in the dark. Keep to the long loops.
# Two docks.
district-twin-basins = Twin Basins
# A culvert is a tunnel that joins opposite edges of the maze.
district-twin-basins-hint = Leave by a culvert on one side and you come in on the other.
# Steps that lead down to the water.
district-heron-stairs = Heron Stairs
district-heron-stairs-hint = When you are seen the heron drops ahead of you. Watch for its shadow.
district-the-long-harbour = The Long Harbour
district-the-long-harbour-hint = The whole harbour. Follow the arrow to the nearest dark lantern.

## Those that follow are in the order of their numbers, and not of the voyage.

# A row is a street.
district-footbridge-row = Footbridge Row
district-footbridge-row-hint = A bridge hides you and fills your shade. Cross lit water from bridge to bridge.
# Bunting is strings of small flags.
district-bunting-street = Bunting Street
district-bunting-street-hint = Row over a fuse to light its string. The running flame draws hunters away.
# A cut is a canal.
district-fairground-cut = Fairground Cut
district-fairground-cut-hint = Strings hang over your ways home. Shade past each fuse, and light it last.
# A close is a short street.
district-duckpond-close = Duckpond Close
district-duckpond-close-hint = Lead the ducklings to the gate, four at a time. On lit water they give you away.
# A giant old fish.
district-grandmother-pike = Grandmother Pike
district-grandmother-pike-hint = Be seen on a straight that ends at a bell post. When she rises, turn off.
district-mist-meadows = Mist Meadows
district-mist-meadows-hint = Fog hides you on lit water. Wait for a bank, and cross the causeway under it.
# A drain is a marsh canal. The whiskers are a catfish's.
district-whisker-drain = Whisker Drain
district-whisker-drain-hint = A lantern lit beside a catfish wakes it. Awake, it feels you even in the dark.
# The sleepers are catfish.
district-sleepers-fen = Sleepers' Fen
district-sleepers-fen-hint = Shade your lamp to pass the sleepers, and light the lanterns beside them last.
district-moth-hollow = Moth Hollow
district-moth-hollow-hint = Moths put out lit lanterns. Row into one with your lamp uncovered to scatter it.
district-the-moth-queen = The Moth Queen
district-the-moth-queen-hint = She flies to your lamp, and stops when you shade it. Put a net between you.
# A canal lock.
district-lever-lock = Lever Lock
district-lever-lock-hint = Row over the lever to swap the locks, and shut the hunters in behind you.
# A pound is the stretch of canal between two locks.
district-three-pounds = Three Pounds
district-three-pounds-hint = A shaded skiff slips over a lever. Uncover your lamp only to swap the locks.
district-oil-wharf = Oil Wharf
district-oil-wharf-hint = The barge moves only onto lit water, and only while you are near it.
district-duckling-weir = Duckling Weir
district-duckling-weir-hint = Row up by the lanterns, and bring the ducklings down by the dark currents.
district-the-great-wheel = The Great Wheel
district-the-great-wheel-hint = Light the yard whose flag is called. The wheel races while you are seen.
# Mud flats, where cockles are gathered.
district-cockle-flats = Cockle Flats
district-cockle-flats-hint = The flats are dark short cuts at high tide. Be off them before the ebb.
# A parade is a broad street.
district-ferry-parade = Ferry Parade
district-ferry-parade-hint = Keep beside a night ferry and you are hidden, even on lit water.
# A pilot guides ships into harbour.
district-pilots-light = Pilot's Light
district-pilots-light-hint = The beam shows you even on dark water. Row behind it, from bridge to bridge.
# A barge is towed while the tide goes out.
district-ebb-tow = Ebb Tow
district-ebb-tow-hint = The barge keeps to the deep channel. Cut over the flats to get ahead of it.
district-the-storm = The Storm
district-the-storm-hint = Carry flame to the great light. It shows you in the dark, and so does lightning.
district-rat-run = Rat Run
district-rat-run-hint = Rats run across any dark block. Light all round a block to close it to them.
district-lamplit-vaults = Lamplit Vaults
district-lamplit-vaults-hint = All is lit. Shade from bridge to bridge, take every key, and slip out.
district-pillar-hall = Pillar Hall
district-pillar-hall-hint = The long walls hide you from all but the rats, who see over them.
# The watch is the night guard.
district-watch-cellar = Watch Cellar
district-watch-cellar-hint = The clock runs while most is lit. Keep three cellars, and give the moths one.
district-siphon-stairs = Siphon Stairs
district-siphon-stairs-hint = Open a vault, wake its sleeper, and throw the lever again to shut it in.
district-moth-eaten-gallery = Moth-eaten Gallery
district-moth-eaten-gallery-hint = Here moths are friends. Keep shaded, and follow the dark that they eat.
# Gunpowder, as in a fuse.
district-powder-conduit = Powder Conduit
district-powder-conduit-hint = A fuse lights its whole gallery again. Row the round, and outpace the moths.
# A giant old catfish.
district-old-whiskers = Old Whiskers
district-old-whiskers-hint = Each lantern stirs him. When he is restless, shade your lamp until he settles.
# A mere is a lake.
district-swan-mere = Swan Mere
district-swan-mere-hint = A swan attacks whatever is nearest on lit water. Let that be a hunter.
# Rime is hoar frost.
district-rime-walk = Rime Walk
district-rime-walk-hint = The avenues are lit. Wait in the dark, and cross under the drifting fog.
district-the-swannery = The Swannery
district-the-swannery-hint = Swans keep the middle clear of hunters. Light it fast, or come back shaded.
# A progress is a monarch's ceremonial journey.
district-royal-progress = Royal Progress
district-royal-progress-hint = Moths eat the road ahead of the barge, and swans patrol what is still lit.
district-two-towers = Two Towers
district-two-towers-hint = Two beams sweep the water. Row beside a ferry, and neither can find you.
district-ice-house = Ice House
district-ice-house-hint = The islands are joined only at high water. Rats do not wait for the tide.
district-the-queens-ducklings = The Queen's Ducklings
district-the-queens-ducklings-hint = A bridge hides you from the beam, but not the tail of your line.
district-the-long-frost = The Long Frost
district-the-long-frost-hint = Join every fountain to the hearth by unbroken light. Light that is cut off freezes.

## Kinds of cell. About twelve letters.

# Land, which is the maze's wall.
tile-quay = quay
tile-lantern = lantern
tile-water = water
# Where a boat begins.
tile-start = start
# The way out of a district.
tile-gate = gate
tile-bell = bell
# A hole in the quay, from which the hunters come.
tile-burrow = burrow
tile-reeds = reeds
# Water that flows one way.
tile-current-left = current ←
tile-current-right = current →
tile-current-up = current ↑
tile-current-down = current ↓
tile-catfish = catfish
tile-moth = moth roost
tile-swan = swan's nest
tile-rat = rat hole
tile-shut-lock = shut lock
tile-open-lock = open lock
tile-lever = lever
tile-tide-flat = tide flat
tile-lighthouse = lighthouse
tile-bridge = bridge
tile-fog = fog bank
tile-ferry = night ferry
tile-fuse = fuse
tile-string-lantern = string lantern
tile-wire = wire
tile-barge = oil barge
tile-duckling = duckling
tile-key = key
tile-watch-clock = watch clock
tile-first-mark = first mark
tile-second-mark = second mark
tile-third-mark = third mark
tile-boathouse = old boathouse
tile-willow = hollow willow
tile-wheel-hub = wheel's hub
tile-great-light = great light
tile-sleeper = Old Whiskers
tile-hearth = hearth

## What a check of a district finds. Each may follow a colon, so it has no capital and no full stop.
## The skiff is the player's boat.

problem-no-start = there is no start
problem-no-lanterns = there are no lanterns to light
problem-no-burrow = the hunters need a burrow beside the skiff's water
problem-no-gate-in-reach = no gate can be reached from the start
problem-lanterns-out-of-reach =
    { $count ->
        [one] { $count } lantern cannot be reached
       *[other] { $count } lanterns cannot be reached
    }
problem-too-many-hunters =
    { $count ->
        [one] there is { $count } hunter, and the limit is { $limit }
       *[other] there are { $count } hunters, and the limit is { $limit }
    }
problem-gates-out-of-reach =
    { $count ->
        [one] { $count } gate cannot be reached
       *[other] { $count } gates cannot be reached
    }
problem-bells-out-of-reach =
    { $count ->
        [one] { $count } bell cannot be reached
       *[other] { $count } bells cannot be reached
    }
# No water joins them to the first start.
problem-starts-out-of-reach =
    { $count ->
        [one] { $count } start cut off from the first
       *[other] { $count } starts cut off from the first
    }
problem-spare-starts =
    { $count ->
        [one] { $count } start more than four players use
       *[other] { $count } starts more than four players use
    }
problem-sealed-burrows =
    { $count ->
        [one] { $count } burrow with no way out to the skiff
       *[other] { $count } burrows with no way out to the skiff
    }
problem-burrows-beside-start =
    { $count ->
        [one] { $count } burrow very near the start
       *[other] { $count } burrows very near the start
    }
problem-hunters-in-corridor = the water is one corridor, with no way past a hunter: add a loop or a bell

## What the game supplied for a maze that lacked it.

problem-no-room-for-hunters = no hunters were added: the water is one corridor, with no way past one
problem-locks-without-lever = a lock has no lever that can be reached: add one, which is /
problem-levers-without-lock = a lever has no lock to work: add one, which is L or J
problem-fuses-without-string = a fuse has no string lantern or wire beside it
problem-catfish-never-wakes = a catfish can never wake: no lantern beside it can be reached
problem-too-many = there are more than { $limit } of this cell: { $cell }
problem-mixed-goals = a district has one goal: ducklings, keys, one barge, one watch clock or one centrepiece
problem-goal-needs-gate = the barge or the ducklings need a gate to go to
problem-barge-has-no-way = the barge has no way to a gate: it cannot pass reeds, bridges, tide flats or currents
problem-goal-out-of-reach = a duckling, a key or a set piece's mark lies where the skiff cannot use it
problem-vigil-without-moths = nothing will put out the light of this vigil: add a moth roost, which is M
problem-no-marks = the set piece needs a mark for each phase, and has no { $mark }
problem-marks-without-set-piece = the marks 1, 2 and 3 do nothing without the centrepiece of a set piece
problem-no-room-for-wheel = the wheel needs water for two cells all round its hub
problem-added-start = no start was given, so one was added
problem-added-burrows =
    { $count ->
        [one] no usable burrow was given: added { $count } burrow
       *[other] no usable burrow was given: added { $count } burrows
    }
problem-added-lanterns =
    { $count ->
        [one] put { $count } lantern on the water in reach
       *[other] put { $count } lanterns on the water in reach
    }
problem-added-hunters =
    { $count ->
        [one] no hunters were given: added { $count } hunter
       *[other] no hunters were given: added { $count } hunters
    }
# The par time is the time to beat.
problem-added-par = no par time was given: set it to { $seconds } s
