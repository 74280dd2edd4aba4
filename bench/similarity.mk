.PHONY: bench-similarity bench-neighbour reproduce-kim-baldwin
PYTHON ?= python3

bench: bench-similarity bench-neighbour
reproduce: reproduce-kim-baldwin

bench-similarity: all
	$(PYTHON) bench/similarity.py --build $(BUILD)

bench-neighbour: all
	$(PYTHON) bench/neighbour.py --program $(NOMINA) --data $(DATA)

reproduce-kim-baldwin: all
	@$(PYTHON) bench/kim_baldwin.py --program $(NOMINA) --data $(DATA)
