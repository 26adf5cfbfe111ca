"""The library page's examples run, and print what the page shows."""

import doctest
import re

from tests.support import ROOT

PAGE = ROOT / "docs" / "library.md"


def test_the_examples_print_what_the_page_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = PAGE.read_text("utf-8")
    assert set(re.findall(r"(?m)^```(\w+)", text)) == {"pycon"}
    # A blank line ends an example's output, as the fence does for a reader.
    session = re.sub(r"(?m)^```.*", "", text)
    examples = doctest.DocTestParser().get_doctest(session, {}, PAGE.name, str(PAGE), 0)
    report = []
    failed, attempted = doctest.DocTestRunner(verbose=False).run(examples, out=report.append)
    assert not failed, "".join(report)
    assert attempted == text.count(">>> ") > 0
