status-barge-way = drogi
status-ducklings-home = w domu
status-keys-taken = zebrano

status-vigil-seconds = { $seconds } s
status-vigil-running = do końca
status-vigil-stopped = za ciemno

status-posts-rung = trafiono
status-nets-sprung = w sieci
status-yards-lit = w blasku
status-flames-carried = na miejscu
status-vaults-lit = w blasku
status-fountains-thawed = bez lodu
