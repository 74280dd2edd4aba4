# The Python package's compiled parts. They are built only for a wheel (pyproject.toml); elsewhere
# the target is there for clang-tidy.
option(NOMINA_CARRY_LIBRARIES "For auditwheel: add libxml2, which is loaded late, and licences" OFF)
if(SKBUILD)
  set(python_needed REQUIRED)
endif()
find_package(Python 3.10 ${python_needed} COMPONENTS Interpreter Development.Module)
if(NOT Python_FOUND)
  return()
endif()

# The whole library is linked in, and cffi finds its functions in the same file.
add_library(nomina_python MODULE EXCLUDE_FROM_ALL python/core.c $<TARGET_OBJECTS:nomina_objects>)
target_include_directories(nomina_python PRIVATE include)
target_compile_definitions(nomina_python PRIVATE Py_LIMITED_API=0x030A0000)
target_link_libraries(nomina_python PRIVATE Python::Module nomina_dependencies)
set_target_properties(nomina_python PROPERTIES PREFIX "" OUTPUT_NAME _core SUFFIX .abi3.so)
if(NOT SKBUILD)
  return()
endif()

add_custom_command(
  OUTPUT _header.py
  COMMAND Python::Interpreter ${PROJECT_SOURCE_DIR}/python/compile_header.py
          ${PROJECT_SOURCE_DIR}/include/nomina.h _header.py
  DEPENDS include/nomina.h python/compile_header.py)
add_custom_target(nomina_wheel DEPENDS _header.py nomina_python nomina nomina_models)

set(in_wheel COMPONENT wheel EXCLUDE_FROM_ALL)
install(TARGETS nomina_python nomina DESTINATION nomina ${in_wheel})
install(FILES ${PROJECT_BINARY_DIR}/_header.py DESTINATION nomina ${in_wheel})
nomina_install_models(nomina/models ${in_wheel})
if(NOMINA_CARRY_LIBRARIES)
  find_library(XML2_LIBRARY xml2 REQUIRED)
  get_filename_component(file ${XML2_LIBRARY} REALPATH)
  string(REGEX MATCH "[^/]+\\.so\\.[0-9]+" soname ${file})
  install(PROGRAMS ${file} RENAME ${soname} DESTINATION nomina ${in_wheel})
  set_target_properties(nomina_python nomina PROPERTIES INSTALL_RPATH $ORIGIN)
  add_custom_command(
    TARGET nomina_python POST_BUILD
    COMMAND ${PROJECT_SOURCE_DIR}/scripts/list-licences $<TARGET_FILE:nomina_python> > LICENSES)
  install(FILES ${PROJECT_BINARY_DIR}/LICENSES DESTINATION nomina.libs ${in_wheel})
endif()
