"""The package as it is installed and imported."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import coursemine

ROOT = Path(__file__).parents[1]
EXTRAS = ("torch", "transformers", "accelerate", "safetensors", "distributed", "dask", "libzim")


def python(code, *arguments, **options):
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


def test_every_public_name_resolves_and_is_documented():
    assert all(getattr(coursemine, name).__doc__ for name in coursemine.__all__)
    page = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    assert [name for name in coursemine.__all__ if f"`{name}`" not in page] == []


def test_help_imports_nothing_heavy():
    code = """import sys
before = set(sys.modules)
from coursemine.cli import main
main(["--help"], standalone_mode=False)
print(*{name.split(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)"""
    assert set(python(code).stdout.splitlines()[-1].split()) == {"click", "coursemine"}


def test_help_cuts_no_summary_short():
    page = python("from coursemine.cli import main; main(['--help'])").stdout
    assert "harvest" in page and "...\n" not in page.partition("Commands:")[2]


@pytest.fixture(scope="module")
def base_install(tmp_path_factory):
    """Run the CLI from a built wheel, away from the checkout, with no extra and no network."""
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "site")
    code = f"""import sys
from importlib.machinery import PathFinder
find = PathFinder.find_spec
PathFinder.find_spec = lambda name, *rest: None if name in {EXTRAS} else find(name, *rest)
sys.addaudithook(lambda event, _: event == "socket.connect" and sys.exit("used the network"))
import coursemine.cli
assert coursemine.__file__.startswith({str(folder)!r})
coursemine.cli.main()"""
    environment = os.environ | {"PYTHONPATH": str(folder / "site")}
    return lambda *arguments: python(code, *arguments, cwd=folder, env=environment)


def test_the_demo_runs_from_a_wheel_without_extras(base_install):
    run = base_install("demo")
    assert run.returncode == 0, run.stderr
    assert "mantle" in run.stdout


@pytest.mark.parametrize(
    ("command", "extra"),
    [
        ("train {0}/lectures --dictionary {0}/dictionary.csv", "neural"),
        ("tag {0}/lectures --model {1}", "neural"),
        ("extract {0}/lectures --model {0}", "neural"),
        ("extract {0} --each --scheduler unknown://", "dask"),
    ],
)
def test_a_missing_extra_is_named(base_install, command, extra):
    paths = "site/coursemine/example/en", ROOT / "tests" / "tagger" / "samples" / "v1" / "model"
    run = base_install(*(word.format(*paths) for word in command.split()), "-o", "out")
    assert run.returncode == 2
    assert f"'{extra}' extra" in run.stderr
