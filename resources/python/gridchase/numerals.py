"""Writes numbers into a picture, with no font."""

DOT = 2  # pixels
# Each is five rows of dots.
GLYPHS = {
    "0": "###/# #/# #/# #/###", "1": " # /## / # / # /###", "2": "###/  #/###/#  /###",
    "3": "###/  #/###/  #/###", "4": "# #/# #/###/  #/  #", "5": "###/#  /###/  #/###",
    "6": "###/#  /###/# #/###", "7": "###/  #/  #/  #/  #", "8": "###/# #/###/# #/###",
    "9": "###/# #/###/  #/###", "-": "  /  /##/  /  ", ".": " / / / /#",
    "e": "   /###/###/#  /###",
}


def short(number: float) -> str:
    """In about five characters, which is all that a cell has room for."""
    if abs(number) >= 100_000:
        return f"{number:.0e}".replace("+0", "").replace("+", "")
    if abs(number) >= 100 or number == round(number):
        return str(round(number))
    return f"{number:.{2 if abs(number) < 10 else 1}f}"


def write(rows: list[bytearray], text: str, middle: tuple[int, int], ink: bytes,
          paper: bytes = b"") -> None:
    """The rows have three bytes for each pixel. With `paper`, it stands on a plate."""
    lines = [" ".join(["", *parts, ""])
             for parts in zip(*(f"/{GLYPHS[letter]}/".split("/") for letter in text))]
    width = max(map(len, lines))
    left, top = middle[0] - width * DOT // 2, middle[1] - len(lines) * DOT // 2
    for down in range(len(lines) * DOT):
        row = rows[top + down]
        for across, dot in enumerate(lines[down // DOT].ljust(width)):
            start = 3 * (left + across * DOT)
            colour = ink if dot == "#" else paper
            if colour and 0 <= start <= len(row) - 3 * DOT:
                row[start:start + 3 * DOT] = colour * DOT
