"""A micromouse bot. It explores to the centre and back, then races along the best way that it knows.

    hedgerow generate --contest -o contest.maz
    hedgerow bot contest.maz --watch -- python3 examples/bot.py
"""

import sys
from collections import deque
from itertools import groupby

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # north, east, south, west
START = (0, 0)


def ask(command):
    print(command, flush=True)
    return input()


def beyond(cell, side):
    return cell[0] + STEPS[side][0], cell[1] + STEPS[side][1]


class Mouse:
    def __init__(self):
        self.width, self.height = int(ask("mazeWidth")), int(ask("mazeHeight"))
        self.cell, self.heading = START, 0
        self.is_open = {}  # by cell and side, for the sides that have been seen

    def look(self):
        for turn, name in enumerate(["Front", "Right", "Back", "Left"]):
            side = (self.heading + turn) % 4
            is_open = ask("wall" + name) == "false"
            self.is_open[self.cell, side] = is_open
            self.is_open[beyond(self.cell, side), (side + 2) % 4] = is_open
            if not is_open:
                print("setWall", *self.cell, "nesw"[side])

    def exits(self, cell, hopeful):
        """The open sides of a cell. A hopeful mouse takes an unseen side for an open one."""
        for side in range(4):
            x, y = beyond(cell, side)
            if 0 <= x < self.width and 0 <= y < self.height and self.is_open.get((cell, side), hopeful):
                yield side

    def plan(self, targets, hopeful):
        """The sides to take, cell by cell, on a shortest way to any of the targets."""
        distances, queue = dict.fromkeys(targets, 0), deque(targets)
        while queue:
            cell = queue.popleft()
            for near in (beyond(cell, side) for side in self.exits(cell, hopeful)):
                if near not in distances:
                    distances[near] = distances[cell] + 1
                    queue.append(near)
        if self.cell not in distances:
            sys.exit("there is no way to the centre")
        cell, side = self.cell, self.heading
        while distances[cell] > 0:
            print("setText", *cell, distances[cell])
            side = min(self.exits(cell, hopeful), key=lambda it: (distances[beyond(cell, it)], it != side))
            yield side
            cell = beyond(cell, side)

    def go(self, side, cells, colour):
        for turn in [[], ["turnRight"], ["turnRight"] * 2, ["turnLeft"]][(side - self.heading) % 4]:
            ask(turn)
        ask(f"moveForward {cells}")
        self.heading = side
        for _ in range(cells):
            print("setColor", *self.cell, colour)
            self.cell = beyond(self.cell, side)

    def explore(self, targets):
        while self.cell not in targets:
            self.look()
            self.go(next(self.plan(targets, hopeful=True)), 1, "B")


mouse = Mouse()
centre = {(x // 2, y // 2) for x in (mouse.width - 1, mouse.width) for y in (mouse.height - 1, mouse.height)}
mouse.explore(centre)
print("found the centre; going back", file=sys.stderr)
mouse.explore({START})
print("racing", file=sys.stderr)
print("clearAllText")
for heading, run in groupby(list(mouse.plan(centre, hopeful=False))):
    mouse.go(heading, len(list(run)), "G")
