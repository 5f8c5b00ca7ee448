"""The built-in tables, against the figures that the game promises."""

from support.games import CATALOGUE


def rows(slot, *fields):
    return [
        (item.id, item.price, item.gate.level, item.gate.boss, *(getattr(item, f) for f in fields))
        for item in CATALOGUE.items.values()
        if item.slot == slot
    ]


def test_pets():
    assert rows("pet", "rarity", "clock_percent", "coin_percent") == [
        ("duck", 120, 1, 0, "common", 106, 8),
        ("kitten", 170, 1, 0, "common", 108, 10),
        ("mushroom", 230, 1, 0, "common", 110, 12),
        ("hatchling", 300, 1, 0, "common", 112, 15),
        ("bunny", 390, 1, 0, "common", 116, 20),
        ("adventurer", 480, 2, 0, "rare", 118, 22),
        ("teddy-bear", 580, 2, 0, "rare", 122, 25),
        ("penguin", 700, 3, 0, "rare", 126, 30),
        ("zombie", 850, 3, 0, "epic", 132, 38),
        ("flame-sprite", 1000, 4, 0, "epic", 136, 42),
        ("polar-bear", 1200, 1, 1, "legendary", 142, 48),
        ("dragon", 1500, 1, 2, "legendary", 148, 54),
        ("phoenixling", 2000, 1, 3, "legendary", 155, 60),
    ]


def test_shields():
    assert rows("shield", "covers") == [
        ("wood-shield", 120, 1, 0, 1),
        ("silver-shield", 350, 2, 0, 2),
        ("gold-shield", 600, 3, 0, 3),
        ("diamond-shield", 900, 4, 0, 4),
        ("diamond-and-gold-shield", 1500, 1, 3, 5),
    ]


def test_weapons():
    assert rows("weapon", "points_percent", "cracks") == [
        ("dagger", 100, 1, 0, 110, 2),
        ("longsword", 300, 2, 0, 125, 1),
        ("gold-sword", 550, 3, 0, 135, 1),
        ("bronze-blade", 850, 4, 0, 150, 1),
        ("winged-blade", 1500, 1, 4, 175, 1),
    ]


def test_an_items_id_is_its_name():
    for item in CATALOGUE.items.values():
        assert item.id == item.name.lower().replace(" ", "-")


def test_bosses():
    assert [
        (b.name, b.sorts_every_ms, b.right_percent, b.damage, b.health, b.trick, b.trick_every_ms)
        for b in CATALOGUE.bosses
    ] == [
        ("Sticky Steve", 2600, 60, 9, 100, "glue", 11_000),
        ("Clip Carla", 2000, 72, 10, 120, "swap", 10_000),
        ("Inbox Ivan", 1500, 82, 11, 140, "flood", 11_000),
        ("Deadline Dan", 1100, 92, 13, 160, "fuse", 9000),
    ]


def test_every_boss_has_several_lines_for_each_moment():
    for boss in CATALOGUE.bosses:
        assert min(len(set(lines)) for lines in vars(boss.lines).values()) >= 3


def test_missions():
    expected = {
        "perfects": ("one", (5, 8, 12), (40, 60, 90)),
        "streak": ("one", (5, 8, 12), (40, 60, 90)),
        "score": ("one", (6000, 15_000, 30_000), (40, 70, 110)),
        "right": ("many", (30, 60, 120), (40, 70, 110)),
        "later": ("many", (6, 12, 20), (40, 60, 90)),
        "golden": ("many", (3, 5, 8), (40, 60, 90)),
        "frozen": ("many", (3, 6, 10), (40, 60, 90)),
        "boss-health": ("one", (40, 60, 75), (60, 80, 110)),
        "grade-a": ("one", (1,), (50,)),
        "grade-s": ("one", (1,), (90,)),
        "flawless": ("one", (1,), (60,)),
        "boss": ("one", (1,), (50,)),
        "daily": ("one", (1,), (40,)),
    }
    found = {m.id: (m.over, m.targets, m.coins) for m in CATALOGUE.missions.values()}
    assert {name: found[name] for name in expected} == expected
