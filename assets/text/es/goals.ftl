status-barge-way = del camino
status-ducklings-home = en casa
status-keys-taken = en mano

status-vigil-seconds = { $seconds } s
status-vigil-running = para el fin
status-vigil-stopped = poca luz

status-posts-rung = tocados
status-nets-sprung = cerradas
status-yards-lit = con luz
status-flames-carried = llevadas
status-vaults-lit = con luz
status-fountains-thawed = sin hielo
