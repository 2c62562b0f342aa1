### The menus, and the cards and lines of help during a run.

## The whole game behind three calls: update, present, and take the effects.

sound-off = Sound off
sound-on = Sound on

## What all screens share.

backup-failed = Cannot make a backup: { $cause }.

## The player's progress through the voyage, by a district's place in it.

difficulty-gentle = Gentle
difficulty-usual = Usual
difficulty-hard = Hard
rules-earlier = Rules of 0.1.0

## Attract mode: the careful bot plays a district when the title is left idle.

attract-keys = The bot is rowing · press any key
attract-pad = The bot is rowing · press any button
attract-touch = The bot is rowing · tap to go back

## Rebinding keys and pad buttons.

pad-button = pad { $button }
binding-swapped = { $button } was in use, so “{ $action }” is now on: { $now }.
binding-needed = That would leave “{ $action }” with no button on the pad.
binding-reserved = That key belongs to the system, and cannot be bound.
binding-prompt = Press the new key or pad button.
binding-wait = To leave it as it is, press Esc or wait { $seconds } s.
restore-defaults = Restore the defaults
bindings-note = The arrows, Enter and Esc always work in menus, and so do a pad's cross and its two main buttons.

## The wordless scenes between wards, and the festival that ends the voyage.

festival-words = The fleet is home, and the town wakes to its festival. Thank you for rowing.
festival-heading = Every lantern is lit
skip = Skip
# Goes on to the statistics of the run.
your-figures = Your figures

## The town map, on which a district is chosen.

map-voyage = The voyage
map-together = The voyage, together
map-rivals = Skiff and otter
# A district off the main channel, which stamps open.
map-side-canal = side canal
# The big, three-part district that ends a ward.
map-set-piece = finale
map-needs-stamps = Stamps open this side canal. It needs { $needed }, and you have { $held }.
map-best = best { $time }
# Par is the district's target time.
map-par = par { $time }
# Before the stamps that were earned in that release.
map-earlier = In 0.1.0
# Starts rowing the chosen district.
set-off = Set off

## The modes that the title has no room for.

needs-buttons = The second player needs a keyboard or a pad.
mode-practice = Practice
about-practice = Any district, with rewind, other speeds and the hunters' intents.
# A race against the ghostly boat of a recorded run.
mode-echo = Echo
about-echo = Race the boat of your best run, or of a friend's replay.
mode-crossing = Crossing
about-crossing = Take the steam launch over the open lagoon.
mode-voyage-together = Together: the voyage
about-voyage-together = Two skiffs share the work, the score and the boats.
mode-endless-together = Together: the long night
about-endless-together = Two skiffs, and a new district and a charm every night.
mode-rivals = Together: skiff and otter
about-rivals = One lights the lanterns. The other steers the otter.
your-districts = Your districts
about-districts = Those that you made in the workshop, and any maze file.
replays = Replays
about-replays = Watch your best and latest runs, or a friend's.

## A race against the boat of an earlier run.

echo-further = You got further than the echo
# The player leads the echo by a time such as 1.2 s.
echo-ahead = { $gap } ahead of the echo
# The player is neither ahead of the echo nor behind it.
echo-even = Level with the echo
echo-behind = { $gap } behind the echo
echo-you-lead = You lead the echo by { $gap }
echo-level = You are level with the echo
echo-leads = The echo leads by { $gap }
echo-won-stages = The echo won, by { $echo } { $echo ->
        [one] stage
       *[other] stages
    } to { $own }
echo-nobody = Neither you nor the echo finished
echo-beaten = You beat the echo by { $gap }
echo-dead-heat = A dead heat with the echo
echo-won = The echo won by { $gap }

## The end of a run: its statistics, a name for the table, and what to do next.

name-question = Number { $rank } in the table. Your name?
your-name = Your name
# A verb: puts the name in the table of scores.
sign = Sign
watch-replay = Watch the replay
sign-table = Sign the table
leave = Leave

## The lines that teach the rules in the first two districts, each at the moment that it matters.

lesson-seen = You are on lit water, where you can be seen
# "It" is a hunter, here a carp.
lesson-break-sight = It has seen you, and it is faster. Row into the dark!
lesson-lost-you = It has lost you. It will look about, and then doze
lesson-gate = The bells wake everything. Run for the gate!
# The shade is a shutter that hides the skiff's lamp, for a limited time.
lesson-shade-ran-out = Your shade has run down. Each lantern gives some back
lesson-shade-touch = Lit water ahead: hold or tap the shade to cross it unseen
lesson-shade = Lit water ahead: hold { $key } to cross it shaded, and unseen
lesson-candle-touch = Tap the candle, and they go for that instead
lesson-candle = { $key } sets a candle adrift, and they go for that instead
lesson-bell-touch = Tap to ring your bell, then bump the dazed hunters
lesson-bell = { $key } rings your bell; then bump the dazed hunters

## Where a run can go from a stage: on to the next, or back to try again.

# Ends a voyage that is finished.
row-home = Row home
# Before the difficulty of the next district.
next-difficulty = Next

## The pause menu.

# Goes on playing.
row-on = Row on
end-run = End the run
# Starts the run over.
row-again = Row again
paused = Paused

## The aids of practice: rewinding, another speed, and the hunters' intents.

rewind = Rewind
# Shows or hides where each hunter means to go.
intents = Intents

## The line that shows while a stage waits for its first direction.

help-crossing-goal = Gather { $bell } { $bell ->
        [one] lantern
       *[other] lanterns
    } for a bell, or all { $boat } for a boat as well.
help-crossing-fog = The lanterns are in the fog, and so are the logs
help-crossing-tailrace = Two races run opposite ways. Let them carry you
help-crossing-beam = Keep out of the beam, or you will drop a lantern
help-crossing-convoy = The lanterns ride between the barges
help-crossing-floes = Thread the ice. The lanterns come two at a time
help-crossing-touch = Drag sideways to swing, up to steam ahead, down to go astern
help-crossing = { $left } and { $right } swing the bow · { $up } steams ahead · { $down } goes astern
help-touch = Swipe anywhere to set off
help-otter = Player two steers the otter with { $keys }
help-second = Player two: { $keys } steer · { $shade } shades · { $candle } candle · { $bell } bell
help-test = Steer to set off · T goes back to the workshop
help-retry = Steer to row on · { $key } rows again from the start
help-first = Steer to set off: { $up } { $left } { $down } { $right }
help-keys = Steer to set off · { $shade } shades · { $candle } candle · { $bell } bell

## The card of statistics that ends a stage or a run.

figure-time = Time
figure-near-misses = Near misses
bonus-boats = { $boats } { $boats ->
        [one] boat
       *[other] boats
    } kept
bonus-time = { $seconds } s under par
bonus-unseen = { $percent }% unseen
# A noun: the dash to the exit once every lantern is lit.
bonus-gate = Run for the gate
# The name may be of any gender or number, or a player's own.
district-lit = { $district } is lit
# Where the goal was something other than lighting every lantern.
district-won = { $district }: well rowed
par-is = Par is { $time }
crossed = Across the lagoon
prize-both = Every lantern: a bell and a boat are yours
prize-bell = A good crossing: a bell is yours
prize-none = No prize this time, and no harm done
run-lost = The last boat is down
run-won = The whole town is lit
run-ended = Oars in for the night
skiff-wins = The skiff wins
otter-wins = The otter wins

## Saves a run's progress, score and replays whenever play holds, so that a crash loses little.

run-too-long = Play goes on, but the run is too long for one replay, which holds only its beginning.
# The name on a score that nobody has signed. At most 14 letters.
default-name = Lamplighter

## The screen on which a run is played, in every mode, with the cards that interrupt it.

no-start = Cannot play: the district has no start.

## What can be done with a replay, from the list or from the viewer.

replay-watch = Watch
replay-race = Race it
replay-share = Share it
delete = Delete
replay-points = { $points } { $count ->
        [one] point
       *[other] points
    }
replay-unreadable = This replay cannot be opened
gone-for-good = { $name } will be gone for good.
delete-question = Delete it?
delete-failed = Cannot delete { $name }: { $cause }.
share-failed = Cannot share the replay: { $cause }.

## The list of kept replays, to watch or to race.

choose-echo = Choose an echo to race
replays-empty = Nothing yet. Every run that you play is kept here.
replays-place = Put a friend's replay in { $place }
replays-failed = Cannot list the replays: { $cause }.

## The top ten of each mode, beside the player's lifetime statistics.

table-together = Together
table-empty = No scores here yet.
top-ten = Top ten
# Followed by a difficulty, or by "Rules of 0.1.0".
played-on = Played on
# The names of statistics go on small tiles, so keep their words short.
figure-stamps = Stamps
some-of-all = { $some } of { $all }
figure-runs = Runs
figure-lanterns = Lanterns
figure-streak = Best streak
# A block of houses wakes when every lantern round it is lit.
figure-blocks = Blocks woken
figure-shooed = Hunters shooed
figure-flotsam = Flotsam
figure-capsizes = Capsizes
# For how long the hunters could see the skiff.
figure-time-seen = Time seen
figure-time-afloat = Time afloat
lifetime = All your nights

## The settings. Each change is saved at once.

# The game follows the language of the system.
language-system = Automatic
about-window = Takes effect at the next start. You can also drag the window's edge.
section-picture = Words and picture
setting-language = Language
setting-text-size = Text size
setting-window = Window
setting-contrast = High contrast
setting-motion = Reduced motion
about-motion = Leaves out all movement that tells you nothing.
section-sound = Sound
setting-music = Music
setting-effects = Sound effects
# A noun: the settings that change how the game plays.
section-play = Play
difficulty = Difficulty
about-difficulty = Applies from the next district. Hard opens with the voyage's ending.
setting-speed = Game speed
about-speed = Scores made below full speed are marked as assisted.
unlimited-boats = Unlimited boats
about-boats = Applies from the next run, whose score is marked as assisted.
# Keep the command "skiffwick restore" as it is.
about-backup-desktop = One file of all that you have. Merge it in with: skiffwick restore FILE
about-backup-web = One file of all that you have. Open it under Files to merge it in.
bindings = Keys and pad buttons
back-up = Back up everything

## The four stamps that a district awards.

# These four go under small round pictures, so keep their words short.
stamp-cleared = Cleared
stamp-never-capsized = Never capsized
# Faster than the district's target time.
stamp-under-par = Under par
stamp-unseen = Unseen

## The title: the main menu, beside the hunters introduced one by one.

quit-unsaved = Still not saved: { $things }. Quit again to try once more and leave.
# The main game: district after district, through the whole town.
mode-voyage = Voyage
# A mode of earlier releases, whose scores and replays are kept.
mode-endless = Endless
# One run a day, the same for everybody.
mode-daily = Daily
more-modes = More ways to play
# The editor, in which players make districts.
workshop = Workshop
scores = Scores
settings = Settings
quit = Quit

## Watches a replay from its track, with pause, speed and seek.

replay-position = Position in the replay
# A verb, for a replay that is paused.
replay-play = Play
replay-earlier = −5 s
replay-later = +5 s
slower = Slower
faster = Faster
more = More…

## What runs, stages and stored files are called.

# Each district of a long night is one night.
night = Night { $number }
# The bonus stage, in which a steam launch crosses the lagoon.
the-crossing = The Crossing
mode-echo-race = Echo race
# These two follow a mode's name and a comma.
party-rivals = skiff and otter
party-pair = two skiffs
# A replay that someone else gave the player.
replay-shared = Shared
replay-recent = Recent
# The replay of the player's highest score or fastest time.
replay-best = Best
rules-other = other rules
# Marks a score made at a lower speed or with unlimited boats.
assisted = assisted

## Adapts the workshop crate's editor and list to the [`Screen`] trait.

# In a list of what could not be saved.
unsaved-draft = the workshop's draft
