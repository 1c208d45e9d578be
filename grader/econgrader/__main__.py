from econgrader.cli import main

main()
