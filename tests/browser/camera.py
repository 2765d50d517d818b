"""Chromium's fake camera, shown pictures as a hand would hold them up."""

import io

from PIL import Image, ImageFilter, ImageOps

SIZE = (640, 480)


def photograph(png):
    """A screenshot as a poor camera sees it: small, tilted away, turned, washed out and blurred."""
    flat = ImageOps.pad(Image.open(io.BytesIO(png)).convert("L"), (330, 330), color=255)
    scene = Image.new("L", SIZE, 70)
    scene.paste(flat, (155, 75))
    leaning = (1.08, 0.07, -20, 0.03, 1.12, -15, 0.00012, 0.0002)
    scene = scene.transform(SIZE, Image.Transform.PERSPECTIVE, leaning, Image.Resampling.BICUBIC, fillcolor=70)
    scene = scene.rotate(13, Image.Resampling.BICUBIC, fillcolor=70)
    return scene.point(lambda level: 45 + level * 0.65).filter(ImageFilter.GaussianBlur(1.4))


class FakeCamera:
    """Launch Chromium with `launch_options(chromium_options)`, and give the context `permissions=["camera"]`."""

    def __init__(self, folder):
        self._film = folder / "camera.y4m"
        self.show()

    def launch_options(self, options):
        flags = [f"--use-fake-{part}-for-media-stream" for part in ("device", "ui")]
        flags.append(f"--use-file-for-fake-video-capture={self._film}")
        return options | {"args": [*options["args"], *flags]}

    def show(self, *screenshots):
        """From when the camera is next opened, it sees each of these for a second, round and round."""
        pictures = [photograph(png) for png in screenshots] or [Image.new("L", SIZE, 70)]
        no_colour = bytes([128]) * (SIZE[0] * SIZE[1] // 2)
        frames = b"".join((b"FRAME\n" + picture.tobytes() + no_colour) * 5 for picture in pictures)
        draft = self._film.with_suffix(".draft")
        draft.write_bytes(b"YUV4MPEG2 W%d H%d F5:1 Ip A1:1 C420jpeg\n" % SIZE + frames)
        draft.replace(self._film)
