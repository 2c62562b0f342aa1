### What the game says about saves, replays, backups and files that are dropped on it.
###
### $file is a file's name. $cause is one of the causes here or in mazes.ftl, or the system's own
### words. A cause follows a colon, so it has no capital and no full stop.

file-failed = { $file }: { $cause }

# Where files are kept on the web. It stands where a folder's path would, as in "Put a friend's
# replay in …". Files is the name of a part of the page.
storage-browser = this browser, under Files

## Causes: the storage.

storage-not-found = there is no such file
storage-denied = the game is not allowed to use it
storage-full = there is no room left to save in
storage-too-large = the file is too large
storage-read-only = the disk is read-only

## Causes: a replay. A stage is one district or one crossing.

replay-error-not-a-replay = this is not a Skiffwick replay
replay-error-newer = the replay is in format { $version }, from a newer Skiffwick; this one reads up to format { $known }
# $count is a number: add a plural selector if one is needed.
replay-error-cut-off = the replay is cut off: at least { $count } bytes are missing
replay-error-altered = the replay has been altered or damaged: its checksum does not match
replay-error-too-large = the replay is over the limit of { $limit } MiB
# $limit is 10000.
replay-error-too-long = the replay is over the limit of 24 hours or { $limit } stages of play
replay-error-malformed = the replay's contents make no sense

## Causes: why a replay does not verify, which is to give the same game when it is played again.
## "It" is the replay, and $release is a version such as 0.1.0.

verify-earlier-rules = it was made under earlier rules, by Skiffwick { $release }; it can still be watched and raced
verify-other-rules = it was made under other rules, by Skiffwick { $release }; it can still be watched and raced
verify-unearned-start = it starts with points, boats or bells that it has not earned
verify-diverged = stage { $stage } plays differently from its record at second { $second }
verify-disjointed = stage { $stage } does not start as the one before it ended
verify-wrong-score = it claims a score of { $claimed }, but its commands score { $actual }

## Causes: a save or a backup. "It" is the file.

save-error-newer = it is in format { $version }, from a newer Skiffwick, and is left untouched
save-error-not-saved = it could not be saved
backup-error-not-a-backup = this is not a Skiffwick backup, or a save that can be read
backup-error-newer = the backup is in format { $version }, from a newer Skiffwick
backup-error-too-large = the backup is over the limit of { $limit } MiB
backup-error-damaged = the backup is damaged: { $cause }

## Notices about saving.

save-cannot-save = Cannot save { $file }: { $cause }. Play goes on.
save-cannot-use = Cannot use { $file }: { $cause }. Play goes on.
save-cannot-keep-replay = Cannot keep the replay yet: { $cause }. Play goes on.
# In a list of what has not been saved, beside the names of files.
save-latest-replays = the latest replays
# $copy is the name of a file.
save-damaged = { $file } is damaged and could not be read ({ $cause }). The original is kept as { $copy }.
# $places lists up to three places in the file.
save-mended = { $file } was read whole but for a bad value at { $places }. The original is kept as { $copy }.
# $count is the number of further places: add a plural selector if one is needed.
save-mended-more = { $file } was read whole but for a bad value at { $places } and { $count } more. The original is kept as { $copy }.

## Restoring a backup.

restore-merged =
    Merged { $saves ->
        [one] { $saves } save file
       *[other] { $saves } save files
    }, { $replays ->
        [one] { $replays } replay
       *[other] { $replays } replays
    } and { $districts ->
        [one] { $districts } district file
       *[other] { $districts } district files
    } with your own.
# $first is a file's name and a cause.
restore-failed =
    { $count ->
        [one] { $count } file not restored, the first being { $first }.
       *[other] { $count } files not restored, the first being { $first }.
    }

## A file has been dropped on the game, or chosen.

import-progress = { $file } is merged with your progress.
import-settings = { $file } is merged with your settings.
import-draft = { $file } is now in the workshop.
import-draft-as-district = { $file } is now among your districts as { $copy }.
import-backup = { $file } is a backup.
# $score is written out, as in 12,345, and $points is the same as a number.
import-replay-verifies =
    { $points ->
        [one] { $file } verifies: { $score } point, checksum { $checksum }.
       *[other] { $file } verifies: { $score } points, checksum { $checksum }.
    }
import-replay-fails = { $file } does not verify: { $cause }.
import-district = { $file } is a district.
import-guessed = { $file } is a maze whose legend was guessed.
import-unplayable = { $file } cannot be played yet: { $cause }.
# $fault is a file's name and a cause.
import-refused = { $fault }.
# A cause. "It" is a tileset, which must be chosen together with the map that uses it.
import-needs-tileset = open it with the map
# One of these three follows what is said of a replay or a maze. "It" is the file.
import-kept-with-replays = It is kept with your replays.
import-kept-with-districts = It is kept with your districts.
import-not-kept = No copy could be kept: { $cause }.

## The workshop's draft, which is the district being edited.

draft-unreadable = Cannot read the workshop's draft: { $cause }.
draft-set-aside = Your unsaved work is kept among your districts as { $file }.
draft-cannot-set-aside = Cannot put your unsaved work aside: { $cause }.
draft-taken = Another copy of the game has the draft, so your work is kept among your districts as { $file }.

## How hard a bot found a district, from the easiest. One word of about twelve letters, which should
## not be the name of a difficulty setting.

rating-calm = Calm
rating-lively = Lively
rating-rough = Rough
rating-fierce = Fierce
