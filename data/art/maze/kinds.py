"""The Descent's three monsters, each about 115 units tall and with an outline of its own."""

import numpy as np

from .clay import Clay, turn
from .monster import hand

STEEL, DARK_STEEL, TABARD, HAFT = "98a0ac", "4c5260", "34487c", "7a5a38"
FLESH, EAR, GULLET, TOOTH = "c8a8a8", "803c50", "1c0810", "fff8e0"
MARBLE, PLINTH, SOCKET = "d0dcd0", "8c988c", "182018"
EMBER = "ffd040"


def sentry(stride: int) -> Clay:
    """Empty armour: a narrow upright, with a halberd and a shield."""
    clay = Clay()
    for s in (-1, 1):
        lift = 5 * max(s * stride, 0)
        leg = [(s * 7, 48, 0, 7), (s * 9, 27 + lift, 4, 5.5), (s * 9, 6 + lift, 0, 5)]
        clay.limb(leg, DARK_STEEL)
        clay.ball((s * 9, 27 + lift, 8), (5.5, 5, 4), STEEL)
        clay.ball((s * 10, 3 + lift, 4), (6.5, 4, 10), STEEL)
        clay.ball((s * 19, 79, 0), (10, 7.5, 9), STEEL, roll=-s * 22)
        clay.limb([(s * 20, 76, 0, 5), (s * 25, 62, 2, 4.5), (s * 30, 58, 10, 4.5)], DARK_STEEL)
    clay.ball((0, 68, 0), (16, 17, 11), STEEL)
    clay.limb([(0, 56, 0, 10), (0, 44, 0, 13)], TABARD)
    clay.limb([(0, 91, 1, 10.5), (0, 100, 1, 10.5)], STEEL)
    clay.hollow((0, 97, 11), (9.5, 2.8, 5), SOCKET, 0.5)
    clay.hollow((0, 90, 11.5), (1.8, 7, 3), SOCKET, 0.5)
    for s in (-1, 1):
        clay.ball((s * 4, 97, 8.5), (2.6, 1.8, 2), EMBER)
    clay.limb([(0, 109, 1, 3.5), (0, 117, 0, 4.5), (-7, 119, -4, 2)], TABARD, steps=3)
    clay.limb([(32, 0, 11, 2.2), (32, 106, 11, 2.2)], HAFT)
    clay.limb([(32, 104, 11, 3.2), (32, 122, 11, 0.3)], STEEL)
    clay.ball((42, 97, 11), (10, 13, 1.8), STEEL)
    for s in (-1, 1):
        clay.hollow((36, 97 + s * 12, 11), (3.5, 7, 4), STEEL, 0.5)
    clay.ball((-25, 54, 14), (14, 20, 3), STEEL)
    clay.ball((-25, 54, 16), (11, 16.5, 3), TABARD)
    clay.ball((-25, 55, 19), (3.5, 3.5, 2), STEEL)
    return clay


def listener(alert: bool) -> Clay:
    """Low and eyeless, under two great round ears, which rise when it hears."""
    clay = Clay()
    clay.ball((0, 30, -14), (19, 17, 22), FLESH)
    for s in (-1, 1):
        ear = Clay()
        ear.ball((0, 24, 0), (21, 27, 5), FLESH)
        ear.hollow((0, 24, 5), (16.5, 22, 6), EAR, 1.5)
        for vein in (-1, 0, 1):
            ear.limb([(0, 4, 1, 1.4), (vein * 9, 36 - 4 * abs(vein), 0.3, 0.7)], FLESH, 0.6)
        clay.add(ear, (s * 10, 52, 4), 1, turn(roll=-s * (30 if alert else 50)))
        clay.limb([(s * 14, 32, 0, 6), (s * 35, 27, 6, 4.2), (s * 27, 13, 14, 3)], FLESH, 2)
        clay.add(hand(0.15), (s * 27, 14, 15), 0.17, turn(roll=s * 12))
        clay.limb([(s * 12, 22, -22, 7), (s * 21, 15, -8, 5), (s * 13, 2, -8, 3)], FLESH, 2)
    clay.ball((0, 44, 12), (17, 17, 14), FLESH, 3)
    gape = 9 if alert else 5.5
    clay.hollow((0, 39, 25), (12, gape, 8), GULLET, 1)
    for x in np.linspace(-8, 8, 5):
        edge = gape * (1 - (x / 14) ** 2)
        for s in (-1, 1):
            root, tip = 39 + s * edge, 39 + s * (edge - 4.5)
            clay.limb([(x, root, 23.5, 1.7), (x, tip, 24.5, 0.3)], TOOTH)
    for s in (-1, 1):
        clay.hollow((s * 2.5, 51, 25), (1.3, 2.6, 2), GULLET, 0.5, roll=-s * 20)
    return clay


def statue(reaching: bool) -> Clay:
    """A robed figure on a plinth, between pointed wings. It hides its face until it is near."""
    clay = Clay()
    for x in np.linspace(-20, 20, 9):
        clay.limb([(x, 3, 14, 4.5), (x, 3, -14, 4.5)], PLINTH, 2)
    for s in (-1, 1):
        clay.limb([(s * 6, 72, -8, 5), (s * 26, 88, -10, 4.5), (s * 44, 117, -10, 1)], MARBLE, 1)
        for part in np.linspace(0, 1, 6):
            x, y = s * (14 + 26 * part), 76 + 32 * part**1.4
            tip = (x + s * (3 + 5 * part), y - 34 - 10 * part, -10, 0.8)
            clay.limb([(x, y, -10, 2.5), (x + s * 2, y - 15, -10, 4.4), tip], PLINTH)
    clay.limb([(0, 68, 0, 10), (0, 50, 0, 9), (0, 20, 0, 13)], MARBLE, 2)
    for angle in np.linspace(-1.5, 1.5, 7):
        x, z = np.sin(angle), np.cos(angle)
        clay.limb([(7 * x, 52, 7 * z, 2), (16 * x, 11, 13 * z, 4)], MARBLE, 0.8)
    clay.ball((0, 89, 2), (11.5, 13.5, 11), MARBLE, 1)
    clay.hollow((0, 87, 12), (8, 10, 5), SOCKET, 1)
    clay.ball((0, 87, 7), (6.5, 8.5, 5), MARBLE)
    for s in (-1, 1):
        elbow, wrist = (
            ((s * 21, 62, 9), (s * 24, 68, 22)) if reaching else ((s * 14, 58, 12), (s * 5, 76, 15))
        )
        clay.limb([(s * 11, 74, 0, 5), (*elbow, 4.8), (*wrist, 2.8)], MARBLE, 0.6)
        if reaching:
            clay.add(hand(0.1), wrist, 0.19, turn(roll=180 - s * 15))
            clay.ball((s * 3, 89, 11), (2.2, 1.8, 1.5), EMBER)
        else:
            clay.ball((s * 3.8, 85, 14), (3.4, 8, 2), MARBLE)
    if reaching:
        clay.hollow((0, 82.5, 12), (2.8, 3.2, 3), SOCKET, 0.4)
    return clay
