"""Everything that a user does to a study, which is one SQLite file. The command line and the app both call it."""
