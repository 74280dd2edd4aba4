# Only the tagger's trainer needs a BLAS, so without one it is left out of the build.
pkg_check_modules(OPENBLAS IMPORTED_TARGET openblas)
if(OPENBLAS_FOUND)
  target_link_libraries(train_tagger PRIVATE PkgConfig::OPENBLAS)
else()
  set_target_properties(train_tagger PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
