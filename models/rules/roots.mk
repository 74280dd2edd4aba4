.PHONY: model-roots
models: model-roots

model-roots: all
	NOMINA_MODELS=$(BUILD)/models $(BUILD)/tools/compile_roots \
	    $(DATA)/lexicons/morphosemantic/RESULTING_Dataset_v1.1.tsv.zst \
	    $(DATA)/lexicons/varcon/varcon.txt $(DATA)/lexicons/moby/mthesaur.txt.zst \
	    $(BUILD)/models/roots.nomina
	$(call ship,roots)
