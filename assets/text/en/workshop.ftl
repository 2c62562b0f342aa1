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
# A noun: what the brush puts down.
section-paint = Paint
section-tool = Tool
section-district = District
section-hunters = Hunters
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
editor-help-pad = Hold South to paint, or West to erase. North goes to the panels.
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
