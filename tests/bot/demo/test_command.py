from unittest import mock


def test_without_its_extra_the_demo_says_what_to_install(grue):
    with mock.patch.dict("sys.modules", simcord=None):
        run = grue("demo")
    assert run.status == 78
    assert "make demo" in run.err


def test_the_demo_reads_no_settings(grue, tmp_path, caplog):
    caplog.set_level("NOTSET", "discord")  # So that the level is put back afterwards.
    (tmp_path / ".env").write_text("DISCORD_TOKEN='never closed")
    with (
        mock.patch("bot.demo.command.NEEDED", ()),
        mock.patch("bot.demo.command._run") as run_demo,
    ):
        run = grue("demo", "--no-browser", DISCORD_TOKEN="not a token")
    assert (run.status, run.err) == (0, "")
    run_demo.assert_called_once_with(None, (), open_browser=False)
