cmake_minimum_required(VERSION 3.18)
project(nomina VERSION 0.1.0 DESCRIPTION "Finds noun compounds and says what they mean" LANGUAGES C)

option(NOMINA_TESTS "Build the tests" ON)
option(NOMINA_WERROR "Treat warnings as errors" OFF)
set(NOMINA_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(NOMINA_WORDNET /usr/share/wordnet CACHE PATH "WordNet 3.0's database files")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -fno-math-errno -fno-trapping-math
                    $<$<BOOL:${NOMINA_WERROR}>:-Werror>)
add_link_options(LINKER:--as-needed)
if(NOMINA_SANITIZE)
  add_compile_options(-fsanitize=${NOMINA_SANITIZE} -fno-sanitize-recover=all -g
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${NOMINA_SANITIZE})
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(LIBRARIES REQUIRED IMPORTED_TARGET libutf8proc libarchive jansson expat)
find_library(CSV_LIBRARY csv REQUIRED)

# What the library links to. A file in cmake/parts/ may add to it.
add_library(nomina_dependencies INTERFACE)
target_link_libraries(nomina_dependencies INTERFACE PkgConfig::LIBRARIES ${CSV_LIBRARY}
                                                    Threads::Threads ${CMAKE_DL_LIBS} m)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
add_library(nomina_objects OBJECT ${library_sources})
target_include_directories(nomina_objects PRIVATE include src)
target_link_libraries(nomina_objects PRIVATE nomina_dependencies)

add_library(nomina_shared SHARED $<TARGET_OBJECTS:nomina_objects>)
add_library(nomina_static STATIC $<TARGET_OBJECTS:nomina_objects>)
foreach(library nomina_shared nomina_static)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME nomina)
  target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(${library} PRIVATE nomina_dependencies)
endforeach()
set_target_properties(nomina_shared PROPERTIES VERSION ${PROJECT_VERSION}
                                               SOVERSION ${PROJECT_VERSION_MAJOR})

# Each file cli/commands/NAME.c defines the command cli_NAME.
file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.c)
file(GLOB command_sources CONFIGURE_DEPENDS cli/commands/*.c)
list(TRANSFORM command_sources REPLACE ".*/(.*)\\.c" "COMMAND(\\1)\n" OUTPUT_VARIABLE commands)
string(JOIN "" commands ${commands})
file(GENERATE OUTPUT generated/commands.h CONTENT "${commands}")
add_executable(nomina ${cli_sources} ${command_sources})
target_include_directories(nomina PRIVATE cli ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(nomina PRIVATE nomina_static)

# For the trainers and the tests, which also use the headers under src/.
add_library(nomina_internal INTERFACE)
target_include_directories(nomina_internal INTERFACE src)
target_link_libraries(nomina_internal INTERFACE nomina_static nomina_dependencies)

# Each folder under tools/ is a program that builds a model.
file(GLOB tool_mains CONFIGURE_DEPENDS tools/*/main.c)
foreach(main ${tool_mains})
  get_filename_component(folder ${main} DIRECTORY)
  get_filename_component(tool ${folder} NAME)
  file(GLOB tool_sources CONFIGURE_DEPENDS ${folder}/*.c)
  add_executable(${tool} ${tool_sources})
  set_target_properties(${tool} PROPERTIES RUNTIME_OUTPUT_DIRECTORY tools)
  target_link_libraries(${tool} PRIVATE nomina_internal)
endforeach()

include(cmake/models.cmake)
if(NOMINA_TESTS)
  include(cmake/tests.cmake)
endif()

file(GLOB parts CONFIGURE_DEPENDS cmake/parts/*.cmake)
foreach(part ${parts})
  include(${part})
endforeach()
