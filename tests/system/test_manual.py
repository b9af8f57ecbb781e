"""What the README, the manual, the help and the man pages name is in the product."""

import re
import shlex
from itertools import takewhile

import pytest
from harness import BUILD, ROOT, TRACEDUMP, TRACEREPLAY, execute

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SHELL_WORDS = ("--", "|", "||", ">", "&")
COMMAND_LINE = r"^\s*(?:\$ )?(?:\w+=\S+ )*(?:build/)?(trace(?:dump|replay)(?: .*|$))"


def command_names():
    listing = execute(TRACEDUMP, "--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
    return re.findall(r"^  (\w+)", listing, re.MULTILINE)


@pytest.fixture(scope="module")
def helps():
    commands = [[TRACEDUMP, name] for name in command_names()]
    commands += [[TRACEREPLAY], [TRACEDUMP], [TRACEDUMP, "help", "glxtrace"]]
    return [execute(*command, "--help").stdout for command in commands]


def parts(page):
    """A page's blocks of code, and the rest of it."""
    block = re.compile(r"^```.*?^```|(?<=\n\n)(?:    [^\n]*\n)+", re.MULTILINE | re.DOTALL)
    text = page.read_text()
    return "\n".join(block.findall(text)).replace("\\\n", ""), block.sub("", text)


def test_every_example_parses(tmp_path, helps):
    """--version is answered only once all the options before it have been accepted."""
    texts = [text.split("Examples:\n")[1] for text in helps[:-1]]
    assert all(re.search(COMMAND_LINE, text, re.MULTILINE) for text in texts)
    texts += [parts(page)[0] for page in PAGES]
    lines = set(re.findall(COMMAND_LINE, "\n".join(texts), re.MULTILINE))
    assert len(lines) > 100
    for line in lines:
        program, *words = takewhile(lambda word: word not in SHELL_WORDS,
                                    shlex.split(line, comments=True))
        result = execute(BUILD / program, *words, "--version", cwd=tmp_path, status=None)
        assert re.fullmatch(r"trace\w+ \(glxtrace\) \d+\.\d+\.\d+\n", result.stdout), line


def test_every_option_and_variable_of_the_manual_is_in_the_help(helps):
    known = set(re.findall(r"--[a-z][\w-]*|GLXTRACE_\w+", "\n".join(helps)))
    known |= set(re.findall(r"GLXTRACE_\w+", (BUILD / "CMakeCache.txt").read_text()))
    for page in PAGES:
        for span in re.findall(r"`((?:trace\w+ |--|GLXTRACE_)[^`]*)`", parts(page)[1]):
            named = set(re.findall(r"--[a-z][\w-]*|GLXTRACE_\w+", span))
            assert named <= known, (page.name, span)


def test_every_link_and_path_of_the_manual_leads_somewhere():
    folders = "|".join(path.name for path in ROOT.iterdir() if (path / "CMakeLists.txt").exists())
    for page in PAGES:
        prose = parts(page)[1]
        for path in re.findall(rf"`((?:{folders}|specs|scripts)/[\w./]*)[` ]", prose):
            roots = [ROOT, ROOT / "dump", *ROOT.glob("*/include")]
            assert any((root / path).exists() for root in roots), (page.name, path)
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / name if name else page
            assert target.exists(), (page.name, name)
            headings = re.findall(r"^#+ (.*)", parts(target)[1], re.MULTILINE) if anchor else [""]
            anchors = [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]
            assert anchor in anchors, (page.name, name, anchor)


def test_every_command_has_a_clean_man_page_with_its_options():
    manual = BUILD / "share" / "man"
    pages = {f"man1/tracedump-{name}.1": [TRACEDUMP, name] for name in command_names()}
    pages["man1/tracedump-replay.1"] = pages["man1/tracedump.1"] = [TRACEDUMP]
    pages["man1/tracereplay.1"] = [TRACEREPLAY]
    pages["man7/glxtrace.7"] = [TRACEDUMP, "help", "glxtrace"]
    for page, command in pages.items():
        result = execute("groff", "-man", "-ww", "-Tascii", "-P-cbou", manual / page)
        options = re.findall(r"^  (--[\w-]+|[A-Z_]+=)", execute(*command, "--help").stdout, re.M)
        assert result.stderr == "" and options, page
        assert [option for option in options if option not in result.stdout] == []
