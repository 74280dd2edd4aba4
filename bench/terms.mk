# bench-terms needs pyate, with pandas<3 and setuptools<80, and spaCy's en_core_web_sm.
PYTHON ?= python3

.PHONY: bench-terms bench-pubmed
bench: bench-terms bench-pubmed

bench-terms: all
	NOMINA=$(NOMINA) DATA=$(DATA) $(PYTHON) bench/terms.py

bench-pubmed: all
	NOMINA=$(NOMINA) DATA=$(DATA) $(PYTHON) bench/pubmed.py
