"""Makes the manual's pictures from the real app: `xvfb-run -s "-screen 0 1366x768x24" python -m docs.screenshots`."""

import tempfile
from pathlib import Path

from benchmarks.window import Typist
from keyboard_app.gui.options import Options
from keyboard_app.gui.parts.translation import translate
from keyboard_app.gui.startup.launch import start_application

IMAGES = Path(__file__).with_name("images")


def save(typist: Typist, name: str) -> None:
    typist.rest(900)
    typist.window.grab().save(str(IMAGES / f"{name}.png"))


def main() -> None:
    application = start_application()
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        typist = Typist(Options(Path(folder)))
        window, page = typist.window, typist.window.write
        window.tour.end()
        window.resize(900, 480)
        typist.write(
            "Hello,\nThank you very much for your message. I would love to come, and I am looking forward to s"
        )
        save(typist, "write")

        window.resize(1100, 700)
        window.choose_theme("dark")
        page.why.setChecked(True)
        page.show_keyboard.setChecked(True)
        page.panel.surprise.setChecked(True)
        typist.write("eeing your allotment. Do you want me to b")
        save(typist, "why")
        window.choose_theme("light")
        page.show_keyboard.setChecked(False)
        window.pages.go_to(2).list.setCurrentRow(6)
        typist.rest(8000)
        save(typist, "lab")
        window.close_without_asking()

        translators = translate(application, "zh")
        typist = Typist(Options(Path(folder, "chinese"), language="zh"))
        typist.window.tour.end()
        typist.window.write.why.setChecked(True)
        typist.type("nihao,wojintianhenmang.womenmingtianjian")
        save(typist, "chinese")
        typist.window.close_without_asking()
        for translator in translators:
            application.removeTranslator(translator)

        typist = Typist(Options(Path(folder), guest=True, present=True))
        typist.window.resize(1366, 768)
        typist.write("Do you want to go to the ")
        save(typist, "present")
        typist.window.close_without_asking()


main()
