"""`python -m usaaf.harness` is the `usaaf` command."""

from usaaf.harness.cli import main

if __name__ == "__main__":
    main()
