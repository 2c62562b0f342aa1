### What is written over a stage in play, and the names of the wards and the hunters.

## The status line. Each word is a label beside an icon or a figure, and is left out when there is
## no room for it, so the shorter the better: about ten letters.

# After the number of lanterns that are not yet lit. It must suit any number.
status-dark = dark
# After the number of lanterns still adrift in a crossing. It must suit any number.
status-to-find = to find
# In place of that number, when every lantern is lit.
status-all-lit = all lit
# Before the bonus for reaching the gate, which is the way out of a district.
status-gate = gate
# After the time that remains.
status-time-left = left
# The time to beat, such as 1:30.
status-par = par { $time }
# After the clock, once the time to beat has passed.
status-over-par = over par
# Before the multiplier that lighting lanterns unseen has earned, such as ×3.
status-streak = streak
# The hunters can see the boat. In capitals, as a warning.
status-seen = SEEN
# The boat's lamp is covered.
status-shaded = shaded
# The hunters cannot see the boat.
status-hidden = hidden
# In place of the number of boats left, when there is no limit.
status-any-boats = any

## These float over the town for a second. About fourteen letters.

popup-streak = streak ×{ $streak }
# A hunter has only just missed the boat.
popup-close = close!
popup-close-points = close! +{ $points }
# The player has earned one more boat.
popup-spare-boat = spare boat
# The lamp can be kept covered no longer.
popup-no-shade = no shade
# The player has earned a candle, to leave as a decoy.
popup-candle = + candle
# A bridge has given the lamp's shade all its time back.
popup-shade-full = shade full
# The mud flats are about to drain, and close.
popup-ebb = tide going out
# Ducklings have stopped following the boat.
popup-left-behind = left behind!
# Enough lanterns are lit for the watch clock to run.
popup-clock-runs = clock running
# Too few are lit, and the clock has stopped.
popup-too-dark = too dark!
# The boat has taken a flame, which must go to the lighthouse.
popup-flame = to the light!
# A sleeping giant is about to wake.
popup-hush = hush!
# The second or third part of the last district of a ward has begun.
popup-phase = part { $phase } of { $phases }

## The six parts of the town. About eighteen letters.

# A chandler makes candles.
ward-chandlers = Chandlers' Lanes
# Its houses stand on stilts.
ward-marsh = Stilt Marsh
# A millrace is the channel that drives a mill wheel.
ward-mills = The Millraces
ward-harbour = Old Harbour
ward-cisterns = The Cisterns
ward-gardens = Frost Gardens

## The animals that hunt the boat. A habit is one line of about forty-five letters.

hunter-carp = Carp
hunter-carp-habit = Dozes along until your light rouses it.
# The fish.
hunter-pike = Pike
hunter-pike-habit = Roused, it charges down the straight.
hunter-eel = Eel
# A wake is the trail that a boat leaves on the water.
hunter-eel-habit = Tracks your wake. Lose it in the reeds.
hunter-crab = Crab
hunter-crab-habit = Dozes among the lanterns still dark.
hunter-otter = Otter
hunter-otter-habit = Once roused, it is hard to shake off.
hunter-heron = Heron
hunter-heron-habit = Drops in your path when you are seen.
hunter-catfish = Catfish
hunter-catfish-habit = Once woken, it feels you even in the dark.
hunter-moth = Moth
hunter-moth-habit = Harmless, but it puts your lanterns out.
hunter-swan = Swan
hunter-swan-habit = Goes for anything on lit water, hunters too.
hunter-rat = Water rat
hunter-rat-habit = Runs over the roofs, unless windows are lit.
# A giant old pike. This is her name.
hunter-old-pike = Grandmother Pike
hunter-old-pike-habit = Rises where you are seen, and charges.
