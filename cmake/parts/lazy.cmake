# Libraries that are loaded on first use (src/base/lazy.h): the build needs only their headers and
# their versioned file names, which it passes on as NM_LIBCURL and so on.
function(nomina_lazy_library name module)
  pkg_check_modules(${name} REQUIRED ${module})
  list(GET ${name}_LINK_LIBRARIES 0 link)
  get_filename_component(file ${link} REALPATH)
  string(REGEX MATCH "[^/]+\\.so\\.[0-9]+" soname ${file})
  target_include_directories(nomina_dependencies SYSTEM INTERFACE ${${name}_INCLUDE_DIRS})
  target_compile_definitions(nomina_dependencies INTERFACE NM_${name}="${soname}")
endfunction()

nomina_lazy_library(LIBCURL libcurl>=7.85)
nomina_lazy_library(LIBXML2 libxml-2.0)
