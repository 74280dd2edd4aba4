# What `cmake --install` puts in place and CPack packs. No file records the prefix, so that an
# installed tree can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(staging ${PROJECT_BINARY_DIR}/installable)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/nomina)
file(MAKE_DIRECTORY ${staging})

# The models with their credits. The library looks for them from its own place (src/base/shelf.c).
function(nomina_install_models destination)
  install(DIRECTORY ${NOMINA_MODELS}/ DESTINATION ${destination} ${ARGN} PATTERN *.tmp EXCLUDE)
  install(FILES models/README.md cmake/install/WordNet-LICENSE DESTINATION ${destination} ${ARGN})
endfunction()

# Hidden symbols still clash in a static link, so the installed archive is one object in which only
# nomina_* is global.
add_custom_command(
  OUTPUT ${staging}/libnomina.a
  COMMAND ${CMAKE_LINKER} -r --whole-archive $<TARGET_FILE:nomina_static> -o nomina.o
  COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=nomina_* nomina.o
  COMMAND ${CMAKE_AR} rcs libnomina.a nomina.o
  WORKING_DIRECTORY ${staging}
  DEPENDS nomina_static
  VERBATIM)
add_custom_command(
  OUTPUT ${staging}/nomina.1
  COMMAND ${PROJECT_SOURCE_DIR}/scripts/write-man-page $<TARGET_FILE:nomina> ${staging}/nomina.1
  DEPENDS nomina scripts/write-man-page
  VERBATIM)
add_custom_target(nomina_installable ALL DEPENDS ${staging}/libnomina.a ${staging}/nomina.1)

file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
file(RELATIVE_PATH pc_includedir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
file(RELATIVE_PATH pc_libdir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
string(REGEX REPLACE "/$" "" pc_to_prefix ${pc_to_prefix})
string(JOIN " " pc_private_libraries ${LIBRARIES_LDFLAGS} -lcsv -pthread -ldl -lm)
configure_file(cmake/install/nomina.pc.in ${staging}/nomina.pc @ONLY)
write_basic_package_version_file(${staging}/nomina-config-version.cmake
                                 COMPATIBILITY SameMinorVersion)

set_target_properties(nomina_shared PROPERTIES EXPORT_NAME nomina)
target_link_options(nomina_shared PRIVATE
                    LINKER:--version-script=${PROJECT_SOURCE_DIR}/cmake/install/exports.map)
install(TARGETS nomina)
install(TARGETS nomina_shared EXPORT nomina INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT nomina NAMESPACE nomina:: FILE nomina-config.cmake DESTINATION ${package_folder})
install(FILES ${staging}/nomina-config-version.cmake DESTINATION ${package_folder})
install(FILES ${staging}/libnomina.a TYPE LIB)
install(FILES ${staging}/nomina.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES include/nomina.h TYPE INCLUDE)
install(FILES ${staging}/nomina.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES cmake/install/nomina.bash RENAME nomina
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES LICENSE RENAME copyright TYPE DOC)
install(DIRECTORY docs/ TYPE DOC)
nomina_install_models(share/nomina)

add_executable(hello EXCLUDE_FROM_ALL examples/hello.c)
target_link_libraries(hello PRIVATE nomina_shared)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Nomina authors")
set(CPACK_PACKAGE_DESCRIPTION "The nomina command, the C library with its header, and the models.")
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};nomina;Unspecified;/")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
# Loaded on first use, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libcurl3-gnutls, libraptor2-0, libxml2")
include(CPack)
