# Fills models/ in the build tree: WordNet is compiled, and the shipped models are unpacked.
set(NOMINA_MODELS ${PROJECT_BINARY_DIR}/models)
file(MAKE_DIRECTORY ${NOMINA_MODELS})
find_program(XZ xz REQUIRED)

if(NOT EXISTS ${NOMINA_WORDNET}/index.sense)
  message(FATAL_ERROR "WordNet is not in ${NOMINA_WORDNET}. Run `make setup`, or set NOMINA_WORDNET.")
endif()
set(models ${NOMINA_MODELS}/wordnet.nomina)
add_custom_command(
  OUTPUT ${models}
  COMMAND compile_wordnet ${NOMINA_WORDNET} ${models}
  DEPENDS compile_wordnet ${NOMINA_WORDNET}/data.noun)

file(GLOB packed_models CONFIGURE_DEPENDS models/*.xz)
foreach(packed ${packed_models})
  get_filename_component(name ${packed} NAME_WLE)
  add_custom_command(
    OUTPUT ${NOMINA_MODELS}/${name}
    COMMAND ${XZ} --decompress --stdout ${packed} > ${NOMINA_MODELS}/${name}.tmp
    COMMAND ${CMAKE_COMMAND} -E rename ${NOMINA_MODELS}/${name}.tmp ${NOMINA_MODELS}/${name}
    DEPENDS ${packed})
  list(APPEND models ${NOMINA_MODELS}/${name})
endforeach()
add_custom_target(nomina_models ALL DEPENDS ${models})
