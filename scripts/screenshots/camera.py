"""A game night in one language, and pictures of it."""

from PIL import Image

from testkit.simulated.any_language import NightInAnyLanguage

PHONE, DESKTOP = (390, 844), (1000, 760)
_GAP = 12


class Camera(NightInAnyLanguage):
    @classmethod
    async def set_up(cls, env, bot, language, folder, size):
        env.backend.bot_user.name = "Word Slam"
        camera = cls(env, [bot])
        camera.language, camera.folder, camera.size = language, folder, size
        camera.admin = camera.with_role("Admin", manage_guild=True)
        await camera.admin.slash(camera.home, "wordslam-admin settings", language=language)
        return camera

    async def shot(self, name, viewer, channel=None, target=None):
        channel = channel or self.home
        async with self.env.preview(channel, viewers=[viewer], layout="channel") as preview:
            await preview.screenshot(
                self.folder / f"screen-{name}.png",
                viewer=viewer,
                target=target or channel.history(viewer=viewer)[-1],
                mode="viewport",
                viewport=self.size,
                allow_incomplete=True,
            )

    def sheet(self, name, *shots):
        width, height = self.size
        sheet = Image.new("RGB", (len(shots) * (width + _GAP) - _GAP, height), "white")
        for number, shot in enumerate(shots):
            sheet.paste(
                Image.open(self.folder / f"screen-{shot}.png"), (number * (width + _GAP), 0)
            )
        sheet.quantize(method=Image.Quantize.FASTOCTREE).save(
            self.folder / f"{name}.png", optimize=True
        )
