status-barge-way = do trajeto
status-ducklings-home = em casa
status-keys-taken = a bordo

status-vigil-seconds = { $seconds } s
status-vigil-running = para o fim
status-vigil-stopped = pouca luz

status-posts-rung = postes
status-nets-sprung = redes
status-yards-lit = pátios
status-flames-carried = no farol
status-vaults-lit = câmaras
status-fountains-thawed = sem gelo
