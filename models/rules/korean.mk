# The export needs kiwipiepy 0.24 (pip install kiwipiepy). About four minutes in all.
PYTHON ?= python3
KOREAN = $(DATA)/korean

.PHONY: model-korean
models: model-korean

$(BUILD)/korean-morphemes.conllu: models/export/korean_morphemes.py
	$(PYTHON) $< $(DATA) > $@

model-korean: all $(BUILD)/korean-morphemes.conllu
	$(BUILD)/tools/train_korean $(BUILD)/models/korean.nomina $(KOREAN)/krdict-entries.tar.zst \
	    $(KOREAN)/headlines.csv.zst $(patsubst %,models/sources/korean-%.tsv,codes glosses nouns hanja) \
	    $(DATA)/gold/senses-ko/dev.tsv $(BUILD)/korean-morphemes.conllu \
	    $(KOREAN)/ud/ko_gsd-ud-dev.conllu.zst $(KOREAN)/ud/ko_kaist-ud-dev.conllu.zst
	$(call ship,korean)
