### What the game says about a maze file that it reads.
###
### A message may follow a colon, so it has no capital and no full stop. Keep what is between
### backticks as it is. A mark is a character, number or colour that stands for a cell, and a legend
### says what each mark means. Quay is wall, and a culvert is a tunnel that joins opposite edges.
### $count, $rows, $width, $height and $limit are numbers: add a plural selector wherever one is needed.

## Where it is.

maze-at-cell = { $file }: cell ({ $x }, { $y })
# $place is a file's name, perhaps with a line and a column.
maze-fault = { $place }: { $cause }
# $row is quoted from the file.
maze-fault-in-row = { $place }: { $cause } (in `{ $row }`)

## Any format.

maze-unreadable = cannot be read: { $cause }
maze-file-too-large = the file is over the limit of { $limit } MiB
maze-file-empty = the file is empty
maze-no-cells = the maze has no cells
maze-too-large = the maze is { $width }x{ $height } cells, and the limit is { $limit }x{ $limit }
maze-too-wide = the maze is too wide: the limit is { $limit }x{ $limit } cells
maze-too-tall = the maze is too tall: the limit is { $limit }x{ $limit } cells
maze-unknown-format = this is not a maze in any format that the game reads
maze-uneven-cells = { $count } cells do not make { $rows } rows of { $width }

## Files that are not mazes.

maze-is-replay = this is a replay, not a maze
maze-is-backup = this is a backup or another gzipped file, not a maze
maze-is-progress = this is a save of progress, not a maze
maze-is-settings = this is a save of settings, not a maze
maze-is-draft = this is a workshop draft, not a maze
maze-is-other-picture = this is not text or a PNG: save a picture as a PNG
# LDtk and Tiled are level editors, and "super simple" is the name of an option in LDtk.
maze-is-ldtk = this is an LDtk file: turn on its Tiled or "super simple" export, and open a level's .tmx or .csv
maze-is-collection = this is a collection of levels: put the one that you want in a file of its own
maze-is-collection-or-split = this is a collection of levels: put the one that you want in a file of its own, or remove this line if it is one maze

## Grids of characters. $symbol is one character, in quotes.

maze-unknown-symbol = { $symbol } is not in the legend
# $known is a list of characters.
maze-unknown-symbol-among = { $symbol } is not in the legend, which has { $known } and the space
maze-blank-line = a blank line inside the maze: remove it, or write water as ~
maze-stray-line = this line inside the maze is not one of its rows
maze-row-open = this row was taken to be open to the right edge
maze-row-padded = this short row was padded with quay: if it should end in a culvert, write ~ there
maze-row-uneven = this row has { $count } cells, and others have { $width }
maze-lines-passed-over =
    { $count ->
        [one] the grid was taken to be the { $rows } rows from here, without { $count } other line
       *[other] the grid was taken to be the { $rows } rows from here, without { $count } other lines
    }
maze-split-by-tabs = tabs were taken to separate the cells
maze-split-by-commas = commas were taken to separate the cells
maze-split-by-semicolons = semicolons were taken to separate the cells
# The character |.
maze-split-by-bars = bars were taken to separate the cells
maze-split-by-spaces = spaces were taken to separate the cells
maze-wide-cells = each cell was taken to be { $count } characters wide

## Drawings with thin walls, such as +--+--+. A post is the + where walls meet.

maze-thin-walls = the lines were taken as thin walls between cells
maze-thin-no-posts = expected posts with walls between
maze-thin-no-bottom = the maze must end with a line of posts, below its last cells
maze-thin-expected-posts = expected a line of posts here
maze-thin-expected-post = expected a post, not { $symbol }
maze-thin-expected-dash = expected - or a space, not { $symbol }
maze-thin-expected-bar = expected | or a space, not { $symbol }
maze-thin-wall-out-of-line = this wall is not in line with a post
maze-thin-second-mark = this cell already has another mark
maze-thin-line-too-long = this line is longer than the top wall

## JSON.

maze-other-version = this district is in version { $version }, and the game reads up to version { $known }
# The mark is one of the newer cells. $line is typed as it stands, and is not translated.
maze-needs-version = { $symbol } is a cell of version { $version }: to use it, begin a text maze with the line { $line }, or give a JSON district that version
maze-caption-too-long = expected one line of up to { $limit } characters
maze-bad-percentage = `{ $key }` is a percentage from { $least } to { $most }
maze-bad-wall-bits = a cell is a whole number from 0 to 31
maze-key-missing = `{ $key }` is missing
maze-grid-key = the grid was taken from `{ $key }`
maze-key-left-out = `{ $other }` was left out: only the grid in `{ $key }` is read
maze-bad-cell = a cell must be a number or a mark
maze-bad-cell-or-collection = a cell must be a number or a mark. If not, this is a collection of levels: put the one that you want in a file of its own
maze-list-needs-width = this flat list does not show its width: write { $example }
maze-list-cut = the list has no `width`, and was cut into rows of { $width }

## The maps of Moving AI, a collection of mazes.

maze-header-lacks-line = the header has no line `{ $key } NUMBER`
maze-header-width = the header says that a row has { $width } cells
maze-header-height = the header says { $height } rows, and there are { $rows }
maze-unknown-terrain = { $symbol } is not a Moving AI terrain, which are . G S @ O T W

## Pictures.

maze-png-damaged = the PNG cannot be read: { $cause }
maze-picture-too-large = the picture is over the limit of 4096x4096 pixels
maze-picture-not-a-maze = this picture is not a maze, which has walls of one colour and floor of another
# Light in colour.
maze-picture-margin = the light edge was taken as a margin
# Both are sizes, such as 40x30.
maze-picture-scaled = { $pixels } pixels were taken as { $cells } cells
maze-picture-blurred = the picture's cells are blurred or uneven, and { $pixels } pixels were taken as { $cells } cells

## Guessing what the marks mean.

# $legend is such as X=quay,E=gate.
maze-legend-guessed = guessed the legend '{ $legend }'
maze-legend-unused = the legend's `{ $mark }` was not used
maze-too-many-marks = this is not a maze: it has over { $limit } different marks
maze-cannot-guess = this is not a maze that can be guessed
maze-no-wall = no mark looks like a wall
maze-wall-has-rival = `{ $mark }` was taken as quay, but `{ $rival }` is about as likely
maze-wall-doubtful = `{ $mark }` was taken as quay, with little to go on
maze-unknown-mark-quay = `{ $mark }` has no usual meaning, and was taken as quay
maze-unknown-mark-water = `{ $mark }` has no usual meaning, and was taken as water
maze-own-legend = `{ $mark }` was read in the game's own legend
maze-edges-joined =
    { $count ->
        [one] gaps on opposite edges were joined as { $count } culvert
       *[other] gaps on opposite edges were joined as { $count } culverts
    }
maze-edges-closed = water on opposite edges was not joined: thin walls close it

## The maps of Tiled, a level editor. Use its words for tile, tileset, layer, chunk, object, group
## and template.

tiled-not-a-map = this Tiled file is not a map
tiled-not-a-tileset = this is not a tileset
tiled-not-a-template = this is not an object template
tiled-ends-too-soon = the file ends too soon
tiled-bad-value = `{ $key }` cannot be "{ $value }"
# $orientation is Tiled's English word, such as isometric.
tiled-not-orthogonal = the map is { $orientation }, and must be orthogonal
tiled-no-tile-size = the map needs a `tilewidth` and a `tileheight`
tiled-wrong-tile-count = expected { $rows } rows of { $width } tiles
tiled-bad-tile-number = expected the number of a tile
tiled-cannot-unpack = the layer cannot be unpacked: { $cause }
tiled-unknown-compression = unknown compression `{ $name }`
tiled-unknown-encoding = unknown encoding `{ $name }`
tiled-bad-link = { $file } is not a relative path to a tileset or template
tiled-too-many-links = the limit for linked files is { $count }, and { $limit } MiB in all
tiled-too-many-tilesets = the limit is { $limit } tilesets
tiled-too-many-tiles = the layers unpack to over the limit of { $limit } MiB
tiled-too-many-objects = the limit is { $limit } layers, chunks and objects
tiled-too-much-covered = objects cover over the limit of { $limit } cells
tiled-groups-too-deep = the limit is { $limit } levels of groups
tiled-groups-too-large = groups are nested past the limit for a file of this size
tiled-no-types = no tile or object has a type that names a cell, such as `quay` or `lantern`, and no layer is named `walls`
tiled-unknown-type = the type `{ $name }` names no cell, so it was left out
tiled-polygon = a polygon cannot name cells: use rectangles or points
tiled-outside-map = what lies outside the map was left out
tiled-blanks-quay = blank cells beside the water were taken as quay
tiled-blanks-water = blank cells beside the water were taken as water

## Advice for the command line, after $finding, which is one of the messages above. Keep --legend,
## and what is in quotes after it, as they are.

advice-watch-replay = { $finding }: watch it with `replay FILE`
advice-restore-backup = { $finding }: bring it in with `restore FILE`, or unpack it
advice-merge-save = { $finding }: merge it with yours with `restore FILE`
advice-add-mark = { $finding }; --legend can add it
advice-name-marks = { $finding }: name its marks with --legend
advice-name-wall = { $finding }: name one with --legend
advice-say-which = { $finding }: say which, as with --legend '{ $mark }=quay'
advice-say-what = { $finding }: say what it is, as with --legend '{ $mark }={ $meaning }'
advice-if-walls = { $finding }: if it draws walls, add --legend '{ $mark }=quay'
advice-if-edge-is-wall = { $finding }: if it is a wall, add --legend 'white=quay'
advice-if-blanks-are-water = { $finding }: if they are water, add --legend 'blank=water'
advice-if-blanks-are-quay = { $finding }: if they are quay, add --legend 'blank=quay'
