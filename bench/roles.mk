.PHONY: reproduce-fokkens bench-roles bench-count
reproduce: reproduce-fokkens
bench: bench-roles bench-count

reproduce-fokkens: all
	python3 bench/fokkens.py $(NOMINA) $(DATA)

bench-roles: all
	python3 bench/roles.py $(NOMINA) $(DATA)

bench-count: all
	python3 bench/count.py $(NOMINA) $(DATA)
