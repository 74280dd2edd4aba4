PYTHON ?= python3
.PHONY: model-vectors model-relations
models: model-vectors model-relations

# Needs Python with torch, transformers and zstandard, and fetches Flan-T5 from Hugging Face.
model-vectors: all
	$(PYTHON) scripts/export_vectors.py $(DATA)/text $(BUILD)/english-vectors.txt
	$(BUILD)/tools/pack_vectors $(BUILD)/english-vectors.txt $(BUILD)/models/english-vectors.nomina
	$(call ship,english-vectors)

RELATION_GOLD = $(DATA)/gold/relations
HELD_OUT = --exclude $(RELATION_GOLD)/tratz/fine-random/test.tsv \
           --exclude $(RELATION_GOLD)/kim-baldwin/test \
           --exclude $(DATA)/gold/nominalisation/nicholson-baldwin/nominalisation.xml

# Barker's labels are written in capitals, and the one row without a label is dropped.
model-relations: all
	$(NOMINA) train $(HELD_OUT) $(RELATION_GOLD)/tratz/fine-random/train.tsv \
	    $(RELATION_GOLD)/tratz/fine-random/val.tsv -o $(BUILD)/models/tratz.nomina
	awk -F '\t' '$$2 { print $$1 "\t" toupper($$2) }' $(RELATION_GOLD)/kim-baldwin/train | \
	    $(NOMINA) train $(HELD_OUT) -o $(BUILD)/models/barker.nomina
	$(call ship,tratz)
	$(call ship,barker)
