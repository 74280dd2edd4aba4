#include "base/lazy.h"

#include <dlfcn.h>
#include <string.h>

bool nm_lazy_load(const char *file, const char *const *names, void *functions, nomina_error *error)
{
    void *library = dlopen(file, RTLD_LAZY | RTLD_LOCAL | RTLD_NODELETE);
    void *function = library;
    for (size_t i = 0; function && names[i]; i++) {
        function = dlsym(library, names[i]);
        memcpy((char *)functions + i * sizeof function, &function, sizeof function);
    }
    if (!function)
        nm_set_error(error, NOMINA_IO_ERROR, "this needs the library %s; install it (%s)", file,
                     dlerror());
    if (library)
        dlclose(library);
    return function != NULL;
}
