.PHONY: reproduce-paraphrases reproduce-senses
reproduce: reproduce-paraphrases reproduce-senses

reproduce-paraphrases: all
	NOMINA=$(NOMINA) DATA=$(DATA) $(PYTHON) bench/paraphrases.py

reproduce-senses: all
	NOMINA=$(NOMINA) $(PYTHON) bench/senses.py
