"""Eyes, brows and mouths, with an expression for each pose."""

from sprites.art.figures.pose import Pose
from sprites.art.svg import clip, ellipse, fill, gradient, line, mirrored, place
from sprites.palette import INK, WHITE

# Drawn for the eye on the left of the picture.
_SHUT_EYES = {
    Pose.BLINK: "M-9.5 2Q0 11 9.5 2",
    Pose.CHEER: "M-9.5 4Q0-12 9.5 4",
    Pose.HURT: "M-8-7L8 1L-8 8",
}
_SPIRAL = "M0 0a2.2 2.2 0 0 1 4.4 0a4.6 4.6 0 0 1-9.2 0a7 7 0 0 1 14 0a9.4 9.4 0 0 1-18.8 0"
_OPEN_MOUTHS = {
    Pose.IDLE: "M-7.5 0Q0 2 7.5 0Q6.5 10 0 10Q-6.5 10-7.5 0Z",
    Pose.WALK: "M-6 0Q0 1 6 0Q6 11 0 11Q-6 11-6 0Z",
    Pose.ATTACK: "M-8 1Q0-2 9-1Q10 11 1 11Q-9 12-8 1Z",
    Pose.HURT: "M-8 9Q-7 0 0 0Q7 0 8 9Q4 11 0 9Q-4 11-8 9Z",
    Pose.CHEER: "M-10.5-2Q0 1 10.5-2Q10 13 0 13Q-10 13-10.5-2Z",
}
_BROW_SLANTS = {Pose.ATTACK: 22, Pose.HURT: -22, Pose.DIZZY: -16, Pose.CHEER: -10}


def _eye(pose: Pose, iris: str, ink: str, lashes: bool, on_right: bool) -> str:
    if pose is Pose.DIZZY:
        return place(line(_SPIRAL, ink, 2.5), turn=180 if on_right else 0)
    if pose in _SHUT_EYES:
        return place(line(_SHUT_EYES[pose], ink, 3.8), flip=on_right)
    ball = (
        fill(ellipse(0, 0, 9.5, 12), INK)
        + gradient(ellipse(0.3, 1.5, 7.3, 9), INK, iris)
        + fill(ellipse(0.5, 7, 4.6, 2.8), iris)
        + fill(ellipse(0.6, 0, 4.4, 5.6), INK)
    )
    low_glint = fill(ellipse(3.8, 4.8, 1.8), WHITE)
    if pose is Pose.ATTACK:
        outer, inner = (14, -14) if on_right else (-14, 14)
        lid = f"M{outer} -11L{inner} -3"
        glare = clip(f"{lid}V16H{outer}Z", ball + fill(ellipse(-3, -1.5, 3.1), WHITE) + low_glint)
        return glare + place(line("M-11.5-10.3L10.5-4", ink, 3.6), flip=on_right)
    flick = place(line("M-7-7l-6-3M-8.5-3l-5-.5", ink, 2.5), flip=on_right) if lashes else ""
    return ball + flick + fill(ellipse(-3, -4.6, 3.9), WHITE) + low_glint


def eyes(pose: Pose, iris: str, spread: float = 20, ink: str = INK, lashes: bool = False) -> str:
    """Both eyes, either side of the origin."""
    return "".join(place(_eye(pose, iris, ink, lashes, x > 0), x) for x in (-spread, spread))


def brows(pose: Pose, brow: str, spread: float = 20) -> str:
    """A pair of the given brow, slanted to the mood."""
    return mirrored(place(brow, -spread, 3 if pose is Pose.ATTACK else 0, turn=_BROW_SLANTS.get(pose, -5)), 0)


def blush(spread: float = 31, colour: str = "#ff6b81") -> str:
    cheek = fill(ellipse(0, 0, 7.5, 4.6), colour, 0.55) + line("M-2-1.5l-1 3M2.5-1.5l-1 3", WHITE, 1.2, 0.6)
    return place(cheek, -spread) + place(cheek, spread)


def mouth(pose: Pose) -> str:
    """A mouth hanging from the origin."""
    if pose is Pose.DIZZY:
        return line("M-9 5q3-5 6 0t6 0t6 0", INK, 2.6)
    shape = _OPEN_MOUTHS[Pose.IDLE if pose is Pose.BLINK else pose]
    tongue = fill(ellipse(0.5, 10.5, 6, 4.6), "#ff8a9b")
    teeth = fill("M-12-4H12V3.2H-12Z", WHITE) if pose in {Pose.ATTACK, Pose.CHEER} else ""
    return fill(shape, "#8c2747") + clip(shape, tongue + teeth) + line(shape, INK, 2.3)


def muzzle(pose: Pose, nose: str, panting: bool = False) -> str:
    """An animal's nose and split lip, hanging from the origin."""
    tip = "M-4-1.5Q0-3.5 4-1.5Q3.5 2 0 3Q-3.5 2-4-1.5Z"
    snout = fill(tip, nose) + line(tip, INK, 1.8) + fill(ellipse(-1, -1.2, 1.5, 0.8), WHITE, 0.8)
    if pose in {Pose.HURT, Pose.DIZZY, Pose.ATTACK}:
        return line("M0 2v5", INK, 2) + place(mouth(pose), 0, 6, 0.75) + snout
    lip = line("M-8.5 6Q-4 11 0 4.5Q4 11 8.5 6M0 2v3", INK, 2.2)
    if pose in {Pose.IDLE, Pose.BLINK} and not panting:
        return lip + snout
    jaw = "M-6.5 8Q-3 9 0 4.5Q3 9 6.5 8Q6 17 0 17Q-6 17-6.5 8Z"
    return fill(jaw, "#8c2747") + clip(jaw, fill(ellipse(0, 15.5, 6, 5), "#ff8a9b")) + line(jaw, INK, 2) + lip + snout
