from io import BytesIO

from PIL import Image
from PIL.WebPImagePlugin import WebPImageFile

from support.back_ends import CAN_GO
from tasksorter.systems.still_webp import StillWebP


def test_the_pixels_are_pillows_and_its_decoder_is_not_kept():
    Image.radial_gradient("L").convert("RGBA").save(stored := BytesIO(), "WEBP")
    plain, ours = (reader(BytesIO(stored.getvalue())) for reader in (WebPImageFile, StillWebP))
    assert ours.tobytes() == plain.tobytes()
    assert "_decoder" in vars(plain), CAN_GO
    assert "_decoder" not in vars(ours)
