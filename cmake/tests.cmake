# Each tests/test_*.c is a cmocka program. Each tests/cli/test_*.py runs the built CLI.
enable_testing()
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
set(NOMINA_CORPORA ${PROJECT_SOURCE_DIR}/../shared/data CACHE PATH
    "The data folder; tests that read it are skipped where it is absent")
find_program(PYTEST NAMES pytest-3 pytest)

function(nomina_test name)
  add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_property(TEST ${name} PROPERTY ENVIRONMENT
    NOMINA=${PROJECT_BINARY_DIR}/nomina NOMINA_MODELS=${NOMINA_MODELS}
    NOMINA_DATA=${PROJECT_BINARY_DIR}/no-data NOMINA_CORPORA=${NOMINA_CORPORA}
    NOMINA_WORDNET=${NOMINA_WORDNET} NOMINA_SANITIZE=${NOMINA_SANITIZE})
endfunction()

add_library(test_support STATIC tests/support.c)
target_link_libraries(test_support PUBLIC nomina_internal PkgConfig::CMOCKA)

file(GLOB unit_tests CONFIGURE_DEPENDS tests/test_*.c)
foreach(source ${unit_tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY tests)
  target_link_libraries(${name} PRIVATE test_support)
  nomina_test(${name} ${name})
endforeach()

file(GLOB cli_tests CONFIGURE_DEPENDS tests/cli/test_*.py)
foreach(source ${cli_tests})
  get_filename_component(name ${source} NAME_WE)
  nomina_test(cli_${name} ${PYTEST} -q -rs -p no:cacheprovider ${source})
endforeach()
