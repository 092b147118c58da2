"""The `arcade` command. It loads nothing until it is ready for Ctrl-C."""

INTERRUPTED = 130


def main(arguments: list[str] | None = None) -> int:
    try:
        import gc

        gc.disable()  # until all is loaded, which makes no garbage
        from arcade.cli import failures

        return failures.run_guarded(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
