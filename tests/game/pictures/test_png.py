import io
import random

import pytest
from PIL import Image

from game.pictures.drawing.png import enlarged_png


@pytest.mark.parametrize("scale", [1, 2, 4])
@pytest.mark.parametrize(("size", "colours"), [((1, 1), 1), ((7, 3), 5), ((160, 70), 256)])
def test_pillow_reads_back_what_it_would_have_enlarged(size, colours, scale):
    dice = random.Random(0)
    small = Image.frombytes("P", size, bytes(dice.choices(range(colours), k=size[0] * size[1])))
    small.putpalette(dice.randbytes(3 * 256))
    png = enlarged_png(small, scale)
    Image.open(io.BytesIO(png)).verify()
    expected = small.resize((size[0] * scale, size[1] * scale), Image.Resampling.NEAREST)
    read = Image.open(io.BytesIO(png))
    assert read.size == expected.size
    assert read.convert("RGB").tobytes() == expected.convert("RGB").tobytes()
