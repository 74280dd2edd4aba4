.PHONY: bench-relations
bench: bench-relations
bench-relations: all
	NOMINA=$(NOMINA) DATA=$(DATA) $(PYTHON) bench/relations.py
