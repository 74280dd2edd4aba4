# bench-korean needs kiwipiepy (pip install kiwipiepy).
PYTHON ?= python3

.PHONY: reproduce-yang bench-korean
reproduce: reproduce-yang
bench: bench-korean

reproduce-yang: all
	@$(PYTHON) bench/korean_senses.py $(NOMINA) $(DATA)

bench-korean: all
	@$(PYTHON) bench/korean_runs.py $(NOMINA) $(DATA)
	@$(PYTHON) bench/korean_speed.py $(NOMINA) $(DATA)
