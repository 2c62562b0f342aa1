### The workshop, and the list of the player's districts.

## Every button of the editor: what it is called, its key, and the line that explains it.

# The names of paints go under small pictures, so keep their words short.
paint-lantern = Lantern
hint-lantern = Digs a canal with lanterns to light.
paint-quay = Quay
hint-quay = Solid ground. Houses build themselves.
paint-water = Water
hint-water = Always dark, so always safe from sight. On two opposite edges it makes a culvert.
paint-reeds = Reeds
hint-reeds = They hide the skiff and cut its wake.
paint-start = Start
hint-start = Moves the start. Choose it again, or hold Shift, to add one for another player.
paint-gate = Gate
hint-gate = The way out, once every lantern is lit.
paint-bell = Bell
hint-bell = Picked up and rung to daze hunters.
paint-burrow = Burrow
hint-burrow = Hunters come out here. Put it in the quay, beside a canal.
# Flowing water.
paint-current = Current
hint-current = Flows the way you drag. Choose it again to turn it.
paint-wall = Thin wall
hint-wall = Press between two cells, or drag from corner to corner.
paint-catfish = Catfish
hint-catfish = Sleeps across a canal until a lantern beside it is lit.
# Where a moth lives.
paint-moth = Moth roost
hint-moth = Its moth puts out lanterns. Put it in the quay, beside a canal.
paint-swan = Swan's nest
hint-swan = Its swan attacks anything on lit water. Put it in the quay, beside a canal.
# Where a water rat lives.
paint-rat = Rat hole
hint-rat = Its rat takes short cuts over the quay. Put it beside a canal.
# A canal lock: a pair of gates across the water. "Shut" and "open" describe it, and are not orders.
paint-shut-lock = Shut lock
hint-shut-lock = Bars a canal until a lever is thrown.
paint-open-lock = Open lock
hint-open-lock = Stands open until a lever is thrown.
paint-lever = Lever
hint-lever = Passing it with the lamp uncovered swaps every lock.
# Mud that the tide covers and uncovers.
paint-tide-flat = Tide flat
hint-tide-flat = Dark water at high tide, and mud that bars the way at low.
paint-bridge = Bridge
hint-bridge = Hides the skiff that is under it, and refills its shade.
paint-fog = Fog bank
hint-fog = Starts here and drifts to the right, hiding a skiff inside it.
paint-ferry = Night ferry
hint-ferry = Starts here and plies the canals, hiding a skiff that keeps near.
paint-lighthouse = Lighthouse
hint-lighthouse = Stands on the quay. Its beam shows a skiff even on dark water.
# A cord that burns, not an electrical fuse.
paint-fuse = Fuse
hint-fuse = A passing lamp lights it, and with it the string that begins beside it.
# One of a row of paper lanterns on a cord.
paint-string-lantern = String lantern
hint-string-lantern = A lantern that also catches from a fuse. Draw them in an unbroken line.
paint-wire = Wire
hint-wire = Carries a string of lanterns over the quay.
paint-barge = Oil barge
hint-barge = Light its way to the gate. There is only one: painting moves it.
paint-duckling = Duckling
hint-duckling = Gather every duckling, and lead them to the gate.
# The key of a door.
paint-key = Key
hint-key = The town begins lit. Take every key, and slip out.
# The clock tower of the night watch.
paint-watch-clock = Watch clock
hint-watch-clock = Keep the town lit until it has run. It needs moths. Painting moves it.
# These six are the centrepieces. Each hint begins with the name of its set piece.
paint-boathouse = Boathouse
hint-boathouse = Grandmother Pike. Put each mark at the end of a straight, beside a lantern.
paint-willow = Willow
hint-willow = The Moth Queen. The marks are her nets: put each beside a canal.
# A mill wheel that lies flat, and turns like a turntable.
paint-wheel-hub = Wheel
hint-wheel-hub = The Great Wheel. Dig two cells all round it. Put each mark by a lantern.
# The tall lighthouse of the harbour.
paint-great-light = Great light
hint-great-light = The Storm. The marks are braziers: put them, and this, beside a canal.
# A vast sleeping catfish.
paint-sleeper = Old Whiskers
hint-sleeper = Old Whiskers. The marks are great lamps: put each beside a lantern.
paint-hearth = Hearth
hint-hearth = The Long Frost. Join each mark, a fountain, to this by a line of lanterns.
# A mark is a target of a set piece: a bell post, a net, a brazier and so on.
paint-first-mark = First mark
hint-first-mark = What the set piece's first phase is about. It stands on the quay.
paint-second-mark = Second mark
hint-second-mark = What the set piece's second phase is about. It stands on the quay.
paint-third-mark = Third mark
hint-third-mark = What the set piece's last phase is about. It stands on the quay.
# The groups that the paints come in. Each name is a heading in a narrow panel.
group-canals = Canals
hint-canals = Canals, and what every district needs.
group-creatures = Creatures
hint-creatures = Each of these brings one creature, besides the hunters that you list.
# Waterworks and the like: locks, bridges, ferries.
group-works = Works
hint-works = Things that bar the way, or hide the skiff.
group-lights = Lights
hint-lights = Beams to keep out of, and strings of lanterns that catch from a fuse.
# What the player must do to win.
group-goals = Goals
hint-goals = A district has one goal. With none of these, it is to light every lantern.
# The special district, in three phases, that ends a ward.
group-set-pieces = Set pieces
hint-set-pieces = Place one centrepiece, and marks for each of its three phases.
# A group's name, and the letter key that chooses it.
group-key = { $group } ({ $key })
# The names of tools and commands go on small buttons.
tool-draw = Draw
hint-draw = Paints wherever you drag.
tool-line = Line
hint-line = Drag from one end to the other.
tool-box = Box
hint-box = Drag from corner to corner for a loop.
tool-fill = Fill
hint-fill = Paints all the like cells that join the one you press.
tool-erase = Erase
hint-erase = While it is on, every tool takes away what it would paint.
tool-mirror = Mirror
hint-mirror = Repeats each stroke on the other side.
zoom-out = Zoom out
hint-zoom = The wheel zooms too. Drag with the middle button to look around.
zoom-in = Zoom in
# A quarter of the town, with its own look.
district-ward = Ward
hint-ward = Chooses the buildings and the music.
district-width = Width
hint-width = Grows or crops at the right. Hold Shift for tens.
district-height = Height
hint-height = Grows or crops at the bottom. Hold Shift for tens.
district-par = Par time
hint-par = The time to beat. It follows the lanterns until you set it.
problems = Problems
hint-problems = Problems are marked on the map. Press here to go to the first.
hint-back = Keeps your draft and leaves the workshop, or says why it cannot.
rename = Rename
hint-rename = Renames the district.
new-district = New
hint-new = Starts again from a plain ring of canal.
generate = Generate
hint-generate = Starts again from a generated district of this size.
undo = Undo
hint-undo = Takes back the last change.
redo = Redo
hint-redo = Makes that change again.
save = Save
hint-save = Saves among your districts.
test-play = Test play
hint-test-play = Plays it now. The same key brings you back.

## The editor's buttons, and the panels that they stand in.

mirror-off = Mirror: off
mirror-across = Mirror: across
mirror-down = Mirror: down
mirror-both = Mirror: both
not-saved = not saved
section-tool = Tool
section-district = District
section-hunters = Hunters
# For screen readers: a kind of hunter, and how many of them the district has.
hunter-count = { $hunter }: { $count }
rating-too-large = This is too large for the bot to rate.
rating-running = The bot is trying it out…
rating-waiting = The bot will try it out once it can be played.
rating-wins = The bot won { $won } of { $games }
rating-time = about { $time }
# Beside the mark that shows those places on the map.
rating-capsizes = where it capsized

## The editor's state, which the modules beside this one change and draw.

ready = Ready to play. Lanterns: { $lanterns }
ready-no-gate = Ready to play. Lanterns: { $lanterns }. No gate: the last lantern wins
problem-one = To look at: { $problem }
problem-several = To look at: { $problem }, and { $more } more

## Where the editor's parts go: panels round the map, or in a small window a toolbar and dialogs.

editor-help-touch = One finger paints. Two fingers move and zoom the map.
# These are a pad's buttons, as named in controls.ftl.
editor-help-pad = Hold South to paint, or West to erase. North goes to the panels. Shoulders and triggers change the paint.
editor-help-keys = Arrows move. Hold Space to paint, or Delete to erase. Tab goes to the panels.
editor-help-mouse = Drag on the map to paint, and with the right button to erase. The keyboard works too: try the arrows.
editor-map = Map
paints-and-tools = Paints and tools
district-menu = District and file
close = Close

## The list of districts, as a grid of cards.

make-district = Make a district
districts-place = Put maze files in { $place }
# The meaning of the file's marks was guessed.
file-guessed = guessed: { $file }
file-place = line { $line }, column { $column }

## Shows how a foreign maze was read, and lets the player correct the meaning of each mark.

saved-as = Saved as { $file }.
legend-fine = It can be played. Saving leaves the original as it is.
legend-mark = { $mark } ({ $count } { $count ->
        [one] cell
       *[other] cells
    })
# A switch. While it is off, a mark can mean only quay, water, a lantern and the like.
legend-every-cell = More meanings
legend-save = Save as a district
legend-heading = What do the marks mean?
# These four describe characters of a maze file that the font cannot draw well.
mark-block = block
mark-dot = dot
mark-light = light
mark-dark = dark

## The list's state, and what input does to it.

file-play = Play
file-practise = Practise
# A legend says what each mark in a maze file means.
file-legend = Check the legend
file-edit = Edit
file-gone = { $file } is no longer there.
districts-failed = Cannot list your districts: { $cause }.

## The workshop as a screen: the editor, with saving, the draft, the bot and test play round it.

draft-failed = Your draft cannot be kept: { $cause }.
leave-anyway = Leave, and lose the changes
leave-question = Leave without it?
not-playable = It cannot be played yet. Mend the problem first.
about-file-name = Its file is named after it.
name-district = Name your district
saved-in = Saved as { $file } in { $place }
keep-both = Keep both
replace-it = Replace it
name-taken = { $file } is already among your districts, and holds something else.
name-taken-heading = That name is taken
district-not-saved = Cannot save the district: { $cause }.
gate-removed = That removed the gate, so now the last lantern wins. Undo brings it back.
# The same, in a district that is not won by lighting every lantern.
gate-removed-from-goal = That removed the gate. Undo brings it back.
