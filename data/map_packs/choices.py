"""What the packages do not say. All of it is model-written from general knowledge."""

Box = tuple[float, float, float, float]  # west, south, east, north

# Name, GeoNames' code, frame.
CONTINENTS: dict[str, tuple[str, str, Box]] = {
    "africa": ("Africa", "AF", (-26, -36, 59, 38)),
    "asia": ("Asia", "AS", (25, -11, 147, 60)),
    "europe": ("Europe", "EU", (-25, 34, 50, 71.5)),
    "north-america": ("North America", "NA", (-169, 6, -40, 73)),
    "south-america": ("South America", "SA", (-92, -56, -34, 13)),
    "oceania": ("Oceania", "OC", (112, -48, 232, 16)),
}
OTHER_CONTINENT = {"TL": "AS"}
URALS = 60  # Russia is on two continents, and starts on the matching side of this longitude.
FRAMES: dict[str, Box] = {"world": (-180, -57, 180, 78), "us-hi": (-160.6, 18.8, -154.7, 22.3)}
MIDDLES = {"world": 0, "us-ak": 205, "ki": 190, "us": -98}

# Natural Earth's units that have no ISO code of their own, or stand inside another country.
PART_OF = {"USG": "CU"}
# Places that GeoNames files under a code of their own, and Natural Earth under their country.
PARENTS = {
    **dict.fromkeys(["GF", "GP", "MQ", "RE", "YT"], "FR"),
    "SJ": "NO",
    "BQ": "NL",
    "CC": "AU",
    "CX": "AU",
    "TK": "NZ",
}
OVERSEAS = {
    "FR-GF": "GF",
    "FR-GP": "GP",
    "FR-MQ": "MQ",
    "FR-RE": "RE",
    "FR-YT": "YT",
    "NO-21": "SJ",
}
# Natural Earth's is a hundred metres across. This is model-drawn, to about as much.
VATICAN = [
    (12.4457, 41.9019),
    (12.4515, 41.9065),
    (12.4555, 41.9074),
    (12.4577, 41.9058),
    (12.4584, 41.9020),
    (12.4545, 41.9002),
    (12.4478, 41.9006),
]
UNINHABITED = {"AQ", "GS", "HM", "IO", "TF", "UM"}

# Name: Natural Earth's countries or divisions, and the countries on whose maps it is an area.
DISPUTED = {
    "Abkhazia": ("GE-AB", "GE"),
    "Azad Kashmir": ("PK-JK", "PK"),
    "Bir Tawil": ("BRT", ""),
    "Crimea": ("UA-43 UA-40", "UA RU"),
    "Gilgit-Baltistan": ("PK-GB", "PK"),
    "Golan Heights": ("", "IL SY"),
    "Jammu and Kashmir": ("IN-JK", "IN"),
    "Ladakh": ("IN-LA", "IN"),
    "Northern Cyprus": ("CYN CNM", "CY"),
    "Siachen Glacier": ("KAS", "IN PK"),
    "Somaliland": ("SOL", "SO"),
    "Southern Patagonian Ice Field": ("SPI", ""),
    "Western Sahara": ("SAH", "MA"),
}
# Natural Earth has no shape for these, so they are cut from the country that holds them. The
# Golan's west side is model-drawn, to a few kilometres; Western Sahara ends at 27° 40' north.
GOLAN = [
    (35.63, 32.66),
    (35.66, 32.80),
    (35.63, 32.92),
    (35.66, 33.20),
    (35.62, 33.26),
    (35.62, 33.50),
    (36.10, 33.50),
    (36.10, 32.66),
]
WESTERN_SAHARA: Box = (-18, 20, -8, 27 + 2 / 3)
# Contested ground that stays part of its area, but holds no start.
QUIET_DIVISIONS = {"IN-AR", "UA-09", "UA-14", "UA-23", "UA-65", "MD-SN", "MD-BD", "CN-X01~"}
QUIET_BOXES: dict[str, Box] = {
    "Abyei": (27.8, 9.3, 29.0, 10.2),
    "Aksai Chin and Shaksgam": (75.5, 33.3, 80.5, 36.6),
    "East Jerusalem": (35.18, 31.70, 35.28, 31.89),
    "Essequibo": (-61.4, 1.1, -58.5, 8.6),
    "Halaib": (34.0, 21.9, 37.0, 23.2),
    "Ilemi": (34.3, 4.2, 36.0, 5.1),
    "Kalapani": (80.5, 30.1, 81.1, 30.5),
    "South Ossetia": (43.55, 42.05, 44.6, 42.75),
    "Southern Kurils": (145.4, 43.4, 149.0, 45.6),
    "Transnistria's north": (28.9, 47.1, 29.6, 48.1),
}
# GeoNames' divisions that are not areas of their country's map.
IGNORED_DIVISIONS = {"Crimea", "Sevastopol City", "Judea and Samaria Area"}

# Divisions that pass the check against GeoNames, and are left out all the same.
UNSOUND = {
    **dict.fromkeys(["AX", "MW", "RS", "TW", "UG"], "only a grouping of the real divisions"),
    **dict.fromkeys(
        ["BF", "BH", "BI", "CG", "CI", "LV", "MA", "MK", "MU", "NP", "PH", "TL"],
        "redrawn since",
    ),
}
# GeoNames' kinds of place date from 2020, before these were redrawn; or there are no seats.
NO_CAPITALS = {"no", "vn", "ie", "us-ct", "us-ri"}

# Natural Earth's units whose towns would put them in the wrong one of GeoNames' divisions.
DIVISION_CODES = {
    "ARG-5493": "AR.07",
    "BLR-4825": "BY.04",
    "ERI-1563": "ER.06",
    "KOR-5129": "KR.22",
}
