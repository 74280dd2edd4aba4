.PHONY: model-roles
models: model-roles

# Without the user's installed lexicons, which may not be trained on.
model-roles: all
	NOMINA_MODELS=$(BUILD)/models NOMINA_DATA=$(BUILD)/no-data $(BUILD)/tools/train_roles \
	    models/sources/roles.tsv $(DATA)/gold/nominalisation/propbank-ewt/compounds.tsv \
	    $(DATA)/gold/relations/tratz/fine-random/train.tsv $(BUILD)/models/roles.nomina \
	    $(DATA)/gold/nominalisation/nicholson-baldwin/nominalisation.xml \
	    $(DATA)/gold/relations/tratz/fine-random/test.tsv $(DATA)/gold/relations/kim-baldwin/test
	$(call ship,roles)
