## The long night: a run of districts, each called a night, with a canal and a charm to choose after each.

mode-long-night = The long night
about-long-night = Row as many nights as you can, and choose a charm and a canal after each. Every fifth night is a set piece.
# The heading over the five boats.
your-boat = Your boat
boat-locked =
    { $count ->
        [one] Opens with one more stamp from the voyage.
       *[other] Opens with { $count } more stamps from the voyage.
    }
boat-opened = New boat for the long night: { $boat }
# A seed is six digits that decide a run's districts and offers.
enter-seed = Enter a seed
seed-question = A friend's seed gives you the same districts and choices. It has six digits.
seed-wrong = A seed is a number of up to six digits.
seed-is = Seed { $seed }
deepest-night = Your furthest night: { $number }

## The daily run's opening card

daily-about = Everyone rows the same run today, with this boat and this twist.
daily-streak =
    { $count ->
        [one] { $count } day in a row
       *[other] { $count } days in a row
    }
daily-best = Today's best
copy-result = Copy result
result-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
result-copied = Your result is ready to paste.
result-not-copied = Could not copy your result: { $cause }

## Between two nights

choose-charm = Choose a charm
# Charms hang on hooks.
hooks-used = Hooks in use: { $used } of { $all }
take-no-charm = Take none
choose-let-go = Let which charm go?
let-go-about = Every hook is taken, so one must make room for: { $charm }
# On a charm's card. Then comes what the two charms do together.
pairs-with = With { $charm }:
choose-canal = Choose a canal
# On a canal's card. A set piece is a district with a great foe or trial in three phases.
canal-set-piece = Set piece
reward-points = Reward: { $points } points
reward-bells = Reward: all the bells that you can carry
reward-spare-boat = Reward: a spare boat
reward-hook = Reward: a hook for one more charm

## The card that ends a run

# The heading over one picture for each night.
way-taken = The way that you took
# For screen readers: one night of that way.
way-night =
    { $capsizes ->
        [0] { $weather }
        [one] { $weather }, { $capsizes } capsize
       *[other] { $weather }, { $capsizes } capsizes
    }
charms = Charms
sunk-by = Sunk by
moth-queen = The Moth Queen
# The heading over what the run has added to the almanac.
run-opened = New in the almanac
furthest-yet = Your furthest yet

## Leaving a run, and coming back to it

# On the title, and the heading of the list of unfinished runs.
continue = Continue
# In the pause menu. The run is kept, and can be continued.
leave-for-now = Leave for now
run-restarted = The rules have changed since this run was left, so its district starts again. You keep all that you had earned.
run-cannot-continue = Cannot continue the run in { $file }: { $cause }
run-has-no-mode = it does not say what kind of run it is
run-cannot-save = Could not save this run for later: { $cause }
# In a list of what could not be saved.
run-unsaved = the run in play

## Chapters of the almanac

almanac-weather = Weather
almanac-boats = Boats

## Charms: small things that hang in the boat. A swimmer is a hunter in the water, and a block is a block of houses.

charm-slow-wick = Slow wick
charm-slow-wick-about = New flames take three times as long to show you, and now and then daze a hunter.
charm-oilcloth = Oilcloth
charm-oilcloth-about = Your shade lasts twice as long, and refills twice as fast.
charm-muffled-oars = Muffled oars
charm-muffled-oars-about = Hunters notice you only from half as far.
charm-greased-keel = Greased keel
charm-greased-keel-about = Shaded, you glide faster than you row.
charm-great-clapper = Great clapper
charm-great-clapper-about = Bells carry twice as far, and daze for longer.
charm-kindling-bell = Kindling bell
charm-kindling-bell-about = You start each night with a bell, and a ring lights the lanterns far and wide.
charm-sea-fire = Sea fire
charm-sea-fire-about = When you slip from sight, your wake glows and draws the chase.
charm-long-pole = Long pole
charm-long-pole-about = You also light the mouths of the side canals that you pass.
charm-ember-pot = Ember pot
charm-ember-pot-about = While you are shaded, embers light the lanterns near you.
charm-cork-jacket = Cork jacket
charm-cork-jacket-about = Once a night, it spends a shade that is half full to keep you afloat.
charm-bell-rope = Bell rope
charm-bell-rope-about = If you have a bell, it rings by itself when a swimmer reaches you.
charm-bell-metal = Bell metal
charm-bell-metal-about = Every few blocks that you wake earn a bell.
charm-squib = Squib
charm-squib-about = A candle bursts as it burns out, and dazes all that it has drawn.
charm-flint = Flint
charm-flint-about = When your shade runs low, a free candle goes overboard.
charm-mirror = Mirror
charm-mirror-about = Uncovering your lamp dazes the hunters in line with you.
charm-owl-feather = Owl feather
charm-owl-feather-about = On dark water you row faster, and your shade refills.
charm-cats-whisker = Cat's whisker
charm-cats-whisker-about = A near miss fills your shade, and gives you a spurt of speed.
charm-door-knocker = Door knocker
charm-door-knocker-about = Waking a block dazes the hunters near you.
charm-smoke-pot = Smoke pot
charm-smoke-pot-about = Rousing a hunter wraps you in smoke, which hides you for a while.
charm-brass-hare = Brass hare
charm-brass-hare-about = While you are seen, you row much faster.
charm-curfew-horn = Curfew horn
charm-curfew-horn-about = The run for the gate starts with every swimmer dazed.
charm-lullaby = Lullaby
charm-lullaby-about = A hunter that gives up its search falls into a daze.
charm-firefly-jar = Firefly jar
charm-firefly-jar-about = The last lanterns of a district light themselves.
charm-fish-scale = Fish scale
charm-fish-scale-about = Shaded, you slip over any swimmer that is not chasing.
charm-rocket = Rocket
charm-rocket-about = Every dozen lanterns, it lights the canal ahead and dazes what is in it.
charm-echo-shell = Echo shell
charm-echo-shell-about = Each bell rings again a little later, from wherever you are.

## What two charms do together

pairing-fireworks = Fireworks
pairing-fireworks-about = A bursting candle lights the lanterns round it.
pairing-marsh-gas = Marsh gas
pairing-marsh-gas-about = The glow bursts as it fades, and dazes all that it has drawn.
pairing-poppy-smoke = Poppy smoke
pairing-poppy-smoke-about = Hunters that swim into your smoke are dazed.
pairing-burning-glass = Burning glass
pairing-burning-glass-about = The mirror's flash lights the canals in line with you.
pairing-keelhaul = Keelhaul
pairing-keelhaul-about = A swimmer that you slip over is shooed home.
pairing-bell-buoy = Bell buoy
pairing-bell-buoy-about = The jacket rings a free bell as it saves you.
pairing-sparks = Sparks
pairing-sparks-about = A near miss sets a free candle adrift.

## Weather

weather-clear = Clear sky
weather-clear-about = Nothing helps you, and nothing hinders.
weather-mist = Mist
weather-mist-about = Banks of mist drift by, and hide you even on lit water.
weather-snow = Snow
weather-snow-about = Drowsy hunters barely move.
weather-shooting-stars = Shooting stars
weather-shooting-stars-about = They light lanterns where they fall, and draw hunters there.
weather-rain = Rain
weather-rain-about = It puts out lanterns behind you, and washes away your wake.
weather-thunder = Thunder
weather-thunder-about = After each rumble, lightning shows you wherever you are.
weather-full-moon = Full moon
weather-full-moon-about = New flames show you sooner, and from further off.
weather-gale = Gale
weather-gale-about = It speeds you to the right, and holds you back to the left.
weather-frost = Hard frost
weather-frost-about = Lanterns give back no shade, but bells carry twice as far.
weather-fireflies = Fireflies
weather-fireflies-about = Swarms drift by, and show you even on dark water.

## Boats. A punt is flat and poled, a wherry is slim, a coracle is round and woven, and a tub is broad.

boat-skiff = Skiff
boat-skiff-about = The lamplighter's own boat, and good at everything.
boat-punt = Punt
boat-punt-about = Slow, with a deep shade that costs no speed.
boat-wherry = Wherry
boat-wherry-about = The fastest boat, but its shade is small and slow.
boat-coracle = Coracle
boat-coracle-about = Hard to hit, and leaves no wake. Currents toss it, and it holds one bell.
boat-tub = Tub
boat-tub-about = Takes on a bell each night, and ignores currents. It is slow, and seen from far off.

## Twists: the rule that sets one daily run apart

twist-last-boat = Last boat
twist-last-boat-about = You start with one boat, but spare ones come three times as often.
twist-heirlooms = Heirlooms
twist-heirlooms-about = You start with a pair of charms that work together.
twist-silent-bells = Silent bells
twist-silent-bells-about = There are no bells, but every block that you wake earns a candle.
twist-spring-tide = Spring tide
twist-spring-tide-about = You and the hunters are all faster.
twist-foul-weather = Foul weather
twist-foul-weather-about = Every canal has harsh weather, and a rich reward.
twist-shoals = Shoals
twist-shoals-about = There are many more hunters, but they are slower.
twist-short-wick = Short wick
twist-short-wick-about = New flames show you almost at once, and lanterns pay double.

## A file of an unfinished run, given where another kind was wanted

file-is-run = this is part of an unfinished run, which can be moved only in a backup
