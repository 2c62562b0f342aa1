status-barge-way = des Wegs
status-ducklings-home = daheim
status-keys-taken = geholt

status-vigil-seconds = { $seconds } s
status-vigil-running = übrig
status-vigil-stopped = zu dunkel

status-posts-rung = geläutet
status-nets-sprung = ausgelöst
status-yards-lit = hell
status-flames-carried = gebracht
status-vaults-lit = hell
status-fountains-thawed = aufgetaut
