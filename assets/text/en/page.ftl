### The web page around the game.

## The two buttons in the corner

# Screen readers say it for the pair.
page-toolbar = Page
page-files = Files
page-full-screen = Full screen

## The Files dialog

page-files-help = Open replays, mazes or a backup, or drop them on the game. Open a Tiled map together with its tileset. Make a backup in Settings.
page-open = Open a file…
page-close = Close
page-districts = Your districts
page-replays = Your replays
page-saves = Progress and settings
page-download = Download
page-version = Version { $version }
page-licence = Licence
page-libraries = Font and libraries
page-no-storage = This browser does not let the page store anything.

## Files that cannot be opened

page-file-too-large = { $name }: it is over the limit of { $mebibytes } MiB
page-file-unreadable = { $name }: it is not a file that the browser can read

## Parts of the game's own sentences about saving

page-storage-full = this browser's storage is full
page-storage-forbidden = this browser does not let the page store anything

## When the game stops

page-failure = Skiffwick cannot run: { $cause }. Reload the page to try again.
page-graphics-lost = the browser took its graphics away
page-graphics-failed = WebGL would not start ({ $cause })
