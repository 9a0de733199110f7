"""The paint box. Each colour has one lit and one shaded tone, so that 256 serve the whole atlas."""

Colour = tuple[int, int, int]

INK = (74, 48, 38)
UMBER = (108, 72, 50)
BARK = (152, 104, 66)
WOOD = (205, 152, 92)
STRAW = (234, 194, 112)
EARTH = (219, 189, 138)
CREAM = (249, 233, 198)
WHITE = (255, 251, 240)
SNOW = (234, 242, 246)
SNOW_SHADED = (208, 223, 236)
STONE = (188, 181, 168)
SLATE = (122, 130, 144)
IRON = (84, 84, 98)
BRICK = (184, 92, 64)
RED = (222, 78, 62)
ORANGE = (241, 142, 52)
GOLD = (248, 198, 64)
GLOW = (255, 231, 142)
LIME = (164, 204, 88)
GRASS = (148, 190, 104)
GRASS_LIT = (160, 199, 112)
GRASS_SHADED = (134, 179, 96)
HAY = (188, 190, 104)
LEAF = (102, 166, 74)
PINE = (62, 128, 88)
TEAL = (72, 166, 156)
WATER = (112, 194, 222)
SKY = (190, 226, 236)
BLUE = (88, 134, 198)
NIGHT = (62, 64, 122)
PLUM = (148, 102, 176)
PINK = (244, 160, 174)
SHADOW = (40, 52, 36)


def shaded(colour: Colour) -> Colour:
    """Warm colours turn redder in the shade, and cool ones bluer."""
    red, green, blue = colour
    if green > red:
        return round(red * 0.72), round(green * 0.81), round(blue * 0.88)
    return round(red * 0.85), round(green * 0.78), round(blue * 0.78)


def lit(colour: Colour) -> Colour:
    red, green, blue = (
        round(own + (sun - own) * 0.3) for own, sun in zip(colour, (255, 248, 208), strict=True)
    )
    return red, green, blue
