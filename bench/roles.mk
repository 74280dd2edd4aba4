.PHONY: reproduce-fokkens bench-roles bench-count
reproduce: reproduce-fokkens
bench: bench-roles bench-count
reproduce-fokkens: all
	$(PYTHON) bench/fokkens.py
bench-roles bench-count: all
	$(PYTHON) bench/$(@:bench-%=%).py
