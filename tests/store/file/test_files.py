from contextlib import closing

from arcade.store.file.files import connect


def test_a_folder_may_have_the_signs_of_an_address_in_its_name(tmp_path):
    path = tmp_path / "100% a?b#c é" / "arcade.db"
    path.parent.mkdir()
    with closing(connect(path)) as database:
        database.execute("CREATE TABLE t (x)")
    assert path.stat().st_size
