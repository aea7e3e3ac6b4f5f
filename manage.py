#!/usr/bin/env python
from compatsite.cli import main

if __name__ == "__main__":
    main()
