status-barge-way = du trajet
status-ducklings-home = rentrés
status-keys-taken = en poche

status-vigil-seconds = { $seconds } s
status-vigil-running = à tenir
status-vigil-stopped = trop sombre

status-posts-rung = sonnés
status-nets-sprung = refermés
status-yards-lit = éclairées
status-flames-carried = portées
status-vaults-lit = éclairées
status-fountains-thawed = dégelées
