import shutil
import subprocess
import sys
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtWidgets import QApplication

from keyboard_app.gui.parts.translation import translate
from keyboard_app.paths import RESOURCES


def fields(text):
    return {(name, layout) for _, name, layout, _ in Formatter().parse(text) if name}


def test_every_line_of_the_code_is_translated_with_its_fields_and_compiled(tmp_path):
    updated = Path(shutil.copy(RESOURCES / "zh/interface.ts", tmp_path))
    subprocess.run([sys.executable, Path(__file__).parents[2] / "packaging/translations.py", updated], check=True)
    for message in ElementTree.parse(updated).iter("message"):
        source, translation = message.findtext("source"), message.find("translation")
        assert (translation.get("type"), fields(translation.text or "")) == (None, fields(source)), source
    assert updated.with_suffix(".qm").read_bytes() == (RESOURCES / "zh/interface.qm").read_bytes()


@pytest.fixture
def in_chinese(qapp):
    translators = translate(qapp, "zh")
    yield
    for translator in translators:
        QApplication.removeTranslator(translator)


def test_the_window_its_errors_and_its_lessons_speak_chinese(in_chinese, start, tmp_path, qtbot):
    user = start(model=str(tmp_path / "gone.model"))
    assert user.window.pages.tabs.tabText(0) == "写作"
    assert user.window.notice.message.text().startswith("无法加载模型")
    page = user.window.pages.go_to(2)
    qtbot.waitUntil(lambda: 0 in page.lessons and page.lessons[0].result is not None, timeout=60_000)
    assert page.lessons[0].caption.text().startswith("不同的词")
