from click.testing import CliRunner

from support.game import DATA
from usaaf.harness.cli.data import command


def test_the_tables_are_copied_and_an_edited_one_is_kept(tmp_path):
    (tmp_path / "cities.csv").write_text("mine")
    result = CliRunner().invoke(command, [str(tmp_path)])
    assert f"kept {tmp_path / 'cities.csv'}" in result.output
    assert (tmp_path / "cities.csv").read_text() == "mine"
    assert (tmp_path / "coast.png").read_bytes() == (DATA / "coast.png").read_bytes()
