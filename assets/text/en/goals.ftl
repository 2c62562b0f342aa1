### The status line of a district whose goal is not to light every lantern.

## Each word stands after an icon and a figure, and is left out when there is no room for it, so the
## shorter the better: about ten letters. It must suit any number.

# After how far the oil barge has come, such as 40%.
status-barge-way = of the way
# After the ducklings that have been led to the gate, such as 2/5.
status-ducklings-home = home
# After the keys that have been taken, such as 1/3.
status-keys-taken = taken

## A vigil: enough lanterns must be kept lit until the watch clock has run.

# The seconds that it has still to run. This figure is always shown, so use the shortest sign for them.
status-vigil-seconds = { $seconds } s
# After those seconds, while enough lanterns are lit and the clock runs.
status-vigil-running = to go
# In place of that, while too few are lit and the clock stands still.
status-vigil-stopped = too dark

## A set piece. Each word comes after what is done in the present phase, such as 1/2.

# Bell posts that Grandmother Pike has rammed.
status-posts-rung = rung
# Nets that the Moth Queen has been led into.
status-nets-sprung = sprung
# Yards round the Great Wheel whose lanterns are all lit.
status-yards-lit = lit
# Flames that have been carried from a brazier to the lighthouse.
status-flames-carried = carried
# Vaults round Old Whiskers whose lanterns are all lit.
status-vaults-lit = lit
# Frozen fountains that have been joined to the hearth.
status-fountains-thawed = thawed
