"""A study's answers, a model's scores and people's decisions, in one SQLite file. It is handed scored tables."""
