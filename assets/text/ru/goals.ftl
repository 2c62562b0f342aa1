status-barge-way = пути
status-ducklings-home = дома
status-keys-taken = собрано

status-vigil-seconds = { $seconds } с
status-vigil-running = до конца
status-vigil-stopped = мало света

status-posts-rung = отзвонило
status-nets-sprung = сработало
status-yards-lit = освещено
status-flames-carried = доставлено
status-vaults-lit = освещено
status-fountains-thawed = оттаяло
