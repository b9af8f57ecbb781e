"""cmake --install and the Debian package, from the build that the other tests use."""

import re

from harness import BUILD, execute
from installation import check_installation


def test_an_installation_works_wherever_it_is_moved(tmp_path):
    execute("cmake", "--install", BUILD, "--prefix", tmp_path / "first")
    prefix = (tmp_path / "first").rename(tmp_path / "moved here")
    check_installation(prefix, tmp_path)


def test_the_package_works_and_names_what_it_needs(tmp_path):
    execute("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", tmp_path)
    (package,) = tmp_path.glob("glxtrace_*.deb")
    execute("dpkg-deb", "--extract", package, tmp_path / "root")
    check_installation(tmp_path / "root/usr", tmp_path)

    depends = re.findall(r"[\w.+-]+", execute("dpkg-deb", "--field", package, "Depends").stdout)
    tools = (tmp_path / "root/usr/bin").iterdir()
    libraries = re.findall(r"NEEDED +(\S+)", execute("objdump", "-p", *tools).stdout)
    owners = execute("dpkg", "--search", *(f"*/{library}" for library in libraries)).stdout
    for library in libraries:
        assert set(re.findall(rf"^([^:]+):.*/{re.escape(library)}$", owners, re.M)) & set(depends)
