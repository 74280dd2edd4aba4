# The model of English senses follows from three others in a few seconds, so the build makes it.
set(senses ${NOMINA_MODELS}/english-senses.nomina)
add_custom_command(
  OUTPUT ${senses}
  COMMAND ${CMAKE_COMMAND} -E env NOMINA_MODELS=${NOMINA_MODELS} $<TARGET_FILE:compile_senses> ${senses}
  DEPENDS compile_senses ${NOMINA_MODELS}/wordnet.nomina
          ${NOMINA_MODELS}/english-vectors.nomina ${NOMINA_MODELS}/english-counts.nomina)
add_custom_target(nomina_senses DEPENDS ${senses})
add_dependencies(nomina_models nomina_senses)
