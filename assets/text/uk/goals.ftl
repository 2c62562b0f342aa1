status-barge-way = шляху
status-ducklings-home = удома
status-keys-taken = зібрано

status-vigil-seconds = { $seconds } с
status-vigil-running = до кінця
status-vigil-stopped = мало світла

status-posts-rung = віддзвонило
status-nets-sprung = спрацювало
status-yards-lit = освітлено
status-flames-carried = доставлено
status-vaults-lit = освітлено
status-fountains-thawed = відтануло
