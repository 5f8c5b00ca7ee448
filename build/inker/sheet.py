"""A labelled contact sheet of baked sprites, on cork and with their shadows, for looking over."""

from PIL import Image, ImageDraw, ImageFont

from inker.folder import Folder
from inker.fonts import font_files
from inker.sprites import HALO_SUFFIX
from inker.style import CORK, INK, PAPER, PIXELS_PER_UNIT, SHADOW, SHADOW_OFFSET, SHADOW_OPACITY

SHEET_WIDTH = 1920
LARGEST_SIDE = 600
GAP = 20
LABEL_SIZE = 15
LABEL_HEIGHT = 22


def contact_sheet(folders: list[Folder]) -> Image.Image:
    """Sprites appear at their 1080p size, shrunk only when very large."""
    font = ImageFont.truetype(font_files()["IBM Plex Mono"], LABEL_SIZE)
    cells = [
        _cell(_with_halo(folder, name), name, font)
        for folder in folders
        for name in folder.read_index()
        if not name.endswith(HALO_SUFFIX)
    ]
    corners = []
    x = y = bottom = GAP
    for cell in cells:
        if x + cell.width > SHEET_WIDTH:
            x, y = GAP, bottom
        corners.append((x, y))
        x += cell.width + GAP
        bottom = max(bottom, y + cell.height + GAP)

    sheet = Image.new("RGB", (SHEET_WIDTH, bottom), CORK)
    for cell, corner in zip(cells, corners, strict=True):
        sheet.paste(cell, corner)
    return sheet


def _with_halo(folder: Folder, name: str) -> Image.Image:
    image = Image.open(folder.image_path(name)).convert("RGBA")
    halo_path = folder.image_path(name + HALO_SUFFIX)
    if not halo_path.is_file():
        return image
    halo = Image.open(halo_path).convert("RGBA")
    backing = Image.new("RGBA", halo.size, PAPER)
    backing.putalpha(halo.getchannel("A"))
    inset = (halo.width - image.width) // 2
    backing.alpha_composite(image, (inset, inset))
    return backing


def _cell(sprite: Image.Image, label: str, font: ImageFont.FreeTypeFont) -> Image.Image:
    sprite = sprite.reduce(PIXELS_PER_UNIT)
    sprite.thumbnail((LARGEST_SIDE, LARGEST_SIDE))
    width = max(sprite.width + SHADOW_OFFSET[0], round(font.getlength(label)))
    height = sprite.height + SHADOW_OFFSET[1]
    cell = Image.new("RGB", (width, height + LABEL_HEIGHT), CORK)
    shadow = sprite.getchannel("A").point(lambda alpha: round(alpha * SHADOW_OPACITY))
    cell.paste(SHADOW, SHADOW_OFFSET, shadow)
    cell.paste(sprite, (0, 0), sprite)
    ImageDraw.Draw(cell).text((0, height), label, INK, font)
    return cell
