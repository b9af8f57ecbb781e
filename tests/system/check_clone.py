"""Builds the last commit from its git URL, installs it, and removes the clone before using it.

Its name keeps it out of scripts/test, where it would compile everything again. CI runs it with the
compiler cache that its own build has filled.
"""

import shutil

from harness import ROOT, execute
from installation import check_installation


def test_a_build_from_a_git_url_outlives_its_clone(tmp_path):
    clone, prefix = tmp_path / "glxtrace", tmp_path / "prefix"
    execute("git", "clone", "--depth=1", ROOT.as_uri(), clone)
    options = ["-GNinja", "-DGLXTRACE_WERROR=ON", "-DCMAKE_C_COMPILER_LAUNCHER=ccache"]
    for arguments in (
        ["-S", ".", "-B", "build", *options],
        ["--build", "build", "--parallel", "2"],
        ["--install", "build", "--prefix", prefix],
    ):
        execute("cmake", *arguments, cwd=clone, env={"CCACHE_BASEDIR": clone}, timeout=900)
    shutil.rmtree(clone)
    check_installation(prefix, tmp_path)
