/* Libraries that are loaded on first use, so that commands without a need for them start fast.
 *
 *     #define CURL_FUNCTIONS(F) F(curl_easy_init) F(curl_easy_perform)
 *     NM_LAZY_LIBRARY(curl_api, "libcurl.so.4", CURL_FUNCTIONS)
 *
 *     curl_api curl;
 *     if (curl_api_load(&curl, error))
 *         handle = curl.curl_easy_init();
 */
#ifndef NM_BASE_LAZY_H
#define NM_BASE_LAZY_H

#include "base/error.h"

/* Fills `functions`, a struct of function pointers, from `names`, which ends in NULL. The library
 * stays loaded. */
bool nm_lazy_load(const char *file, const char *const *names, void *functions, nomina_error *error);

#define NM_LAZY_MEMBER(function) __typeof__(function) *(function);
#define NM_LAZY_NAME(function) #function,
#define NM_LAZY_LIBRARY(type, file, FUNCTIONS)                                                     \
    typedef struct type {                                                                          \
        FUNCTIONS(NM_LAZY_MEMBER)                                                                  \
    } type; /* NOLINT(bugprone-macro-parentheses) */                                               \
    static bool type##_load(struct type *functions, nomina_error *error)                           \
    {                                                                                              \
        static const char *const names[] = {FUNCTIONS(NM_LAZY_NAME) NULL};                         \
        return nm_lazy_load(file, names, functions, error);                                        \
    }

#endif
