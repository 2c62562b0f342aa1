### Actions, keys and the words that every widget shares.

## What a key or a pad button can be bound to

action-up = Steer up
action-down = Steer down
action-left = Steer left
action-right = Steer right
action-ring = Ring a bell
action-shade = Shade the lamp (hold)
action-candle = Set a candle
action-second-up = Up (also player two)
action-second-down = Down (also player two)
action-second-left = Left (also player two)
action-second-right = Right (also player two)
action-second-ring = Ring (also player two)
action-second-shade = Shade (also player two)
action-second-candle = Candle (also player two)
action-confirm = Confirm
action-back = Back
action-pause = Pause
action-retry = Row again, while play holds
action-rewind = Rewind in practice
action-slower = Slower in practice
action-faster = Faster in practice
action-show-intents = Intents in practice
action-mute = Mute
action-fullscreen = Full screen

## Keys, as keyboards in this language print them. Keep them short.

key-space = Space
key-enter = Enter
key-escape = Esc
key-backspace = Backspace
key-tab = Tab
key-pause = Pause
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-left-shift = Left Shift
key-right-shift = Right Shift
key-left-control = Left Ctrl
key-right-control = Right Ctrl
key-left-alt = Left Alt
key-right-alt = Right Alt
key-caps-lock = Caps Lock
key-num-lock = Num Lock
key-scroll-lock = Scroll Lock
key-print-screen = Print Screen
key-menu = Menu
key-keypad = Num { $key }

## Pad buttons. The four face buttons go by their place, since pads print different things on them.

pad-south = South
pad-east = East
pad-west = West
pad-north = North
pad-left-shoulder = Left shoulder
pad-right-shoulder = Right shoulder
pad-left-trigger = Left trigger
pad-right-trigger = Right trigger
pad-select = Select
pad-start = Start

## Widgets

back = Back
cancel = Cancel
switch-on = On
switch-off = Off
percent = { $percent }%
# Under a name box, for a player with a pad.
spelling-help = ↑ ↓ change the letter, → adds one, ← removes one
