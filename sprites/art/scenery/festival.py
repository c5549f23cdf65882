"""What stands round the moonlit wrestling ground: lanterns, drums and the champions' tent."""

from sprites.art.scenery.shapes import CRESCENT, NAVY, OLD_WOOD, afloat, cord, dots, fan, footing, glow, leaf, prop
from sprites.art.svg import Picture, box, ellipse, fill, line, mirrored, place, shaded, silhouette, sparkle, star
from sprites.palette import CREAM, GOLD, INK, ORANGE, PINK, PURPLE, RED, TEAL, WHITE, WOOD, Material

LAMPLIGHT = "#ffd98a"


def lantern(material: Material) -> str:
    """A round paper one, 26 wide, about its middle."""
    ribs = line(ellipse(0, 0, 6, 12), material.shade, 1.4, 0.7)
    paper = shaded(ellipse(0, 0, 13, 11.5), material, fill(ellipse(0, 0, 8, 7.5), "#fff6c0", 0.85) + ribs, 2, 2.2)
    return line("M0 12v8", GOLD.base, 3) + paper + fill(box(-5, -14, 10, 4, 1.5) + box(-5, 10, 10, 4, 1.5), INK)


def garland(left: float, right: float, y: float, dip: float, count: int, scale: float = 1) -> str:
    body = line(f"M{left} {y}Q{(left + right) / 2} {y + 2 * dip} {right} {y}", INK, 2.2)
    for n in range(count):
        share = (n + 1) / (count + 1)
        x, hang = left + share * (right - left), y + 4 * dip * share * (1 - share) + 12 * scale
        body += fill(ellipse(x, hang, 21 * scale), LAMPLIGHT, 0.22)
        body += place(lantern((RED, GOLD, PINK, ORANGE)[n % 4]), x, hang, scale)
    return body


def drum_body(half: float, height: float, material: Material) -> str:
    """Standing on the origin, seen from a little above."""
    belly = f"{half + 7} {-height / 2}"
    side = f"M-{half} {-height}Q-{belly} -{half} -4Q0 8 {half} -4Q{belly} {half} {-height}Z"
    step = half / 3
    laces = line(f"M{-half} {10 - height}" + f"l{step} {height - 16}l{step} {16 - height}" * 3, CREAM.base, 2.6)
    hoops = line(
        f"M{-half - 4} {5 - height}Q0 {19 - height} {half + 4} {5 - height}M{-half} -7Q0 5 {half} -7", GOLD.base, 5
    )
    skin = shaded(ellipse(0, -height, half, half / 3.2), CREAM, depth=-2, width=2.6)
    return shaded(side, material, laces + hoops, width=2.6) + skin


def drums() -> Picture:
    sticks = "".join(
        place(cord("M0 0V-26", WOOD.light, 2.4) + shaded(ellipse(0, -29, 5), RED, depth=1, width=2), x, -62, turn=turn)
        for x, turn in ((6, -42), (-14, 36))
    )
    body = place(drum_body(25, 44, RED), -6, -10) + sticks + place(drum_body(16, 28, TEAL), 19, 2)
    return prop(92, 112, footing(38) + silhouette(body, INK, 1.1))


def lantern_pole() -> Picture:
    pole = cord("M-16 0V-104Q-16-124 2-124Q14-124 14-112", WOOD.base, 4.5) + line("M-19-34h6M-19-70h6", WOOD.shade, 2)
    foot = shaded(box(-27, -10, 22, 12, 4), OLD_WOOD, depth=2, width=2.4)
    return prop(
        124,
        156,
        glow(14, -92, 46, LAMPLIGHT, 0.8) + place(footing(20), -16) + pole + foot + place(lantern(RED), 14, -92, 1.5),
    )


def gong() -> Picture:
    post = shaded(box(-36, -84, 8, 84, 2), WOOD, depth=2, width=2.4) + shaded(
        box(-41, -7, 18, 9, 3), NAVY, depth=1, width=2.4
    )
    beam = shaded("M-42-78Q0-112 42-78L36-70Q0-92-36-70Z", TEAL, depth=2, width=2.4)
    boss = line(ellipse(0, -44, 18), GOLD.shade, 2) + place(fill(CRESCENT, GOLD.shade), 0, -44, 0.48)
    disc = line("M-10-82v16M10-82v16", INK, 2.2) + shaded(ellipse(0, -44, 24), GOLD, boss, depth=3, width=2.6)
    return prop(100, 116, footing(40) + mirrored(post, 0) + disc + beam + sparkle(-12, -56, 0.6))


def banner() -> Picture:
    sign = fill(star(4, -84, 13), GOLD.light) + line("M-16-58L4-46L24-58", GOLD.base, 4)
    cloth = shaded("M-15-112H23V-48L4-36L-15-48Z", PURPLE, sign, depth=3, width=2.4)
    pole = cord("M-18 0V-122M-18-112H25", WOOD.base, 3.5) + shaded(ellipse(-18, -126, 6), GOLD, depth=1, width=2)
    return prop(72, 154, place(footing(16), -18) + cloth + pole)


def tent() -> Picture:
    stripes = line("M-50-62V2M-22-62V2M22-62V2M50-62V2", RED.base, 13)
    walls = shaded("M-62-62H62L68 0H-68Z", CREAM, stripes)
    door = shaded("M0-60Q-6-24-30 0H30Q6-24 0-60Z", GOLD, glow(0, -14, 26, WHITE, 0.9), depth=0, width=2.4)
    gores = fill("M0-124L-58-54H-34ZM0-124L-12-54H12ZM0-124L58-54H34Z", CREAM.light)
    roof = shaded("M0-122Q26-82 78-64" + "q-11.14 15-22.28 0" * 7 + "Q-26-82 0-122Z", RED, gores)
    finial = line("M0-120v-12", INK, 3) + shaded(star(0, -141, 15), GOLD, depth=2, width=2.4)
    poles = mirrored(cord("M-104 0V-82", WOOD.base, 3.5), 0)
    lights = "".join(
        glow(x, -88, 26, LAMPLIGHT, 0.8) + place(lantern(paper), x, -88) for x, paper in ((-104, GOLD), (104, PINK))
    )
    bunting = mirrored(
        line("M-104-72Q-50-70-4-120", INK, 1.8)
        + fill("M-92-72l14-2-5 13Z", TEAL.light)
        + fill("M-72-76l13-5-2 14Z", GOLD.base)
        + fill("M-52-84l12-7 1 14Z", PINK.base),
        0,
    )
    return prop(264, 176, footing(76) + poles + silhouette(walls + door + roof + finial, INK, 1.4) + bunting + lights)


def floating_lantern() -> Picture:
    paper = shaded(
        "M-14-8L-17-42H17L14-8Z",
        GOLD,
        fill(ellipse(0, -24, 9, 12), "#fffbe0") + line("M-18-38H18", RED.base, 4),
        2,
        2.4,
    )
    petals = fan(leaf(30, 15, PINK, INK), (-78, 78, -52, 52)) + fan(leaf(18, 14, PINK, INK), (-22, 22))
    shimmer = line("M-16 14h32M-9 22h18", LAMPLIGHT, 3.5, 0.7)
    return prop(104, 104, glow(0, -24, 48, LAMPLIGHT, 0.7) + afloat(paper + petals, 24, "#bfe6ff") + shimmer, 28)


def firework() -> Picture:
    long = fan(line("M0-22V-48", GOLD.light, 4.5) + dots([(0, -58)], 3.2, WHITE), range(0, 360, 36))
    short = fan(line("M0-16V-32", PINK.light, 4) + dots([(0, -42)], 2.8, PINK.base), range(18, 360, 36))
    return prop(128, 128, long + short + sparkle(0, 0, 1.1), 64)


def pictures() -> dict[str, Picture]:
    props = drums, lantern_pole, gong, banner, tent, floating_lantern, firework
    return {f"props/{it.__name__.replace('_', '-')}": it() for it in props}
