# A Tunnel bot that carries the miner nearest the coal face round to the lift, over and over.
#   underhall arena tunnel --bot "python3 tunnel_bot.py" careful
import json
import sys

for line in sys.stdin:
    state = json.loads(line)
    if state.get("over"):
        continue  # The next line begins another game.
    if state["cave"]:
        move = "right" if state["side"] == "left" else "leave"
    else:
        move = "enter" if state["side"] == "left" else "left"
    print(move, flush=True)
