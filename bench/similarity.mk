.PHONY: bench-similarity bench-similarity-quality bench-neighbour reproduce-kim-baldwin
PYTHON ?= python3

bench: bench-similarity bench-similarity-quality bench-neighbour
reproduce: reproduce-kim-baldwin

bench-similarity bench-similarity-quality bench-neighbour: bench-%: all
	@NOMINA=$(NOMINA) DATA=$(DATA) $(PYTHON) bench/$(subst -,_,$*).py

reproduce-kim-baldwin: all
	@NOMINA=$(NOMINA) DATA=$(DATA) $(PYTHON) bench/kim_baldwin.py
